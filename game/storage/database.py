"""The stored data as the window sees it: a copy in memory, so that no frame waits for the disk."""

import sqlite3
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from game.storage.changes import Change, apply_together
from game.storage.connections import connect
from game.storage.faults import ERRORS, News, NotRead, NotWritten, WrittenAgain, is_damage
from game.storage.writer import Errand, Order, Report, Writer

_Found = TypeVar("_Found")


class Database:
    """The copy in memory. Each change is made to it at once, and sent to the `Writer`."""

    def __init__(self, folder: Path, notify: Callable[[News], None]) -> None:
        self.notify = notify
        self.trouble: NotWritten | None = None
        """Why the data file cannot be written, while it cannot."""
        self.has_unsaved_play = False
        """Whether there are moves that could be written to no file."""
        self._memory = connect(":memory:")
        self._sent = deque[Order]()
        """The orders on which the writer has not yet reported."""
        self._has_news = False
        self._last_misread: str | None = None
        self._writer = Writer(folder)
        self._writer.start()
        self.catch_up()
        self._has_news = False

    def read(self, query: str, *parameters: object) -> list[Any]:
        """The rows that a query gives, or none if it fails."""
        return self._in_memory(lambda sql: sql.execute(query, parameters).fetchall()) or []

    def write(self, *changes: Change) -> None:
        """Make the changes together."""
        self._send(changes)
        self._in_memory(lambda sql: apply_together(changes, sql))

    def start_afresh(self) -> None:
        """Remove every record, once the file has been copied beside itself. Settings stay.

        It waits for that, so that whatever the player does next belongs to the new records.
        """
        self._wait_for(Errand.START_AFRESH)

    def bring_back_latest_copy(self) -> None:
        """Add to the records whatever the latest daily copy has and they lack."""
        self._send(Errand.BRING_BACK)

    def look(self) -> None:
        """Have the writer look for other windows' changes now. `poll` will tell of them."""
        self._send(Errand.LOOK)

    def poll(self) -> bool:
        """Take the writer's reports. True if there was news, or data from outside this window."""
        while not self._writer.reports.empty():
            self._take(self._writer.reports.get())
        has_news, self._has_news = self._has_news, False
        return has_news

    def catch_up(self) -> None:
        """Wait until all is written that can be, and all that others wrote has been read."""
        self._wait_for(Errand.LOOK)

    def close(self) -> None:
        self._wait_for(Errand.CLOSE)
        self._writer.join()
        self._memory.close()

    def _in_memory(self, task: Callable[[sqlite3.Connection], _Found]) -> _Found | None:
        try:
            try:
                return task(self._memory)
            except ERRORS as error:
                if not is_damage(error):
                    raise
            self._wait_for(Errand.SALVAGE)  # any answer before that would be wrong
            return task(self._memory)
        except ERRORS as error:
            if str(error) != self._last_misread:
                self._last_misread = str(error)
                self.notify(NotRead(str(error)))
            return None

    def _send(self, order: Order) -> None:
        self._sent.append(order)
        self._writer.orders.put(order)

    def _wait_for(self, errand: Errand) -> None:
        if self._writer.is_alive():
            self._send(errand)
            while self._sent:
                self._take(self._writer.reports.get())

    def _take(self, report: Report | BaseException) -> None:
        if isinstance(report, BaseException):
            self._writer.join()
            raise report
        for _ in range(report.orders_done):
            self._sent.popleft()
        if report.contents:
            self._memory.close()
            self._memory = report.contents
            since = (change for each in self._sent if isinstance(each, tuple) for change in each)
            with suppress(*ERRORS):  # the next query meets the same damage
                apply_together(since, self._memory)
        news = list(report.news)
        if report.trouble != self.trouble:
            news.append(report.trouble or WrittenAgain())
        self.trouble, self.has_unsaved_play = report.trouble, report.has_unsaved_play
        self._has_news |= bool(news or report.contents)
        for each in news:
            self.notify(each)
