"""What a way to play may use of the world outside it."""

from collections.abc import Callable
from datetime import date

from game.jobs.coach import Coach
from game.solver.dealing import fresh_seed
from game.storage.database import Database
from game.storage.records import Records


class Services:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.records = Records(database)
        self.coach = Coach()
        self.today: Callable[[], date] = date.today
        self.new_seed: Callable[[], int] = fresh_seed
