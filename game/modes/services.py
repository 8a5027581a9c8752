"""What a way to play may use of the world outside it."""

from collections.abc import Callable
from datetime import date
from typing import Any

from game.jobs.coach import Coach
from game.solver.dealing import fresh_seed
from game.storage.database import Database
from game.storage.records import Records
from game.storage.settings import load_settings, save_settings


class Services:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.records = Records(database)
        self.settings = load_settings(database)
        self.coach = Coach()
        self.today: Callable[[], date] = date.today
        self.new_seed: Callable[[], int] = fresh_seed

    def change_settings(self, **changes: Any) -> None:
        before, self.settings = self.settings, self.settings._replace(**changes)
        save_settings(self.database, before, self.settings)
