"""Making puzzles: clues that leave one answer, which the techniques of a grade can reach."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from random import Random

from game.engine.arguments import whole_number
from game.engine.atom_counts import AtomCount, any_of, fewest, unknown, written
from game.engine.chance import MAX_SEED, fresh_seed, shuffled
from game.engine.codes.puzzles import Riddle
from game.engine.codes.symbols import CodeError, CodeFault
from game.engine.molecule import Molecule
from game.engine.rays import Ray
from game.engine.shapes.shape import Shape, valid_grid
from game.engine.shapes.sizes import molecule_count
from game.solver.deduction.clues import Clues
from game.solver.deduction.one_ray import MOST_TURNS
from game.solver.deduction.reasoning import PLAIN_GRADE, TOP_GRADE
from game.solver.evidence import Evidence
from game.solver.growing import finishes, grown, settled
from game.solver.reading.misleading_pegs import how_misleading, misleading_molecule
from game.solver.reading.read_pegs import read_pegs
from game.solver.reports import Judgement, Puzzle
from game.solver.search import Budget, OverBudget, fitting

MOST_TRAPS = 4
_MOST_DRAWS, _MOST_DRAWS_WITH_TRAPS = 5_000, 1_000
_ANSWER_WORK = 15_000
_MOST_REPEATS, _MOST_ORDERS = 100, 30


def puzzle(
    grid: Shape, atom_count: AtomCount = 4, grade: int = 2, seed: int | None = None, traps: int = 0
) -> Puzzle:
    """A puzzle that needs `grade`, has no clue to spare, and has at least so many traps.

    A seed gives the same one everywhere.
    """
    atom_count = valid_grid(grid).valid_atom_count(atom_count)
    grade = whole_number(grade, "the grade", 1, TOP_GRADE)
    seed = fresh_seed() if seed is None else whole_number(seed, "the seed", 0, MAX_SEED)
    name = f"the number of traps, with an atom count of {written(atom_count)},"
    traps = whole_number(traps, name, 0, min(fewest(atom_count) - 1, MOST_TRAPS))
    size = f"{grid} with an atom count of {written(atom_count)}"
    if grade not in (grades := grades_for(grid, atom_count)):
        offered = ", ".join(map(str, grades))
        raise ValueError(f"{size} cannot give a puzzle of grade {grade}, only of {offered}")
    chance = Random(f"puzzle {grade} {seed}")
    for _ in range(_MOST_DRAWS_WITH_TRAPS if traps else _MOST_DRAWS):
        if made := attempt(grid, atom_count, grade, chance, traps):
            return made
    wanted = f"of grade {grade} with {traps} traps or more" if traps else f"of grade {grade}"
    raise ValueError(f"seed {seed} gives no puzzle {wanted} on {size}")


def different_puzzles(
    grid: Shape, atom_count: AtomCount, grades: Sequence[int], seed: int
) -> Iterator[Puzzle]:
    """One of each grade, no two with one answer. Raises ValueError if the box has too few."""
    if len(grades) > molecule_count(grid, atom_count):
        raise ValueError(f"{grid} has fewer than {len(grades)} molecules")
    chance, made = Random(f"sheet {seed}"), set[Molecule]()
    for grade in grades:
        seeds = (int(chance.random() * 2**32) for _ in range(_MOST_REPEATS))
        tries = (puzzle(grid, atom_count, grade, each) for each in seeds)
        if not (fresh := next((each for each in tries if each.molecule not in made), None)):
            raise ValueError(f"{grid} has no more puzzles of grade {grade}")
        made.add(fresh.molecule)
        yield fresh


def judged(molecule: Molecule, rays: Sequence[Ray]) -> Judgement:
    """What these pegs are worth as a puzzle. It is proved as a code of it would be."""
    try:
        answers = _first_answers(Riddle(molecule.grid, len(molecule.atoms), rays))
    except CodeError:
        return Judgement(is_proved=False)
    if other := next((each for each in answers if each != molecule), None):
        return Judgement(second_answer=other)
    grades = range(1, TOP_GRADE + 1)
    return Judgement(grade=next((each for each in grades if finishes(molecule, rays, each)), None))


def pegs_for(molecule: Molecule, grade: int, seed: int) -> tuple[Ray, ...]:
    """Pegs that make a puzzle of this grade out of a molecule, or none if none were found."""
    chance, every_ray = Random(seed), Evidence.complete_for(molecule).rays
    for _ in range(_MOST_ORDERS if finishes(molecule, every_ray, grade) else 0):
        rays = thinned(molecule, shuffled(every_ray, chance), min(grade, PLAIN_GRADE))
        rays = thinned(molecule, rays, grade) if grade > PLAIN_GRADE else rays
        if not any(finishes(molecule, rays, lower) for lower in range(1, grade)):
            return tuple(sorted(rays, key=lambda ray: ray.entry))
    return ()


def grades_for(grid: Shape, atom_count: AtomCount) -> tuple[int, ...]:
    """The grades that `puzzle` makes at this size."""
    is_lone = valid_grid(grid).valid_atom_count(atom_count) == 1
    # A lone atom needs a what-if only on a side with more turns than a route may try.
    longest = max(len(grid.line(port)) for port in grid.ports)
    return (1, 2, 3) if is_lone and longest <= MOST_TURNS else (1, 2, 3, 4)


def attempt(
    grid: Shape, atom_count: AtomCount, grade: int, chance: Random, traps: int = 0
) -> Puzzle | None:
    """Draw one molecule and thin out its results. None if that leaves another grade, or few traps.

    Seeds must keep their puzzles, so all that is asked of the explainer is whether it finishes.
    """
    plain, count = min(grade, PLAIN_GRADE), any_of(atom_count, chance)
    molecule = (
        misleading_molecule(grid, count, traps, chance)
        if traps
        else grown(grid, count, atom_count, plain, chance)
    )
    if not molecule:
        return None
    rays = shuffled(Evidence.complete_for(molecule).rays, chance)
    if not finishes(molecule, rays, plain, atom_count):
        return None
    if traps:
        rays.sort(key=partial(how_misleading, molecule))  # so that the lures are the last to go
    rays = thinned(molecule, rays, plain, atom_count)
    if grade > plain and has_traps(grid, atom_count, rays, traps):
        # What-ifs are slow, so they get only what is left.
        rays = thinned(molecule, rays, grade, atom_count)
    if not has_traps(grid, atom_count, rays, traps):
        return None
    if any(finishes(molecule, rays, lower, atom_count) for lower in range(1, grade)):
        return None
    clues = tuple(sorted(rays, key=lambda ray: ray.entry))
    return Puzzle(molecule, clues, unknown(atom_count))


def has_traps(grid: Shape, atom_count: AtomCount, rays: Sequence[Ray], least: int) -> bool:
    if not least:
        return True
    with suppress(ValueError):  # on a crowded board the reader may not find the answer in time
        readings = read_pegs(grid, atom_count, rays)
        return sum(reading.is_trap for reading in readings) >= least
    return False


def answer_to(riddle: Riddle) -> Molecule:
    """The one molecule that fits. Raises CodeError if there is none, or more, or no telling."""
    answers = _first_answers(riddle)
    if len(answers) != 1:
        raise CodeError(CodeFault.SEVERAL_ANSWERS if answers else CodeFault.NO_ANSWER)
    return answers[0]


def _first_answers(riddle: Riddle) -> list[Molecule]:
    """Up to two molecules that fit."""
    evidence = Evidence(riddle.grid, riddle.atom_count, riddle.rays)
    try:
        known = settled(Clues(evidence), PLAIN_GRADE)
    except ValueError as error:
        raise CodeError(CodeFault.NO_ANSWER) from error
    try:
        return list(islice(fitting(evidence, Budget(_ANSWER_WORK), *known), 2))
    except OverBudget:
        raise CodeError(CodeFault.TOO_HARD) from None


def thinned(
    molecule: Molecule, rays: Sequence[Ray], grade: int, atom_count: AtomCount | None = None
) -> list[Ray]:
    """The rays, less each one, first to last, that the techniques up to `grade` can spare."""
    kept, needed = list(rays), 0
    # Go round until none can go: dropping a clue can bring a zone or a chain into reach.
    while needed < len(kept):
        ray = kept.pop(0)
        if finishes(molecule, kept, grade, atom_count):
            needed = 0
        else:
            kept.append(ray)
            needed += 1
    return kept
