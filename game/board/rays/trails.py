"""Drawing rays: at rest, in flight, and under the closed lid."""

from bisect import bisect_right
from typing import NamedTuple

from pygame import Surface

from game.board.geometry import RIM, BoardLayout
from game.board.rays import styles
from game.board.rays.beams import draw_full_stop, draw_line, draw_lines, draw_tail
from game.board.rays.effects import FLASH, draw_flare, spark
from game.board.rays.flights import COMING_OUT, FADE, GOING_IN, Flight, HiddenFlight
from game.board.rays.styles import RayStyle, Texture
from game.engine.paths import Path
from game.engine.shapes.shape import RayEvent
from game.graphics import sprites, theme
from game.graphics.cache import sprite_cache
from game.graphics.canvas import FADE_LEVELS, Canvas, Point, replayed
from game.graphics.figures import ring
from game.graphics.theme import Colour
from game.graphics.timeline import Timeline, smooth

_TRAIL = 0.5  # how bright a trail stays until its ray has arrived
_LANE = 0.085  # squares


class _Trail(NamedTuple):
    """A path in pixels."""

    points: list[Point]
    corners: list[Point]
    """Its ends and its turns."""
    corner_indices: list[int]
    flashes: list[tuple[int, Point]]
    """The number of each step at which an atom turns the ray, and where that atom is."""


@sprite_cache(128)
def _trail(board: BoardLayout, path: Path, lane: int) -> _Trail:
    has_entered = path.steps[-1].event is not RayEvent.REFLECTED_AT_EDGE
    aside = round(lane * _LANE * board.cell) if has_entered else 0
    points = [(x + aside, y + aside) for x, y in board.line_through(path.waypoints)]
    turns = [
        nth
        for nth, step in enumerate(path.steps)
        if step.event in (RayEvent.TURNED, RayEvent.TURNED_BACK, RayEvent.REFLECTED_AT_EDGE)
    ]
    indices = sorted({0, *turns, *range(len(path.steps), len(points)), len(points) - 1})
    flashes = [(nth, board.centre(atom)) for nth in turns for atom in path.steps[nth].atoms]
    return _Trail(points, [points[nth] for nth in indices], indices, flashes)


@replayed(96)
def draw_path(
    canvas: Canvas, board: BoardLayout, path: Path, style: RayStyle, alpha: float
) -> None:
    """Draw a ray at rest."""
    corners = _trail(board, path, style.lane).corners
    _draw_trail(canvas, board, path, style, len(corners), alpha)
    if path.ray.is_absorbed and not style.shows_atoms and style.texture is not Texture.THREAD:
        draw_full_stop(canvas, board, corners[-1], style, alpha)


def draw_flight(canvas: Canvas, board: BoardLayout, flight: Flight, time: Timeline) -> None:
    path, style = flight.path, flight.style
    trail = _trail(board, path, style.lane)
    travelled = min(flight.last_point, (time.shown - flight.start) / flight.pace)
    head = _place_at(trail, travelled)
    passed = bisect_right(trail.corner_indices, min(int(travelled), len(trail.points) - 2))
    since_arrival = 0 if flight.stop is not None else time.progress(flight.end, FADE)

    brightness = _TRAIL if style.texture is Texture.BEAM else 1
    alpha = round(brightness * (1 - since_arrival) * FADE_LEVELS) / FADE_LEVELS
    _draw_trail(canvas, board, path, style, passed, alpha)
    draw_line(canvas, board, trail.corners[passed - 1], head, style, alpha)
    for nth, atom in trail.flashes:
        if nth <= travelled and (flash := 1 - time.progress(flight.time_at(nth), FADE)):
            canvas.centre(sprites.glow(board.px(1.2), FLASH), atom, flash)
    if style.texture is Texture.THREAD:
        for behind in (0.75, 0.5, 0.25):
            at = _place_at(trail, max(0, travelled - behind))
            canvas.centre(spark(board.cell, style.colour), at, 1.1 - behind - 3 * since_arrival)
    else:
        draw_tail(canvas, board, [*trail.corners[:passed], head], 1 - since_arrival)
    canvas.centre(_head(board.cell, style.colour), head, 1 - 3 * since_arrival)
    if 0 < since_arrival < 1 and path.ray.is_absorbed and style.texture is Texture.BEAM:
        draw_flare(canvas, board, head, style.colour, since_arrival)


def draw_hidden_flight(
    canvas: Canvas, board: BoardLayout, flight: HiddenFlight, time: Timeline
) -> None:
    """Draw a ray going in under the closed lid, and coming out again if no routes show that."""
    under, head = time.progress(flight.under_at, FADE), _head(board.cell, theme.HOT)
    button, hole, slot = _way_in(board, flight.ray.entry)
    if under < 1:
        going_in = time.progress(flight.start, GOING_IN)
        canvas.centre(sprites.glow(board.px(1.7), FLASH), button, 0.8 - 2 * under - 0.4 * going_in)
        canvas.centre(
            head, _between(button, hole if flight.board else slot, going_in), 1 - 4 * under
        )
    elif flight.ray.exit and not flight.board:
        _, hole, slot = _way_in(board, flight.ray.exit)
        at = _between(slot, hole, time.progress(flight.end - COMING_OUT, COMING_OUT))
        left = 1 - 3 * time.progress(flight.end, FADE)
        draw_line(canvas, board, slot, at, styles.REAL, left)
        canvas.centre(head, at, left)


def _place_at(trail: _Trail, travelled: float) -> Point:
    """The point so many steps along. It slows at each square, so that the steps can be seen."""
    leg = min(int(travelled), len(trail.points) - 2)
    share = travelled - leg
    return _between(trail.points[leg], trail.points[leg + 1], 0.5 * share + 0.5 * smooth(share))


@replayed(48)
def _draw_trail(
    canvas: Canvas, board: BoardLayout, path: Path, style: RayStyle, count: int, alpha: float
) -> None:
    """Draw the path as far as the last of its first `count` corners."""
    draw_lines(canvas, board, _trail(board, path, style.lane).corners, style, alpha, count)


@sprite_cache(48)
def _way_in(board: BoardLayout, port: int) -> tuple[Point, Point, Point]:
    """A port's button, its hole, and the edge of the lid beyond them."""
    slot = board.outside(port, RIM)
    return board.button(port), board.hole(port), slot


def _between(start: Point, end: Point, share: float) -> Point:
    (x, y), (end_x, end_y) = start, end
    return round(x + (end_x - x) * share), round(y + (end_y - y) * share)


@sprite_cache(32)
def _head(cell: int, colour: Colour) -> Surface:
    halo, glare = sprites.glow(round(1.2 * cell), colour), sprites.glow(cell // 2, theme.WHITE)
    return sprites.stacked(halo, glare, ring(max(1, cell // 5), theme.WHITE))
