"""The storage without a window, and the notices that it gave."""

import sqlite3
from contextlib import closing

from game.engine import Grid
from game.engine.moves import Fire
from game.engine.setup import Setup
from game.engine.state import Game
from game.solver import deal
from game.storage.database import FILE_NAME, Database
from game.storage.records import Records
from game.storage.saves import Saves


class Store:
    def __init__(self, folder):
        self.notices = []
        self.database = Database(folder, self.notices.append)
        self.saves = Saves(self.database)
        self.records = Records(self.database)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.database.close()

    def begin(self, molecule, *moves, **setup):
        return self.saves.begin(Game.start(Setup(molecule, **setup), moves))

    def play(self, save, *moves):
        for move in moves:
            self.saves.keep(save, save.value.after(move))

    def everything(self):
        rows = self.database.read("SELECT id FROM saves ORDER BY id")
        return [save.value for (row,) in rows if (save := self.saves.open(row))]


def fill(folder, games=40):
    with Store(folder) as store:
        for seed in range(games):
            store.begin(deal(Grid(), 2, seed), *map(Fire, range(1, 20)))
    return folder / FILE_NAME


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()
