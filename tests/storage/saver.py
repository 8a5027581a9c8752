"""A process that saves moves until it is killed, and prints how many it has saved."""

import sys
from functools import partial
from itertools import cycle
from pathlib import Path

from game.engine import Grid, Molecule
from game.engine.moves import Fire, Note, ToggleNote
from game.engine.setup import Setup
from game.engine.state import Game
from game.storage.database import Database
from game.storage.saves import Saves

SETUP = Setup(Molecule(Grid(), {(2, 3), (7, 3)}))


def nth_move(nth):
    return ToggleNote(divmod(nth % 64, 8), Note.CROSS) if nth % 3 else Fire(nth % 32 + 1)


if __name__ == "__main__":
    print("ready", flush=True)
    complain = partial(print, file=sys.stderr)
    database = Database(Path(sys.argv[1]), complain)
    saves = Saves(database)
    save = saves.latest_unfinished() or saves.begin(Game.start(SETUP))
    for is_folding in cycle([False] * 9 + [True]):
        saves.keep(save, save.value.after(nth_move(len(save.value.moves))))
        if not database.has_unsaved_play:
            print(len(save.value.moves), flush=True)
        if is_folding:
            database.read("PRAGMA wal_checkpoint(PASSIVE)")
