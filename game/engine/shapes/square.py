"""The grid, its squares and the numbered ports around it."""

from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from typing import Any

from game.engine.arguments import whole_number

MIN_SIDE = 4
MAX_SIDE = 12
MAX_ATOMS = 10

Square = tuple[int, int]
"""(row, col), from (0, 0) at the top left."""

Position = tuple[int, int]
"""A square, or the place of a port: one step outside the grid."""


class Heading(Enum):
    UP = (-1, 0)
    RIGHT = (0, 1)
    DOWN = (1, 0)
    LEFT = (0, -1)

    @cached_property
    def offset(self) -> tuple[int, int]:
        return self.value

    def step(self, position: Position) -> Position:
        down, across = self.offset
        return position[0] + down, position[1] + across

    @cached_property
    def left(self) -> "Heading":
        down, across = self.offset
        return Heading((-across, down))

    @cached_property
    def right(self) -> "Heading":
        down, across = self.offset
        return Heading((across, -down))

    @property
    def back(self) -> "Heading":
        return self.left.left


@dataclass(frozen=True, slots=True)
class Grid:
    """Ports run anticlockwise from 1, at the top of the left side."""

    rows: int = 8
    cols: int = 8

    def __post_init__(self) -> None:
        for side in ("rows", "cols"):
            length = whole_number(getattr(self, side), side, MIN_SIDE, MAX_SIDE)
            object.__setattr__(self, side, length)

    def __str__(self) -> str:
        return f"{self.rows}×{self.cols}"

    def __contains__(self, position: Position) -> bool:
        return 0 <= position[0] < self.rows and 0 <= position[1] < self.cols

    @property
    def area(self) -> int:
        return self.rows * self.cols

    @property
    def squares(self) -> list[Square]:
        """Every square, in row order."""
        return [(row, col) for row in range(self.rows) for col in range(self.cols)]

    @property
    def ports(self) -> range:
        return range(1, 2 * (self.rows + self.cols) + 1)

    @property
    def max_atoms(self) -> int:
        """The most atoms that a game on this grid may hide."""
        return min(self.rows, self.cols, MAX_ATOMS)

    def index(self, square: Square) -> int:
        """The square's place in `squares`."""
        return square[0] * self.cols + square[1]

    def entrance(self, port: int) -> tuple[Position, Heading]:
        """Where a port is, and which way it fires."""
        along = port - 1
        if along < self.rows:
            return (along, -1), Heading.RIGHT
        along -= self.rows
        if along < self.cols:
            return (self.rows, along), Heading.UP
        along -= self.cols
        if along < self.rows:
            return (self.rows - 1 - along, self.cols), Heading.LEFT
        along -= self.rows
        return (-1, self.cols - 1 - along), Heading.DOWN

    def port_at(self, position: Position) -> int | None:
        row, col = position
        if 0 <= row < self.rows and col in (-1, self.cols):
            return row + 1 if col == -1 else 2 * self.rows + self.cols - row
        if 0 <= col < self.cols and row in (-1, self.rows):
            return len(self.ports) - col if row == -1 else self.rows + col + 1
        return None

    def line(self, port: int) -> list[Square]:
        """The row or column that a port faces, nearest square first."""
        position, heading = self.entrance(port)
        squares = []
        while (position := heading.step(position)) in self:
            squares.append(position)
        return squares

    def valid_port(self, port: object) -> int:
        return whole_number(port, f"a port of the {self} grid", 1, len(self.ports))

    def valid_atom_count(self, atom_count: object) -> int:
        return whole_number(atom_count, f"the atom count on {self}", 1, self.max_atoms)

    def valid_square(self, square: Any) -> Square:
        try:
            row, col = square
        except (TypeError, ValueError):
            raise ValueError(f"a square must be a (row, col) pair, not {square!r}") from None
        if type(row) is type(col) is int and (row, col) in self:  # the usual case, quickly
            return row, col
        return (
            whole_number(row, f"the row of square {square!r}", 0, self.rows - 1),
            whole_number(col, f"the column of square {square!r}", 0, self.cols - 1),
        )


def valid_grid(grid: object) -> Grid:
    if not isinstance(grid, Grid):
        raise ValueError(f"expected a Grid, not {grid!r}")
    return grid
