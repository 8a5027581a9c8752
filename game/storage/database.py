"""The SQLite file. No fault stops play, and nothing played meanwhile is forgotten.

While the file cannot be written, a private copy stands in for it. Each change then goes to
the copy and waits in a backlog, which is tried on the file again until it fits.
"""

import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from game.storage import schema
from game.storage.connections import connect, is_sound, open_to_write, private_copy
from game.storage.faults import (
    ERRORS,
    Fault,
    News,
    NotRead,
    NotSaving,
    NotStartedAfresh,
    SavingAgain,
    StartedAfresh,
    fault_of,
    is_damage,
)
from game.storage.salvage import finish_replacing, free_name, replace_damaged, salvaged_copy

FILE_NAME = "blackbox.sqlite3"

_OPENING_PATIENCE = 3.0  # seconds, for another window that is creating or migrating the file
_PLAYING_PATIENCE_MS = 250
_WRITES_BETWEEN_CHECKPOINTS = 200

Change = Callable[[sqlite3.Connection], object]
"""A write to the database. It may be run more than once, and on the stand-in too."""


class Database:
    """The data file, or its stand-in while the file cannot be written."""

    def __init__(self, folder: Path, notify: Callable[[News], None]) -> None:
        self.path = folder / FILE_NAME
        self.notify = notify
        self.fault: Fault | None = None
        """Why the stand-in is in use, while it is."""
        self.has_unsaved_play = False
        self._backlog: dict[Change, None] = {}  # an ordered set
        self._writes = 0
        self._file_id: int | None = None
        self._last_misread: str | None = None
        self._connection = connect(":memory:")
        self._reconnect(patience=_OPENING_PATIENCE)

    def read(self, query: str, *parameters: object) -> list[Any]:
        """The rows that a query gives, or none if it fails."""
        try:
            try:
                return self._connection.execute(query, parameters).fetchall()
            except ERRORS as error:
                if not is_damage(error):
                    raise
            self._reconnect(suspects_damage=True)
            if self.fault:  # the file cannot be replaced, and its stand-in shares the damage
                self._switch_to(salvaged_copy(self.path)[0])
            return self._connection.execute(query, parameters).fetchall()
        except ERRORS as error:
            if str(error) != self._last_misread:
                self._last_misread = str(error)
                self.notify(NotRead(str(error)))
            return []

    def write(self, *changes: Change, is_play: bool = False) -> None:
        """Make the changes together. `is_play` marks those that a player would hate to lose."""
        self._backlog |= dict.fromkeys(changes)
        self.has_unsaved_play |= is_play
        self._writes += 1
        if self.fault:
            with suppress(sqlite3.Error):
                _apply(self._connection, changes)
            self.retry()
        elif self._file_id != _id_of(self.path):  # it was deleted, or another window salvaged it
            self._reconnect()
        else:
            try:
                self._clear_backlog(self._connection)
            except ERRORS as error:
                self._reconnect(suspects_damage=is_damage(error))

    def retry(self) -> bool:
        """Try the file again, without waiting. True if that has ended a fault."""
        if not self.fault:
            return False
        self._reconnect()
        return not self.fault

    def tidy(self) -> None:
        """Fold the write-ahead log into the file. This waits for the disk, so call it at rest."""
        if self._writes >= _WRITES_BETWEEN_CHECKPOINTS:
            self._writes = 0
            with suppress(*ERRORS):  # nothing is lost: it stays in the log
                self._connection.execute("PRAGMA wal_checkpoint(PASSIVE)")

    def start_afresh(self) -> None:
        """Remove every record, once the file has been copied beside itself. Settings stay."""
        kept = free_name(self.path, "old")
        try:
            with closing(connect(kept)) as copy:
                self._connection.backup(copy)
        except ERRORS as error:
            with suppress(OSError):
                kept.unlink()
            self.notify(NotStartedAfresh(str(error)))
            return
        self.write(_remove_records)
        with suppress(*ERRORS):  # wipe the unused pages, so that no salvage revives the records
            self._connection.execute("VACUUM")
            self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        self.notify(StartedAfresh(kept.name))

    def close(self) -> None:
        if self._backlog:
            self.retry()
        self._backlog.clear()
        self._connection.close()

    def _reconnect(self, patience: float = 0, suspects_damage: bool = False) -> None:
        if not self.fault:
            self._connection.close()  # Windows cannot rename a file that is open
        try:
            connection = self._open_and_catch_up(patience, suspects_damage)
        except ERRORS as error:
            if is_damage(error) and not suspects_damage:
                self._reconnect(patience, suspects_damage=True)
            else:
                self._stand_in(error)
            return
        self._connection.close()
        self._connection, self._file_id = connection, _id_of(self.path)
        if self.fault:
            self.fault = None
            self.notify(SavingAgain())

    def _open_and_catch_up(self, patience: float, suspects_damage: bool) -> sqlite3.Connection:
        finish_replacing(self.path)
        if suspects_damage and not is_sound(self.path):
            self.notify(replace_damaged(self.path))
        connection = open_to_write(self.path, patience)
        try:
            self._clear_backlog(connection)
            connection.execute(f"PRAGMA busy_timeout = {_PLAYING_PATIENCE_MS}")
        except BaseException:
            connection.close()
            raise
        return connection

    def _clear_backlog(self, file: sqlite3.Connection) -> None:
        if self._backlog:
            _apply(file, self._backlog)
        self._backlog.clear()
        self.has_unsaved_play = False

    def _stand_in(self, error: Exception) -> None:
        if not self.fault:
            self._switch_to(_best_copy(self.path))
        if self.fault is not fault_of(error):
            self.fault = fault_of(error)
            self.notify(NotSaving(self.fault, getattr(error, "strerror", None) or str(error)))

    def _switch_to(self, stand_in: sqlite3.Connection) -> None:
        self._connection.close()
        self._connection = stand_in
        with suppress(sqlite3.Error):
            _apply(stand_in, self._backlog)


def _remove_records(sql: sqlite3.Connection) -> None:
    sql.execute("DELETE FROM saves")
    sql.execute("DELETE FROM moves")


def _apply(connection: sqlite3.Connection, changes: Iterable[Change]) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for change in changes:
            change(connection)


def _best_copy(path: Path) -> sqlite3.Connection:
    with suppress(*ERRORS):
        try:
            return private_copy(path)
        except ERRORS as error:
            if is_damage(error):
                return salvaged_copy(path)[0]
    empty = connect(":memory:")
    schema.migrate(empty)
    return empty


def _id_of(path: Path) -> int | None:
    try:
        return path.stat().st_ino
    except OSError:
        return None
