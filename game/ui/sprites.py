"""The pieces at the size asked for, scaled down from the large images in the assets."""

from enum import Enum
from functools import cache

import pygame
from pygame import Surface

from game.ui import text, theme
from game.ui.assets import asset_path
from game.ui.cache import sprite_cache
from game.ui.fonts import Face
from game.ui.shapes import blank, ring, strokes, tinted
from game.ui.theme import Colour

MIN_TEXT = 13
_REACH = 1.4  # an image is this much wider than its piece, for the shadow

CROSS = (((0.3, 0.3), (0.7, 0.7)), ((0.7, 0.3), (0.3, 0.7)))


class Badge(Enum):
    """Each has a shape of its own, so that colour never carries the meaning alone."""

    RIGHT = (theme.GOOD, (((0.27, 0.52), (0.44, 0.69), (0.73, 0.34)),))
    WRONG = (theme.BAD, CROSS)
    MISSING = ((255, 200, 80), (((0.5, 0.24), (0.5, 0.53)), ((0.5, 0.75),)))


@cache
def image(name: str) -> Surface:
    loaded = pygame.image.load(asset_path("images", name))
    # A Window has no display mode to convert to, so name the format that blits fastest.
    return loaded.convert(Surface((1, 1), loaded.get_flags() & pygame.SRCALPHA, 32))


@sprite_cache(32)
def piece(name: str, diameter: int) -> Surface:
    side = 2 * round(diameter * _REACH / 2)
    return pygame.transform.smoothscale(image(f"{name}.png"), (side, side))


@sprite_cache(32)
def glow(diameter: int, colour: Colour) -> Surface:
    return tinted(piece("glow", diameter), colour)


@sprite_cache(128)
def peg(diameter: int, colour: Colour, label: str = "") -> Surface:
    sprite = tinted(piece("peg", diameter), colour)
    sprite.blit(piece("peg-gloss", diameter))
    return _labelled(sprite, label, diameter, theme.ink_on(theme.mix(colour, theme.BLACK, 0.06)))


@sprite_cache(64)
def port_button(diameter: int, port: int) -> Surface:
    return _labelled(piece("button", diameter).copy(), str(port), diameter, theme.ENGRAVED)


@sprite_cache(12)
def badge(diameter: int, kind: Badge) -> Surface:
    colour, shape = kind.value
    rim = max(1, diameter // 12)
    sprite = blank((diameter + 2 * rim, diameter + 2 * rim))
    sprite.blit(ring(sprite.width, theme.WELL))
    sprite.blit(ring(diameter, colour), (rim, rim))
    sprite.blit(strokes((diameter, diameter), theme.WELL, diameter * 0.16, shape), (rim, rim))
    return sprite


def _labelled(sprite: Surface, label: str, diameter: int, ink: Colour) -> Surface:
    lettering = text.line(label, Face.BOLD, max(MIN_TEXT, round(diameter * 0.47)), ink)
    sprite.blit(lettering, lettering.get_rect(center=sprite.get_rect().center))
    return sprite
