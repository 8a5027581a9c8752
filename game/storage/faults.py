"""What can go wrong with the data file, and the news of it that the player is given."""

import errno
import sqlite3
from datetime import date
from enum import Enum, auto

from msgspec import Struct


class Fault(Enum):
    """Why the data file cannot be written."""

    DISK_FULL = auto()
    LOCKED = auto()
    READ_ONLY = auto()
    NEWER_VERSION = auto()
    OTHER = auto()


class NotWritten(Struct, frozen=True):
    """News that the data file cannot be written."""

    fault: Fault
    detail: str
    """The error, in the system's own words."""
    has_stand_in: bool
    """Whether play is saved all the same, in a stand-in beside it."""


class WrittenAgain(Struct, frozen=True):
    """News that the data file can be written again."""


class NotRead(Struct, frozen=True):
    """News that a query has failed."""

    detail: str


class Salvaged(Struct, frozen=True):
    """News that a damaged file has been replaced by what could be read of it."""

    games: int
    without_moves: int
    """How many of those are finished, and have only their results left."""
    lost: int
    """How many others are known to have been lost."""
    has_lost_settings: bool
    kept_as: str
    """The damaged file's new name."""
    latest_copy: date | None = None
    """The day of the latest daily copy, which can be brought back."""


class BroughtBack(Struct, frozen=True):
    """News that the games of a daily copy have been added to the records."""

    day: date


class SkippedGame(Struct, frozen=True):
    """News that a stored game does not replay. Its row is left as it is."""

    has_result: bool = False


class StartedAfresh(Struct, frozen=True):
    """News that the records were removed, after a copy of the file was kept."""

    kept_as: str


class NotStartedAfresh(Struct, frozen=True):
    """News that the records stay, since no copy of the file could be kept."""

    detail: str


News = (
    NotWritten
    | WrittenAgain
    | NotRead
    | Salvaged
    | BroughtBack
    | SkippedGame
    | StartedAfresh
    | NotStartedAfresh
)


class Damaged(Exception):
    """The data file is damaged, in a way that SQLite does not report."""


class FromNewerVersion(Exception):
    """The data file was written by a newer version of the game."""


# SQLite quotes a garbled schema in its message, which Python then fails to decode.
ERRORS = (sqlite3.Error, OSError, UnicodeDecodeError, Damaged, FromNewerVersion)

_SQLITE_FAULTS = {
    sqlite3.SQLITE_FULL: Fault.DISK_FULL,
    sqlite3.SQLITE_BUSY: Fault.LOCKED,
    sqlite3.SQLITE_LOCKED: Fault.LOCKED,
    sqlite3.SQLITE_READONLY: Fault.READ_ONLY,
    sqlite3.SQLITE_PERM: Fault.READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: Fault.READ_ONLY,
}
_SYSTEM_FAULTS: dict[int | None, Fault] = {
    errno.ENOSPC: Fault.DISK_FULL,
    errno.EDQUOT: Fault.DISK_FULL,
    errno.EACCES: Fault.READ_ONLY,
    errno.EROFS: Fault.READ_ONLY,
    errno.ENOTDIR: Fault.READ_ONLY,
    errno.EEXIST: Fault.READ_ONLY,
}


def is_damage(error: Exception) -> bool:
    corrupt = sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB
    return isinstance(error, Damaged | UnicodeDecodeError) or _code(error) & 0xFF in corrupt


def fault_of(error: Exception) -> Fault:
    if isinstance(error, FromNewerVersion):
        return Fault.NEWER_VERSION
    if isinstance(error, OSError):
        return _SYSTEM_FAULTS.get(error.errno, Fault.OTHER)
    return _SQLITE_FAULTS.get(_code(error) & 0xFF, Fault.OTHER)


def cause_of(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)


def _code(error: Exception) -> int:
    """SQLite's code for an error, or 0. The low byte is its kind, and the rest is detail."""
    return getattr(error, "sqlite_errorcode", 0)
