"""Patches of colour in the shape of one square, or of the whole lid."""

from pygame import Surface

from game.board.geometry import BoardLayout
from game.graphics import boxes, polygons
from game.graphics.canvas import Canvas, area_of
from game.graphics.theme import Colour, Tint


def tile(
    board: BoardLayout, size: float, radius: float, colour: Colour | Tint, outline: int = 0
) -> Surface:
    """A square's shape, so many squares wide. Only a square one has its corners rounded."""
    corners = board.grid.outline(board.grid.squares[0])
    if len(corners) == 4:
        return boxes.box((board.px(size),) * 2, board.px(radius), colour, outline)
    height = max(y for _, y in corners) - min(y for _, y in corners)
    whole = board.px(size), board.px(size * height)
    return polygons.polygon(whole, polygons.corners_of(corners), colour, outline)


def draw_film(canvas: Canvas, board: BoardLayout, tint: Tint) -> None:
    """Lay a see-through colour over the whole lid."""
    if board.is_rectangle:
        boxes.draw_large_box(canvas, area_of(board.lid), 1, tint, 0)
    else:
        film = polygons.polygon(board.lid.size, polygons.corners_of(board.grid.rim), tint)
        canvas.put(film, board.lid.topleft)
