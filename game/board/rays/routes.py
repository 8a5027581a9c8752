"""The closed lid's light: it spreads along every possible route at once, and gathers at the peg."""

from collections import defaultdict
from itertools import pairwise
from typing import NamedTuple

from pygame import Vector2

from game.board.geometry import BoardLayout
from game.board.rays.beams import draw_full_stop, draw_line, draw_turning_bars
from game.board.rays.effects import FLASH, spark
from game.board.rays.flights import ROUTES_FADE, HiddenFlight
from game.board.rays.styles import RayStyle, Texture
from game.graphics import sprites, theme
from game.graphics.cache import sprite_cache
from game.graphics.canvas import FADE_LEVELS, Canvas, Point, replayed
from game.graphics.timeline import Timeline
from game.solver.possible_routes import Route

_OUTWARD = RayStyle(Texture.THREAD, (255, 222, 150))
_RETURNING = RayStyle(Texture.THREAD, theme.WHITE)
_AN_ATOM_MORE = 1 / 14  # how much less a route adds to the light for each atom that it needs
_FAINTEST = 0.34


class _Stride(NamedTuple):
    """One step that some of the routes take, from one square to the next."""

    start: Point
    end: Point
    style: RayStyle


class _Web(NamedTuple):
    """All of a ray's routes, in pixels."""

    steps: list[list[_Stride]]
    brightness: dict[frozenset[Point], float]
    """The brightness of the line between two points, by the share of routes that take it."""
    endings: list[tuple[int, Point]]
    """The step at which each route ends, and where."""
    turns_back: list[tuple[int, tuple[Point, Point, Point]]]


def draw_held_routes(
    canvas: Canvas, board: BoardLayout, routes: tuple[Route, ...], alpha: float = 1
) -> None:
    """Draw routes at rest, for a lesson to speak of."""
    if routes:
        _draw_trails(canvas, board, routes, len(_web(board, routes).steps), alpha)


def draw_routes(canvas: Canvas, board: BoardLayout, flight: HiddenFlight, time: Timeline) -> None:
    web = _web(board, flight.routes)
    travelled = len(web.steps) * (time.shown - flight.under_at) / (flight.end - flight.under_at)
    left = round((1 - time.progress(flight.end, ROUTES_FADE) ** 2) * FADE_LEVELS) / FADE_LEVELS
    step = min(int(travelled), len(web.steps))
    _draw_trails(canvas, board, flight.routes, step, left)
    for start, end, style in web.steps[step] if step < len(web.steps) else ():
        brightness = web.brightness[frozenset((start, end))]
        head = Vector2(start).lerp(end, travelled - step)
        draw_line(canvas, board, start, (round(head.x), round(head.y)), style, brightness)
        size = 1.5 if brightness > 0.7 else 0.9
        canvas.centre(spark(board.px(size), style.colour), (head.x, head.y))
    arrived = sum(ended <= travelled for ended, _ in web.endings)
    if arrived and not flight.ray.is_absorbed:
        glow = 0.5 + arrived / len(web.endings) - 3 * time.progress(flight.end, ROUTES_FADE)
        canvas.centre(sprites.glow(board.px(1.3), FLASH), web.endings[0][1], glow)


@replayed(6)
def _draw_trails(
    canvas: Canvas, board: BoardLayout, routes: tuple[Route, ...], steps: int, alpha: float
) -> None:
    """What the routes have lit in their first steps. A line is drawn once, as it was last lit."""
    web = _web(board, routes)
    lines = {frozenset(each[:2]): each for step in web.steps[:steps] for each in step}
    for ends, (start, end, style) in lines.items():
        draw_line(canvas, board, start, end, style, alpha * web.brightness[ends])
    for step, corners in web.turns_back:
        if step <= steps:
            draw_turning_bars(canvas, board, corners, _RETURNING, alpha * 0.8)
    for step, at in web.endings:
        if step <= steps and routes[0].path.ray.is_absorbed:
            draw_full_stop(canvas, board, at, _OUTWARD, alpha * 0.8)


@sprite_cache(4)
def _web(board: BoardLayout, routes: tuple[Route, ...]) -> _Web:
    weights = [_AN_ATOM_MORE**route.atoms for route in routes]
    total = sum(weights)
    shares: dict[frozenset[Point], float] = defaultdict(float)
    steps: dict[int, dict[_Stride, None]] = defaultdict(dict)
    endings, turns_back = [], []
    for route, weight in zip(routes, weights, strict=True):
        points = board.line_through(route.path.waypoints)
        # A reflected ray comes back the way that it went, so it turns at half way.
        turn = len(points) // 2 if route.path.ray.is_reflected else len(points)
        for nth, (start, end) in enumerate(pairwise(points)):
            steps[nth][_Stride(start, end, _OUTWARD if nth < turn else _RETURNING)] = None
        for ends in set(map(frozenset, pairwise(points))):
            shares[ends] += weight / total
        endings.append((len(points) - 1, points[-1]))
        if turn < len(points):
            turns_back.append((turn, (points[turn - 1], points[turn], points[turn + 1])))
    brightness = {ends: _FAINTEST + (1 - _FAINTEST) * share**0.6 for ends, share in shares.items()}
    return _Web([list(each) for each in steps.values()], brightness, endings, turns_back)
