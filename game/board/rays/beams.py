"""Lines of light, laid from tiles."""

from collections.abc import Sequence
from math import exp

import pygame
from pygame import BLEND_RGBA_MULT, SRCALPHA, Rect, Surface

from game.board.geometry import BoardLayout
from game.board.rays.styles import Look, Style
from game.graphics import theme
from game.graphics.cache import sprite_cache
from game.graphics.canvas import Canvas, Point
from game.graphics.theme import Colour, Tint

_BEAM, _HALO = (255, 228, 150), (255, 118, 20)
_TILE = 4  # lengths, in squares
_TAIL = 4
_UNSEEN = 4  # an alpha that is not worth blending
# Half the width of the whole and of the core, in squares, and how bright the halo is.
_SHAPES = {
    Style.BEAM: (0.22, 0.024, 0.9),
    Style.DASHED: (0.08, 0.028, 0),
    Style.THREAD: (0.13, 0.026, 0.55),
}


def draw_run(
    canvas: Canvas, board: BoardLayout, start: Point, end: Point, look: Look, alpha: float
) -> None:
    """Tile a level or upright line, with its dashes in step with the grid."""
    cell, is_upright = board.cell, start[0] == end[0]
    beam = _beam(cell, is_upright, look.style, look.colour)
    low, high = sorted((start[is_upright], end[is_upright]))
    while low < high and alpha > 0:
        offset = (low - board.corner[is_upright] - cell // 2) % cell
        length = min(_TILE * cell - offset, high - low)
        _put_part(canvas, beam, is_upright, start, low, offset, length, alpha)
        low += length


def draw_turning_bars(
    canvas: Canvas, board: BoardLayout, corners: Sequence[Point], look: Look, alpha: float
) -> None:
    """A bar wherever a line turns back, or it would seem to stop dead."""
    for before, (x, y), after in zip(corners, corners[1:], corners[2:], strict=False):
        if before == after:
            across, down = (board.px(0.25), 0) if before[0] == x else (0, board.px(0.25))
            draw_run(canvas, board, (x - across, y - down), (x + across, y + down), look, alpha)


def draw_tail(canvas: Canvas, board: BoardLayout, corners: Sequence[Point], alpha: float) -> None:
    """A glow that is brightest at the last corner, and dies away behind it."""
    whole, used = _TAIL * board.cell, 0
    for nth in range(len(corners) - 1, 0, -1):
        front, back = corners[nth], corners[nth - 1]
        is_upright = front[0] == back[0]
        span = front[is_upright] - back[is_upright]
        length = min(abs(span), whole - used)
        if length:
            tail = _tail(board.cell, is_upright, span > 0)
            low = front[is_upright] - length * (span > 0)
            offset = whole - used - length if span > 0 else used
            _put_part(canvas, tail, is_upright, front, low, offset, length, alpha)
        used += length


def draw_joint(
    canvas: Canvas,
    board: BoardLayout,
    at: Point,
    neighbours: Sequence[Point],
    look: Look,
    alpha: float,
) -> None:
    """Round off a turn or an end: the part of a dot that the runs on either side leave bare."""
    dot, (x, y) = _dot(board.cell, look.style, look.colour), at
    half = dot.width // 2
    left = half * any(other[0] < x for other in neighbours)
    top = half * any(other[1] < y for other in neighbours)
    right = half if any(other[0] > x for other in neighbours) else dot.width
    bottom = half if any(other[1] > y for other in neighbours) else dot.height
    if left < right and top < bottom:
        area = left, top, right - left, bottom - top
        canvas.put(dot, (x - half + left, y - half + top), alpha, area)


def _put_part(
    canvas: Canvas,
    beam: Surface,
    is_upright: bool,
    on_line: Point,
    low: int,
    offset: int,
    length: int,
    alpha: float,
) -> None:
    width, height = beam.size
    if is_upright:
        canvas.put(beam, (on_line[0] - width // 2, low), alpha, (0, offset, width, length))
    else:
        canvas.put(beam, (low, on_line[1] - height // 2), alpha, (offset, 0, length, height))


def _profile(cell: int, style: Style, colour: Colour) -> list[Tint]:
    """A beam's colour at each pixel out from its middle."""
    width, core_width, brightness = _SHAPES[style]
    half, tints = max(2, round(cell * width)), []
    for distance in range(half + 1):
        core = min(1, max(0, cell * core_width + 0.7 - distance))
        halo = brightness * exp(-((distance / (0.46 * half)) ** 2))
        shade = theme.mix(_HALO, _BEAM, core) if style is Style.BEAM else colour
        tints.append((*shade, round(255 * max(core, halo))))
    return tints[:2] + [tint for tint in tints[2:] if tint[3] > _UNSEEN]


def _level_beam(cell: int, length: int, style: Style, colour: Colour) -> Surface:
    tints = _profile(cell, style, colour)
    beam = Surface((length, 2 * len(tints) - 1), SRCALPHA)
    for row, tint in enumerate(tints[:0:-1] + tints):
        beam.fill(tint, (0, row, length, 1))
    return beam


@sprite_cache(80)
def _beam(cell: int, is_upright: bool, style: Style, colour: Colour) -> Surface:
    beam = _level_beam(cell, _TILE * cell, style, colour)
    for gap in range(3 * _TILE * (style is Style.DASHED)):
        left = gap // 3 * cell + round(cell * (gap % 3 + 0.29) / 3)
        beam.fill((0, 0, 0, 0), (left, 0, round(cell * 0.14), beam.height))
    return pygame.transform.rotate(beam, -90) if is_upright else beam


@sprite_cache(8)
def _tail(cell: int, is_upright: bool, brightens_onwards: bool) -> Surface:
    tail, fade = _level_beam(cell, _TAIL * cell, Style.BEAM, theme.HOT), Surface((64, 1), SRCALPHA)
    for x in range(64):
        fade.set_at((x if brightens_onwards else 63 - x, 0), (255, 255, 255, 4 * x))
    tail.blit(pygame.transform.scale(fade, tail.size), special_flags=BLEND_RGBA_MULT)
    return pygame.transform.rotate(tail, -90) if is_upright else tail


@sprite_cache(40)
def _dot(cell: int, style: Style, colour: Colour) -> Surface:
    tints = _profile(cell, style, colour)
    half = len(tints) - 1
    dot = Surface((2 * half + 1, 2 * half + 1), SRCALPHA)
    for distance in range(half, -1, -1):
        bounds = Rect(0, 0, 2 * distance + 1, 2 * distance + 1).move_to(center=(half, half))
        pygame.draw.ellipse(dot, tints[distance], bounds)
    return dot
