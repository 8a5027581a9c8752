"""The effect of each result at its pegs, and bursts of light.

A result's effect is made from the ray's two ends and the time, so it has nothing to give away.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import sin

from pygame import Surface, Vector2

from game.board.geometry import BoardLayout
from game.board.rays.beams import draw_line
from game.board.rays.styles import RayStyle, Texture
from game.engine.rays import Ray
from game.engine.shapes.shape import Spot
from game.graphics import sprites, theme
from game.graphics.cache import sprite_cache
from game.graphics.canvas import Canvas, Point
from game.graphics.figures import ring, tinted
from game.graphics.theme import Colour

FLASH = (255, 244, 214)
EMBER = (255, 84, 40)
_JET = RayStyle(Texture.THREAD, theme.WHITE)
_RING_SIZES = 7


def draw_rim(canvas: Canvas, board: BoardLayout, colour: Colour, alpha: float) -> None:
    """Light the lid's edge."""
    rim = board.rim
    for start, end in pairwise([*rim, rim[0]]):
        draw_line(canvas, board, start, end, RayStyle(Texture.THREAD, colour), alpha)


def draw_arrival(
    canvas: Canvas, board: BoardLayout, ray: Ray, colour: Colour, progress: float
) -> None:
    if ray.exit is None:
        _draw_thud(canvas, board, ray.entry, progress)
    elif ray.is_reflected:
        _draw_spit(canvas, board, ray.entry, progress)
    else:
        draw_ripple(canvas, board, board.hole(ray.entry), colour, progress)
        draw_burst(canvas, board, board.hole(ray.exit), colour, progress, reach=1.5)


def draw_flare(
    canvas: Canvas, board: BoardLayout, at: Point, colour: Colour, progress: float, reach: float = 1
) -> None:
    canvas.centre(sprites.glow(board.px(1.7 * reach), colour), at, 1 - 1.8 * progress)
    canvas.centre(sprites.glow(board.px(1.2), FLASH), at, 1 - 2.5 * progress)


def draw_burst(
    canvas: Canvas, board: BoardLayout, at: Point, colour: Colour, progress: float, reach: float = 1
) -> None:
    """A flare, with sparks all round."""
    draw_flare(canvas, board, at, colour, progress, reach)
    _draw_sparks(canvas, board, at, Vector2(reach, 0), range(10, 360, 30), colour, progress)


def draw_ripple(
    canvas: Canvas, board: BoardLayout, at: Point, colour: Colour, progress: float
) -> None:
    """Draw a ring that widens, in only a few sizes so that its sprites can be cached."""
    if 0 < progress < 1:
        size = 0.9 + 1.3 * int(_eased(progress) * _RING_SIZES) / _RING_SIZES
        canvas.centre(_ripple(board.px(size), colour, board.px(0.07)), at, 1 - progress)


@sprite_cache(32)
def _ripple(diameter: int, colour: Colour, width: int) -> Surface:
    return tinted(ring(diameter, theme.WHITE, width), colour)  # tinting is quicker than drawing


def jolt(board: BoardLayout, push: Spot, progress: float) -> Point:
    """How far the box has swung, after a push of so many squares."""
    swing = board.cell * sin(progress * 17) * (1 - progress) ** 2
    return round(push[0] * swing), round(push[1] * swing)


@sprite_cache(48)
def spark(cell: int, colour: Colour) -> Surface:
    return sprites.stacked(sprites.glow(cell // 2, colour), sprites.glow(cell // 5 + 1, FLASH))


def _draw_thud(canvas: Canvas, board: BoardLayout, port: int, progress: float) -> None:
    """Draw an absorption: embers fall into the hole, as if the light were swallowed."""
    at = board.hole(port)
    canvas.centre(sprites.glow(board.px(2.6), EMBER), at, 0.9 - 1.2 * progress)
    draw_ripple(canvas, board, at, EMBER, 1 - min(1, 1.6 * progress))
    for angle in range(0, 360, 40):
        place = at + Vector2(1.5 * board.cell * (1 - _eased(progress)), 0).rotate(angle)
        canvas.centre(spark(board.cell, EMBER), (place.x, place.y), 1.4 - 2 * progress)


def _draw_spit(canvas: Canvas, board: BoardLayout, port: int, progress: float) -> None:
    """Draw a reflection: a white jet, straight back out past the button."""
    at, outwards = board.hole(port), -Vector2(board.grid.inwards(port))
    canvas.centre(sprites.glow(board.px(2.2), theme.WHITE), at, 1 - 2 * progress)
    draw_ripple(canvas, board, board.button(port), theme.WHITE, progress)
    tip = at + outwards * board.cell * 1.7 * _eased(min(1, 2.5 * progress))
    draw_line(canvas, board, at, (round(tip.x), round(tip.y)), _JET, 1.5 - 2 * progress)
    for reach, angles in ((2.4, (-8, 0, 8)), (2.2, (-32, -18, 18, 32)), (1.9, (-62, -46, 46, 62))):
        _draw_sparks(canvas, board, at, outwards * reach, angles, theme.WHITE, progress)


def _draw_sparks(
    canvas: Canvas,
    board: BoardLayout,
    at: Point,
    throw: Vector2,
    angles: Sequence[int],
    colour: Colour,
    progress: float,
) -> None:
    sprite, flown = spark(board.cell, colour), throw * board.cell * _eased(progress)
    for nth, angle in enumerate(angles):
        place = at + flown.rotate(angle) * (0.72 if nth % 2 else 1)
        canvas.centre(sprite, (place.x, place.y), 1.3 - 1.3 * progress**2 - 0.3 * progress)


def _eased(progress: float) -> float:
    return 1 - (1 - progress) ** 3
