"""What a way to play may use of the world outside it."""

import ctypes
import sys
import time
from collections.abc import Callable, Hashable
from datetime import date, timedelta
from typing import Any

from game.engine.chance import fresh_seed
from game.jobs.coach import Coach, Question
from game.storage.database import Database
from game.storage.records import Records
from game.storage.settings import load_settings, save_settings


class Services:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.records = Records(database)
        self.settings = load_settings(database)
        self.coach = Coach()
        self.today: Callable[[], date] = local_date
        self.new_seed: Callable[[], int] = fresh_seed
        self.clock: Callable[[], float] = time.monotonic
        self.made_ahead: dict[Hashable, Question[Any]] = {}
        """The next puzzle or large deal of each kind, made or being made."""

    @property
    def days_anywhere(self) -> list[date]:
        """The dates that it can be now for a friend in another time zone, today's included."""
        return [self.today() + timedelta(days) for days in (-1, 0, 1)]

    def change_settings(self, **changes: Any) -> None:
        before, self.settings = self.settings, self.settings._replace(**changes)
        if self.settings != before:
            save_settings(self.database, before, self.settings)


def local_date() -> date:
    """Today's date, in the time zone that is set now. Python itself reads the zone only once."""
    if sys.platform == "win32":
        ctypes.cdll.ucrtbase._tzset()
    else:
        time.tzset()
    return date.today()
