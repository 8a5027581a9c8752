"""Rays in motion: where they are, and how they sound, at each moment."""

from functools import cached_property

from msgspec import Struct

from game.board.rays.styles import RayStyle, Texture
from game.engine.paths import Path
from game.engine.rays import Ray, Step
from game.engine.shapes.shape import RayEvent

FADE = 0.45
"""Seconds for a trail to die away."""

TEACHING_PACE = 0.17
"""Seconds for each square: slow enough to follow the rules by."""

DIVE_IN, DIVE_UNDER, DIVE_OUT = 0.14, 0.46, 0.12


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

    def cues(self) -> list[tuple[str, float]]:
        if self.style.texture is not Texture.BEAM:
            return []
        turns = [
            ("ping", self.time_at(nth))
            for nth, step in enumerate(self.path.steps[: self.last_point + 1])
            if step.event in (RayEvent.TURNED, RayEvent.TURNED_BACK)
        ]
        arrival = [(_arrival_sound(self.ray), self.end)] if self.stop is None else []
        return [("zap", self.start), *turns, *arrival]


class Dive(Struct, frozen=True, dict=True):
    """A ray under the closed lid. It holds only the result, so it has nothing to give away."""

    ray: Ray
    start: float

    @cached_property
    def end(self) -> float:
        return self.start + DIVE_IN + DIVE_UNDER + DIVE_OUT

    def cues(self) -> list[tuple[str, float]]:
        return [
            ("zap", self.start),
            ("hum", self.start + DIVE_IN),
            (_arrival_sound(self.ray), self.end),
        ]


def _arrival_sound(ray: Ray) -> str:
    return "thud" if ray.is_absorbed else "spit" if ray.is_reflected else "burst"
