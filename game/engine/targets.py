"""The target: what the middle model player takes, on average, on a kind of box.

It is a formula, fitted by `python -m benchmarks target-fit trait-fit`. Stars go by it, so a change
must never lower it.
"""

from math import prod
from operator import mul

from game.engine.atom_counts import fewest, most
from game.engine.setup import Lid, Scoring, Trait, Variant

_WEIGHTS = {
    (Lid.CLOSED, Scoring.STANDARD): (0.62, 0.137, 0.463, 0.089, 1.261),
    (Lid.CLOSED, Scoring.BOARD_GAME): (-0.106, 0.354, 1.47, 0.094, 0.657),
    (Lid.GLASS, Scoring.STANDARD): (-0.653, 0.192, 1.26, -0.033, 0.132),
    (Lid.GLASS, Scoring.BOARD_GAME): (-1.065, 0.351, 1.82, -0.026, -0.231),
}
_FACTORS = {
    (Lid.CLOSED, Scoring.STANDARD): (0.81, 1.11, 0.83),
    (Lid.CLOSED, Scoring.BOARD_GAME): (0.91, 1.12, 0.89),
    (Lid.GLASS, Scoring.STANDARD): (0.74, 1.31, 1.03),
    (Lid.GLASS, Scoring.BOARD_GAME): (0.81, 1.34, 0.99),
}
"""What each `Trait`, in order, multiplies the formula by."""


def target(variant: Variant) -> int:
    factors = zip(Trait, _FACTORS[variant.lid, variant.scoring], strict=True)
    factor = prod(each for trait, each in factors if trait in variant.traits)
    return max(1, round(factor * without_traits(variant)))


def without_traits(variant: Variant) -> float:
    return float(sum(map(mul, _WEIGHTS[variant.lid, variant.scoring], terms(variant))))


def terms(variant: Variant) -> tuple[float, ...]:
    """What the formula weighs: the box's size, its atoms, and how crowded they are."""
    side = variant.grid.area**0.5
    atoms = (fewest(variant.atom_count) + most(variant.atom_count)) / 2
    return 1, side, atoms, atoms * side, atoms**2 / side
