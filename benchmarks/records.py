"""What a long history costs: 20,000 records against 141."""

import json
import os
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median

import psutil

from benchmarks.figures import Figure, milliseconds
from game.engine import Grid
from game.engine.chance import draw
from game.engine.moves import Fire
from game.engine.setup import Setup
from game.modes.puzzles.campaign import Campaign
from game.modes.puzzles.chapters import numbered
from game.modes.puzzles.endless import SIZES, Endless, Series, prepare
from game.modes.solo.mode import Solo
from game.solver import puzzle
from game.solver.deduction.reasoning import TOP_GRADE
from game.storage.folder import FILE_NAME
from game.widgets.commands import PAGE
from tests.helpers.cases import FAIR, ROOT, placing, solved
from tests.helpers.driver import Driver
from tests.helpers.store import Store

FEW, MANY = 141, 20_000
CAMPAIGN = 40
SERIES = Series(SIZES[1], range(1, TOP_GRADE + 1)[0])


def figures():
    with tempfile.TemporaryDirectory() as scratch:
        folders = [Path(scratch, str(count)) for count in (FEW, MANY)]
        for folder in folders:
            store_records(folder, int(folder.name))
        rounds = [[costs_in_a_fresh_process(folder) for folder in folders] for _ in range(5)]
    for name, unit in (
        ("a refresh of the puzzle screen", "ms"),
        ("the next endless puzzle", "ms"),
        ("the first move after the file is locked", "ms"),
        ("the memory after that move", "MiB"),
        ("a move, until it is on the disk", "ms"),
    ):
        few, many = (median(costs[name] for costs in same) for same in zip(*rounds, strict=True))
        remark = f"{many:.1f} {unit} against {few:.1f}"
        yield Figure(f"{name}, {MANY:,} records against {FEW}", many / few, "×", 2, remark)


def store_records(folder, count):
    """Three in ten are endless puzzles, 40 are of the campaign, and the rest are games."""
    chance, endless = Random(1), count * 3 // 10
    made = [
        (puzzle(*size.size, 1, seed=1), grade)
        for size in SIZES
        for grade in range(1, TOP_GRADE + 1)
    ]
    with Store(folder) as store:
        for nth in range(count):
            if nth < CAMPAIGN:
                mode = Campaign.at(store, numbered(nth + 1))
            elif nth < CAMPAIGN + endless:
                each, grade = chance.choice(made)
                mode = Endless.begin(store, each, grade=grade)
            else:
                molecule = draw(Grid(), chance.randint(3, 6), chance)
                game = solved(molecule, map(Fire, chance.sample(Grid().ports, 10)))
                store.records.keep_par(store.add(game).save.row, 7)
                continue
            for move in placing(mode.game.setup.molecule.atoms):
                mode.play(move)


def costs_in_a_fresh_process(folder):
    command = [sys.executable, "-m", "benchmarks.records", folder]
    return json.loads(subprocess.check_output(command, cwd=ROOT).splitlines()[-1])


def costs(folder):
    player, made = Driver(folder), puzzle(*SERIES.variant.size, SERIES.grade, seed=2)
    player.keys("z")
    player.choose(PAGE, 1)
    refresh = median(milliseconds(player.scene.refresh) for _ in range(21))

    def next_puzzle():
        prepare(player.context, SERIES)
        player.context.made_ahead[SERIES].answer = made
        Endless.next_of(player.context, SERIES)

    onwards = median(milliseconds(next_puzzle) for _ in range(21))
    mode = Solo.begin(player.context, Setup(FAIR))
    player.context.database.catch_up()
    with closing(sqlite3.connect(folder / FILE_NAME, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        locked = milliseconds(mode.play, Fire(1))
        player.context.database.catch_up()
    assert player.context.database.trouble
    player.context.database.catch_up()

    def store_a_move(port):
        mode.play(Fire(port))
        player.context.database.catch_up()

    stored = median(milliseconds(store_a_move, port) for port in Grid().ports)
    return {
        "a refresh of the puzzle screen": refresh,
        "the next endless puzzle": onwards,
        "the first move after the file is locked": locked,
        "a move, until it is on the disk": stored,
        "the memory after that move": psutil.Process().memory_info().rss / 2**20,
    }


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    print(json.dumps(costs(Path(sys.argv[1]))))
