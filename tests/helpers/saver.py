"""A process that saves moves until it is killed, and prints how many it has saved."""

import sys
from pathlib import Path

from game.engine import Grid, Molecule
from game.engine.moves import Fire, Note, ToggleNote
from tests.helpers.store import Store


def nth_move(nth):
    return ToggleNote(divmod(nth % 64, 8), Note.CROSS) if nth % 3 else Fire(nth % 32 + 1)


if __name__ == "__main__":
    print("ready", flush=True)
    store = Store(Path(sys.argv[1]))
    resumed = None if "new" in sys.argv[2:] else store.resume()
    mode = resumed or store.begin(Molecule(Grid(), {(2, 3), (7, 3)}))
    while True:
        mode.play(nth_move(len(mode.game.moves)))
        store.database.catch_up()
        if not store.database.has_unsaved_play:
            print(len(mode.game.moves), flush=True)
