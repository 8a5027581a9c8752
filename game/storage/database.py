"""The SQLite file and all that can go wrong with it. No fault here stops play."""

import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

from game.storage import schema

FILE_NAME = "blackbox.sqlite3"

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
_OPENING_PATIENCE = 3.0  # seconds, for another window that is creating or migrating the file
_PLAYING_PATIENCE_MS = 250
_WRITES_BETWEEN_CHECKPOINTS = 200
_SMALLEST_PAGE = 512

Value = TypeVar("Value")


class _Damaged(Exception):
    pass


class _FromNewerVersion(Exception):
    pass


# SQLite quotes a garbled schema in its message, which Python then fails to decode.
_FAULTS = (sqlite3.Error, _Damaged, UnicodeDecodeError)


class Database:
    """Where the file cannot be used, a database in memory stands in for it."""

    def __init__(self, folder: Path, notify: Callable[[str], None]) -> None:
        self.path = folder / FILE_NAME
        self._notify = notify
        self._has_warned = False
        self._writes = 0
        self._connection = self._open(may_set_aside=True)

    def read(self, query: str, *parameters: object) -> list[Any]:
        rows = self._attempt(lambda: self._connection.execute(query, parameters).fetchall())
        return rows or []

    def write(self, change: Callable[[sqlite3.Connection], Value]) -> Value | None:
        """Make the change whole or not at all. None if it could not be made."""

        def transaction() -> Value:
            with self._connection:
                self._connection.execute("BEGIN IMMEDIATE")
                return change(self._connection)

        self._writes += 1
        return self._attempt(transaction)

    def tidy(self) -> None:
        """Fold the write-ahead log into the file. This waits for the disk, so call it at rest."""
        if self._writes >= _WRITES_BETWEEN_CHECKPOINTS:
            self._writes = 0
            self.read("PRAGMA wal_checkpoint(PASSIVE)")

    def close(self) -> None:
        self._connection.close()

    def _attempt(self, work: Callable[[], Value], may_set_aside: bool = True) -> Value | None:
        try:
            return work()
        except _FAULTS as error:
            if not (may_set_aside and _is_damage(error)):
                self._warn_unsaved(f"the data file cannot be used ({error})")
                return None
        self._connection.close()
        self._connection = self._start_afresh()
        return self._attempt(work, may_set_aside=False)

    def _open(self, may_set_aside: bool) -> sqlite3.Connection:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            _inspect(self.path)
            return _connect(self.path)
        except _FromNewerVersion:
            self._warn_unsaved("the data file is from a newer version and was left untouched")
        except OSError as error:
            self._warn_unsaved(f"the data folder cannot be written ({error.strerror})")
        except _FAULTS as error:
            if may_set_aside and _is_damage(error):
                return self._start_afresh()
            self._warn_unsaved(f"the data file cannot be used ({error})")
        return _connect(":memory:")

    def _start_afresh(self) -> sqlite3.Connection:
        names = (self.path.with_stem(f"blackbox-damaged-{number}") for number in count(1))
        try:
            aside = next(name for name in names if not name.exists())
            for suffix in ("-wal", "-shm", ""):
                with suppress(FileNotFoundError):
                    Path(f"{self.path}{suffix}").rename(f"{aside}{suffix}")
        except OSError as error:
            self._warn_unsaved(f"the data file is damaged and cannot be moved ({error.strerror})")
            return _connect(":memory:")
        self._notify(f"The data file was damaged. It is kept as {aside.name}; a new one is in use.")
        return self._open(may_set_aside=False)

    def _warn_unsaved(self, cause: str) -> None:
        if not self._has_warned:
            self._has_warned = True
            self._notify(f"Games are not being saved: {cause}.")


def _is_damage(error: Exception) -> bool:
    return (
        not isinstance(error, sqlite3.Error)
        or getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE
    )


def _inspect(path: Path) -> None:
    """Look without writing, since even closing a writable connection can change a file."""
    if not path.exists():
        return
    if path.stat().st_size % _SMALLEST_PAGE and not Path(f"{path}-wal").exists():
        raise _Damaged("it is cut off")
    read_only = f"{path.absolute().as_uri()}?mode=ro"
    with closing(sqlite3.connect(read_only, timeout=_OPENING_PATIENCE, uri=True)) as connection:
        try:
            _version(connection)
        except sqlite3.OperationalError as error:
            # A kill while the file was being created leaves a journal that only a writer can undo.
            if error.sqlite_errorcode != sqlite3.SQLITE_READONLY_ROLLBACK:
                raise


def _version(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(schema.MIGRATIONS):
        raise _FromNewerVersion
    if version < 0:
        raise _Damaged("its version is negative")
    return version


def _connect(path: Path | str) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=_OPENING_PATIENCE, isolation_level=None)
    try:
        connection.text_factory = lambda text: text.decode(errors="replace")
        # With a write-ahead log, a move survives a kill without a wait for the disk.
        connection.execute("PRAGMA synchronous = NORMAL")
        _switch_to_log(connection)
        connection.execute("PRAGMA wal_autocheckpoint = 0")
        connection.execute("PRAGMA cache_size = -500")  # KiB
        if _version(connection) < len(schema.MIGRATIONS):
            _migrate(connection)
        connection.execute(f"PRAGMA busy_timeout = {_PLAYING_PATIENCE_MS}")
    except BaseException:
        connection.close()
        raise
    return connection


def _switch_to_log(connection: sqlite3.Connection) -> None:
    """SQLite does not wait its turn for this one statement."""
    deadline = time.monotonic() + _OPENING_PATIENCE
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.005)


def _migrate(connection: sqlite3.Connection) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for step in schema.MIGRATIONS[_version(connection) :]:
            for statement in step:
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {len(schema.MIGRATIONS)}")
