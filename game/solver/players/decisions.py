"""What a model player decides. These are plain values, so the window can hold them."""

from enum import Enum, auto

from msgspec import Struct

from game.engine.moves import CheckMarbles, Fire
from game.engine.rays import Ray
from game.engine.shapes.shape import Square


class Strength(Enum):
    """The model players, weakest first."""

    NOVICE = "novice"
    REGULAR = "regular"
    ACE = "ace"


class Motive(Enum):
    """Why it fires or checks."""

    EXPLORES = auto()
    IS_STUCK = auto()
    TELLS_APART = auto()
    CONFIRMS = auto()
    CALCULATES = auto()
    SEES_NO_OTHER = auto()
    """It has looked for a second answer and found none, which is no proof."""
    IS_SURE = auto()
    GUESSES = auto()


class Decision(Struct, frozen=True):
    """One go of a model player: it moves its marbles, and then fires or checks."""

    marbles: frozenset[Square]
    motive: Motive
    port: int | None = None
    """The port to fire, or None for a check."""
    peg: Ray | None = None
    """The result that it is stuck on."""

    @property
    def move(self) -> Fire | CheckMarbles:
        return Fire(self.port) if self.port else CheckMarbles()
