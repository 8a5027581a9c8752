"""The thread that does all the waiting for the disk, and for locks.

It writes each change to the data file. While it cannot, the changes go to a *stand-in* beside
that, which is an ordinary data file, and whichever window next can takes the stand-in in.
"""

import sqlite3
import time
from collections.abc import Hashable
from contextlib import closing, suppress
from datetime import date
from enum import Enum, auto
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread

from msgspec import Struct
from msgspec.structs import replace

from game.storage import daily_copies
from game.storage.changes import Change, RecordChange, apply_together, changes_in
from game.storage.connections import (
    empty_database,
    open_to_write,
    passes_its_check,
    read_into_memory,
    write_whole,
)
from game.storage.data_file import DataFile
from game.storage.faults import (
    ERRORS,
    BroughtBack,
    FromNewerVersion,
    News,
    NotRead,
    NotStartedAfresh,
    NotWritten,
    Salvaged,
    StartedAfresh,
    cause_of,
    fault_of,
)
from game.storage.folder import FILE_NAME, stand_in_named, stand_ins_in
from game.storage.migrations import VERSION
from game.storage.salvage import finish_replacing, free_name

_PATIENCE = 0.5  # seconds to wait for a lock; another window's commit takes far less
_LOOK_EVERY = 1.0  # seconds, for another window's changes and for the end of a fault
_AFTER_THE_FRAME = 0.008  # seconds, so as not to vie with the busy frame that shows a move
_RENEW_COPY_AFTER = 600  # seconds


class Errand(Enum):
    """What the writer can be asked for, besides changes."""

    LOOK = auto()
    SALVAGE = auto()
    START_AFRESH = auto()
    BRING_BACK = auto()
    CLOSE = auto()


Order = tuple[Change, ...] | Errand


class Report(Struct, frozen=True):
    """What the writer has to tell after dealing with some orders."""

    orders_done: int
    news: list[News]
    trouble: NotWritten | None
    has_unsaved_play: bool
    contents: sqlite3.Connection | None
    """All that is stored, those orders included, if more than they have changed it."""


class Writer(Thread):
    """Takes orders from one queue, and puts reports on another."""

    def __init__(self, folder: Path) -> None:
        super().__init__(name="writer", daemon=True)
        self.orders = SimpleQueue[Order]()
        self.reports = SimpleQueue[Report | BaseException]()
        self._news: list[News] = []
        self._file = DataFile(folder / FILE_NAME, self._tell_of_damage)
        self._stand_in = DataFile(stand_in_named(folder, str(VERSION)), self._news.append)
        self._backlog: dict[Hashable, Change] = {}
        """The changes that are not yet in the data file."""
        self._is_backlog_safe = False
        """Whether there is a stand-in with all of them in it."""
        self._trouble: NotWritten | None = None
        self._is_window_behind = True
        """Whether the window's copy in memory lacks something that is stored."""
        self._has_read = self._has_uncopied_play = False
        self._last_copy: tuple[date, float] | None = None

    def run(self) -> None:
        try:
            while Errand.CLOSE not in (orders := self._next_orders()):
                self._carry_out(orders)
            self._carry_out(orders)
        except BaseException as error:  # a bug, which the window's thread raises in its turn
            self.reports.put(error)

    def _next_orders(self) -> list[Order]:
        """All that are waiting, so that a slow disk takes many moves in one commit."""
        orders = []
        with suppress(Empty):
            orders.append(self.orders.get(timeout=_LOOK_EVERY))
            if isinstance(orders[0], tuple):
                time.sleep(_AFTER_THE_FRAME)
            while True:
                orders.append(self.orders.get_nowait())
        return orders

    def _carry_out(self, orders: list[Order]) -> None:
        errands = {each for each in orders if isinstance(each, Errand)}
        for change in (one for each in orders if isinstance(each, tuple) for one in each):
            self._backlog[change.subject], self._is_backlog_safe = change, False
        is_wanted = orders or self._trouble or self._file.has_changed or self._stand_ins()
        if not (is_wanted or self._has_copy_to_make(is_closing=False)):
            return
        if Errand.SALVAGE in errands:
            self._is_window_behind = True
            with suppress(*ERRORS):  # the copy in memory is salvaged all the same
                self._file.salvage_if_damaged(_PATIENCE)
        if Errand.BRING_BACK in errands:
            self._bring_back()
        self._save()
        if Errand.START_AFRESH in errands:
            self._start_afresh()
        if self._has_copy_to_make(Errand.CLOSE in errands):
            self._keep_daily_copy()
        contents = None if Errand.CLOSE in errands else self._read(Errand.SALVAGE in errands)
        is_unsaved = self._has_play and not self._is_backlog_safe
        self.reports.put(Report(len(orders), self._news[:], self._trouble, is_unsaved, contents))
        self._news.clear()

    @property
    def _has_play(self) -> bool:
        return any(isinstance(each, RecordChange) and each.count for each in self._backlog.values())

    @property
    def _patience(self) -> float:
        """None once a lock is known to last, so that a move reaches the stand-in without delay."""
        return 0 if self._trouble else _PATIENCE

    def _save(self) -> None:
        try:
            finish_replacing(self._file.path)
            for stand_in in self._stand_ins():
                self._take_in(stand_in)
            if self._backlog or self._file.path.exists():
                self._file.write(self._backlog.values(), self._patience)
        except ERRORS as error:
            if not self._is_backlog_safe:
                with suppress(*ERRORS):
                    self._stand_in.write(self._backlog.values(), _PATIENCE)
                    self._is_backlog_safe = True
            self._trouble = NotWritten(fault_of(error), cause_of(error), self._is_backlog_safe)
            return
        self._has_uncopied_play |= self._has_play
        self._backlog.clear()
        self._trouble, self._is_backlog_safe = None, False

    def _stand_ins(self) -> list[DataFile]:
        paths = stand_ins_in(self._file.path.parent)
        return [DataFile(path, self._news.append) for path in paths]

    def _take_in(self, stand_in: DataFile) -> None:
        self._file.write([], self._patience)  # so that nothing is read while the fault lasts
        try:
            with closing(stand_in.read(_PATIENCE, suspects_damage=True)) as waiting:
                changes = list(changes_in(waiting))
        except FileNotFoundError:  # another window was quicker
            return
        self._file.write(changes, self._patience)
        self._is_window_behind = True
        self._has_uncopied_play |= bool(changes)
        if not stand_in.has_changed:
            with suppress(OSError):  # taking it in again does no harm
                stand_in.path.unlink()

    def _read(self, suspects_damage: bool) -> sqlite3.Connection | None:
        """All that is stored, if the window lacks any of it and it can be read."""
        has_stand_in_changed = self._trouble is not None and self._stand_in.has_changed
        if not (self._is_window_behind or self._file.has_changed or has_stand_in_changed):
            return None
        try:
            contents = self._file.read(self._patience, suspects_damage)
        except ERRORS as error:
            if self._has_read and not isinstance(error, FromNewerVersion):
                self._is_window_behind = False
                return None  # the window's copy is the best that there is
            contents = empty_database()
        self._is_window_behind, self._has_read = False, True
        self._stand_in.pass_over()
        for stand_in in self._stand_ins():
            with suppress(*ERRORS), closing(stand_in.read(_PATIENCE)) as waiting:
                apply_together(changes_in(waiting), contents)
        with suppress(*ERRORS):  # the window will meet the same damage, and ask for a salvage
            apply_together(self._backlog.values(), contents)
        return contents

    def _has_copy_to_make(self, is_closing: bool) -> bool:
        if self._trouble or not self._has_uncopied_play:
            return False
        if is_closing or self._last_copy is None:
            return True
        day, made = self._last_copy
        return day != date.today() or time.monotonic() - made > _RENEW_COPY_AFTER

    def _keep_daily_copy(self) -> None:
        """Copy the file if it is sound, and else salvage it. Play needs no copy, so it can fail."""
        self._has_uncopied_play, self._last_copy = False, (date.today(), time.monotonic())
        with suppress(*ERRORS), closing(read_into_memory(self._file.path, _PATIENCE)) as contents:
            if passes_its_check(contents):
                daily_copies.keep_copy(contents, self._file.path, date.today())
            else:
                self._file.salvage_if_damaged(_PATIENCE)

    def _latest_copy(self) -> date | None:
        return next(iter(daily_copies.days_kept(self._file.path, date.today())), None)

    def _tell_of_damage(self, news: Salvaged) -> None:
        self._news.append(replace(news, latest_copy=self._latest_copy()))

    def _bring_back(self) -> None:
        """Make the latest daily copy a stand-in, so that it is taken in and nothing is replaced."""
        if day := self._latest_copy():
            copy = DataFile(daily_copies.copy_of(day, self._file.path), self._news.append)
            try:
                with closing(copy.read(_PATIENCE)) as contents:
                    stand_in = stand_in_named(self._file.path.parent, str(day))
                    write_whole(contents.serialize(), stand_in)
                self._news.append(BroughtBack(day))
            except ERRORS as error:
                self._news.append(NotRead(cause_of(error)))

    def _start_afresh(self) -> None:
        kept = free_name(self._file.path, "old")
        try:
            with open_to_write(self._file.path, _PATIENCE) as sql:
                with sql:
                    sql.execute("BEGIN EXCLUSIVE")
                    write_whole(sql.serialize(), kept)
                    sql.execute("DELETE FROM saves")
                    sql.execute("DELETE FROM moves")
                with suppress(*ERRORS):
                    sql.execute("VACUUM")  # so that no salvage finds the records in unused pages
            self._news.append(StartedAfresh(kept.name))
        except ERRORS as error:
            self._news.append(NotStartedAfresh(cause_of(error)))
