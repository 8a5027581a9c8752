"""Drawing rays: at rest, in flight, and under the closed lid."""

from bisect import bisect_right
from itertools import pairwise
from math import cos, pi, sin, tau
from typing import NamedTuple

from pygame import Surface

from game.board.beams import draw_joint, draw_run, draw_tail
from game.board.flights import DIVE_IN, DIVE_OUT, DIVE_UNDER, FADE, Dive, Flight, Look
from game.board.geometry import BoardLayout
from game.engine.lid import Path
from game.engine.rays import Event
from game.graphics import sprites, theme
from game.graphics.cache import sprite_cache
from game.graphics.canvas import FADE_LEVELS, Canvas, Point, replayed
from game.graphics.shapes import ring
from game.graphics.timeline import Timeline, smooth

_FLASH = (255, 244, 214)
_TRAIL = 0.5  # how bright a trail stays until its ray has arrived
_SPARKS = [
    (reach * cos(angle), reach * sin(angle))
    for nth, reach in enumerate((0.95, 0.66) * 5)
    for angle in [tau * (nth + 0.3) / 10]
]


class _Route(NamedTuple):
    """A path in pixels."""

    points: list[Point]
    corners: list[Point]
    """Its ends and its turns."""
    corner_indices: list[int]
    flashes: list[tuple[int, Point]]
    """The index of each point at which an atom turns the ray, and where that atom is."""


@sprite_cache(64)
def _route(board: BoardLayout, path: Path) -> _Route:
    points = [board.centre(point) for point in path.points]
    turns = [
        nth
        for nth, step in enumerate(path.steps)
        if step.event in (Event.TURNED, Event.TURNED_BACK, Event.REFLECTED_AT_EDGE)
    ]
    last = len(points) - 1
    indices = sorted({0, *turns, *range(len(path.steps), last), last})
    flashes = [(nth, board.centre(atom)) for nth in turns for atom in path.steps[nth].atoms]
    return _Route(points, [points[nth] for nth in indices], indices, flashes)


@replayed(128)
def draw_path(canvas: Canvas, board: BoardLayout, path: Path, look: Look, alpha: float) -> None:
    """A ray at rest."""
    corners = _route(board, path).corners
    _draw_trail(canvas, board, path, look, len(corners), alpha)
    if path.ray.is_absorbed and look is not Look.REAL:
        colour = theme.COOL if look is Look.PREDICTION else theme.HOT
        canvas.centre(ring(board.px(0.22), colour), corners[-1], alpha)


def draw_flight(canvas: Canvas, board: BoardLayout, flight: Flight, time: Timeline) -> None:
    path, route = flight.path, _route(board, flight.path)
    travelled = min(flight.last_point, (time.shown - flight.start) / flight.pace)
    leg = min(int(travelled), len(route.points) - 2)
    share = travelled - leg
    head = _between(route.points[leg], route.points[leg + 1], 0.5 * share + 0.5 * smooth(share))
    passed = bisect_right(route.corner_indices, leg)
    since_arrival = 0 if flight.stop is not None else time.progress(flight.end, FADE)
    is_dashed = flight.look is Look.PREDICTION

    alpha = round((1 if is_dashed else _TRAIL) * (1 - since_arrival) * FADE_LEVELS) / FADE_LEVELS
    _draw_trail(canvas, board, path, flight.look, passed, alpha)
    draw_run(canvas, board, route.corners[passed - 1], head, is_dashed, alpha)
    if is_dashed:
        canvas.centre(ring(board.px(0.26), theme.COOL, board.px(0.04)), head, 1 - since_arrival)
        return
    draw_tail(canvas, board, [*route.corners[:passed], head], 1 - since_arrival)
    for nth, atom in route.flashes if flight.look is Look.REAL else ():
        if nth <= travelled and (flash := 1 - time.progress(flight.time_at(nth), FADE)):
            canvas.centre(sprites.glow(board.px(1.2), _FLASH), atom, flash)
    canvas.centre(_head(board.cell), head, 1 - 3 * since_arrival)
    if 0 < since_arrival < 1 and path.ray.is_absorbed:
        _draw_burst(canvas, board, head, since_arrival)


def draw_dive(canvas: Canvas, board: BoardLayout, dive: Dive, time: Timeline) -> None:
    """In at the port and, after a fixed time, out again or a thud."""
    under = time.progress(dive.start + DIVE_IN, DIVE_UNDER)
    after = time.progress(dive.end, FADE)
    button, hole, slot = _way_in(board, dive.ray.entry)
    if under < 1:
        going_in = time.progress(dive.start, DIVE_IN)
        draw_run(canvas, board, hole, slot, False, going_in * (1 - under))
        canvas.centre(_head(board.cell), _between(button, slot, going_in), 1 - 2 * under)
    elif dive.ray.exit:
        _, hole, slot = _way_in(board, dive.ray.exit)
        head = _between(slot, hole, time.progress(dive.end - DIVE_OUT, DIVE_OUT))
        draw_run(canvas, board, slot, head, False, 1 - after)
        canvas.centre(_head(board.cell), head, 1 - after)
    elif 0 < after < 1:
        _draw_burst(canvas, board, hole, after)


def draw_hum(canvas: Canvas, board: BoardLayout, dives: list[Dive], time: Timeline) -> None:
    """The lid's rim glows while a ray is under it. Quick rays make one glow, not a flicker."""
    glow = sum(sin(pi * time.progress(dive.start + DIVE_IN, DIVE_UNDER)) for dive in dives)
    _draw_rim(canvas, board, round(8 * min(1, glow)) / FADE_LEVELS)


@replayed(9)
def _draw_rim(canvas: Canvas, board: BoardLayout, alpha: float) -> None:
    lid = board.lid
    rim = lid.topleft, lid.topright, lid.bottomright, lid.bottomleft, lid.topleft
    for start, end in pairwise(rim):
        draw_run(canvas, board, start, end, False, alpha)


@replayed(128)
def _draw_trail(
    canvas: Canvas, board: BoardLayout, path: Path, look: Look, count: int, alpha: float
) -> None:
    """The path as far as the last of its first `count` corners."""
    corners, is_dashed = _route(board, path).corners, look is Look.PREDICTION
    # A ray that turns back covers its path twice, which would make that part brighter.
    for start, end in {frozenset(run): run for run in pairwise(corners[:count])}.values():
        draw_run(canvas, board, start, end, is_dashed, alpha)
    for nth in () if is_dashed else range(count):
        draw_joint(canvas, board, corners[nth], corners[max(nth - 1, 0) : nth + 2], alpha)
    for before, (x, y), after in zip(corners, corners[1:count], corners[2:], strict=False):
        if before == after:  # a bar where it turns back, or the line would seem to stop dead
            across, down = (board.px(0.2), 0) if before[0] == x else (0, board.px(0.2))
            draw_run(
                canvas, board, (x - across, y - down), (x + across, y + down), is_dashed, alpha
            )


def _draw_burst(canvas: Canvas, board: BoardLayout, at: Point, progress: float) -> None:
    canvas.centre(sprites.glow(board.px(1.2), _FLASH), at, 1 - 1.6 * progress)
    spark, spread = _spark(board.cell), board.cell * (1 - (1 - progress) ** 3)
    left, top, alpha = at[0] - spark.width // 2, at[1] - spark.height // 2, 1 - progress**2
    for across, down in _SPARKS:
        canvas.put(spark, (left + int(spread * across), top + int(spread * down)), alpha)


@sprite_cache(48)
def _way_in(board: BoardLayout, port: int) -> tuple[Point, Point, Point]:
    """A port's button, its hole, and the edge of the lid beyond them."""
    slot = board.centre(board.grid.entrance(port)[0], outwards=0.08)
    return board.button(port), board.hole(port), slot


def _between(start: Point, end: Point, share: float) -> Point:
    (x, y), (end_x, end_y) = start, end
    return round(x + (end_x - x) * share), round(y + (end_y - y) * share)


@sprite_cache(2)
def _head(cell: int) -> Surface:
    halo, glare = sprites.glow(round(1.2 * cell), theme.HOT), sprites.glow(cell // 2, theme.WHITE)
    return sprites.stacked(halo, glare, ring(max(1, cell // 5), theme.WHITE))


@sprite_cache(2)
def _spark(cell: int) -> Surface:
    return sprites.stacked(sprites.glow(2 * cell // 5, theme.HOT), sprites.glow(cell // 6, _FLASH))
