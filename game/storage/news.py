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
    games: int
    kept_as: str
    """The damaged file's new name."""


@dataclass(frozen=True)
class SkippedGame:
    """A stored game does not replay."""


News = NotSaving | SavingAgain | NotRead | Salvaged | SkippedGame
