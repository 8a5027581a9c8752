"""Smooth shapes. pygame draws hard edges, so each is drawn large and scaled down."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from math import cos, sin, tau

import pygame
from pygame import BLEND_RGBA_MAX, BLEND_RGBA_MULT, SRCALPHA, Rect, Surface, Vector2
from pygame.transform import smoothscale

from game.ui.cache import sprite_cache
from game.ui.canvas import Area, Canvas, Point, replayed
from game.ui.theme import BLACK, WHITE, Colour, Tint

Size = tuple[int, int]
Stroke = tuple[tuple[float, float], ...]


def blank(size: Size, colour: Colour = BLACK) -> Surface:
    """Transparent, but of the colour to come, so that scaled edges get no dark fringe."""
    surface = Surface(size, SRCALPHA)
    surface.fill((*colour, 0))
    return surface


def tinted(sprite: Surface, tint: Colour | Tint) -> Surface:
    """A copy with every channel multiplied. A blit does this far faster than `fill`."""
    copy = Surface(sprite.size, sprite.get_flags(), sprite)
    copy.fill(tint)
    copy.blit(sprite, special_flags=BLEND_RGBA_MULT)
    return copy


def _zoom_for(side: int) -> int:
    return 4 if side < 32 else 2


def border(tile: Surface, size: Size) -> list[tuple[Surface, Point]]:
    """The tile's corners and sides, stretched around a rectangle. Its middle is left out."""
    half = tile.width // 2

    def bands(length: int) -> list[tuple[int, int, int, int]]:
        end = min(half, length // 2)
        far = tile.width - end, end, length - end, end
        return [(0, end, 0, end), (half, 1, end, length - 2 * end), far]

    return [
        (pygame.transform.scale(tile.subsurface(x, y, width, height), (across, down)), (left, top))
        for x, width, left, across in bands(size[0])
        for y, height, top, down in bands(size[1])
        if across and down and (x, y) != (half, half)
    ]


def _tile(corner: int, draw: Callable[[Surface, int], None]) -> Surface:
    """The smallest box that has corners of this size."""
    side = 2 * corner + 3
    zoom = _zoom_for(side)
    large = Surface((side * zoom, side * zoom), SRCALPHA)
    draw(large, zoom)
    return smoothscale(large, (side, side))


@sprite_cache(48)
def box_tile(radius: int, colour: Colour | Tint, outline: int = 0) -> Surface:
    def draw(large: Surface, zoom: int) -> None:
        large.fill((*colour[:3], 0))
        pygame.draw.rect(large, colour, large.get_rect(), outline * zoom, radius * zoom)

    return _tile(max(radius, outline), draw)


def rounded(size: Size, radius: int, colour: Colour | Tint, outline: int = 0) -> Surface:
    tile, whole = box_tile(radius, colour, outline), Surface(size, SRCALPHA)
    if not outline:
        left, top = (min(tile.width // 2, length // 2) for length in size)
        whole.fill(colour, whole.get_rect().inflate(-2 * left, -2 * top))
    whole.fblits(border(tile, size), BLEND_RGBA_MAX)
    return whole


box = sprite_cache(48)(rounded)
"""`rounded`, for the small boxes that are drawn every frame."""


@replayed(12)
def draw_large_box(
    canvas: Canvas, area: Area, radius: int, colour: Colour | Tint, outline: int
) -> None:
    """From its border and one strip of its middle, which saves a surface of the whole size."""
    rect, tile = Rect(area), box_tile(radius, colour, outline)
    draw_border(canvas, tile, rect)
    middle = rect.inflate(1 - tile.width, 1 - tile.width)
    if not outline and min(middle.size) > 0:
        strip = Surface((middle.width, min(middle.height, 48)), SRCALPHA * (len(colour) > 3))
        strip.fill(colour)
        for top in range(middle.top, middle.bottom, strip.height):
            part = 0, 0, strip.width, min(strip.height, middle.bottom - top)
            canvas.put(strip, (middle.left, top), area=part)


def draw_border(canvas: Canvas, tile: Surface, rect: Rect) -> None:
    for piece, (x, y) in border(tile, rect.size):
        canvas.put(piece, (rect.left + x, rect.top + y))


@sprite_cache(16)
def bevel_tile(radius: int, width: int, strength: int) -> Surface:
    """Light on the edges that face the lamp, and shade on the others."""

    def draw(large: Surface, zoom: int) -> None:
        whole, steps = large.get_rect(), min(width * zoom, 8)
        for colour, towards, most in (((255, 232, 196), 1, strength), (BLACK, -1, 1.7 * strength)):
            edge = blank(large.size, colour)
            for step in range(steps + 1):
                shift = towards * step * width * zoom / steps
                alpha = min(255, round(most * (1 - step / steps)))
                inner = whole.move(0.8 * shift, shift)
                pygame.draw.rect(edge, (*colour, alpha), inner, border_radius=radius * zoom)
            large.blit(edge)

    return _tile(radius + width, draw)


def cut_corners(surface: Surface, radius: int) -> None:
    mask = box_tile(radius, WHITE)
    for x, left in ((0, 0), (mask.width - radius, surface.width - radius)):
        for y, top in ((0, 0), (mask.height - radius, surface.height - radius)):
            surface.blit(mask, (left, top), (x, y, radius, radius), BLEND_RGBA_MULT)


@sprite_cache(4)
def shadow_tile(blur: int) -> Surface:
    small = Surface((37, 37), SRCALPHA)
    small.fill((0, 0, 0, 190), (8, 8, 21, 21))
    return smoothscale(pygame.transform.gaussian_blur(small, 7), (4 * blur + 1, 4 * blur + 1))


def swatch(colour_at: Callable[[float, float], Colour], detail: Size) -> Surface:
    """A small picture to make a `wash` of. `colour_at` takes x and y from 0 to 1."""
    small = Surface(detail)
    for x in range(detail[0]):
        for y in range(detail[1]):
            small.set_at((x, y), colour_at(x / (detail[0] - 1), y / (detail[1] - 1)))
    return small


def wash(small: Surface, size: Size) -> Surface:
    """Neighbouring pixels of a large wash hardly differ, so the last step need not be smooth."""
    return pygame.transform.scale(smoothscale(small, (min(size[0], 320), min(size[1], 320))), size)


@sprite_cache(64)
def ring(diameter: int, colour: Colour, width: float = 0, dashes: int = 0) -> Surface:
    """A circle: filled if `width` is 0."""
    zoom = _zoom_for(diameter)
    radius = diameter * zoom // 2
    large = blank((2 * radius, 2 * radius), colour)
    pygame.draw.circle(large, colour, (radius, radius), radius, round(width * zoom))
    for dash in range(dashes):
        angles = (tau * (dash + share) / dashes for share in (0, 0.38))
        gap = [(radius + 2 * radius * cos(a), radius + 2 * radius * sin(a)) for a in angles]
        pygame.draw.polygon(large, (*colour, 0), [(radius, radius), *gap])
    return smoothscale(large, (diameter, diameter))


@sprite_cache(80)
def slope(across: int, down: int, colour: Colour, width: int) -> Surface:
    """A straight line, with a margin of `width` all round."""
    line = blank((across + 2 * width, abs(down) + 2 * width), colour)
    start = width, width + max(0, -down)
    pygame.draw.aaline(line, colour, start, (start[0] + across, start[1] + down), width)
    return line


@sprite_cache(32)
def strokes(size: Size, colour: Colour, width: float, lines: Sequence[Stroke]) -> Surface:
    """Lines with round ends, through points whose x and y run from 0 to 1."""
    zoom = _zoom_for(max(size))
    large = blank((size[0] * zoom, size[1] * zoom), colour)
    radius = width * zoom / 2
    for stroke in lines:
        points = [Vector2(x * large.width, y * large.height) for x, y in stroke]
        for point in points:
            pygame.draw.circle(large, colour, point, radius)
        for start, end in pairwise(points):
            if start != end:
                side = (end - start).normalize().rotate(90) * radius
                corners = [start + side, end + side, end - side, start - side]
                pygame.draw.polygon(large, colour, corners)
    return smoothscale(large, size)
