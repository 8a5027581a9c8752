"""Where a board's squares and ports are, in pixels."""

from typing import NamedTuple

from pygame import Rect

from game.engine.paths import Threshold, Waypoint
from game.engine.shapes.shape import Place, Shape, Spot
from game.graphics.canvas import Point

# In squares, outwards from the grid's edge.
RIM = 0.08
_THRESHOLD = -0.02
_HOLES = 0.6
_BUTTONS = 1.46
_FRAME = 2.06


class BoardLayout(NamedTuple):
    """A grid's size and position on the screen."""

    grid: Shape
    cell: int
    """The pixels from one square's centre to the next."""
    corner: Point
    """The top left of the grid."""

    @staticmethod
    def fitting(grid: Shape, room: Rect, frame: float = _FRAME, least: int = 6) -> "BoardLayout":
        """The largest layout that fits the middle of `room`, with a frame so many squares wide."""
        width, height = grid.extent
        cell = min(room.width / (width + 2 * frame), room.height / (height + 2 * frame))
        cell = max(least, int(cell))
        corner = room.centerx - int(cell * width / 2), room.centery - int(cell * height / 2)
        return BoardLayout(grid, cell, corner)

    def px(self, squares: float) -> int:
        return round(squares * self.cell) or 1

    @property
    def squares(self) -> Rect:
        width, height = self.grid.extent
        return Rect(self.corner, (self.px(width), self.px(height)))

    @property
    def lid(self) -> Rect:
        return self.squares.inflate(2 * self.px(RIM), 2 * self.px(RIM))

    @property
    def frame(self) -> Rect:
        return self.squares.inflate(2 * self.px(_FRAME), 2 * self.px(_FRAME))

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

    def outside(self, port: int, squares: float) -> Point:
        """The point in a port's line that is so far from the grid's edge."""
        (x, y), (across, down) = self.grid.anchor(port), self.grid.inwards(port)
        return self.point((x - squares * across, y - squares * down))

    def hole(self, port: int) -> Point:
        return self.outside(port, _HOLES)

    def button(self, port: int) -> Point:
        return self.outside(port, _BUTTONS)

    def place_at(self, point: Point | None) -> Place | None:
        """The square or port under a point. A port's button and hole are one target."""
        if point is None or not self.frame.collidepoint(point):
            return None
        left, top = self.corner
        return self.grid.place_at(((point[0] - left) / self.cell, (point[1] - top) / self.cell))
