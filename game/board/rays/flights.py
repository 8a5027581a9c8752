"""Rays in motion: where they are, and how they sound, at each moment."""

from functools import cached_property

from msgspec import Struct

from game.board.rays.styles import RayStyle, Texture
from game.engine.paths import Path
from game.engine.rays import Ray, Step
from game.engine.shapes.shape import Place, RayEvent, Shape
from game.modes.on_the_board.view import Board
from game.solver.possible_routes import Route

FADE = 0.45
"""Seconds for a trail to die away."""

TEACHING_PACE = 0.17
"""Seconds for each square: slow enough to follow the rules by."""

ROUTES_FADE = 0.9
"""Seconds for the possible routes to die away, which is long enough to take them in."""

GOING_IN, COMING_OUT = 0.14, 0.12
_UNSEEN = 0.58  # seconds under the lid, where no routes are shown
_ALONG_ROUTES = 0.95  # seconds under the lid, where routes are shown
_HUMS = 4
_WIDEST_PAN = 0.75

Cue = tuple[str, float, float]
"""A sound, its time, and where it is heard: from -1 on the left to 1 on the right."""


class Flight(Struct, frozen=True, dict=True):
    """A ray that is seen travelling along its path."""

    path: Path
    style: RayStyle
    start: float
    pace: float = 0.085
    """Seconds for each square."""
    stop: int | None = None
    """The index of the waypoint at which it waits, if it is taken one step at a time."""

    @cached_property
    def ray(self) -> Ray:
        return self.path.ray

    @cached_property
    def last_point(self) -> int:
        return len(self.path.waypoints) - 1 if self.stop is None else self.stop

    @cached_property
    def end(self) -> float:
        return self.time_at(self.last_point)

    def time_at(self, point: int) -> float:
        return self.start + point * self.pace

    def is_visible_at(self, time: float) -> bool:
        return self.stop is not None or self.start <= time < self.end + FADE

    def steps_taken(self, time: float) -> tuple[Step, ...]:
        reached = min(self.last_point, max(0, (time - self.start) / self.pace + 1e-6))
        return self.path.steps[: int(reached) + 1]

    def cues(self, grid: Shape) -> list[Cue]:
        if self.style.texture is not Texture.BEAM:
            return []
        turns = [
            ("ping", self.time_at(nth), pan_of(grid, step.place))
            for nth, step in enumerate(self.path.steps[: self.last_point + 1])
            if step.event in (RayEvent.TURNED, RayEvent.TURNED_BACK)
        ]
        arrival = _arrival_sound(self.ray), self.end, pan_of(grid, self.path.steps[-1].place)
        start = "zap", self.start, pan_of(grid, self.ray.entry)
        return [start, *turns, arrival] if self.stop is None else [start, *turns]


class HiddenFlight(Struct, frozen=True, dict=True):
    """A ray under the closed lid. It follows from the results alone, so it gives nothing away."""

    ray: Ray
    start: float
    board: Board | None = None
    """What the player knows, for its possible routes. A bare game shows none."""

    @cached_property
    def routes(self) -> tuple[Route, ...]:
        """The possible routes. They are found when first drawn, to spare the click's frame."""
        return self.board.routes(self.ray) if self.board else ()

    @property
    def under_at(self) -> float:
        """When it has gone in under the lid."""
        return self.start + GOING_IN

    @property
    def end(self) -> float:
        return self.under_at + (_ALONG_ROUTES if self.board else _UNSEEN)

    def cues(self, grid: Shape) -> list[Cue]:
        """Its sounds, which cross from its entry to its exit, unless it is absorbed."""
        first, last = (pan_of(grid, port) for port in (self.ray.entry, self.ray.ports[-1]))
        shares = (nth / _HUMS for nth in range(1, _HUMS))
        hums = [
            ("hum", self.start + share * (self.end - self.start), first + share * (last - first))
            for share in shares
        ]
        return [("zap", self.start, first), *hums, (_arrival_sound(self.ray), self.end, last)]


def pan_of(grid: Shape, place: Place) -> float:
    """Where a place is heard."""
    across, _ = grid.anchor(place) if isinstance(place, int) else grid.centre(place)
    return _WIDEST_PAN * (2 * across / grid.extent[0] - 1)


def _arrival_sound(ray: Ray) -> str:
    return "thud" if ray.is_absorbed else "spit" if ray.is_reflected else "burst"
