"""The solver's figures, over seeded games."""

import re
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from pathlib import Path
from random import Random
from statistics import mean, stdev

from benchmarks.figures import Figure, milliseconds, percentile
from game.engine import Grid, HexGrid
from game.engine.atom_counts import most
from game.engine.game import Check
from game.engine.setup import Scoring, Setup
from game.engine.worksheet import Marks
from game.jobs.job_queue import JobQueue
from game.solver import deal, puzzle
from game.solver.evidence import Evidence
from game.solver.hints.coaching import advise, odds
from game.solver.review.par import play_blind
from game.solver.review.rays import review

STANDARD = Grid()
PAR_GAMES = 2000
BOXES = {(STANDARD, 5): 60, (HexGrid(), 6): 60, (Grid(12, 12), 8): 20, (Grid(12, 20), 15): 10}
"""How many seeds are tried on each."""


def figures():
    yield from boxes()
    yield from puzzles()
    yield memory()


def random_game(grid, atom_count, seed, ray_count):
    """Ports chosen blindly leave far more cases than good ones do."""
    molecule, rays = deal(grid, atom_count, seed), []
    for port in Random(seed).sample(grid.ports, len(grid.ports)):
        if len(rays) < ray_count and all(port not in ray.ports for ray in rays):
            rays.append(molecule.fire(port))
    return molecule, tuple(rays)


def hint_job(grid, atom_count, seed):
    """Any stage of a game. A third of them have had a wrong check."""
    chance = Random(seed)
    molecule, results = random_game(grid, atom_count, seed, chance.randrange(3 * most(atom_count)))
    marbles = frozenset(chance.sample(grid.squares, most(atom_count)))
    results += (Check.of(marbles, molecule.atoms),) * (seed % 3 == 0)
    return partial(advise, Evidence(grid, atom_count, results), Marks(marbles), Scoring.STANDARD)


def boxes():
    """With nothing worked out ahead."""
    for size, seeds in BOXES.items():
        deal(*size, seed=seeds)  # builds the tables
        works = {"a deal": deal_time, "a hint": hint_time, "par and review": review_time}
        for name, work in works.items():
            times = [work(*size, seed) for seed in range(seeds)]
            name = f"{name}, {size[0]} with {size[1]}, 95th percentile"
            yield Figure(name, percentile(times, 0.95), " ms")


def deal_time(grid, atom_count, seed):
    return milliseconds(deal, grid, atom_count, seed)


def hint_time(grid, atom_count, seed):
    return milliseconds(hint_job(grid, atom_count, seed))


def review_time(grid, atom_count, seed):
    """Of a game that fires three random rays for each atom, and is then won."""
    molecule, rays = random_game(grid, atom_count, seed, 3 * atom_count)
    setup, results = Setup(molecule), (*rays, Check.of(molecule.atoms, molecule.atoms))
    return milliseconds(play_blind, setup) + milliseconds(review, setup, results)


def puzzles():
    for grade in (1, 2, 3, 4):
        times = [milliseconds(puzzle, STANDARD, 5, grade, seed) for seed in range(40)]
        name = f"a puzzle of grade {grade}, 8×8 with 5, 95th percentile"
        yield Figure(name, percentile(times, 0.95), " ms")


def memory():
    """Absorptions and failed checks say least, and so leave the most cases."""
    jobs, chance, questions = JobQueue(), Random(1), []
    for grid, atom_count in ((STANDARD, 5), (Grid(5, 12), 5), (STANDARD, 8), (Grid(12, 12), 10)):
        for count in range(1, 13):
            molecule = deal(grid, atom_count, count)
            rays = Evidence.complete_for(molecule).rays
            absorbed = tuple(ray for ray in rays if ray.is_absorbed)[:count]
            guesses = (frozenset(chance.sample(grid.squares, atom_count)) for _ in range(count))
            misses = tuple(Check(guess, len(guess & molecule.atoms)) for guess in guesses)
            for results in (absorbed, misses, absorbed[:4] + misses[:3]):
                evidence = Evidence(grid, atom_count, results)
                questions.append(jobs.ask(partial(advise, evidence, Marks(), Scoring.STANDARD)))
                questions.append(jobs.ask(partial(odds, evidence, Scoring.STANDARD)))
        questions.append(jobs.ask(partial(play_blind, Setup(deal(grid, atom_count, 1)))))
    while jobs.is_thinking:
        jobs.poll()
        time.sleep(0.01)
    assert all(question.answer for question in questions)
    status = Path(f"/proc/{jobs.asked.process_id}/status").read_text()
    jobs.close()
    peak = int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1024
    return Figure(f"the solver's peak memory over {len(questions)} hard jobs", peak, " MiB", 300)


def par(atom_count, seed):
    return len(play_blind(Setup(deal(STANDARD, atom_count, seed))).shots)


def par_figures():
    with ProcessPoolExecutor() as pool:
        for atom_count, target in ((4, 6.85), (5, 8.69)):
            pars = list(pool.map(partial(par, atom_count), range(PAR_GAMES), chunksize=20))
            error = f"standard error {stdev(pars) / sqrt(len(pars)):.3f}"
            yield Figure(f"mean par, 8×8 with {atom_count}", mean(pars), "", target, error)
