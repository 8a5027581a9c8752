"""Whatever happens to the file, play goes on and nothing is thrown away."""

import os
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from random import Random

import pytest

from game.engine import Grid
from game.engine.match import Match
from game.engine.moves import Fire
from game.engine.setup import Variant
from game.solver import deal
from game.storage.database import FILE_NAME
from tests.cases import FAIR, ROOT
from tests.storage.saver import nth_move
from tests.storage.store import Store


def start_saver(folder):
    command = [sys.executable, "-m", "tests.storage.saver", folder]
    saver = subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True)
    assert saver.stdout.readline() == "ready\n"
    return saver


def kill(saver):
    """The last count of moves that it reported."""
    assert saver.poll() is None
    saver.kill()
    with saver:
        return int(["0", *saver.stdout.read().split("\n")[:-1]][-1])


def fill(folder, games=40):
    with Store(folder) as store:
        for seed in range(games):
            store.begin(deal(Grid(), 2, seed), *map(Fire, range(1, 20)))
    return folder / FILE_NAME


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(statement)


def test_killed_at_any_instant(tmp_path):
    chance, in_mid_game = Random(1), 0
    for nth in range(200):
        folder = tmp_path / str(nth // 5)  # so that some kills land while the file is being made
        saver = start_saver(folder)
        time.sleep(0.04 * chance.random() ** 2)
        reported = kill(saver)
        in_mid_game += reported > 0
        with Store(folder) as store:
            save = store.saves.latest_unfinished()
            moves = save.value.moves if save else ()
            assert not store.notices
            assert len(moves) >= reported
            assert moves == tuple(map(nth_move, range(len(moves))))
    assert in_mid_game


DAMAGE = {
    "not a database": lambda data: b"Dear diary," * 99,
    "cut inside a page": lambda data: data[:5000],
    "cut between pages": lambda data: data[:8192],
    "cut inside the header": lambda data: data[:30],
    "header wiped": lambda data: bytes(100) + data[100:],
    "pages overwritten": lambda data: data[:4096] + Random(1).randbytes(len(data) - 4096),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_set_aside(launch, tmp_path, damage):
    path = fill(tmp_path)
    damaged = DAMAGE[damage](path.read_bytes())
    path.write_bytes(damaged)
    player = launch()
    assert "It is kept as blackbox-damaged-1.sqlite3" in player.screen
    player.keys("return 3 return")
    assert launch("--continue").game.score == 1
    assert (tmp_path / "blackbox-damaged-1.sqlite3").read_bytes() == damaged


def test_a_second_damaged_file_does_not_replace_the_first(tmp_path):
    for junk in (b"first" * 999, b"second" * 999):
        (tmp_path / FILE_NAME).write_bytes(junk)
        with Store(tmp_path):
            pass
    assert [path.read_bytes()[:5] for path in sorted(tmp_path.glob("*damaged-?.sqlite3"))] == [
        b"first",
        b"secon",
    ]


def test_damage_anywhere_in_the_file_never_stops_the_game(launch, tmp_path):
    whole, chance = fill(tmp_path).read_bytes(), Random(2)
    for nth in range(25):
        folder, data = tmp_path / str(nth), bytearray(whole)
        for _ in range(60):
            data[chance.randrange(len(data))] = chance.randrange(256)
        folder.mkdir()
        (folder / FILE_NAME).write_bytes(data)
        player = launch(folder=folder)
        player.keys("r right right pagedown escape return 3 return")
        assert player.game.score == 1


@pytest.mark.parametrize("record", ["'{'", "x'ff00'", "replace(record, '19]', '99]')", "7"])
def test_a_game_that_does_not_replay_is_skipped_and_kept(launch, tmp_path, record):
    run_sql(fill(tmp_path, games=3), f"UPDATE saves SET record = {record} WHERE id = 3")
    player = launch("--continue")
    assert player.game.setup.molecule == deal(Grid(), 2, 1)
    assert "It was skipped, and is kept." in player.screen
    assert len(player.context.database.read("SELECT id FROM saves")) == 3


def test_a_file_from_a_newer_version_is_left_untouched(launch, tmp_path):
    path = fill(tmp_path)
    run_sql(path, "PRAGMA user_version = 99")
    before = path.read_bytes()
    player = launch(molecule=FAIR)
    assert "from a newer version" in player.screen
    player.solve()
    assert player.game.is_solved
    launch(folder=tmp_path / "elsewhere")
    assert path.read_bytes() == before


def test_a_folder_that_cannot_be_made(launch, tmp_path):
    (tmp_path / "file").touch()
    player = launch(folder=tmp_path / "file" / "folder", molecule=FAIR)
    player.fire(1, 2)
    player.solve()
    (notice,) = player.context.notices.waiting
    assert "Games are not being saved: the data folder cannot be written" in notice
    assert player.game.is_solved


@pytest.mark.skipif(not hasattr(os, "seteuid"), reason="needs POSIX permissions")
def test_a_folder_without_write_permission(tmp_path):
    user = os.geteuid()
    tmp_path.chmod(0o555)
    os.seteuid(user or 65534)  # root may write anywhere
    try:
        with Store(tmp_path) as store:
            save = store.begin(FAIR)
            store.play(save, Fire(1), Fire(2))
    finally:
        os.seteuid(user)
        tmp_path.chmod(0o755)
    assert (save.value.score, len(store.notices)) == (2, 1)


def test_a_disk_that_fills_up_and_is_freed(launch):
    player = launch(molecule=FAIR)
    database = player.context.database
    database.read("PRAGMA max_page_count = 1")  # SQLite then reports a full disk
    player.keys("x " * 300)
    player.fire(1)
    (notice,) = player.context.notices.waiting
    assert "disk is full" in notice
    player.keys("escape")
    assert "could not be saved" in player.screen

    database.read("PRAGMA max_page_count = 100000")
    player.keys("escape 2 return")
    game = player.game
    assert launch("--continue").game == game


def test_two_windows_on_one_game_lose_nothing(tmp_path):
    with Store(tmp_path) as first, Store(tmp_path) as second:
        mine = first.begin(FAIR, Fire(1))
        yours = second.saves.latest_unfinished()
        for port in (2, 3, 4):
            first.play(mine, Fire(port))
            second.play(yours, Fire(port + 10))
        assert first.everything() == second.everything() == [mine.value, yours.value]
        assert all(first.records.entry(save.row).seen for save in (mine, yours))
        assert first.notices == second.notices == []


def test_two_processes_at_once(tmp_path):
    savers = [start_saver(tmp_path), start_saver(tmp_path)]
    for saver in savers * 100:
        saver.stdout.readline()
    reported = [max(100, kill(saver)) for saver in savers]
    with Store(tmp_path) as store:
        games = store.everything()
    assert sum(len(game.moves) >= min(reported) for game in games) >= 2
    assert all(game.moves == tuple(map(nth_move, range(len(game.moves)))) for game in games)


def test_paths_and_names_stay_text(tmp_path):
    folder = tmp_path / "Zoë's 100% #1 data" / ("“ö”" if os.name == "nt" else '"a?b"')
    match = Match(("'); DROP TABLE x", '"%s" {0} \\n'), Variant())
    with Store(folder) as store:
        store.saves.begin(match)
    with Store(folder) as store:
        assert (store.everything(), store.notices) == ([match], [])
