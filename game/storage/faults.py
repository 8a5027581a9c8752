"""Telling a damaged file from one that only cannot be used just now."""

import errno
import sqlite3

from game.storage.news import Fault


class Damaged(Exception):
    pass


class FromNewerVersion(Exception):
    pass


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
    if _code(error) == sqlite3.SQLITE_IOERR_SHMSIZE:  # no room for the log's index
        return Fault.DISK_FULL
    return _SQLITE_FAULTS.get(_code(error) & 0xFF, Fault.OTHER)


def _code(error: Exception) -> int:
    """The low byte is the kind of error, and the rest is detail."""
    return getattr(error, "sqlite_errorcode", 0)
