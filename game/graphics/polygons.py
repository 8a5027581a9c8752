"""Convex polygons with smooth edges, for a box that is no rectangle."""

from collections.abc import Sequence

import pygame
from pygame import BLEND_RGBA_MULT, SRCALPHA, Surface, Vector2
from pygame.transform import gaussian_blur, smoothscale

from game.graphics.cache import sprite_cache
from game.graphics.figures import Size, blank, zoom_for
from game.graphics.theme import BLACK, WHITE, Colour, Tint

Corners = tuple[tuple[float, float], ...]
"""Clockwise, with x and y from 0 to 1 across the sprite."""

_SHADOW_DETAIL = 96  # pixels


def corners_of(spots: Sequence[tuple[float, float]]) -> Corners:
    """Points as shares of the rectangle that just holds them."""
    (left, right), (top, bottom) = ((min(each), max(each)) for each in zip(*spots, strict=True))
    return tuple(((x - left) / (right - left), (y - top) / (bottom - top)) for x, y in spots)


def draw_polygon(size: Size, corners: Corners, colour: Colour | Tint, outline: int = 0) -> Surface:
    """A polygon: filled if `outline` is 0."""
    zoom = zoom_for(max(size))
    large = blank((size[0] * zoom, size[1] * zoom), colour[:3])
    points = [Vector2(x * (large.width - 1), y * (large.height - 1)) for x, y in corners]
    pygame.draw.polygon(large, colour, points)
    if outline:
        middle, share = Vector2(large.size) / 2, min(1, 2 * outline / min(size))
        pygame.draw.polygon(large, (*colour[:3], 0), [at.lerp(middle, share) for at in points])
    return smoothscale(large, size)


polygon = sprite_cache(24)(draw_polygon)


def cut_to(surface: Surface, corners: Corners) -> Surface:
    """A copy with all outside the polygon cut away."""
    cut = Surface(surface.size, SRCALPHA)
    cut.blit(surface)
    cut.blit(_stencil(surface.size, corners), special_flags=BLEND_RGBA_MULT)
    return cut


@sprite_cache(1)
def shadow(size: Size, corners: Corners, blur: int) -> Surface:
    """The shadow of a polygon of this size. It reaches twice `blur` further on each side."""
    scale = _SHADOW_DETAIL / max(size)
    body, margin = (round(size[0] * scale), round(size[1] * scale)), round(2 * blur * scale) + 1
    small = blank((body[0] + 2 * margin, body[1] + 2 * margin))
    small.blit(draw_polygon(body, corners, (*BLACK, 190)), (margin, margin))
    return smoothscale(
        gaussian_blur(small, 2 * margin // 3), (size[0] + 4 * blur, size[1] + 4 * blur)
    )


@sprite_cache(2)
def _stencil(size: Size, corners: Corners) -> Surface:
    """A white polygon. Smooth lines edge it, since a board is too large to be drawn zoomed."""
    stencil, middle = blank(size, WHITE), Vector2(size) / 2
    points = [Vector2(x * (size[0] - 1), y * (size[1] - 1)) for x, y in corners]
    for inset in (0, 0.6, 1.2):
        inner = [point.move_towards(middle, inset) for point in points]
        pygame.draw.aalines(stencil, WHITE, True, inner)
    pygame.draw.polygon(stencil, WHITE, [(round(x), round(y)) for x, y in inner])
    return stencil
