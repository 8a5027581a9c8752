"""Rounded boxes, bevels and shadows of any size, stretched from small tiles."""

from collections.abc import Callable

import pygame
from pygame import BLEND_RGBA_MAX, BLEND_RGBA_MULT, SRCALPHA, Rect, Surface
from pygame.transform import smoothscale

from game.graphics.cache import sprite_cache
from game.graphics.canvas import Area, Canvas, Point, replayed
from game.graphics.figures import Size, blank, zoom_for
from game.graphics.theme import BLACK, WHITE, Colour, Tint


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
    zoom = zoom_for(side)
    large = Surface((side * zoom, side * zoom), SRCALPHA)
    draw(large, zoom)
    return smoothscale(large, (side, side))


@sprite_cache(48)
def _box_tile(radius: int, colour: Colour | Tint, outline: int = 0) -> Surface:
    def draw(large: Surface, zoom: int) -> None:
        large.fill((*colour[:3], 0))
        pygame.draw.rect(large, colour, large.get_rect(), outline * zoom, radius * zoom)

    return _tile(max(radius, outline), draw)


def rounded(size: Size, radius: int, colour: Colour | Tint, outline: int = 0) -> Surface:
    tile, whole = _box_tile(radius, colour, outline), Surface(size, SRCALPHA)
    if not outline:
        left, top = (min(tile.width // 2, length // 2) for length in size)
        whole.fill(colour, whole.get_rect().inflate(-2 * left, -2 * top))
    whole.fblits(border(tile, size), BLEND_RGBA_MAX)
    return whole


box = sprite_cache(48)(rounded)
"""`rounded`, for the small boxes that are drawn every frame."""


@replayed(20)
def draw_large_box(
    canvas: Canvas, area: Area, radius: int, colour: Colour | Tint, outline: int
) -> None:
    """Draw a box from its border and one strip, which saves a surface of the whole size."""
    rect, tile = Rect(area), _box_tile(radius, colour, outline)
    _draw_border(canvas, tile, rect)
    middle = rect.inflate(1 - tile.width, 1 - tile.width)
    if not outline and min(middle.size) > 0:
        strip = Surface((middle.width, min(middle.height, 48)), SRCALPHA * (len(colour) > 3))
        strip.fill(colour)
        for top in range(middle.top, middle.bottom, strip.height):
            part = 0, 0, strip.width, min(strip.height, middle.bottom - top)
            canvas.put(strip, (middle.left, top), area=part)


def _draw_border(canvas: Canvas, tile: Surface, rect: Rect) -> None:
    for piece, (x, y) in border(tile, rect.size):
        canvas.put(piece, (rect.left + x, rect.top + y))


@sprite_cache(16)
def bevel_tile(radius: int, width: int, strength: int) -> Surface:
    """A bevel's tile: light on the edges that face the lamp, and shade on the others."""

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
    mask = _box_tile(radius, WHITE)
    for x, left in ((0, 0), (mask.width - radius, surface.width - radius)):
        for y, top in ((0, 0), (mask.height - radius, surface.height - radius)):
            surface.blit(mask, (left, top), (x, y, radius, radius), BLEND_RGBA_MULT)


def draw_shadow(canvas: Canvas, rect: Rect, blur: int) -> None:
    spread = rect.inflate(2 * blur, 2 * blur).move(blur // 4, blur // 2)
    _draw_border(canvas, _shadow_tile(blur), spread)


@sprite_cache(4)
def _shadow_tile(blur: int) -> Surface:
    small = Surface((37, 37), SRCALPHA)
    small.fill((0, 0, 0, 190), (8, 8, 21, 21))
    return smoothscale(pygame.transform.gaussian_blur(small, 7), (4 * blur + 1, 4 * blur + 1))
