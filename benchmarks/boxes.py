"""The hexagon, an unknown count and large grids: deals, hints, par, frames and memory."""

import resource
from random import Random

from benchmarks.figures import Figure, milliseconds, percentile
from benchmarks.solver import hint_job
from benchmarks.window import RUNS, busiest, part
from game.engine import Grid, HexGrid
from game.engine.atom_counts import most, written
from game.engine.game import Check
from game.engine.setup import Setup
from game.solver import deal
from game.solver.evidence import Evidence
from game.solver.review.par import play_blind
from game.solver.review.rays import review
from tests.helpers.desktop import Desktop

# The seeds to try, and the targets for a deal, a hint, par with the review, and a frame.
BOXES = {
    (HexGrid(), 6): (60, 50, 300, 2000, 1.3),
    (Grid(), range(3, 7)): (60, 200, 500, 3000, 1.1),
    (Grid(12, 20), 15): (20, 2000, 2000, 15_000, 1.6),
    (Grid(20, 20), 15): (4, None, None, None, None),
}


def figures():
    for size, (seeds, *targets, _) in BOXES.items():
        deal(*size, seed=seeds)  # builds the tables
        works = {"a deal": deal_time, "a hint": hint_time, "par and review": review_time}
        for (name, work), target in zip(works.items(), targets, strict=True):
            times = [work(*size, seed) for seed in range(seeds)]
            name = f"{name}, {size[0]} with {written(size[1])}, 95th percentile"
            yield Figure(name, percentile(times, 0.95), " ms", target, f"worst {max(times):,.0f}")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    yield Figure("the peak memory of all that", peak, " MiB", 300)


def deal_time(grid, atom_count, seed):
    return milliseconds(deal, grid, atom_count, seed)


def hint_time(grid, atom_count, seed):
    return milliseconds(hint_job(grid, atom_count, seed))


def review_time(grid, atom_count, seed):
    """Of a game that fires three random rays for each atom, and is then won."""
    setup = Setup(molecule := deal(grid, atom_count, seed), atom_count=atom_count)
    rays = Evidence.complete_for(molecule).rays
    fired = Random(seed).sample(rays, min(len(rays), 3 * most(atom_count)))
    results = (*fired, Check.of(molecule.atoms, molecule.atoms))
    return milliseconds(play_blind, setup) + milliseconds(review, setup, results)


def frames():
    sizes = [(Grid(), 5), *(size for size, (*_, target) in BOXES.items() if target)]
    with Desktop((1400, 900)) as desktop:
        desktop.environment.update(SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
        turns = [
            [part(desktop, "busiest", grid, written(told), 1280, 800) for grid, told in sizes]
            for _ in range(RUNS)
        ]
    (plain, *_), *others = map(busiest, zip(*turns, strict=True))
    for (grid, told), (spent, _, animation) in zip(sizes[1:], others, strict=True):
        name = f"a busy frame, {grid} with {written(told)}, against 8×8"
        remark = f"{animation}: {spent:.1f} ms against {plain:.1f}"
        yield Figure(name, spent / plain, "×", BOXES[grid, told][-1], remark)
