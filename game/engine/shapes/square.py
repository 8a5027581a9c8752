"""The square grid: rows and columns, with a port at each end of each."""

from dataclasses import dataclass
from functools import lru_cache
from math import floor
from typing import Any

from game.engine.arguments import whole_number
from game.engine.shapes.shape import Course, Heading, Look, Place, RayEvent, Shape, Spot, Square

MIN_SIDE = 4
MAX_SIDE = 20
MAX_ATOMS = 15

_Position = tuple[int, int]
"""(row, col) of a square, or of a port, which lies one step outside the grid."""


class Compass(Heading):
    """The four headings of the square grid, each as (across, down)."""

    UP = (0, -1)
    RIGHT = (1, 0)
    DOWN = (0, 1)
    LEFT = (-1, 0)


@dataclass(frozen=True, slots=True)
class Grid(Shape):
    """A grid of squares. Its ports run anticlockwise from 1, at the top of the left side."""

    rows: int = 8
    cols: int = 8

    def __post_init__(self) -> None:
        for side in ("rows", "cols"):
            length = whole_number(getattr(self, side), side, MIN_SIDE, MAX_SIDE)
            object.__setattr__(self, side, length)

    def __str__(self) -> str:
        return f"{self.rows}×{self.cols}"

    def __contains__(self, position: _Position) -> bool:
        return 0 <= position[0] < self.rows and 0 <= position[1] < self.cols

    @property
    def dimensions(self) -> tuple[int, int]:
        return self.rows, self.cols

    @property
    def squares(self) -> tuple[Square, ...]:
        return _squares(self.rows, self.cols)

    def index(self, square: Square) -> int:
        return square[0] * self.cols + square[1]

    @property
    def ports(self) -> range:
        return range(1, 2 * (self.rows + self.cols) + 1)

    @property
    def max_atoms(self) -> int:
        """As many as the shorter side is long, up to 10, or one for every 16 squares."""
        return max(min(self.rows, self.cols, 10), min(self.area // 16, MAX_ATOMS))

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

    def entry(self, port: int) -> Course:
        return Course(port, self._entrance(port)[1])

    def looks(self, course: Course) -> tuple[Look, ...]:
        """The squares that a ray looks at. Turning back needs no rule: it is two turns in a row."""
        place, (across, down) = course.place, course.heading.value
        ahead = _moved(self._position(place), course.heading)
        if ahead not in self:
            return ()
        left, right = Compass((down, -across)), Compass((-down, across))
        looks: list[Look] = [(ahead, RayEvent.ABSORBED)]
        for side, away in ((left, right), (right, left)):
            if (diagonal := _moved(ahead, side)) in self:
                is_at_its_port = isinstance(place, int)
                then = RayEvent.REFLECTED_AT_EDGE if is_at_its_port else Course(place, away)
                looks.append((diagonal, then))
        return tuple(looks)

    def onward(self, course: Course) -> Course:
        ahead = _moved(self._position(course.place), course.heading)
        return Course(self._port_at(ahead) or ahead, course.heading)

    @property
    def rim(self) -> tuple[Spot, ...]:
        return (0, 0), (self.cols, 0), (self.cols, self.rows), (0, self.rows)

    def centre(self, square: Square) -> Spot:
        return square[1] + 0.5, square[0] + 0.5

    def outline(self, square: Square) -> tuple[Spot, ...]:
        top, left = square
        return (left, top), (left + 1, top), (left + 1, top + 1), (left, top + 1)

    def anchor(self, port: int) -> Spot:
        (row, col), heading = self._entrance(port)
        across, down = heading.value
        return col + (1 + across) / 2, row + (1 + down) / 2

    def hole(self, port: int) -> Spot:
        return self.outside(port, 0.6)

    def outwards(self, port: int) -> Spot:
        across, down = self.inwards(port)
        return -across, -down

    @property
    def port_size(self) -> float:
        return 1

    def place_at(self, spot: Spot) -> Place | None:
        position = self._within_the_ports(floor(spot[1]), floor(spot[0]))
        return position if position in self else self._port_at(position)

    def neighbour(self, place: Place, down: int, across: int) -> Place:
        """Where an arrow key leads from a place. The ring of ports goes on round its corners."""
        row, col = self._position(place)
        row, col = self._within_the_ports(row + down, col + across)
        if row in (-1, self.rows) and col in (-1, self.cols):
            if down:
                col = min(max(col, 0), self.cols - 1)
            else:
                row = min(max(row, 0), self.rows - 1)
        return self._port_at((row, col)) or (row, col)

    def _within_the_ports(self, row: int, col: int) -> _Position:
        return min(max(row, -1), self.rows), min(max(col, -1), self.cols)

    def _position(self, place: Place) -> _Position:
        return self._entrance(place)[0] if isinstance(place, int) else place

    def _entrance(self, port: int) -> tuple[_Position, Heading]:
        along = port - 1
        if along < self.rows:
            return (along, -1), Compass.RIGHT
        along -= self.rows
        if along < self.cols:
            return (self.rows, along), Compass.UP
        along -= self.cols
        if along < self.rows:
            return (self.rows - 1 - along, self.cols), Compass.LEFT
        along -= self.rows
        return (-1, self.cols - 1 - along), Compass.DOWN

    def _port_at(self, position: _Position) -> int | None:
        row, col = position
        if 0 <= row < self.rows and col in (-1, self.cols):
            return row + 1 if col == -1 else 2 * self.rows + self.cols - row
        if 0 <= col < self.cols and row in (-1, self.rows):
            return len(self.ports) - col if row == -1 else self.rows + col + 1
        return None


@lru_cache(16)
def _squares(rows: int, cols: int) -> tuple[Square, ...]:
    return tuple((row, col) for row in range(rows) for col in range(cols))


def _moved(position: _Position, heading: Heading) -> _Position:
    across, down = heading.value
    return position[0] + down, position[1] + across
