"""What goes by a box's shape and size alone."""

from collections.abc import Sequence
from math import comb

from game.engine.atom_counts import AtomCount, between, counts_in
from game.engine.shapes.hexagon import HexGrid
from game.engine.shapes.shape import Shape
from game.engine.shapes.square import Grid

_LONGEST_IF_NOT_LARGE = 12


def shape_of(dimensions: Sequence[int]) -> Shape:
    """The shape that has these `dimensions`. Raises ValueError if there is none."""
    match dimensions:
        case [side]:
            return HexGrid(side)
        case [rows, cols]:
            return Grid(rows, cols)
    raise ValueError(f"no box has the dimensions {dimensions}")


def is_large(grid: Shape) -> bool:
    """Whether it has a side of over 12. Few molecules are fair there, so its deals are grown."""
    return max(grid.dimensions) > _LONGEST_IF_NOT_LARGE


def usual_range(grid: Shape) -> AtomCount:
    """The unknown count that the menu offers: 3 to 6 on 8×8, and the like on other sizes."""
    side = grid.area**0.5
    greatest = min(round(0.75 * side), grid.max_atoms)
    return between(min(round(0.375 * side), greatest - 1), greatest)


def molecule_count(grid: Shape, atom_count: AtomCount) -> int:
    return sum(comb(grid.area, count) for count in counts_in(atom_count))
