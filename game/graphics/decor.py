"""The colours of the felt and the wood, and how brightly the lamp burns."""

from typing import NamedTuple

from pygame import BLEND_RGB_ADD, Surface
from pygame.transform import grayscale

from game.graphics.figures import tinted
from game.graphics.theme import BLACK, WHITE, Colour, mix


class Decor(NamedTuple):
    """The look of a scene's felt and wood. A colour of None leaves green felt, or walnut."""

    felt: Colour | None = None
    wood: Colour | None = None
    light: float = 1


USUAL_DECOR = Decor()


def stained(material: Surface, colour: Colour | None, light: float) -> Surface:
    if colour:
        material = grayscale(material)
        material.blit(material.copy(), special_flags=BLEND_RGB_ADD)  # a tint can only darken
    tint = mix(BLACK, colour or WHITE, light)
    return material if tint == WHITE else tinted(material, tint)
