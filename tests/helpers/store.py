"""The modes and their storage without a window, and the notices that the storage gave."""

import sqlite3
from contextlib import closing
from datetime import date
from itertools import count

from game.engine import Grid
from game.engine.moves import Fire, Note, ToggleNote
from game.engine.setup import Setup
from game.modes.match.mode import MatchMode
from game.modes.mode import Next, Services
from game.modes.run.mode import RunMode
from game.modes.solo.daily import Daily
from game.modes.solo.mode import Solo
from game.modes.ways_in import from_records
from game.solver import deal
from game.storage.database import Database
from game.storage.folder import FILE_NAME
from tests.helpers.inline_jobs import InlineJobs

TODAY = date(2027, 1, 1)


class Store(Services):
    def __init__(self, folder):
        self._notices = []
        super().__init__(Database(folder, self._notices.append))
        self.now = 0.0
        self.clock = lambda: self.now
        self.jobs, self.today, self.new_seed = InlineJobs(), lambda: TODAY, count(1).__next__

    @property
    def notices(self):
        self.database.catch_up()
        return self._notices

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.database.close()

    def begin(self, molecule, *moves, **setup):
        return self.keep(Setup(molecule, **setup), moves)

    def keep(self, setup, moves):
        mode = (Daily if setup.day else Solo).begin(self, setup)
        for move in moves:
            mode.play(move)
        return mode

    def add(self, game):
        return self.keep(game.setup, game.moves)

    def play(self, mode, *moves):
        """As the window does: the coach answers, and `Next` is followed. Returns the last mode."""
        mode = self.arrive(mode)
        for move in moves:
            mode = self.arrive(_after(mode, mode.play(move)))
        return mode

    def arrive(self, mode):
        while (following := _after(None, mode.poll())) or self.jobs.poll():
            mode = following or mode
        return mode

    def think(self, mode, seconds):
        for _ in range(seconds):
            self.now += 1
            mode.tick(1)

    def resume(self):
        self.database.catch_up()
        return from_records.latest_unfinished(self)

    def entry(self, mode):
        return self.records.entry(mode.save.row)

    def everything(self):
        self.database.catch_up()
        rows = self.database.read(
            "SELECT id FROM saves WHERE kind NOT IN ('hidden', 'past run') ORDER BY id"
        )
        return [state_of(mode) for (row,) in rows if (mode := from_records.open_row(self, row))]


def long_game(services):
    """Stores one with many notes and then a ray, and reopens it."""
    notes = (ToggleNote(Grid().squares[nth % 63], Note.CROSS) for nth in range(1200))
    stored = Solo.begin(services, Setup(deal(Grid(), 4, 1)), (*notes, Fire(21)))
    return from_records.reopen(services, stored.save.row)


def state_of(mode):
    if isinstance(mode, RunMode):
        return mode.run
    return mode.match if isinstance(mode, MatchMode) else mode.game


def _after(mode, events):
    return next((event.mode for event in events if isinstance(event, Next)), mode)


def fill(folder, games=40):
    with Store(folder) as store:
        for seed in range(games):
            store.begin(deal(Grid(), 2, seed), *map(Fire, range(1, 20)))
    return folder / FILE_NAME


def run_sql(path, statement, *parameters):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement, parameters).fetchall()


def leave_a_journal(path):
    """Leave the file and its journal as a kill does, half-way through removing every move."""
    journal = path.with_name(f"{path.name}-journal")
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        ((version,),) = connection.execute("PRAGMA user_version")
        connection.execute("PRAGMA cache_size = 1")  # so that the changes reach the file
        connection.execute("BEGIN")
        connection.execute(f"PRAGMA user_version = {version}")
        connection.execute("DELETE FROM moves")
        connection.execute("CREATE TABLE ballast AS SELECT zeroblob(200000)")
        left = {file: file.read_bytes() for file in (path, journal)}
    for file, data in left.items():
        file.write_bytes(data)
