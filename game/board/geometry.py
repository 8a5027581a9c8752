"""Where each square and port of a board is, in pixels."""

from typing import NamedTuple

from pygame import Rect

from game.engine.shapes.square import Grid, Position
from game.graphics.canvas import Point

# In squares, outwards from the grid's edge.
_RIM = 0.08
_HOLES = 0.6
_BUTTONS = 1.46
_FRAME = 2.06


class BoardLayout(NamedTuple):
    grid: Grid
    cell: int
    corner: Point
    """The top left of the grid."""

    @staticmethod
    def fitting(grid: Grid, room: Rect, frame: float = _FRAME) -> "BoardLayout":
        cell = min(room.width / (grid.cols + 2 * frame), room.height / (grid.rows + 2 * frame))
        cell = max(6, int(cell))
        corner = room.centerx - cell * grid.cols // 2, room.centery - cell * grid.rows // 2
        return BoardLayout(grid, cell, corner)

    def px(self, squares: float) -> int:
        return round(squares * self.cell) or 1

    @property
    def squares(self) -> Rect:
        return Rect(self.corner, (self.cell * self.grid.cols, self.cell * self.grid.rows))

    @property
    def lid(self) -> Rect:
        return self.squares.inflate(2 * self.px(_RIM), 2 * self.px(_RIM))

    @property
    def frame(self) -> Rect:
        return self.squares.inflate(2 * self.px(_FRAME), 2 * self.px(_FRAME))

    def centre(self, position: tuple[float, float], outwards: float = _HOLES) -> Point:
        """The middle of a square, or of a port's peg hole."""
        row, col = position
        across, down = _along(col, self.grid.cols, outwards), _along(row, self.grid.rows, outwards)
        return self.corner[0] + round(self.cell * across), self.corner[1] + round(self.cell * down)

    def hole(self, port: int) -> Point:
        return self.centre(self.grid.entrance(port)[0])

    def button(self, port: int) -> Point:
        return self.centre(self.grid.entrance(port)[0], _BUTTONS)

    def position_at(self, point: Point | None) -> Position | None:
        """The square or port under a point. A port's button and hole are one target."""
        if point is None or not self.frame.collidepoint(point):
            return None
        row = min(max((point[1] - self.corner[1]) // self.cell, -1), self.grid.rows)
        col = min(max((point[0] - self.corner[0]) // self.cell, -1), self.grid.cols)
        return (row, col) if (row, col) in self.grid or self.grid.port_at((row, col)) else None


def _along(place: float, length: int, outwards: float) -> float:
    if place <= -1:
        return -outwards
    return length + outwards if place >= length else place + 0.5
