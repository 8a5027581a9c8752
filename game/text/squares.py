"""The names of squares, such as C4: a letter for the place in the row, and the row's number."""

from collections.abc import Iterable
from string import ascii_uppercase

from game.engine.shapes.hexagon import HexGrid
from game.engine.shapes.shape import Shape, Square
from game.text.language import listed


def square_name(square: Square) -> str:
    row, place = square
    return f"{ascii_uppercase[place]}{row + 1}"


def names_of(squares: Iterable[Square], is_a_choice: bool = False) -> str:
    return listed([square_name(square) for square in sorted(squares)], is_a_choice)


def squares_to_name(grid: Shape) -> list[Square]:
    """Those whose names are written on a board. A hexagon has no columns to follow."""
    return [square for square in grid.squares if 0 in square or isinstance(grid, HexGrid)]
