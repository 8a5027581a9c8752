"""Where a board's squares and ports are, in pixels."""

from collections.abc import Sequence
from math import dist
from typing import NamedTuple

from pygame import Rect

from game.engine.paths import Threshold, Waypoint
from game.engine.shapes.shape import Place, Shape, Spot
from game.graphics.canvas import Point

RIM = 0.08  # squares, from the grid's rim to the lid's edge
_THRESHOLD = -0.02
_HOLE_TO_NUMBER = 0.86  # squares
_PEG = 0.8  # its diameter in squares, for a port of full size
_ROOM_FOR_TWO_DIGITS = 28  # pixels


class BoardLayout(NamedTuple):
    """A grid's size and position on the screen."""

    grid: Shape
    cell: int
    """The pixels from one square's centre to the next."""
    corner: Point
    """The top left of the grid."""

    @staticmethod
    def fitting(grid: Shape, room: Rect, frame: float = 0, least: int = 6) -> "BoardLayout":
        """The largest layout that fits the middle of `room`, with a frame so many squares wide."""
        width, height = grid.extent
        frame = frame or frame_width(grid)
        cell = min(
            room.width / (width + 2 * frame * _widening(grid)), room.height / (height + 2 * frame)
        )
        cell = max(least, int(cell))
        corner = room.centerx - int(cell * width / 2), room.centery - int(cell * height / 2)
        return BoardLayout(grid, cell, corner)

    def px(self, squares: float) -> int:
        return round(squares * self.cell) or 1

    def port_px(self, squares: float) -> int:
        """The pixels of a part of a port, which is so many squares on the square grid."""
        return self.px(squares * self.grid.port_size)

    @property
    def peg(self) -> int:
        """The diameter of a peg or a button. On a small board they grow until they nearly touch."""
        tight = self.port_px(0.95 if self.is_rectangle else 0.82)
        return max(self.port_px(_PEG), min(tight, _ROOM_FOR_TWO_DIGITS))

    @property
    def has_close_pegs(self) -> bool:
        return not self.is_rectangle or self.peg > self.px(_PEG)

    @property
    def is_rectangle(self) -> bool:
        return len(self.grid.rim) == 4

    def around(self, squares: float) -> Rect:
        """The rect that just holds the grid, with a border so wide."""
        return self.squares.inflate(
            2 * self.px(squares * _widening(self.grid)), 2 * self.px(squares)
        )

    @property
    def squares(self) -> Rect:
        width, height = self.grid.extent
        return Rect(self.corner, (self.px(width), self.px(height)))

    @property
    def lid(self) -> Rect:
        return self.around(RIM)

    @property
    def frame(self) -> Rect:
        return self.around(frame_width(self.grid))

    def inside(self, outline: Rect) -> Rect:
        """A rect that the lid or the frame is sure to cover, despite its corners and jolts."""
        margin, ends = self.px(0.25), 0 if self.is_rectangle else outline.width // 2
        return outline.inflate(-2 * margin - ends, -2 * margin)

    @property
    def rim(self) -> list[Point]:
        """The lid's corners, clockwise."""
        lid, (width, height) = self.lid, self.grid.extent
        return [
            (lid.left + round(lid.width * x / width), lid.top + round(lid.height * y / height))
            for x, y in self.grid.rim
        ]

    def point(self, spot: Spot) -> Point:
        left, top = self.corner
        return left + round(self.cell * spot[0]), top + round(self.cell * spot[1])

    def centre(self, waypoint: Waypoint) -> Point:
        """The middle of a square, or of a port's peg hole."""
        if isinstance(waypoint, Threshold):
            return self.outside(waypoint.port, _THRESHOLD)
        if isinstance(waypoint, int):
            return self.hole(waypoint)
        return self.point(self.grid.centre(waypoint))

    def line_through(self, waypoints: Sequence[Waypoint]) -> list[Point]:
        return [self.centre(each) for each in waypoints]

    def outside(self, port: int, squares: float) -> Point:
        """The point of a port's line that is so far outside the grid."""
        return self.point(self.grid.outside(port, squares))

    def hole(self, port: int) -> Point:
        return self.point(self.grid.hole(port))

    def number(self, port: int) -> Point:
        """Where a port's number stands, behind its hole."""
        distance = max(_HOLE_TO_NUMBER, self.peg / self.cell) if self.is_rectangle else 0.54
        (x, y), (across, down) = self.grid.hole(port), self.grid.outwards(port)
        return self.point((x + distance * across, y + distance * down))

    def button(self, port: int) -> Point:
        """A button bears its number, unless that would take it off a slanting line of fire.

        There it stands in the hole, until a peg takes its place.
        """
        return self.number(port) if self.is_rectangle else self.hole(port)

    def place_at(self, point: Point | None) -> Place | None:
        """The square or port under a point. A port's button and hole are one target."""
        if point is None or not self.frame.collidepoint(point):
            return None
        left, top = self.corner
        spot = (point[0] - left) / self.cell, (point[1] - top) / self.cell
        place = self.grid.place_at(spot)
        if isinstance(place, int) and dist(point, self.number(place)) > 2 * self.cell:
            return None  # on the felt, beside a frame that is no rectangle
        return place


def frame_width(grid: Shape) -> float:
    """In squares. A rectangle's frame has a row of holes, and one of buttons."""
    return 2.06 if len(grid.rim) == 4 else 1.68


def size_in_squares(grid: Shape) -> Spot:
    """The width and the height of a whole board, with its frame."""
    (width, height), frame = grid.extent, frame_width(grid)
    return width + 2 * frame * _widening(grid), height + 2 * frame


def _widening(grid: Shape) -> float:
    """How much wider than high a border makes the grid. A hexagon has a corner at each end."""
    width, height = grid.extent
    return 1 if len(grid.rim) == 4 else width / height
