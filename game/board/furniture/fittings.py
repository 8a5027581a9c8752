"""What a run fits to a box: caps on jammed ports, and peepholes in the lid."""

from collections.abc import Collection, Mapping

from pygame import Surface

from game.board.furniture.tiles import tile
from game.board.painter import Painter
from game.engine.shapes.shape import Square
from game.graphics import figures, sprites, theme, typeset
from game.graphics.cache import sprite_cache
from game.graphics.fonts import Face
from game.text.signs import Sign

_FLOOR = (44, 50, 112)
_BAR = (((0.2, 0.8), (0.8, 0.2)),)


def draw_caps(painter: Painter, jammed: Collection[int]) -> None:
    board = painter.layout
    for port in jammed:
        label = str(port) if board.is_rectangle else ""  # where the cap hides the number
        painter.canvas.centre(_iron_cap(board.peg, label), board.button(port))
    painter.legend.add(Sign.JAMMED, jammed)


def draw_peepholes(
    painter: Painter, peeks: Mapping[Square, bool], strip: Collection[Square]
) -> None:
    """Draw what is seen under these squares: through a strip of glass, or else a round hole."""
    board = painter.layout
    painter.draw_on(strip, tile(board, 1, 0.04, (*_FLOOR, 235)))
    painter.draw_on(strip, tile(board, 1, 0.04, (*theme.COOL, 110), board.px(0.03)))
    painter.draw_atoms([square for square in strip if peeks.get(square)])
    for square, has_atom in peeks.items():
        if square not in strip:
            painter.draw_on([square], _peephole(board.px(0.92), has_atom))
    painter.legend.add(Sign.PEEPHOLE, peeks)


@sprite_cache(2)
def _peephole(diameter: int, has_atom: bool) -> Surface:
    rim = figures.ring(diameter, theme.BRASS, max(2, diameter / 14))
    shade = figures.ring(diameter, theme.mix(_FLOOR, theme.BLACK, 0.5), diameter / 6)
    inside = [sprites.atom(round(diameter * 0.62))] if has_atom else []
    return sprites.stacked(figures.ring(diameter, _FLOOR), shade, *inside, rim)


@sprite_cache(12)
def _iron_cap(diameter: int, label: str) -> Surface:
    bar = figures.strokes((diameter, diameter), theme.WELL, diameter / 9, _BAR)
    number = typeset.line(label, Face.STRONG, max(sprites.MIN_TEXT, diameter // 2), theme.DIM)
    return sprites.stacked(sprites.peg(round(1.05 * diameter), theme.IRON), bar, number)
