"""How soon a puzzle is made, and how soon a shared one is answered."""

from contextlib import suppress
from random import Random

from benchmarks.figures import Figure, milliseconds, percentile
from game.engine import Grid
from game.engine.chance import draw
from game.engine.codes.puzzles import Riddle
from game.engine.codes.symbols import CodeError
from game.solver import puzzle
from game.solver.puzzles import answer_to

LARGEST = Grid(12, 12)


def figures():
    for atom_count in (4, 5):
        for grade, seeds, most in ((1, 60, 500), (2, 60, 500), (3, 60, 500), (4, 30, 4000)):
            times = [milliseconds(puzzle, Grid(), atom_count, grade, seed) for seed in range(seeds)]
            name = f"a puzzle of grade {grade}, 8×8 with {atom_count} atoms, 95th percentile"
            yield Figure(name, percentile(times, 0.95), " ms", most, f"worst {max(times):,.0f}")
    for grade in (1, 2, 3, 4):
        times = [milliseconds(puzzle, Grid(), 5, grade, seed, 2) for seed in range(60)]
        name = f"a puzzle of grade {grade} with two traps, 8×8 with 5 atoms, 95th percentile"
        yield Figure(name, percentile(times, 0.95), " ms", 2000, f"worst {max(times):,.0f}")
    chance = Random(1)
    times = [milliseconds(answer_or_refuse, crowded_riddle(chance)) for _ in range(40)]
    yield Figure(f"answering any clues, {LARGEST} with 10 atoms, worst", max(times), " ms", 1000)


def crowded_riddle(chance):
    """Too few results for the techniques, or the results of more atoms than it claims."""
    molecule = draw(LARGEST, chance.choice((10, 14)), chance)
    ports = chance.sample(LARGEST.ports, chance.randint(8, 48))
    return Riddle(LARGEST, 10, map(molecule.fire, ports))


def answer_or_refuse(riddle):
    with suppress(CodeError):
        answer_to(riddle)
