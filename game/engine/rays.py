"""How a ray moves. Every result and every animation comes from `trace`."""

from collections.abc import Container, Iterator
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from game.engine.shapes.square import Grid, Heading, Position, Square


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


class Event(Enum):
    ENTERED = "entered"
    STRAIGHT = "straight"
    TURNED = "turned"
    TURNED_BACK = "turned back"
    REFLECTED_AT_EDGE = "reflected at the edge"
    ABSORBED = "absorbed"
    CAME_OUT = "came out"


class Step(NamedTuple):
    """One place on a ray's path, and what happened there."""

    square: Square | None
    """None at a port."""
    position: Position
    """The square, or the port's place just outside the grid."""
    heading: Heading
    """The way the ray leaves this place."""
    event: Event
    atoms: tuple[Square, ...] = ()
    """The atoms that caused the event."""


def trace(grid: Grid, atoms: Container[Square], port: int) -> Iterator[Step]:
    """Yield a ray's steps, from its port until it is absorbed or comes out."""
    position, heading = grid.entrance(port)
    square: Square | None = None
    while True:
        ahead = heading.step(position)
        left, right = heading.left.step(ahead), heading.right.step(ahead)
        beside = (left,) * (left in atoms) + (right,) * (right in atoms)

        if ahead in atoms:
            yield Step(square, position, heading, Event.ABSORBED, (ahead,))
            return
        if square is None and beside:
            yield Step(square, position, heading.back, Event.REFLECTED_AT_EDGE, beside)
            return
        if len(beside) == 2:
            heading, event = heading.back, Event.TURNED_BACK
        elif beside:
            heading, event = (heading.right if left in atoms else heading.left), Event.TURNED
        else:
            event = Event.ENTERED if square is None else Event.STRAIGHT
        yield Step(square, position, heading, event, beside)

        position = square = heading.step(position)
        if position not in grid:
            yield Step(None, position, heading, Event.CAME_OUT)
            return


def result(grid: Grid, port: int, last: Step) -> Ray:
    """What became of the ray from `port`, given its last step."""
    return Ray(port, None if last.event is Event.ABSORBED else grid.port_at(last.position))
