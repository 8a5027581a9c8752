"""Rays, and the step iterator. Every result and every animation comes from `trace`."""

from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from game.engine.shapes.shape import Course, Heading, Look, Place, RayEvent, Shape, Square


@dataclass(frozen=True, slots=True)
class Ray:
    """A result. `exit` is None if the ray was absorbed, and `entry` if it was reflected."""

    entry: int
    exit: int | None

    @property
    def is_absorbed(self) -> bool:
        return self.exit is None

    @property
    def is_reflected(self) -> bool:
        return self.exit == self.entry

    @property
    def is_deflected(self) -> bool:
        return self.exit not in (None, self.entry)

    @property
    def ports(self) -> tuple[int, ...]:
        """The ports that get a peg."""
        if self.exit is None or self.exit == self.entry:
            return (self.entry,)
        return self.entry, self.exit

    def seen_from(self, port: int) -> "Ray":
        """The same result as fired from `port`, which is one of its ends."""
        return self if port == self.entry else Ray(port, self.entry)


class Step(NamedTuple):
    """One place on a ray's path, and what happened there."""

    place: Place
    heading: Heading
    """The way the ray leaves this place."""
    event: RayEvent
    atoms: tuple[Square, ...] = ()
    """The atoms that caused the event."""

    @property
    def square(self) -> Square | None:
        """The step's square, or None at a port."""
        return self.place if isinstance(self.place, tuple) else None


def trace(grid: Shape, atoms: Container[Square], port: int) -> Iterator[Step]:
    """Yield a ray's steps, from its port until it is absorbed or comes out."""
    rule, arrival = rule_of(grid), grid.entry(port)
    while True:
        place, heading, _ = arrival
        causes: tuple[Square, ...] = ()
        looks, onward = rule(arrival)
        while seen := [look for look in looks if look[0] in atoms]:
            then = seen[0][1]
            causes += tuple(square for square, effect in seen if effect == then)
            if isinstance(then, RayEvent):
                leaving = heading if then is RayEvent.ABSORBED else heading.back
                yield Step(place, leaving, then, causes)
                return
            looks, onward = rule(then)
        if onward.heading is heading:
            event = RayEvent.ENTERED if isinstance(place, int) else RayEvent.STRAIGHT
        else:
            event = RayEvent.TURNED_BACK if onward.heading is heading.back else RayEvent.TURNED
        yield Step(place, onward.heading, event, causes)
        if isinstance(onward.place, int):
            yield Step(onward.place, onward.heading, RayEvent.CAME_OUT)
            return
        arrival = onward


def result(port: int, last: Step) -> Ray:
    """What became of the ray from `port`, given its last step."""
    if isinstance(last.place, tuple) or last.event is RayEvent.ABSORBED:
        return Ray(port, None)
    return Ray(port, last.place)


@lru_cache(8)
def rule_of(grid: Shape) -> Callable[[Course], tuple[tuple[Look, ...], Course]]:
    """A shape's `looks` and `onward` for a course, each worked out only once."""
    return cache(lambda course: (grid.looks(course), grid.onward(course)))
