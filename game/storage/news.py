"""What the player has to be told about the data file."""

from dataclasses import dataclass
from enum import Enum, auto


class Fault(Enum):
    DISK_FULL = auto()
    LOCKED = auto()
    READ_ONLY = auto()
    NEWER_VERSION = auto()
    OTHER = auto()


@dataclass(frozen=True)
class NotSaving:
    fault: Fault
    detail: str
    """In the system's own words."""


@dataclass(frozen=True)
class SavingAgain:
    pass


@dataclass(frozen=True)
class NotRead:
    detail: str


@dataclass(frozen=True)
class Salvaged:
    """A damaged file has been replaced by what could be read of it."""

    games: int
    without_moves: int
    """How many of those are finished, and have only their results left."""
    lost: int
    """How many others are known to have been lost."""
    has_lost_settings: bool
    kept_as: str
    """The damaged file's new name."""


@dataclass(frozen=True)
class SkippedGame:
    """A stored game does not replay. Its row is left as it is."""

    has_result: bool = False


@dataclass(frozen=True)
class StartedAfresh:
    kept_as: str


@dataclass(frozen=True)
class NotStartedAfresh:
    detail: str


News = NotSaving | SavingAgain | NotRead | Salvaged | SkippedGame | StartedAfresh | NotStartedAfresh
