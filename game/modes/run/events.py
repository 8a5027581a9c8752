"""The events that only a run has."""

from dataclasses import dataclass
from enum import Enum, auto

from game.engine.molecule import Molecule
from game.engine.shapes.shape import Square
from game.modes.events import Event


@dataclass(frozen=True)
class BoxArrived(Event):
    last: Molecule | None
    """What lay in the box whose place it takes."""


@dataclass(frozen=True)
class Peeked(Event):
    square: Square
    has_atom: bool


class Signal(Enum):
    """News of a run that is heard, or read on its panel."""

    SECOND_PASSED = auto()
    LAST_SECONDS = auto()
    ENERGY_LOW = auto()
    CHECK_FORGIVEN = auto()
    TOOL_READY = auto()


@dataclass(frozen=True)
class Signalled(Event):
    signal: Signal


@dataclass(frozen=True)
class MultiplierRose(Event):
    multiplier: int
