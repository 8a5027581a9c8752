"""The events that only a run has."""

from enum import Enum, auto

from game.engine.molecule import Molecule
from game.engine.shapes.shape import Square
from game.modes.mode import Event
from game.modes.run.boxes import Jolt


class BoxArrived(Event, frozen=True):
    last: Molecule | None
    """What lay in the box whose place it takes."""


class Peeked(Event, frozen=True):
    square: Square
    has_atom: bool


class Signal(Enum):
    """News of a run that is heard, or read on its panel."""

    SECOND_PASSED = auto()
    LAST_SECONDS = auto()
    TOOL_READY = auto()


class Signalled(Event, frozen=True):
    signal: Signal


class Jolted(Event, frozen=True):
    jolt: Jolt


class MultiplierRose(Event, frozen=True):
    multiplier: int
