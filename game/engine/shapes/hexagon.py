"""The hexagon of Black Box+: six-sided cells, with a port at each outer face."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cache, partial
from math import atan2, cos, dist, pi, sin, sqrt
from typing import Any, NamedTuple

from game.engine.arguments import whole_number
from game.engine.shapes.shape import Course, Heading, Look, Place, RayEvent, Shape, Spot, Square

MIN_HEX_SIDE, MAX_HEX_SIDE = 3, 6

_RISE = sqrt(3) / 2  # from one row to the next
_TIP = 0.5 / _RISE  # from a cell's centre to each of its corners


class Bearing(Heading):
    """The six headings of the hexagon, anticlockwise, each as (across, down)."""

    SOUTH_EAST = (0.5, _RISE)
    EAST = (1, 0)
    NORTH_EAST = (0.5, -_RISE)
    NORTH_WEST = (-0.5, -_RISE)
    WEST = (-1, 0)
    SOUTH_WEST = (-0.5, _RISE)


class _Seen(IntEnum):
    """A ray's memory within one cell. It looks left, then right, then ahead."""

    NOTHING = 0
    ON_THE_LEFT = 1
    ON_THE_RIGHT = 2
    ENOUGH = 3


@dataclass(frozen=True, slots=True)
class HexGrid(Shape):
    """A hexagon of cells. Its ports run anticlockwise from 1, at the top left corner."""

    side: int = 5

    def __post_init__(self) -> None:
        side = whole_number(self.side, "the side of a hexagon", MIN_HEX_SIDE, MAX_HEX_SIDE)
        object.__setattr__(self, "side", side)

    def __str__(self) -> str:
        return f"hex{self.side}"

    @property
    def dimensions(self) -> tuple[int]:
        return (self.side,)

    @property
    def squares(self) -> tuple[Square, ...]:
        return _plan(self.side).cells

    def index(self, square: Square) -> int:
        return _plan(self.side).indices[square]

    @property
    def ports(self) -> range:
        return range(1, 12 * self.side - 5)

    @property
    def max_atoms(self) -> int:
        return self.side + 2

    def valid_square(self, square: Any) -> Square:
        try:
            row, nth = square
        except (TypeError, ValueError):
            raise ValueError(f"a cell must be a (row, place) pair, not {square!r}") from None
        row = whole_number(row, f"the row of cell {square!r}", 0, 2 * self.side - 2)
        last = _row_length(self.side, row) - 1
        return row, whole_number(nth, f"the place of cell {square!r} in its row", 0, last)

    def entry(self, port: int) -> Course:
        return Course(port, _plan(self.side).faces[port - 1][1])

    def looks(self, course: Course) -> tuple[Look, ...]:
        place, heading, memory = course
        left, ahead, right = (self._beside(place, _turned(heading, by)) for by in (1, 0, -1))

        def then(sixths: int, seen: _Seen = _Seen.ENOUGH) -> Course:
            return Course(place, _turned(heading, sixths), seen)

        looks: list[tuple[Square | None, Course | RayEvent]] = []
        if isinstance(place, int):
            edge = RayEvent.REFLECTED_AT_EDGE
            looks = [(ahead, RayEvent.ABSORBED), (left, edge), (right, edge)]
        elif memory == _Seen.NOTHING:
            looks = [
                (left, then(0, _Seen.ON_THE_LEFT)),
                (right, then(0, _Seen.ON_THE_RIGHT)),
                (ahead, RayEvent.ABSORBED),
            ]
        elif memory == _Seen.ON_THE_LEFT:
            looks = [(right, then(3)), (ahead, then(-2))]
        elif memory == _Seen.ON_THE_RIGHT:
            looks = [(ahead, then(2))]
        return tuple((cell, effect) for cell, effect in looks if cell)

    def onward(self, course: Course) -> Course:
        away = (course.memory == _Seen.ON_THE_RIGHT) - (course.memory == _Seen.ON_THE_LEFT)
        heading = _turned(course.heading, away)
        return Course(self._step(course.place, heading), heading)

    @property
    def rim(self) -> list[Spot]:
        x, y = self._middle
        return [(0, y), (x / 2, 0), (1.5 * x, 0), (2 * x, y), (1.5 * x, 2 * y), (x / 2, 2 * y)]

    def centre(self, square: Square) -> Spot:
        (x, y), (across, down) = self._middle, _offset(self.side, square)
        return x + across, y + down

    def outline(self, square: Square) -> list[Spot]:
        x, y = self.centre(square)
        return [(x + _TIP * sin(n * pi / 3), y - _TIP * cos(n * pi / 3)) for n in range(6)]

    def anchor(self, port: int) -> Spot:
        cell, heading = _plan(self.side).faces[port - 1]
        (x, y), (across, down) = self.centre(cell), heading.value
        return x - across / 2, y - down / 2

    def hole(self, port: int) -> Spot:
        """The lines of two ports cross in each notch of the edge, so the holes lie beyond that.

        Odd and even ports stand in two rows, which leaves room for larger pegs.
        """
        return self.outside(port, 0.86 if port % 2 else 1.14)

    def outwards(self, port: int) -> Spot:
        side, nth = divmod(port - 1, 2 * self.side - 1)
        angle = (-2 - side - 0.5 * bool(nth)) * pi / 3  # the first of each side is at a corner
        return cos(angle), sin(angle)

    @property
    def port_size(self) -> float:
        return 0.7

    def place_at(self, spot: Spot) -> Place:
        centres, holes, distance = _centres(self), _holes(self), partial(dist, spot)
        cell = centres[min(centres, key=distance)]
        (x, y), (across, down) = self.centre(cell), spot
        if all((across - x) * a + (down - y) * b <= 0.501 for a, b in (h.value for h in Bearing)):
            return cell
        return holes[min(holes, key=distance)]

    def neighbour(self, place: Place, down: int, across: int) -> Place:
        """Up and down zigzag, so as to keep to a column. Ports are walked as their holes lie."""
        if isinstance(place, tuple):
            lean = 0.5 if place[0] % 2 else -0.5
            return self._step(place, Bearing((lean, down * _RISE) if down else (across, 0)))
        ring, (x, y) = sorted(self.ports, key=self._angle), self.outside(place, 1)

        def fit(other: Place) -> float:
            end = self.outside(other, 1) if isinstance(other, int) else self.centre(other)
            return ((end[0] - x) * across + (end[1] - y) * down) / dist(end, (x, y))

        nth = ring.index(place)
        ways: list[Place] = [ring[(nth + 1) % len(ring)], ring[nth - 1], self.line(place)[0]]
        best = max(ways, key=lambda way: round(fit(way), 6))
        return best if fit(best) > 0.1 else place

    @property
    def _apothem(self) -> float:
        """From the middle to each side of the rim."""
        return (self.side - 1) * _RISE + _TIP

    @property
    def _middle(self) -> Spot:
        return self._apothem / _RISE, self._apothem

    def _angle(self, port: int) -> float:
        x, y = self.outside(port, 1)
        return atan2(y - self._middle[1], x - self._middle[0])

    def _step(self, place: Place, heading: Heading) -> Place:
        if (cell := self._beside(place, heading)) is None:
            assert isinstance(place, tuple), "a port faces a cell"
            return _plan(self.side).faces.index((place, heading.back)) + 1
        return cell

    def _beside(self, place: Place, heading: Heading) -> Square | None:
        """The cell one step away. A port stands where a cell in front of its face would."""
        if isinstance(place, tuple):
            return _cell_at(self.side, place, heading)
        cell, inwards = _plan(self.side).faces[place - 1]
        return _cell_at(self.side, cell, inwards.back, heading)


class _Plan(NamedTuple):
    """The cells and ports of one size of hexagon."""

    cells: tuple[Square, ...]
    indices: dict[Square, int]
    faces: list[tuple[Square, Heading]]
    """For each port, its first cell and the way that it fires."""


@cache
def _plan(side: int) -> _Plan:
    rows = range(2 * side - 1)
    cells = tuple((row, nth) for row in rows for nth in range(_row_length(side, row)))
    faces: list[tuple[Square, Heading]] = [((0, 0), Bearing.SOUTH_EAST)]
    for _ in range(12 * side - 7):
        cell, heading = faces[-1]
        following = _cell_at(side, cell, _turned(heading.back, 1))
        faces.append(
            (following, _turned(heading, -1)) if following else (cell, _turned(heading, 1))
        )
    return _Plan(cells, {cell: index for index, cell in enumerate(cells)}, faces)


@cache
def _centres(grid: HexGrid) -> dict[Spot, Square]:
    return {grid.centre(cell): cell for cell in grid.squares}


@cache
def _holes(grid: HexGrid) -> dict[Spot, int]:
    return {grid.hole(port): port for port in grid.ports}


def _row_length(side: int, row: int) -> int:
    return 2 * side - 1 - abs(row - side + 1)


@cache
def _offset(side: int, cell: Square) -> Spot:
    """A cell's centre, from the middle of the hexagon."""
    row, nth = cell
    return nth - (_row_length(side, row) - 1) / 2, (row - side + 1) * _RISE


@cache
def _cell_at(side: int, start: Square, *steps: Heading) -> Square | None:
    across, down = map(sum, zip(_offset(side, start), *(step.value for step in steps), strict=True))
    row = round(down / _RISE) + side - 1
    nth = round(across + (_row_length(side, row) - 1) / 2)
    return (row, nth) if 0 <= row < 2 * side - 1 and 0 <= nth < _row_length(side, row) else None


@cache
def _turned(heading: Heading, sixths: int) -> Heading:
    """To the left, by so many sixths of a circle."""
    bearings: list[Heading] = list(Bearing)
    return bearings[(bearings.index(heading) + sixths) % 6]
