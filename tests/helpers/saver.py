"""A process that saves moves until it is killed, and prints how many it has saved."""

import sys
from itertools import cycle
from pathlib import Path

from game.engine import Grid, Molecule
from game.engine.moves import Fire, Note, ToggleNote
from tests.helpers.store import Store


def nth_move(nth):
    return ToggleNote(divmod(nth % 64, 8), Note.CROSS) if nth % 3 else Fire(nth % 32 + 1)


if __name__ == "__main__":
    print("ready", flush=True)
    store = Store(Path(sys.argv[1]))
    mode = store.resume() or store.begin(Molecule(Grid(), {(2, 3), (7, 3)}))
    for is_folding in cycle([False] * 9 + [True]):
        mode.play(nth_move(len(mode.game.moves)))
        if not store.database.has_unsaved_play:
            print(len(mode.game.moves), flush=True)
        if is_folding:
            store.database.read("PRAGMA wal_checkpoint(PASSIVE)")
