"""The solver's figures, over seeded games."""

import re
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import log2, sqrt
from pathlib import Path
from random import Random
from statistics import mean, median, stdev

from benchmarks.figures import Figure, milliseconds, percentile
from game.engine import Grid, Molecule, from_code
from game.engine.atom_counts import most
from game.engine.game import Check
from game.engine.setup import Scoring, Setup
from game.engine.worksheet import Marks
from game.jobs.job_queue import JobQueue
from game.solver import analyse, deal, twins
from game.solver.evidence import Evidence
from game.solver.hints.coaching import advise, odds
from game.solver.review.par import play_blind
from game.solver.review.rays import review
from tests.helpers.cases import every_molecule

STANDARD = Grid()
STRATEGY_GAMES = 2000
HARD_CODES = ("BCCA-PMMH-J3KY-TNBZ-4VMA", "BCCA-CYEQ-YPNK-B1WG-YQ3T")


def figures():
    analyse(STANDARD, 5)  # the tables for a grid are built once, in the first call
    yield from deals()
    yield from analyses()
    yield from hints()
    yield from pars_and_reviews()
    yield memory()
    yield from baselines()


def random_game(grid, atom_count, seed, ray_count):
    """Ports chosen blindly leave far more cases than good ones do."""
    molecule, rays = deal(grid, atom_count, seed), []
    for port in Random(seed).sample(grid.ports, len(grid.ports)):
        if len(rays) < ray_count and all(port not in ray.ports for ray in rays):
            rays.append(molecule.fire(port))
    return molecule, tuple(rays)


def deals():
    times = [milliseconds(deal, STANDARD, 5, seed) for seed in range(500)]
    yield Figure("deal, 8×8 with 5 atoms, median", median(times), " ms", 10)
    sides = range(4, 13)
    grids = [Grid(rows, cols) for rows in sides for cols in sides if rows <= cols]
    p95 = {
        grid: percentile([milliseconds(deal, grid, grid.max_atoms, n) for n in range(60)], 0.95)
        for grid in grids
    }
    worst = max(p95, key=p95.get)
    name = "deal with the most atoms, 95th percentile on the slowest grid up to 12×12"
    yield Figure(name, p95[worst], " ms", 1000, f"{worst} with {worst.max_atoms}")


def analyses():
    games = [random_game(STANDARD, 5, seed, ray_count=12) for seed in range(100)]
    positions = [rays[:count] for _, rays in games for count in range(13)]
    times = [milliseconds(analyse, STANDARD, 5, rays) for rays in positions]
    name = "analysis with best ray, 8×8 with 5 atoms"
    yield Figure(f"{name}, 95th percentile", percentile(times, 0.95), " ms", 100)
    yield Figure(f"{name}, worst of {len(times):,}", max(times), " ms", 300)
    times = [
        milliseconds(play_blind, Setup(molecule)) + milliseconds(review, Setup(molecule), rays)
        for molecule, rays in games
    ]
    yield Figure("par and review, 8×8 with 5 atoms, median", median(times), " ms", 300)


def hint_job(grid, atom_count, seed):
    """Any stage of a game. A third of them have had a wrong check."""
    chance = Random(seed)
    molecule, results = random_game(grid, atom_count, seed, chance.randrange(3 * most(atom_count)))
    marbles = frozenset(chance.sample(grid.squares, most(atom_count)))
    results += (Check.of(marbles, molecule.atoms),) * (seed % 3 == 0)
    return partial(advise, Evidence(grid, atom_count, results), Marks(marbles), Scoring.STANDARD)


def hints():
    for side, atom_count, target in ((8, 5, None), (10, 6, 1000), (12, 8, 3000)):
        grid = Grid(side, side)
        times = [milliseconds(hint_job(grid, atom_count, seed)) for seed in range(150)]
        name = f"hint with stray marbles, {grid} with {atom_count} atoms, 95th percentile"
        yield Figure(name, percentile(times, 0.95), " ms", target, f"worst {max(times):,.0f}")


def awkward_molecules(grid, atom_count, seed):
    """Drawn anywhere, on the edges and in a cluster. Like a code's, they may have twins."""
    chance, side = Random(seed), min(5, grid.rows, grid.cols)
    top, left = (chance.randrange(length - side + 1) for length in (grid.rows, grid.cols))
    edges = [grid.line(port)[0] for port in grid.ports]
    cluster = [(top + row, left + col) for row in range(side) for col in range(side)]
    for squares in (grid.squares, sorted(set(edges)), cluster):
        yield Molecule(grid, chance.sample(squares, atom_count))


def pars_and_reviews():
    """Each reviewed game fires every port, in a random order, and is then won."""
    molecules = [from_code(code) for code in HARD_CODES]
    for grid, seeds in ((Grid(12, 12), 20), (Grid(10, 10), 3), (Grid(8, 12), 3), (STANDARD, 3)):
        for seed in range(seeds):
            molecules += awkward_molecules(grid, grid.max_atoms, seed)
    pars, reviews = [], []
    for seed, molecule in enumerate(molecules):
        rays = Evidence.complete_for(molecule).rays
        win = Check(molecule.atoms, len(molecule.atoms))
        results = (*Random(seed).sample(rays, len(rays)), win)
        pars.append(milliseconds(play_blind, Setup(molecule)))
        reviews.append(milliseconds(review, Setup(molecule), results))
    both = [par + review for par, review in zip(pars, reviews, strict=True)]
    for name, times in (("par", pars), ("review", reviews), ("par and review", both)):
        name = f"{name} with the most atoms, up to 12×12"
        yield Figure(f"{name}, 95th percentile", percentile(times, 0.95), " ms", 3000)
        yield Figure(f"{name}, worst of {len(times)}", max(times), " ms", 10_000)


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


def baselines():
    """Trying every molecule is feasible with 3 atoms. With 5 there are 183 times as many."""
    everything = every_molecule(STANDARD, 3)

    def count_twins(molecule):
        rays = [molecule.fire(port) for port in STANDARD.ports]
        assert sum(all(map(other.explains, rays)) for other in everything) == 1

    def find_best_port(rays):
        fitting = [other for other in everything if all(map(other.explains, rays))]
        assert len(fitting) == analyse(STANDARD, 3, rays).layouts

        def information(port):
            counts = Counter(other.fire(port) for other in fitting).values()
            return -sum(count * log2(count) for count in counts)

        return max(STANDARD.ports, key=information)

    games = [random_game(STANDARD, 3, seed, ray_count=2) for seed in range(5)]
    for name, which, ours, plain in (
        ("proof of fairness", 0, lambda molecule: list(twins(molecule)), count_twins),
        ("analysis after two rays", 1, partial(analyse, STANDARD, 3), find_best_port),
    ):
        quick, slow = (
            median(milliseconds(f, game[which]) for game in games) for f in (ours, plain)
        )
        remark = f"brute force {slow:,.0f} ms"
        yield Figure(f"{name}, 8×8 with 3 atoms, median", quick, " ms", remark=remark)


def par(atom_count, scoring, seed):
    shots = play_blind(Setup(deal(STANDARD, atom_count, seed), scoring)).shots
    return sum(scoring.cost(shot.ray) for shot in shots)


def strategy_figures():
    with ProcessPoolExecutor() as pool:
        for scoring, unit, atom_count, target in (
            (Scoring.STANDARD, "rays", 4, 6.85),
            (Scoring.STANDARD, "rays", 5, 8.69),
            (Scoring.BOARD_GAME, "pegs", 4, None),
            (Scoring.BOARD_GAME, "pegs", 5, None),
        ):
            seeds = range(STRATEGY_GAMES)
            scores = list(pool.map(partial(par, atom_count, scoring), seeds, chunksize=20))
            error = f"standard error {stdev(scores) / sqrt(len(scores)):.3f}"
            name = f"mean {unit} to certainty, 8×8 with {atom_count} atoms"
            yield Figure(name, mean(scores), "", target, error)
