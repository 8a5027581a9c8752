"""How a ray is drawn. Real rays are solid and hot, predictions dashed and cool."""

from enum import StrEnum, auto
from functools import lru_cache
from typing import NamedTuple

from game.board.furniture import pegs
from game.engine.rays import Ray
from game.graphics import theme
from game.graphics.theme import Colour
from game.text.signs import Sign

_SMOKE = (168, 160, 190)  # a black peg's thread would not show
_LANES = (0, 1, -1, 2, -2)


class Texture(StrEnum):
    """The kind of line: a ray's beam, a prediction's dashes, an explained ray's thread, or the
    thicker cord of a path that was seen under glass."""

    BEAM = auto()
    DASHED = auto()
    THREAD = auto()
    CORD = auto()


class RayStyle(NamedTuple):
    texture: Texture
    colour: Colour
    shows_atoms: bool = False
    lane: int = 0
    """How far it runs from the middle of its squares, so that threads lie side by side."""

    @property
    def sign(self) -> Sign:
        if self.texture is Texture.DASHED:
            return Sign.WRONG_WAY if self.colour == theme.BAD else Sign.PREDICTION
        return Sign.THREAD if self.texture is Texture.THREAD else Sign.BEAM


REAL = RayStyle(Texture.BEAM, theme.HOT, shows_atoms=True)
UNDER_GLASS = RayStyle(Texture.BEAM, theme.HOT)
PREDICTION = RayStyle(Texture.DASHED, theme.COOL)


@lru_cache(4)
def threads(rays: tuple[Ray, ...]) -> dict[int, RayStyle]:
    """For each port that has a peg, a thread in the colour of that peg."""
    styles: dict[int, RayStyle] = {}
    for nth, (ray, colour) in enumerate(pegs.colours(rays).items()):
        light = _SMOKE if ray.is_absorbed else theme.luminous(colour)
        styles |= dict.fromkeys(
            ray.ports, RayStyle(Texture.THREAD, light, lane=_LANES[nth % len(_LANES)])
        )
    return styles
