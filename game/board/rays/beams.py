"""Lines of light at any angle, laid from tiles.

A line's *axis* is the one that it runs further along: 0 is across and 1 is down. Its tiles are cut
square to that axis, so they meet without a seam however it slants.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import atan, cos, degrees, dist, exp, radians, tan
from typing import NamedTuple

import pygame
from pygame import BLEND_RGBA_MULT, SRCALPHA, Rect, Surface, Vector2

from game.board.geometry import BoardLayout
from game.board.rays.styles import RayStyle, Texture
from game.graphics import figures, theme
from game.graphics.cache import sprite_cache
from game.graphics.canvas import Canvas, Point
from game.graphics.theme import Colour, Tint

_BEAM, _HALO = (255, 228, 150), (255, 118, 20)
_TILE = 4  # lengths, in squares
_TAIL = 4
_UNSEEN = 4  # an alpha that is not worth blending
_ANGLES_APART = 3  # degrees; lines that are closer than this share their tiles
# Half the width of the whole and of the core, in squares, and how bright the halo is.
_SECTIONS = {
    Texture.BEAM: (0.22, 0.024, 0.9),
    Texture.DASHED: (0.08, 0.028, 0),
    Texture.THREAD: (0.13, 0.026, 0.55),
    Texture.CORD: (0.15, 0.05, 0.5),
}


class _Slant(NamedTuple):
    """A line's direction."""

    axis: int
    angle: int
    """Degrees from the axis, towards the other one."""

    @staticmethod
    def of(start: Point, end: Point) -> "_Slant":
        offset = end[0] - start[0], end[1] - start[1]
        axis = int(abs(offset[1]) > abs(offset[0]))
        angle = degrees(atan(offset[1 - axis] / (offset[axis] or 1)))
        return _Slant(axis, _ANGLES_APART * round(angle / _ANGLES_APART))


def draw_line(
    canvas: Canvas, board: BoardLayout, start: Point, end: Point, style: RayStyle, alpha: float
) -> None:
    """Draw a straight line of light. Its dashes keep in step with the grid."""
    if start == end or alpha <= 0:
        return
    slant = _Slant.of(start, end)
    tile, axis = _tile(board.cell, slant, style.texture, style.colour), slant.axis
    period = board.px(cos(radians(slant.angle)))
    low, high = sorted((start[axis], end[axis]))
    while low < high:
        offset = (low - board.corner[axis] - board.cell // 2) % period
        length = min(tile.size[axis] - offset, high - low)
        _put_part(canvas, tile, slant, (start, end), low, offset, length, alpha)
        low += length


def draw_lines(
    canvas: Canvas,
    board: BoardLayout,
    corners: Sequence[Point],
    style: RayStyle,
    alpha: float,
    count: int | None = None,
) -> None:
    """Draw lines from corner to corner: through all of them, or through the first `count`."""
    count = len(corners) if count is None else count
    # Each line is drawn once, or a ray would be brighter where it comes back along itself.
    for start, end in {frozenset(line): line for line in pairwise(corners[:count])}.values():
        draw_line(canvas, board, start, end, style, alpha)
    for nth in () if style.texture is Texture.DASHED else range(count):
        _draw_joint(canvas, board, corners[nth], corners[max(nth - 1, 0) : nth + 2], style, alpha)
    draw_turning_bars(canvas, board, corners[: count + 1], style, alpha)


def draw_turning_bars(
    canvas: Canvas, board: BoardLayout, corners: Sequence[Point], style: RayStyle, alpha: float
) -> None:
    """Draw a bar wherever a line turns back, so that it does not seem to stop dead."""
    for before, (x, y), after in zip(corners, corners[1:], corners[2:], strict=False):
        if before == after != (x, y):
            half = (Vector2(x, y) - before).normalize().rotate(90) * board.px(0.25)
            across, down = round(half.x), round(half.y)
            draw_line(canvas, board, (x - across, y - down), (x + across, y + down), style, alpha)


def draw_full_stop(
    canvas: Canvas, board: BoardLayout, at: Point, style: RayStyle, alpha: float
) -> None:
    """Draw the dot that ends the line of an absorbed ray."""
    canvas.centre(figures.ring(board.px(0.2), style.colour), at, alpha)


def draw_tail(canvas: Canvas, board: BoardLayout, corners: Sequence[Point], alpha: float) -> None:
    """Draw a glow that is brightest at the last corner, and dies away behind it."""
    faded = 0.0  # the share of the tail that lies nearer its head
    for nth in range(len(corners) - 1, 0, -1):
        front, back = corners[nth], corners[nth - 1]
        slant = _Slant.of(back, front)
        span = front[slant.axis] - back[slant.axis]
        if span and faded < 1:
            tail = _tail(board.cell, slant, span > 0)
            whole = tail.size[slant.axis]
            used = round(faded * whole)
            length = min(abs(span), whole - used)
            low = front[slant.axis] - (length if span > 0 else 0)
            offset = whole - used - length if span > 0 else used
            _put_part(canvas, tail, slant, (back, front), low, offset, length, alpha)
        faded += dist(front, back) / (_TAIL * board.cell)


def _draw_joint(
    canvas: Canvas,
    board: BoardLayout,
    at: Point,
    neighbours: Sequence[Point],
    style: RayStyle,
    alpha: float,
) -> None:
    """Round off a turn or an end: the part of a dot that the lines on either side leave bare."""
    dot = _dot(board.cell, style.texture, style.colour)
    half = dot.width // 2
    first, last = [0, 0], list(dot.size)
    for other in neighbours:
        if other != at:
            axis = _Slant.of(at, other).axis
            (first if other[axis] < at[axis] else last)[axis] = half
    (left, top), (right, bottom) = first, last
    if left < right and top < bottom:
        area = left, top, right - left, bottom - top
        canvas.put(dot, (at[0] - half + left, at[1] - half + top), alpha, area)


def _put_part(
    canvas: Canvas,
    tile: Surface,
    slant: _Slant,
    line: tuple[Point, Point],
    low: int,
    offset: int,
    length: int,
    alpha: float,
) -> None:
    """Lay `length` pixels of a tile, from `offset` within it, on the line from `low` onwards."""
    (start, end), axis, other = line, slant.axis, 1 - slant.axis
    middle = low + length / 2
    on_line = start[other] + (end[other] - start[other]) * (middle - start[axis]) / (
        end[axis] - start[axis]
    )
    on_tile = (offset + (length - tile.size[axis]) / 2) * tan(radians(slant.angle))
    aside = round(on_line - on_tile) - tile.size[other] // 2
    if axis:
        canvas.put(tile, (aside, low), alpha, (0, offset, tile.width, length))
    else:
        canvas.put(tile, (low, aside), alpha, (offset, 0, length, tile.height))


def _slanted(level: Surface, slant: _Slant) -> Surface:
    """A level beam, sheared to a slant. It keeps its width, and its length along the line."""
    if slant.angle:
        slope, stretch = tan(radians(slant.angle)), cos(radians(slant.angle))
        size = round(level.width * stretch), round(level.height / stretch) | 1
        strip = pygame.transform.smoothscale(level, (size[0], 4 * size[1]))  # for smooth edges
        rise = 2 * round(abs(slope) * size[0] / 2)
        large = Surface((size[0], 4 * (size[1] + rise)), SRCALPHA)
        for x in range(size[0]):
            top = round(4 * (rise / 2 + slope * (x - size[0] / 2)))
            large.blit(strip, (x, top), (x, 0, 1, strip.height), pygame.BLEND_RGBA_MAX)
        level = pygame.transform.smoothscale(large, (size[0], size[1] + rise))
    if slant.axis:
        return pygame.transform.flip(pygame.transform.rotate(level, -90), True, False)
    return level


def _profile(cell: int, texture: Texture, colour: Colour) -> list[Tint]:
    """A beam's colour at each pixel out from its middle."""
    width, core_width, brightness = _SECTIONS[texture]
    half, tints = max(2, round(cell * width)), []
    for distance in range(half + 1):
        core = min(1, max(0, cell * core_width + 0.7 - distance))
        halo = brightness * exp(-((distance / (0.46 * half)) ** 2))
        shade = theme.mix(_HALO, _BEAM, core) if texture is Texture.BEAM else colour
        tints.append((*shade, round(255 * max(core, halo))))
    return tints[:2] + [tint for tint in tints[2:] if tint[3] > _UNSEEN]


def _level_beam(cell: int, length: int, texture: Texture, colour: Colour) -> Surface:
    tints = _profile(cell, texture, colour)
    beam = Surface((length, 2 * len(tints) - 1), SRCALPHA)
    for row, tint in enumerate(tints[:0:-1] + tints):
        beam.fill(tint, (0, row, length, 1))
    return beam


@sprite_cache(40)
def _dot(cell: int, texture: Texture, colour: Colour) -> Surface:
    tints = _profile(cell, texture, colour)
    half = len(tints) - 1
    dot = Surface((2 * half + 1, 2 * half + 1), SRCALPHA)
    for distance in range(half, -1, -1):
        bounds = Rect(0, 0, 2 * distance + 1, 2 * distance + 1).move_to(center=(half, half))
        pygame.draw.ellipse(dot, tints[distance], bounds)
    return dot


@sprite_cache(80)
def _tile(cell: int, slant: _Slant, texture: Texture, colour: Colour) -> Surface:
    squares = 1 if slant.angle else _TILE  # a long one that slants would be mostly empty
    beam = _level_beam(cell, squares * cell, texture, colour)
    for gap in range(3 * squares) if texture is Texture.DASHED else ():
        left = gap // 3 * cell + round(cell * (gap % 3 + 0.29) / 3)
        beam.fill((0, 0, 0, 0), (left, 0, round(cell * 0.14), beam.height))
    return _slanted(beam, slant)


@sprite_cache(40)  # on the hexagon, rays leave their ports at many angles
def _tail(cell: int, slant: _Slant, brightens_onwards: bool) -> Surface:
    tail = _level_beam(cell, _TAIL * cell, Texture.BEAM, theme.HOT)
    fade = Surface((64, 1), SRCALPHA)
    for x in range(64):
        fade.set_at((x if brightens_onwards else 63 - x, 0), (255, 255, 255, 4 * x))
    tail.blit(pygame.transform.scale(fade, tail.size), special_flags=BLEND_RGBA_MULT)
    return _slanted(tail, slant)
