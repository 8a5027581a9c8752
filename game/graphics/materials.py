"""Pieces of walnut and brass, with bevelled edges."""

from pygame import SRCALPHA, Surface
from pygame.transform import smoothscale

from game.graphics import sprites, theme
from game.graphics.boxes import bevel_tile, border, cut_corners
from game.graphics.cache import sprite_cache
from game.graphics.shapes import Size, swatch, tinted
from game.graphics.theme import Colour, mix


@sprite_cache(24)
def plank(size: Size, radius: int, brightness: float, edge: int) -> Surface:
    """A small piece of walnut, for a button."""
    wood = sprites.image("half-walnut.jpg")
    scale = min(wood.width / size[0], wood.height / size[1], 1.4 / max(1, edge / 2))
    length, height = max(1, int(size[0] * scale)), max(1, int(size[1] * scale))
    grain = smoothscale(wood.subsurface(0, wood.height - height, length, height), size)
    return edged(tinted(grain, mix(theme.BLACK, theme.WHITE, brightness)), radius, edge, 80)


@sprite_cache(12)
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
