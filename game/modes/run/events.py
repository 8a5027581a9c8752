"""The events that only a run has."""

from game.engine.molecule import Molecule
from game.engine.shapes.shape import Square
from game.modes.mode import Event
from game.modes.run.run import Jolt


class BoxArrived(Event, frozen=True):
    last: Molecule | None
    """What lay in the box whose place it takes."""


class Peeked(Event, frozen=True):
    square: Square
    has_atom: bool


class TracerReady(Event, frozen=True):
    pass


class Jolted(Event, frozen=True):
    jolt: Jolt


class MultiplierRose(Event, frozen=True):
    multiplier: int
