"""The player's marbles and notes, in ink or in pencil."""

from collections.abc import Mapping
from math import sin

from pygame import Surface

from game.board.animation.motion import RATTLE
from game.board.painter import MARBLE, Painter
from game.engine.shapes.shape import Square
from game.engine.worksheet import Marks
from game.graphics import boxes, figures, sprites, theme, typeset
from game.graphics.cache import sprite_cache
from game.graphics.canvas import area_of
from game.graphics.fonts import Face

_CHALK = (214, 204, 188)
_GRAPHITE = (176, 196, 222)
# Each line is gone over twice, as a pencil would.
_SKETCHED_CROSS = (
    ((0.3, 0.33), (0.72, 0.68)), ((0.33, 0.28), (0.68, 0.73)),
    ((0.7, 0.3), (0.27, 0.68)), ((0.72, 0.35), (0.33, 0.72)),
)  # fmt: skip
_HATCHING = tuple(
    ((0.5 + at - 0.19, 0.5 + at + 0.19), (0.5 + at + 0.19, 0.5 + at - 0.19))
    for at in (-0.13, 0, 0.13)
)


def draw_marks(
    painter: Painter, marks: Marks, inked: Marks | None, odds: Mapping[Square, float]
) -> None:
    """Draw the marbles and notes. Where a square shows its odds, its mark keeps to a corner."""
    crowded = frozenset(square for square, share in odds.items() if share)
    in_ink = Marks(*(a & b for a, b in zip(marks, inked or marks, strict=True)))
    in_pencil = Marks(*(a - b for a, b in zip(marks, in_ink, strict=True)))
    for some, is_pencil in ((in_ink, False), (in_pencil, True)):
        _draw(painter, Marks(*(squares - crowded for squares in some)), is_pencil, scale=1)
        _draw(painter, Marks(*(squares & crowded for squares in some)), is_pencil, scale=0.5)


def draw_tracing_paper(painter: Painter, lifted: frozenset[Square]) -> None:
    """Draw the paper that covers the lid during Try, with a shadow of each lifted marble."""
    board = painter.layout
    boxes.draw_large_box(painter.canvas, area_of(board.squares), board.px(0.1), (*_GRAPHITE, 38), 0)
    painter.draw_on(lifted, sprites.piece("marble", board.px(MARBLE)), 0.25)


def _draw(painter: Painter, marks: Marks, is_pencil: bool, scale: float) -> None:
    board = painter.layout
    side, aside = board.px(scale), 0.6 * board.cell * (scale - 1)
    if marks.crosses:
        if is_pencil:
            cross = figures.strokes((side, side), _GRAPHITE, board.cell / 40, _SKETCHED_CROSS)
        else:
            cross = figures.strokes((side, side), _CHALK, board.cell / 20, sprites.CROSS)
        painter.draw_on(marks.crosses, cross, 0.75, (aside, aside))
    if marks.maybes:
        face, ink = (Face.REGULAR, _GRAPHITE) if is_pencil else (Face.BOLD, theme.BRASS)
        maybe = typeset.line("?", face, max(sprites.MIN_TEXT, board.px(0.52 * scale)), ink)
        painter.draw_on(marks.maybes, maybe, 1, (aside, aside))
    if marks.marbles:
        rattle = painter.time.progress(painter.motion.rattled_at, RATTLE)
        wobble = board.cell * 0.07 * sin(rattle * 19) * (1 - rattle)
        diameter = board.px(MARBLE * scale)
        marble = _sketched_marble(diameter) if is_pencil else sprites.piece("marble", diameter)
        painter.draw_pieces(marks.marbles, marble, 1, (aside + wobble, aside))


@sprite_cache(2)
def _sketched_marble(diameter: int) -> Surface:
    hatching = figures.strokes((diameter, diameter), _GRAPHITE, diameter / 22, _HATCHING)
    outline = figures.ring(diameter, _GRAPHITE, max(1.5, diameter / 16))
    return sprites.stacked(figures.ring(diameter, (30, 52, 86)), hatching, outline)
