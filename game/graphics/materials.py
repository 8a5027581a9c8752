"""Pieces of walnut and brass, with bevelled edges."""

from itertools import pairwise, product
from math import pi, tan

import pygame
from pygame import SRCALPHA, Surface, Vector2
from pygame.transform import flip, rotate, rotozoom, smoothscale

from game.graphics import sprites, theme
from game.graphics.boxes import bevel_tile, border, cut_corners
from game.graphics.cache import sprite_cache
from game.graphics.figures import Size, strokes, swatch, tinted
from game.graphics.polygons import Corners, cut_to
from game.graphics.theme import Colour, mix

_JOINT = (34, 18, 9)
_FROM_THE_LAMP = Vector2(0.6, 0.8)


@sprite_cache(40)
def plank(size: Size, radius: int, brightness: float, edge: int) -> Surface:
    """A small piece of walnut, for a button."""
    wood = sprites.image("half-walnut.jpg")
    scale = min(wood.width / size[0], wood.height / size[1], 1.4 / max(1, edge / 2))
    length, height = max(1, int(size[0] * scale)), max(1, int(size[1] * scale))
    grain = smoothscale(wood.subsurface(0, wood.height - height, length, height), size)
    return edged(tinted(grain, mix(theme.BLACK, theme.WHITE, brightness)), radius, edge, 80)


@sprite_cache(24)
def brass_plate(size: Size, radius: int, brightness: float, edge: int) -> Surface:
    def colour_at(x: float, y: float) -> Colour:
        metal = mix((250, 222, 146), (198, 152, 66), 0.85 * y + 0.15 * x)
        return mix(theme.BLACK, metal, brightness)

    return edged(smoothscale(swatch(colour_at, (4, 6)), size), radius, edge, 110)


def edged(material: Surface, radius: int, edge: int, strength: int) -> Surface:
    surface = material
    if not material.get_flags() & SRCALPHA:
        surface = Surface(material.size, SRCALPHA)
        surface.blit(material)
    surface.fblits(border(bevel_tile(radius, edge, strength), surface.size))
    cut_corners(surface, radius)
    return surface


def mitred_frame(size: Size, thickness: int) -> Surface:
    """Four lengths of one plank, mitred, each a little darker the further it is from the lamp."""
    width, height = size
    plank = sprites.image("half-walnut.jpg" if max(size) < 1100 else "walnut.jpg")
    grain = min(plank.height, 6 * thickness)  # a narrow strip shows only some of the plank
    wood = smoothscale(plank.subsurface(0, 0, plank.width, grain), (max(size), thickness))
    frame = Surface(size, SRCALPHA)
    frame.blit(tinted(rotate(wood, 90), (238, 238, 238)))
    frame.blit(tinted(flip(rotate(wood, 90), True, True), (206, 206, 206)), (width - thickness, 0))
    rail = Surface((width, thickness), SRCALPHA)
    for is_bottom in (False, True):
        rail.blit(tinted(flip(wood, True, False), (222, 222, 222)) if is_bottom else wood)
        for edge, inner in ((0, thickness), (width, width - thickness)):
            pygame.draw.polygon(
                rail, (0, 0, 0, 0), [(edge, 0), (edge, thickness), (inner, thickness)]
            )
        frame.blit(flip(rail, False, is_bottom), (0, (height - thickness) * is_bottom))

    joint = strokes((thickness, thickness), _JOINT, max(1, thickness / 110), (((0, 0), (1, 1)),))
    for right in (False, True):
        for bottom in (False, True):
            corner = (width - thickness) * right, (height - thickness) * bottom
            frame.blit(flip(joint, right, bottom), corner)
    return frame


def polygon_frame(size: Size, corners: Corners, thickness: int) -> Surface:
    """A length of walnut on each side of a regular polygon, mitred, and bevelled to the lamp."""
    points = [Vector2(x * size[0], y * size[1]) for x, y in corners]
    mitre = thickness * tan(pi / len(corners))
    frame = Surface(size)
    frame.fill(_JOINT)  # it shows between the lengths
    for nth, (start, end) in enumerate(pairwise([*points, points[0]])):
        along = end - start
        inwards = along.normalize().rotate(90)
        rail = _rail(round(along.length()), thickness, mitre, inwards.dot(_FROM_THE_LAMP))
        laid = rotozoom(flip(rail, nth % 2 == 1, False), along.angle_to((1, 0)), 1)
        frame.blit(laid, laid.get_rect(center=start + along / 2 + inwards * thickness / 2))
    return cut_to(frame, corners)


def _rail(length: int, thickness: int, mitre: float, light: float) -> Surface:
    """One side of a frame, lying level. `light` is 1 if its outer edge faces the lamp, or -1."""
    plank = sprites.image("half-walnut.jpg" if length < 600 else "walnut.jpg")
    grain = plank.subsurface(0, 0, plank.width * 2 // 3, min(plank.height, 6 * thickness))
    rail = tinted(
        smoothscale(grain, (length, thickness)), mix(theme.BLACK, theme.WHITE, 0.91 + 0.09 * light)
    )
    width = max(2, thickness // 12)
    for step in range(width):
        for top, facing in ((step, light), (thickness - 1 - step, -light)):
            line = Surface((length, 1), SRCALPHA)
            colour, most = ((255, 232, 196), 130) if facing > 0.2 else (theme.BLACK, 200)
            line.fill((*colour, round(most * max(0.5, abs(facing)) * (1 - step / width))))
            rail.blit(line, (0, top))
    gap, inset = 0.5 / length, (mitre + 0.5) / length
    return cut_to(rail, ((gap, 0), (1 - gap, 0), (1 - inset, 1), (inset, 1)))


def taken_apart(frame: Surface, side: int) -> list[tuple[Surface, tuple[int, int]]]:
    """A frame as four corners and four sides, so no time or memory goes on its empty middle."""

    def spans(length: int) -> tuple[tuple[int, int], ...]:
        return (0, side), (side, length - 2 * side), (length - side, side)

    parts = []
    for (left, width), (top, height) in product(spans(frame.width), spans(frame.height)):
        if (left, top) != (side, side):
            part = frame.subsurface(left, top, width, height)
            is_corner = side not in (left, top)  # the rest is opaque, and quicker without alpha
            parts.append((part.copy() if is_corner else part.convert(Surface((1, 1))), (left, top)))
    return parts
