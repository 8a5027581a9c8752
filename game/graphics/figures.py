"""Smooth shapes. pygame draws hard edges, so each is drawn large and scaled down."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from math import cos, sin, tau

import pygame
from pygame import BLEND_RGBA_MULT, SRCALPHA, Surface, Vector2
from pygame.transform import smoothscale

from game.graphics.cache import sprite_cache
from game.graphics.theme import BLACK, Colour, Tint

Size = tuple[int, int]
Stroke = tuple[tuple[float, float], ...]


def blank(size: Size, colour: Colour = BLACK) -> Surface:
    """A transparent surface of the colour to come, so that scaled edges get no dark fringe."""
    surface = Surface(size, SRCALPHA)
    surface.fill((*colour, 0))
    return surface


def tinted(sprite: Surface, tint: Colour | Tint) -> Surface:
    """A copy with every channel multiplied. A blit does this far faster than `fill`."""
    copy = Surface(sprite.size, sprite.get_flags(), sprite)
    copy.fill(tint)
    copy.blit(sprite, special_flags=BLEND_RGBA_MULT)
    return copy


def zoom_for(side: int) -> int:
    return 4 if side < 32 else 2


def swatch(colour_at: Callable[[float, float], Colour], detail: Size) -> Surface:
    """A small picture to make a `wash` of. `colour_at` takes x and y from 0 to 1."""
    small = Surface(detail)
    for x in range(detail[0]):
        for y in range(detail[1]):
            small.set_at((x, y), colour_at(x / (detail[0] - 1), y / (detail[1] - 1)))
    return small


def wash(small: Surface, size: Size) -> Surface:
    """A swatch stretched to `size`.

    Neighbouring pixels hardly differ, so the last step of the scaling need not be smooth.
    """
    return pygame.transform.scale(smoothscale(small, (min(size[0], 320), min(size[1], 320))), size)


@sprite_cache(64)
def ring(diameter: int, colour: Colour, width: float = 0, dashes: int = 0) -> Surface:
    """A circle: filled if `width` is 0."""
    zoom = zoom_for(diameter)
    radius = diameter * zoom // 2
    large = blank((2 * radius, 2 * radius), colour)
    pygame.draw.circle(large, colour, (radius, radius), radius, round(width * zoom))
    for dash in range(dashes):
        angles = (tau * (dash + share) / dashes for share in (0, 0.38))
        gap = [(radius + 2 * radius * cos(a), radius + 2 * radius * sin(a)) for a in angles]
        pygame.draw.polygon(large, (*colour, 0), [(radius, radius), *gap])
    return smoothscale(large, (diameter, diameter))


@sprite_cache(24)
def capsule(across: int, down: int, width: int, colour: Colour, outline: int) -> Surface:
    """A loop with round ends, whose centres lie so far apart."""
    size, zoom = (abs(across) + width, abs(down) + width), 3
    large = blank((size[0] * zoom, size[1] * zoom), colour)
    middle, half = Vector2(large.size) / 2, Vector2(across, down) * zoom / 2
    for radius, alpha in ((width * zoom / 2, 255), ((width / 2 - outline) * zoom, 0)):
        side = half.normalize().rotate(90) * (radius - 0.5)
        corners = [middle + each for each in (half + side, half - side, -half - side, side - half)]
        pygame.draw.polygon(large, (*colour, alpha), corners)
        for end in (middle + half, middle - half):
            pygame.draw.circle(large, (*colour, alpha), end, radius)
    return smoothscale(large, size)


@sprite_cache(80)
def slope(across: int, down: int, colour: Colour, width: int) -> Surface:
    """A straight line, with a margin of `width` all round."""
    line = blank((across + 2 * width, abs(down) + 2 * width), colour)
    start = width, width + max(0, -down)
    pygame.draw.aaline(line, colour, start, (start[0] + across, start[1] + down), width)
    return line


@sprite_cache(96)
def strokes(size: Size, colour: Colour, width: float, lines: Sequence[Stroke]) -> Surface:
    """Lines with round ends, through points whose x and y run from 0 to 1."""
    zoom = zoom_for(max(size))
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
