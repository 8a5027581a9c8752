"""Whatever happens to the file, play goes on and nothing is thrown away."""

import os
import subprocess
import sys
import time
from pathlib import PurePosixPath, PureWindowsPath
from random import Random

import pytest

from game.engine import Grid
from game.engine.match import Match
from game.engine.moves import Fire
from game.engine.setup import Variant
from game.modes.match import MatchMode
from game.solver import deal
from game.storage.connections import is_on_network, uri_of
from tests.cases import FAIR, ROOT
from tests.storage.saver import nth_move
from tests.store import Store, fill, run_sql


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


def test_killed_at_any_instant(tmp_path):
    chance, in_mid_game = Random(1), 0
    for nth in range(60):
        folder = tmp_path / str(nth // 3)  # so that some kills land while the file is being made
        saver = start_saver(folder)
        time.sleep(0.04 * chance.random() ** 2)
        reported = kill(saver)
        in_mid_game += reported > 0
        with Store(folder) as store:
            mode = store.resume()
            moves = tuple(mode.game.moves) if mode else ()
            assert not store.notices
            assert len(moves) >= reported
            assert moves == tuple(map(nth_move, range(len(moves))))
    assert in_mid_game


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE saves SET setup = '{' WHERE id = {row}",
        "UPDATE saves SET setup = x'ff00' WHERE id = {row}",
        "UPDATE saves SET kind = 'chess' WHERE id = {row}",
        "UPDATE moves SET move = replace(move, '19', '99') WHERE save = {row}",
        "DELETE FROM moves WHERE save = {row} AND number = 3",
    ],
)
def test_a_game_that_does_not_replay_is_skipped_and_kept(launch, tmp_path, damage):
    run_sql(
        fill(tmp_path, games=3),
        damage.replace("{row}", "(SELECT max(id) FROM saves)"),
    )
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


def test_two_windows_on_one_game_lose_nothing(tmp_path):
    with Store(tmp_path) as first, Store(tmp_path) as second:
        mine = first.begin(FAIR, Fire(1))
        yours = second.resume()
        for port in (2, 3, 4):
            mine.play(Fire(port))
            yours.play(Fire(port + 10))
        assert first.everything() == second.everything() == [mine.game, yours.game]
        assert all(first.entry(mode).was_seen for mode in (mine, yours))
        assert first.notices == second.notices == []


def test_two_processes_at_once(tmp_path):
    savers = [start_saver(tmp_path), start_saver(tmp_path)]
    for saver in savers * 100:
        saver.stdout.readline()
    reported = [max(100, kill(saver)) for saver in savers]
    with Store(tmp_path) as store:
        games = store.everything()
    assert sum(len(game.moves) >= min(reported) for game in games) >= 2
    assert all(tuple(game.moves) == tuple(map(nth_move, range(len(game.moves)))) for game in games)


def test_paths_and_names_stay_text(tmp_path):
    folder = tmp_path / "Zoë's 100% #1 data" / ("“ö”" if os.name == "nt" else '"a?b"')
    match = Match(("'); DROP TABLE x", '"%s" {0} \\n'), Variant())
    with Store(folder) as store:
        MatchMode.begin(store, match)
    with Store(folder) as store:
        assert (store.everything(), store.notices) == ([match], [])


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\nas\home\bb\x"), "file:////nas/home/bb/x"),
        (PureWindowsPath(r"\\?\UNC\nas\home\x"), "file:////nas/home/x"),
        (PureWindowsPath(r"\\?\C:\x"), "file:///C:/x"),
        (PureWindowsPath(r"C:\Zoë 100%\x"), "file:///C:/Zo%C3%AB%20100%25/x"),
        (PurePosixPath("/a?b#c"), "file:///a%3Fb%23c"),
    ],
)
def test_a_path_s_uri_names_no_host(path, uri):
    assert uri_of(path) == uri


def test_network_folders_are_told_from_local_ones(tmp_path):
    mounts = tmp_path / "mounts"
    mounts.write_text("a / ext4 rw\nb /mnt/my\\040nas cifs rw\nc /mnt/my\\040nas/usb vfat rw\n")
    remote = [PureWindowsPath(r"\\nas\home\x"), PurePosixPath("/mnt/my nas/bb/x")]
    local = [PureWindowsPath(r"C:\x"), PurePosixPath("/mnt/my nas/usb/x"), PurePosixPath("/x")]
    assert [path for path in remote + local if is_on_network(path, mounts)] == remote


def test_a_file_on_the_network_does_without_a_log(tmp_path, monkeypatch):
    fill(tmp_path, games=2)
    monkeypatch.setattr("game.storage.connections.is_on_network", lambda path: True)
    with Store(tmp_path) as store:
        store.begin(FAIR, Fire(1))
        assert store.database.read("PRAGMA journal_mode") == [("delete",)]
        assert (len(store.everything()), store.notices) == (3, [])
