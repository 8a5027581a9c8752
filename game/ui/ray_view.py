"""Drawing rays: real ones solid and hot, predictions dashed and cool."""

from itertools import pairwise
from math import cos, exp, pi, sin, tau

import pygame
from pygame import SRCALPHA, Rect, Surface

from game.engine.rays import Event
from game.ui import sprites, theme
from game.ui.board_layout import BoardLayout
from game.ui.cache import sprite_cache
from game.ui.canvas import Canvas, Point
from game.ui.flights import DIVE_IN, DIVE_OUT, DIVE_UNDER, FADE, Dive, Flight, Look, Path
from game.ui.shapes import ring
from game.ui.theme import Tint
from game.ui.timeline import Timeline, smooth

_CORE = (255, 244, 214)
_BEAM, _HALO = (255, 228, 150), (255, 118, 20)
_TRAIL_FLOOR = 0.6  # how bright a trail stays until its ray has arrived
_SPARKS = 10


def draw_path(canvas: Canvas, board: BoardLayout, path: Path, alpha: float = 1) -> None:
    """A ray at rest."""
    points = [board.centre(point) for point in path.points]
    for start, end in _legs(points):
        _draw_leg(canvas, board, start, end, path.look, alpha)
    for nth in range(len(points)) if path.look is not Look.PREDICTION else ():
        _draw_joint(canvas, board, points, nth, alpha)
    if path.ray.is_absorbed and path.look is not Look.REAL:
        colour = theme.COOL if path.look is Look.PREDICTION else theme.HOT
        canvas.centre(ring(board.px(0.22), colour), points[-1], alpha)


def draw_flight(canvas: Canvas, board: BoardLayout, flight: Flight, time: Timeline) -> None:
    if time.shown < flight.start:
        return
    path, points = flight.path, [board.centre(point) for point in flight.path.points]
    travelled = min(flight.last_point, (time.shown - flight.start) / flight.pace)
    leg = min(int(travelled), len(points) - 2)
    share = travelled - leg
    head = _between(points[leg], points[leg + 1], 0.5 * share + 0.5 * smooth(share))
    since_arrival = 0 if flight.stop is not None else time.progress(flight.end, FADE)
    is_real = path.look is not Look.PREDICTION

    for nth, (start, end) in enumerate(pairwise([*points[: leg + 1], head])):
        age = time.progress(flight.time_at(nth + 1), FADE) if is_real else 0
        alpha = (1 - age * (1 - _TRAIL_FLOOR)) * (1 - since_arrival)
        _draw_leg(canvas, board, start, end, path.look, alpha)
        if is_real:
            _draw_joint(canvas, board, points, nth, alpha)
    if path.look is Look.REAL:
        for nth, step in enumerate(flight.steps_taken(time.shown)):
            if step.event is not Event.ABSORBED:
                flash = 1 - time.progress(flight.time_at(nth), FADE)
                for atom in step.atoms:
                    canvas.centre(sprites.glow(board.px(1.5), _CORE), board.centre(atom), flash)
    if is_real:
        _draw_head(canvas, board, head, 1 - min(1, 3 * since_arrival))
        if path.ray.is_absorbed and 0 < since_arrival < 1:
            draw_burst(canvas, board, head, since_arrival)
    else:
        canvas.centre(sprites.glow(board.px(0.55), theme.COOL), head, 1 - since_arrival)


def draw_dive(canvas: Canvas, board: BoardLayout, dive: Dive, time: Timeline) -> None:
    """In at the port, a hum that runs around the lid's rim, and out again or a thud."""
    going_in = time.progress(dive.start, DIVE_IN)
    under = time.progress(dive.start + DIVE_IN, DIVE_UNDER)
    coming_out = time.progress(dive.start + DIVE_IN + DIVE_UNDER, DIVE_OUT)
    after = time.progress(dive.end, FADE)

    button, slot = board.button(dive.ray.entry), _slot(board, dive.ray.entry)
    head = _between(button, slot, going_in)
    _draw_leg(canvas, board, board.hole(dive.ray.entry), slot, Look.REAL, going_in * (1 - under))
    _draw_head(canvas, board, head, 1 - min(1, 2 * under))
    _draw_rim(canvas, board, 0.7 * sin(pi * under))
    if dive.ray.exit is None:
        if 0 < after < 1:
            draw_burst(canvas, board, board.hole(dive.ray.entry), after)
    elif coming_out:
        slot = _slot(board, dive.ray.exit)
        head = _between(slot, board.hole(dive.ray.exit), coming_out)
        _draw_leg(canvas, board, slot, head, Look.REAL, 1 - after)
        _draw_head(canvas, board, head, 1 - after)


def draw_burst(
    canvas: Canvas, board: BoardLayout, at: Point, progress: float, reach: float = 0.95
) -> None:
    canvas.centre(sprites.glow(board.px(1.5), _CORE), at, 1 - 1.6 * progress)
    spread = 1 - (1 - progress) ** 3
    for spark in range(_SPARKS):
        angle = tau * (spark + 0.3) / _SPARKS
        distance = board.cell * reach * spread * (0.7 if spark % 2 else 1)
        point = at[0] + distance * cos(angle), at[1] + distance * sin(angle)
        canvas.centre(sprites.glow(board.px(0.4), theme.HOT), point, 1 - progress**2)
        canvas.centre(sprites.glow(board.px(0.17), _CORE), point, 1 - progress**2)


def _legs(points: list[Point]) -> list[tuple[Point, Point]]:
    """A ray that turns back covers its path twice, which would fill the gaps between dashes."""
    return list({frozenset(leg): leg for leg in pairwise(points)}.values())


def _slot(board: BoardLayout, port: int) -> Point:
    return board.centre(board.grid.entrance(port)[0], outwards=0.08)


def _between(start: Point, end: Point, share: float) -> Point:
    return round(start[0] + (end[0] - start[0]) * share), round(
        start[1] + (end[1] - start[1]) * share
    )


def _draw_head(canvas: Canvas, board: BoardLayout, at: Point, alpha: float) -> None:
    canvas.centre(sprites.glow(board.px(1.5), theme.HOT), at, alpha)
    canvas.centre(sprites.glow(board.px(0.55), theme.WHITE), at, alpha)
    canvas.centre(ring(board.px(0.2), theme.WHITE), at, alpha)


def _draw_rim(canvas: Canvas, board: BoardLayout, alpha: float) -> None:
    lid = board.lid
    for start, end in pairwise(
        (lid.topleft, lid.topright, lid.bottomright, lid.bottomleft, lid.topleft)
    ):
        _draw_leg(canvas, board, start, end, Look.REAL, alpha)


def _draw_leg(
    canvas: Canvas, board: BoardLayout, start: Point, end: Point, look: Look, alpha: float
) -> None:
    """Tile a level or upright line with a beam one square long, in step with the grid."""
    is_upright = start[0] == end[0]
    beam = _beam(board.cell, is_upright, look is Look.PREDICTION)
    low, high = sorted((start[is_upright], end[is_upright]))
    while low < high:
        offset = (low - board.corner[is_upright] - board.cell // 2) % board.cell
        length = min(board.cell - offset, high - low)
        if is_upright:
            corner, area = (start[0] - beam.width // 2, low), Rect(0, offset, beam.width, length)
        else:
            corner, area = (low, start[1] - beam.height // 2), Rect(offset, 0, length, beam.height)
        canvas.put(beam, corner, alpha, area)
        low += length


def _draw_joint(
    canvas: Canvas, board: BoardLayout, points: list[Point], nth: int, alpha: float
) -> None:
    """Round off a turn or an end: the part of a dot that the legs on either side leave bare."""
    dot, (x, y) = _dot(board.cell), points[nth]
    neighbours, half = points[max(nth - 1, 0) : nth + 2], dot.width // 2
    left = half * any(other[0] < x for other in neighbours)
    top = half * any(other[1] < y for other in neighbours)
    right = half if any(other[0] > x for other in neighbours) else dot.width
    bottom = half if any(other[1] > y for other in neighbours) else dot.height
    if left < right and top < bottom:
        area = Rect(left, top, right - left, bottom - top)
        canvas.put(dot, (x - half + left, y - half + top), alpha, area)


def _profile(cell: int, is_dashed: bool) -> list[Tint]:
    """A beam's colour at each pixel out from its middle."""
    half, tints = max(2, round(cell * (0.08 if is_dashed else 0.22))), []
    for distance in range(half + 1):
        core = min(1, max(0, cell * (0.028 if is_dashed else 0.024) + 0.7 - distance))
        halo = 0 if is_dashed else 0.9 * exp(-((distance / (0.46 * half)) ** 2))
        colour = theme.COOL if is_dashed else theme.mix(_HALO, _BEAM, core)
        tints.append((*colour, round(255 * max(core, halo))))
    return tints


@sprite_cache(2)
def _dot(cell: int) -> Surface:
    tints = _profile(cell, is_dashed=False)
    half = len(tints) - 1
    dot = Surface((2 * half + 1, 2 * half + 1), SRCALPHA)
    for distance in range(half, -1, -1):
        bounds = Rect(0, 0, 2 * distance + 1, 2 * distance + 1).move_to(center=(half, half))
        pygame.draw.ellipse(dot, tints[distance], bounds)
    return dot


@sprite_cache(8)
def _beam(cell: int, is_upright: bool, is_dashed: bool) -> Surface:
    tints = _profile(cell, is_dashed)
    beam = Surface((cell, 2 * len(tints) - 1), SRCALPHA)
    for row, tint in enumerate(tints[:0:-1] + tints):
        beam.fill(tint, (0, row, cell, 1))
    for gap in range(3 * is_dashed):
        left = round(cell * (gap + 0.29) / 3)
        beam.fill((0, 0, 0, 0), (left, 0, round(cell * 0.14), beam.height))
    return pygame.transform.rotate(beam, 90) if is_upright else beam
