"""What the model players score, how near the target is to that, and the target's fit."""

from itertools import product
from random import Random
from statistics import mean, stdev

import numpy as np

from benchmarks.figures import Figure
from game.engine import Grid
from game.engine.setup import Lid, Origin, Scoring, Trait, Variant
from game.engine.shapes.hexagon import HexGrid
from game.engine.shapes.sizes import usual_range
from game.engine.targets import target, terms, without_traits
from game.solver import deal
from game.solver.players.decisions import Strength
from game.solver.players.playing import play_out

GAMES = {
    Variant(Grid(6, 6), 3): 300,
    Variant(Grid(8, 8), 4): 300,
    Variant(Grid(8, 8), 5): 300,
    Variant(Grid(10, 10), 6): 100,
    Variant(Grid(12, 12), 8): 40,
}
FITTED_GAMES = 400
TRAIT_BOXES = {
    Trait.HEXAGON: ([(HexGrid(), 5), (HexGrid(), 6), (HexGrid(4), 4), (HexGrid(6), 7)], 160),
    Trait.UNKNOWN_COUNT: ([(Grid(n, n), usual_range(Grid(n, n))) for n in (5, 8, 8, 10)], 160),
    Trait.LARGE: ([(Grid(16, 16), 12), (Grid(12, 20), 15), (Grid(14, 14), 7)], 18),
}


def figures():
    for (variant, games), strength in product(GAMES.items(), Strength):
        scores = [score_of(strength, variant, seed) for seed in range(games)]
        remark = f"standard error {stdev(scores) / games**0.5:.1f}"
        if strength is Strength.REGULAR:
            remark += f"; the plate says {target(variant)}"
        name = f"mean score of the {strength.value}, {variant.grid} with {variant.atom_count} atoms"
        yield Figure(name, float(mean(scores)), "", remark=remark)


def score_of(strength, variant, seed):
    setup = variant.hiding(deal(*variant.size, seed), Origin.DEALT)
    return play_out(strength, setup, seed).score


def target_fit():
    """Least squares on the regular's games, each on a random kind of box, by relative error."""
    for lid, scoring in product((Lid.CLOSED, Lid.GLASS), Scoring):
        chance = Random(1)
        variants = [_any_variant(chance, scoring, lid) for _ in range(FITTED_GAMES)]
        scores = [score_of(Strength.REGULAR, each, seed) for seed, each in enumerate(variants)]
        scale = np.array([each.atom_count + 1 for each in variants])
        table = np.array(list(map(terms, variants)))
        weights, *_ = np.linalg.lstsq(table / scale[:, None], scores / scale, rcond=None)
        error = float(100 * np.mean(abs(table @ weights - scores) / (table @ weights)))
        name = f"one game's distance from the fit, {lid.value}, {scoring.name.lower()}"
        yield Figure(name, error, "%", remark=f"weights {weights.round(3).tolist()}")


def trait_fit():
    """For each trait, the regular's total score on some boxes, over what the formula gives."""
    for lid, scoring, trait in product((Lid.CLOSED, Lid.GLASS), Scoring, Trait):
        sizes, games = TRAIT_BOXES[trait]
        variants = [Variant(*sizes[seed % len(sizes)], scoring, lid) for seed in range(games)]
        total = sum(score_of(Strength.REGULAR, each, seed) for seed, each in enumerate(variants))
        name = f"the factor for {trait.value}, {lid.value}, {scoring.name.lower()}"
        yield Figure(name, total / sum(map(without_traits, variants)), "")


def _any_variant(chance, scoring, lid):
    grid = Grid(chance.randint(4, 12), chance.randint(4, 12))
    if chance.random() < 0.5:  # most games are played on square grids
        grid = Grid(grid.rows, grid.rows)
    return Variant(grid, chance.randint(1, grid.max_atoms), scoring, lid)
