"""Light: what leaks from the closed lid, and the effect that marks each result.

All of it is made from a ray's two ends and the time, so it has nothing to give away.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import dist, pi, sin

from pygame import Surface, Vector2

from game.board.geometry import BoardLayout
from game.board.rays import styles
from game.board.rays.beams import draw_line
from game.board.rays.flights import DIVE_IN, DIVE_OUT, DIVE_UNDER, Dive
from game.board.rays.styles import RayStyle, Texture
from game.engine.rays import Ray
from game.graphics import sprites, theme
from game.graphics.cache import sprite_cache
from game.graphics.canvas import Canvas, Point
from game.graphics.figures import ring
from game.graphics.theme import Colour
from game.graphics.timeline import Timeline

FLASH = (255, 244, 214)
_EMBER = (255, 84, 40)
_JET = RayStyle(Texture.THREAD, theme.WHITE)
_WAVE_WIDTH = 1.7  # squares
_RING_SIZES = 7


def draw_leaking_light(
    canvas: Canvas, board: BoardLayout, dives: Sequence[Dive], time: Timeline
) -> None:
    """Draw a wave through the dimples, and one glow on the rim for all rays, to avoid flicker."""
    under = [
        (dive.ray, time.progress(dive.start + DIVE_IN / 2, DIVE_IN / 2 + DIVE_UNDER + DIVE_OUT))
        for dive in dives
    ]
    under = [(ray, share) for ray, share in under if 0 < share < 1]
    glow = min(1, sum(1.5 * sin(pi * share) for _, share in under))
    _draw_rim(canvas, board, styles.REAL, glow)
    light = _dimple_light(board.cell)
    for ray, share in under[:1]:
        # It spreads from the way in, and then gathers at the way out, or dies.
        is_gathering = share > 0.5 and ray.exit is not None
        front = 2 * (1 - share) if is_gathering else 2 * share if ray.exit else 1.1 * share
        fading = 1 if ray.exit else min(1, 0.3 + 2.5 * (1 - share))
        reach = front * 0.85 * max(board.grid.extent)
        for at, distance in _distances(board, ray.ports[-1] if is_gathering else ray.entry):
            if (gap := abs(distance - reach)) < _WAVE_WIDTH:
                canvas.centre(light, at, fading * (1 - gap / _WAVE_WIDTH) * 1.3)


def draw_afterglow(
    canvas: Canvas, board: BoardLayout, ray: Ray, colour: Colour, progress: float
) -> None:
    """Tint the rim in the result's colour. An absorbed ray also smoulders in every dimple."""
    tint = _EMBER if ray.is_absorbed else colour
    _draw_rim(canvas, board, RayStyle(Texture.THREAD, tint), 1.3 * (1 - progress))
    if ray.is_absorbed and progress < 0.6:
        ember = sprites.glow(board.px(0.72), _EMBER)
        for at, distance in _distances(board, ray.entry):
            canvas.centre(ember, at, 1.1 - progress / 0.6 - 0.07 * distance)
    elif ray.is_reflected:
        glare = sprites.glow(board.px(0.9), theme.WHITE)
        for at, distance in _distances(board, ray.entry):  # the glare shrinks back to the port
            canvas.centre(glare, at, 1 - abs(distance - 4 * (1 - 2.2 * progress)) / 1.3 - progress)


def draw_arrival(
    canvas: Canvas, board: BoardLayout, ray: Ray, colour: Colour, progress: float
) -> None:
    if ray.exit is None:
        _draw_thud(canvas, board, ray.entry, progress)
    elif ray.is_reflected:
        _draw_spit(canvas, board, ray.entry, progress)
    else:
        _draw_tie(canvas, board, ray.exit, ray.entry, colour, progress)
        draw_burst(canvas, board, board.hole(ray.exit), colour, progress, reach=1.5)


def draw_burst(
    canvas: Canvas, board: BoardLayout, at: Point, colour: Colour, progress: float, reach: float = 1
) -> None:
    """Draw a flash, and sparks all round."""
    canvas.centre(sprites.glow(board.px(1.7 * reach), colour), at, 1 - 1.8 * progress)
    canvas.centre(sprites.glow(board.px(1.2), FLASH), at, 1 - 2.5 * progress)
    _draw_sparks(canvas, board, at, Vector2(reach, 0), range(10, 360, 30), colour, progress)


def draw_ripple(
    canvas: Canvas, board: BoardLayout, at: Point, colour: Colour, progress: float
) -> None:
    """Draw a ring that widens, in only a few sizes so that its sprites can be cached."""
    if 0 < progress < 1:
        size = 0.9 + 1.3 * int(_eased(progress) * _RING_SIZES) / _RING_SIZES
        canvas.centre(ring(board.px(size), colour, board.px(0.07)), at, 1 - progress)


def shake(board: BoardLayout, port: int, progress: float) -> Point:
    """How far the box is jolted, in pixels, along the way that the ray went in."""
    jolt = (
        Vector2(board.grid.inwards(port))
        * board.cell
        * 0.13
        * sin(progress * 17)
        * (1 - progress) ** 2
    )
    return round(jolt.x), round(jolt.y)


@sprite_cache(48)
def spark(cell: int, colour: Colour) -> Surface:
    return sprites.stacked(sprites.glow(cell // 2, colour), sprites.glow(cell // 5 + 1, FLASH))


def _draw_thud(canvas: Canvas, board: BoardLayout, port: int, progress: float) -> None:
    """Draw an absorption: embers fall into the hole, as if the light were swallowed."""
    at = board.hole(port)
    canvas.centre(sprites.glow(board.px(2.6), _EMBER), at, 0.9 - 1.2 * progress)
    draw_ripple(canvas, board, at, _EMBER, 1 - min(1, 1.6 * progress))
    for angle in range(0, 360, 40):
        place = at + Vector2(1.5 * board.cell * (1 - _eased(progress)), 0).rotate(angle)
        canvas.centre(spark(board.cell, _EMBER), (place.x, place.y), 1.4 - 2 * progress)


def _draw_spit(canvas: Canvas, board: BoardLayout, port: int, progress: float) -> None:
    """Draw a reflection: a white jet, straight back out past the button."""
    at, outwards = board.hole(port), -Vector2(board.grid.inwards(port))
    canvas.centre(sprites.glow(board.px(2.2), theme.WHITE), at, 1 - 2 * progress)
    draw_ripple(canvas, board, board.button(port), theme.WHITE, progress)
    tip = at + outwards * board.cell * 1.7 * _eased(min(1, 2.5 * progress))
    draw_line(canvas, board, at, (round(tip.x), round(tip.y)), _JET, 1.5 - 2 * progress)
    for reach, angles in ((2.4, (-8, 0, 8)), (2.2, (-32, -18, 18, 32)), (1.9, (-62, -46, 46, 62))):
        _draw_sparks(canvas, board, at, outwards * reach, angles, theme.WHITE, progress)


def _draw_tie(
    canvas: Canvas, board: BoardLayout, start: int, end: int, colour: Colour, progress: float
) -> None:
    """Draw beads from peg to peg, round the frame so that nobody takes them for the ray's path."""
    ports = board.grid.ports
    onwards = (end - start) % len(ports)
    step, count = (1, onwards) if 2 * onwards <= len(ports) else (-1, len(ports) - onwards)
    holes = [board.hole(ports[(start - 1 + step * nth) % len(ports)]) for nth in range(count + 1)]
    for nth in range(2 * count + 1):
        along = nth / (2 * count)
        if along < 2.8 * progress:
            at = Vector2(holes[nth // 2]).lerp(holes[(nth + 1) // 2], 0.5)
            bead = spark(board.px(1.5), colour)
            canvas.centre(bead, (at.x, at.y), 2.6 * (1 - progress) - 0.6 * (1 - along))
    draw_ripple(canvas, board, board.hole(end), colour, (progress - 0.35) / 0.65)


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


def _draw_rim(canvas: Canvas, board: BoardLayout, style: RayStyle, alpha: float) -> None:
    rim = board.rim
    for start, end in pairwise([*rim, rim[0]]):
        draw_line(canvas, board, start, end, style, alpha)


@sprite_cache(8)
def _distances(board: BoardLayout, port: int) -> list[tuple[Point, float]]:
    start = board.outside(port, 0.5)
    return [(at, dist(at, start) / board.cell) for at in map(board.centre, board.grid.squares)]


@sprite_cache(2)
def _dimple_light(cell: int) -> Surface:
    core = sprites.stacked(sprites.glow(cell * 3 // 5, (255, 200, 96)), ring(cell // 5 + 1, FLASH))
    return sprites.stacked(sprites.glow(cell, theme.HOT), core)


def _eased(progress: float) -> float:
    return 1 - (1 - progress) ** 3
