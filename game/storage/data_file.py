"""One SQLite file of the game's, which other windows and programs may change at any time."""

import sqlite3
import time
from collections.abc import Callable, Collection
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.storage.changes import Change, apply_together
from game.storage.connections import (
    is_sound,
    open_to_write,
    passes_its_check,
    read_into_memory,
)
from game.storage.faults import ERRORS, Salvaged, is_damage
from game.storage.header import Header
from game.storage.salvage import replace_damaged, salvaged_copy

_TIME_TO_GROW = 0.25  # seconds


class _Fingerprint(NamedTuple):
    """What tells one state of a file from another. It is all zero for one that is not there."""

    commits: int = 0
    inode: int = 0
    modified: int = 0


class DataFile:
    """A file that is open only while it is read or written, so that a copy can take its place."""

    def __init__(self, path: Path, notify: Callable[[Salvaged], None]) -> None:
        self.path = path
        self._notify = notify
        self._known = _Fingerprint()
        """The file as it was last read, with this window's own changes since."""

    @property
    def has_changed(self) -> bool:
        """Whether anything but this window has changed it since it was read."""
        return self._fingerprint() != self._known

    def pass_over(self) -> None:
        """Count the file as read, whatever it holds now."""
        self._known = self._fingerprint()

    def read(self, patience: float, suspects_damage: bool = False) -> sqlite3.Connection:
        """A copy in memory. Of a damaged file, it is all that can be salvaged."""
        self.pass_over()
        try:
            copy = read_into_memory(self.path, patience)
            if not suspects_damage or passes_its_check(copy):
                return copy
            copy.close()
        except ERRORS as error:
            if not is_damage(error):
                raise
        return salvaged_copy(self.path)[0]

    def write(self, changes: Collection[Change], patience: float) -> None:
        """Make the changes together, after salvaging the file if it proves to be damaged."""
        self._let_a_copy_arrive()
        try:
            self._commit(changes, patience)
        except ERRORS as error:
            if not (is_damage(error) and self.salvage_if_damaged(patience)):
                raise
            self._commit(changes, patience)

    def salvage_if_damaged(self, patience: float) -> bool:
        if is_sound(self.path, patience):
            return False
        self._notify(replace_damaged(self.path))
        return True

    def _commit(self, changes: Collection[Change], patience: float) -> None:
        before = self._fingerprint()
        with open_to_write(self.path, patience) as sql:
            apply_together(changes, sql)
            has_written = sql.total_changes > 0
        after, has_created = self._fingerprint(), before == _Fingerprint()
        if before == self._known and after.commits == before.commits + has_created + has_written:
            self._known = after

    def _let_a_copy_arrive(self) -> None:
        """Wait while the file is cut off but growing, as it is while one is copied over it."""
        with suppress(OSError):
            earlier = None
            while (length := self.path.stat().st_size) != earlier:
                if length and not Header.of(self.path).is_cut_off_at(length):
                    return
                earlier = length
                time.sleep(_TIME_TO_GROW)

    def _fingerprint(self) -> _Fingerprint:
        try:
            status = self.path.stat()
            return _Fingerprint(Header.of(self.path).commits, status.st_ino, status.st_mtime_ns)
        except OSError:
            return _Fingerprint()
