"""The target: what the middle model player takes, on average, on a kind of box.

It is a formula, fitted by `python -m benchmarks target-fit`. Stars go by it, so a change must never
lower it.
"""

from operator import mul

from game.engine.setup import Lid, Scoring, Variant

_WEIGHTS = {
    (Lid.CLOSED, Scoring.STANDARD): (0.62, 0.137, 0.463, 0.089, 1.261),
    (Lid.CLOSED, Scoring.BOARD_GAME): (-0.106, 0.354, 1.47, 0.094, 0.657),
    (Lid.GLASS, Scoring.STANDARD): (-0.653, 0.192, 1.26, -0.033, 0.132),
    (Lid.GLASS, Scoring.BOARD_GAME): (-1.065, 0.351, 1.82, -0.026, -0.231),
}


def target(variant: Variant) -> int:
    weights = _WEIGHTS[variant.lid, variant.scoring]
    return max(1, round(sum(map(mul, weights, terms(variant)))))


def terms(variant: Variant) -> tuple[float, ...]:
    """What the formula weighs: the box's size, its atoms, and how crowded they are."""
    side, atoms = variant.grid.area**0.5, variant.atom_count
    return 1, side, atoms, atoms * side, atoms**2 / side
