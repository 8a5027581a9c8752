"""Kills the real app in the middle of random play, and checks what it had stored.

python -m tests.soak.kills --kills 140
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random

from game.modes.ways_in import from_records
from tests.helpers.cases import ROOT
from tests.helpers.driver import Driver
from tests.helpers.store import Store, run_sql
from tests.soak.random_play import PUZZLE_CODE, RandomPlayer

# Each is the flags, and then a way in of random play, that lead into a kind of saved play.
STARTS = (
    (["--size", "6", "--atoms", "3"], ""),
    (["--daily"], ""),
    (["--puzzle", "12"], ""),
    (["--code", PUZZLE_CODE], ""),
    (["--run"], ""),
    (["--size", "hex4", "--atoms", "2-4"], ""),
    (["--size", "5x14", "--atoms", "2"], ""),
    ([], "training wait"),
    ([], "endless wait"),
    ([], "drill wait"),
    ([], "rival wait r wait c"),
    ([], "friend return r wait c return"),
    ([], "invite r wait c"),
    ([], "invitation return"),
    ([], "reply return"),
)


def play_until_killed(folder, nth):
    """After each event, prints the row of what is being played and how many moves it has."""
    flags, way = STARTS[nth % len(STARTS)]
    driver = Driver(folder, *flags, size=(800, 600))
    player = RandomPlayer(driver, seed=nth)
    if way:
        player.go_elsewhere(way)
    while True:
        player.play(1)
        driver.context.database.catch_up()
        mode = getattr(driver.scene, "mode", None)
        if save := getattr(mode.turn.back if hasattr(mode, "turn") else mode, "save", None):
            print(save.kind, save.row, len(save._moves), flush=True)
        else:
            print(flush=True)


def moves_set_aside(folder, row):
    """Random play may start afresh, which keeps the records so far in a file of their own."""
    query = "SELECT move FROM moves WHERE save = ?"
    return sum(len(run_sql(file, query, row)) for file in folder.glob("*-old-*.sqlite3"))


def kill_once(folder, nth, seconds):
    """Returns the kind that was being played, if any."""
    command = [sys.executable, "-m", "tests.soak.kills", "--victim", folder, str(nth)]
    environment = os.environ | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    with subprocess.Popen(command, cwd=ROOT, env=environment, stdout=subprocess.PIPE) as victim:
        first = victim.stdout.readline()
        time.sleep(seconds)
        assert victim.poll() is None
        victim.kill()
        reports = [line.split() for line in (first + victim.stdout.read()).split(b"\n")[:-1]]
    with Store(folder) as store:
        assert store.database.read("PRAGMA integrity_check") == [("ok",)]
        for row, moves in {int(each[-2]): int(each[-1]) for each in reports if each}.items():
            mode = from_records.open_row(store, row)
            assert (mode.save.move_count if mode else moves_set_aside(folder, row)) >= moves
        played = "SELECT id FROM saves WHERE kind != 'hidden'"
        assert len(store.everything()) == len(store.database.read(played))
        assert store.notices == []
    return b" ".join(reports[-1][:-2]).decode() if reports[-1] else None


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=140)
    parser.add_argument("--victim", nargs=2, help=argparse.SUPPRESS)
    options = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    if options.victim:
        play_until_killed(Path(options.victim[0]), int(options.victim[1]))
    chance, kinds = Random(1), Counter()
    with tempfile.TemporaryDirectory() as scratch:
        for nth in range(options.kills):
            folder = Path(scratch, str(nth // 20))
            kinds[kill_once(folder, nth, 0.4 * chance.random())] += 1
    print(f"Nothing was lost. Killed while playing: {dict(kinds)}")


if __name__ == "__main__":
    main()
