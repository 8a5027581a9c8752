"""The pieces at the size asked for, scaled down from the large images in the assets."""

from enum import Enum
from functools import cache
from itertools import pairwise

import pygame
from pygame import Surface, Vector2

from game.assets import asset_path
from game.graphics import theme, typeset
from game.graphics.cache import sprite_cache
from game.graphics.figures import Stroke, blank, ring, strokes, tinted
from game.graphics.fonts import Face
from game.graphics.theme import Colour

MIN_TEXT = 13
_HALF_IMAGE = 160  # pixels
_REACH = 1.4  # an image is this much wider than its piece, for the shadow
_GLOW_REACH = 0.945
_TICK_FACE = (16, 84, 46)

CROSS = (((0.3, 0.3), (0.7, 0.7)), ((0.7, 0.3), (0.3, 0.7)))


class Badge(Enum):
    """A sign of right, wrong or unexplained.

    Each has a shape of its own, so that colour never carries the meaning alone.
    """

    RIGHT = (theme.GOOD, (((0.27, 0.52), (0.44, 0.69), (0.73, 0.34)),))
    WRONG = (theme.BAD, CROSS)
    UNEXPLAINED = ((255, 200, 80), (((0.5, 0.24), (0.5, 0.53)), ((0.5, 0.75),)))


def load(name: str) -> Surface:
    loaded = pygame.image.load(asset_path("images", name))
    # A Window has no display mode to convert to, so name the format that blits fastest.
    return loaded.convert(Surface((1, 1), loaded.get_flags() & pygame.SRCALPHA, 32))


image = cache(load)


@sprite_cache(32)
def piece(name: str, diameter: int) -> Surface:
    side = 2 * max(1, round(diameter * _REACH / 2))
    half = "half-" if side <= _HALF_IMAGE else ""
    return pygame.transform.smoothscale(image(f"{half}{name}.png"), (side, side))


@sprite_cache(96)
def glow(diameter: int, colour: Colour) -> Surface:
    side = 2 * max(1, round(diameter * _GLOW_REACH / 2))
    return tinted(pygame.transform.smoothscale(image("glow.png"), (side, side)), colour)


@sprite_cache(2)
def atom(diameter: int) -> Surface:
    return stacked(glow(round(2.1 * diameter), (214, 84, 20)), piece("atom", diameter))


@sprite_cache(128)
def peg(diameter: int, colour: Colour, label: str = "") -> Surface:
    ink = theme.ink_on(theme.mix(colour, theme.BLACK, 0.06))
    painted = stacked(tinted(piece("peg", diameter), colour), piece("peg-gloss", diameter))
    margin = 2 * (painted.width // 20)  # the image's edge, which even the shadow leaves empty
    painted = painted.subsurface(painted.get_rect().inflate(-margin, -margin))
    return stacked(painted, _label(label, diameter, ink))


def port_button(diameter: int, port: int) -> Surface:
    return stacked(piece("button", diameter), _label(str(port), diameter, theme.ENGRAVED))


def port_number(diameter: int, port: int) -> Surface:
    """A port's number, painted on the wood where no button bears it."""
    return _label(str(port), round(0.8 * diameter), (244, 220, 176))


@sprite_cache(12)
def badge(diameter: int, kind: Badge) -> Surface:
    colour, shape = kind.value
    rim = max(1, diameter // 12)
    sprite = blank((diameter + 2 * rim, diameter + 2 * rim))
    sprite.blit(ring(sprite.width, theme.WELL))
    # Only a tick is light on dark, so the others stand out even without colour.
    face, ink = (_TICK_FACE, colour) if kind is Badge.RIGHT else (colour, theme.WELL)
    sprite.blit(ring(diameter, face), (rim, rim))
    sprite.blit(strokes((diameter, diameter), ink, diameter * 0.17, shape), (rim, rim))
    return sprite


@sprite_cache(24)
def star(diameter: int, is_earned: bool = True) -> Surface:
    """A brass star, with each facet lit by the lamp. One not earned is its empty socket."""
    side = 3 * diameter
    middle, large = (
        Vector2(side / 2, side * 0.54),
        blank((side, side), theme.BRASS if is_earned else theme.RAISED),
    )
    points = [
        middle + Vector2(0, -side * (0.23 if n % 2 else 0.51)).rotate(36 * n) for n in range(10)
    ]
    dark, light = ((176, 118, 30), (255, 236, 150)) if is_earned else ((132, 116, 96), (84, 72, 60))
    for nth, (start, end) in enumerate(pairwise([*points, points[0]])):
        facing = (end - start).rotate(-90).normalize().dot(Vector2(-0.6, -0.8))
        shade = theme.mix(dark, light, 0.5 + 0.4 * facing + 0.1 * (nth % 2))
        pygame.draw.polygon(large, shade, [middle, start, end])
    return pygame.transform.smoothscale(large, (diameter, diameter))


@sprite_cache(32)
def coin(diameter: int, colour: Colour, icon: tuple[Stroke, ...]) -> Surface:
    """An icon on a coloured coin with a brass rim."""
    side = round(0.6 * diameter)
    drawing = strokes((side, side), theme.INK, max(1.5, side / 10), icon)
    return stacked(piece("button", diameter), ring(round(0.86 * diameter), colour), drawing)


@sprite_cache(8)
def tag(label: str, size: int, colour: Colour) -> Surface:
    """A small dark label, such as a price."""
    words = typeset.line(label, Face.BOLD, size, colour)
    plate = blank((words.width + size // 2, round(1.15 * size)))
    pygame.draw.rect(plate, theme.WELL, plate.get_rect(), border_radius=size // 4)
    return stacked(plate, words)


def stacked(bottom: Surface, *others: Surface) -> Surface:
    """A copy of `bottom`, with the others on its middle."""
    sprite = bottom.copy()
    for other in others:
        sprite.blit(other, other.get_rect(center=sprite.get_rect().center))
    return sprite


def _label(label: str, diameter: int, ink: Colour) -> Surface:
    return typeset.line(
        label,
        Face.BOLD,
        max(MIN_TEXT, round(diameter * 0.47), min(16, round(diameter * 0.58))),
        ink,
    )
