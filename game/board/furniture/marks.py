"""The player's marbles and notes, in ink or in pencil."""

from collections.abc import Iterable, Mapping
from itertools import pairwise
from math import sin

from pygame import Surface, Vector2

from game.board.animation.motion import STRUCK
from game.board.furniture.tiles import draw_film
from game.board.geometry import BoardLayout
from game.board.painter import MARBLE, Painter
from game.engine.shapes.shape import Square
from game.engine.worksheet import Marks
from game.graphics import figures, icons, sprites, theme, typeset
from game.graphics.cache import sprite_cache
from game.graphics.canvas import Canvas, replayed
from game.graphics.fonts import Face
from game.text.signs import Sign

_CHALK = (214, 204, 188)
_CORDS = (255, 226, 130), (255, 170, 220), (150, 240, 190), (190, 190, 255)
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
    ink = inked or marks
    in_ink = Marks(
        marks.marbles & ink.marbles, marks.crosses & ink.crosses, marks.maybes & ink.maybes
    )
    for squares, is_pencil in ((in_ink.squares, False), (marks.squares - in_ink.squares, True)):
        _draw(painter, _only(marks, squares - crowded), is_pencil, scale=1)
        _draw(painter, _only(marks, squares & crowded), is_pencil, scale=0.5)
    painter.legend.add(Sign.PENCIL, marks.squares - in_ink.squares)
    if marks.locked:
        board = painter.layout
        shift = board.cell * 0.27
        painter.draw_sign(
            Sign.LOCK, marks.locked, _padlock(max(14, board.px(0.42))), 1, (shift, shift)
        )


def draw_links(painter: Painter, links: Iterable[frozenset[Square]], alpha: float = 1) -> None:
    """Draw each link as a loop round each of its squares, with a cord from one to the next."""
    for nth, link in enumerate(sorted(links, key=sorted)):
        _draw_link(painter.canvas, painter.layout, link, nth % len(_CORDS), alpha)
        painter.legend.add(Sign.LINK, link)


@replayed(12)
def _draw_link(
    canvas: Canvas, board: BoardLayout, link: frozenset[Square], nth: int, alpha: float
) -> None:
    colour, width = _CORDS[nth], max(2, board.px(0.045))
    diameter = board.px(0.88 - 0.1 * (nth % 2))  # so that two loops on one square both show
    centres = [Vector2(board.centre(square)) for square in sorted(link)]
    for centre in centres:
        canvas.centre(figures.ring(diameter, colour, width), (centre.x, centre.y), alpha)
    for start, end in pairwise(centres):
        along = (end - start).normalize()
        first, last = start + along * diameter / 2, end - along * diameter / 2
        for bead in range(beads := max(1, round(first.distance_to(last) / (0.17 * board.cell)))):
            at = first.lerp(last, (bead + 0.5) / beads)
            canvas.centre(figures.ring(width + 2, colour), (at.x, at.y), alpha)


def _only(marks: Marks, squares: frozenset[Square]) -> Marks:
    return Marks(marks.marbles & squares, marks.crosses & squares, marks.maybes & squares)


@sprite_cache(1)
def _padlock(size: int) -> Surface:
    inner = round(0.8 * size)
    icon = figures.strokes((inner, inner), theme.ENGRAVED, max(1.5, inner / 8), icons.LOCK)
    return sprites.stacked(
        figures.ring(size + 2, theme.WELL), figures.ring(size, theme.BRASS), icon
    )


def draw_tracing_paper(painter: Painter, lifted: frozenset[Square]) -> None:
    """Draw the paper that pencil marks are made on, with a shadow of each lifted marble."""
    board = painter.layout
    draw_film(painter.canvas, board, (*_GRAPHITE, 38))
    painter.draw_on(lifted, sprites.piece("marble", board.px(MARBLE)), 0.25)


def _draw(painter: Painter, marks: Marks, is_pencil: bool, scale: float) -> None:
    board = painter.layout
    side, aside = board.px(scale), 0.6 * board.cell * (scale - 1)
    if marks.crosses:
        if is_pencil:
            cross = figures.strokes((side, side), _GRAPHITE, board.cell / 40, _SKETCHED_CROSS)
        else:
            cross = figures.strokes((side, side), _CHALK, board.cell / 20, sprites.CROSS)
        painter.draw_sign(Sign.CROSS, marks.crosses, cross, 0.75, (aside, aside))
    if marks.maybes:
        face, ink = (Face.REGULAR, _GRAPHITE) if is_pencil else (Face.BOLD, theme.BRASS)
        maybe = typeset.line("?", face, max(sprites.MIN_TEXT, board.px(0.52 * scale)), ink)
        painter.draw_sign(Sign.MAYBE, marks.maybes, maybe, 1, (aside, aside))
    if marks.marbles:
        rattle = painter.time.progress(painter.motion.struck_at, STRUCK)
        wobble = 0 if painter.time.is_calm else board.cell * 0.07 * sin(rattle * 19) * (1 - rattle)
        diameter = board.px(MARBLE * scale)
        marble = _sketched_marble(diameter) if is_pencil else sprites.piece("marble", diameter)
        painter.draw_pieces(marks.marbles, marble, 1, (aside + wobble, aside))
        painter.legend.add(Sign.MARBLE, marks.marbles)


@sprite_cache(2)
def _sketched_marble(diameter: int) -> Surface:
    hatching = figures.strokes((diameter, diameter), _GRAPHITE, diameter / 22, _HATCHING)
    outline = figures.ring(diameter, _GRAPHITE, max(1.5, diameter / 16))
    return sprites.stacked(figures.ring(diameter, (30, 52, 86)), hatching, outline)
