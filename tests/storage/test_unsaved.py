"""While the file cannot be written, play goes on, and is saved as soon as it can be."""

import os
import shutil
import sqlite3
import subprocess
import tempfile
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import pygame
import pytest

from game.engine.moves import Fire
from game.storage import database
from game.storage.database import FILE_NAME
from game.storage.faults import Fault
from game.storage.settings import Settings, load_settings, save_settings
from tests.helpers.cases import FAIR
from tests.helpers.store import Store, fill

NOT_SAVING = "Games are not being saved"


@pytest.fixture(autouse=True)
def no_patience(monkeypatch):
    monkeypatch.setattr(database, "_OPENING_PATIENCE", 0)
    monkeypatch.setattr(database, "_PLAYING_PATIENCE_MS", 0)


@contextmanager
def locked(folder, mode="NORMAL"):
    with closing(sqlite3.connect(folder / FILE_NAME, isolation_level=None)) as other:
        other.execute(f"PRAGMA locking_mode = {mode}")
        other.execute("BEGIN EXCLUSIVE")
        yield


@contextmanager
def full(folder):
    ballast = folder / "ballast"
    with suppress(OSError), ballast.open("wb", buffering=0) as file:
        while True:
            file.write(bytes(4096))
    yield
    ballast.unlink()


@pytest.fixture
def small_disk(tmp_path):
    mount = ["mount", "-t", "tmpfs", "-o", "size=2m", "tmpfs", tmp_path]
    if not shutil.which("mount") or subprocess.run(mount, capture_output=True).returncode:
        pytest.skip("cannot mount a small file system here")
    yield tmp_path
    subprocess.run(["umount", "--lazy", tmp_path], check=True)


def play_through_the_fault(launch, fault, cause):
    """A win, a game in progress and a setting, all from a launch at which nothing can be saved."""
    with fault:
        player = launch(molecule=FAIR)
        player.fire(1, 2)
        assert f"{NOT_SAVING}: {cause}" in player.screen
        player.solve()
        player.keys("m n 3 return")
        game, games = player.game, player.context.records.history_length()
    player.wait(3)
    assert "Saving works again" in player.screen and NOT_SAVING not in player.screen
    with Store(player.context.database.path.parent) as store:
        *_, won, unfinished = everything = store.everything()
        assert (won.score, won.is_solved, unfinished) == (2, True, game)
        assert load_settings(store.database).muted
    assert len(everything) == games
    return games


@pytest.mark.parametrize("mode", ["NORMAL", "EXCLUSIVE"])
def test_a_file_that_is_locked_at_the_launch(launch, tmp_path, mode):
    fill(tmp_path, games=3)
    assert play_through_the_fault(launch, locked(tmp_path, mode), "another program") == 5


@pytest.mark.parametrize("games", [0, 3])
def test_a_disk_that_is_full_at_the_launch(small_disk, launch, games):
    if games:
        fill(small_disk, games)
    assert play_through_the_fault(launch, full(small_disk), "the disk is full") == games + 2


def test_a_disk_that_fills_up_in_mid_game(small_disk, launch):
    player = launch(molecule=FAIR)
    with full(small_disk):
        player.keys("x " * 9)
        assert "the disk is full" in player.screen
    player.fire(2)
    with Store(small_disk) as store:
        assert store.everything() == [player.game]


def test_a_folder_that_cannot_be_made_until_later(launch, tmp_path):
    @contextmanager
    def in_the_way():
        tmp_path.rmdir()
        tmp_path.touch()
        yield
        tmp_path.unlink()

    play_through_the_fault(launch, in_the_way(), "the data folder cannot be written")


def test_each_new_fault_gets_a_notice_and_the_last_move_is_saved_on_leaving(launch, tmp_path):
    player = launch(molecule=FAIR)
    for move in (lambda: player.fire(1), player.solve):
        player.wait(15)
        assert not player.context.notices.current
        with locked(tmp_path):
            move()
            assert NOT_SAVING in player.screen
    assert launch("--continue").scene_name == "Menu"


@pytest.mark.parametrize("how", ["key", "window"])
def test_quitting_with_unsaved_work_asks_first(launch, tmp_path, how):
    def ask_to_quit():
        player.keys("ctrl+q") if how == "key" else player.post(pygame.QUIT)
        player.frame()

    player = launch(molecule=FAIR)
    with locked(tmp_path):
        player.keys("1 return leave")
        ask_to_quit()
        assert player.app.is_running and "Quit without saving?" in player.screen
        player.leave()
        assert player.app.is_running
        ask_to_quit()
        player.keys("y")
        assert not player.app.is_running


def test_quitting_does_not_ask_once_the_fault_has_cleared(launch, tmp_path):
    player = launch(molecule=FAIR)
    with locked(tmp_path):
        player.keys("1 return leave")
    player.keys("ctrl+q")
    assert not player.app.is_running
    assert launch("--continue").game.score == 1


def test_a_game_left_and_resumed_while_unsaved_is_still_one_game(tmp_path):
    with Store(tmp_path) as store:
        with locked(tmp_path):
            store.begin(FAIR, Fire(1))
            resumed = store.resume()
            store.play(resumed, Fire(2))
        assert store.database.retry()
        assert store.everything() == [resumed.game]
        assert not store.entry(resumed).was_seen


@pytest.mark.skipif(not hasattr(os, "seteuid"), reason="needs POSIX permissions")
@pytest.mark.parametrize("was_killed", [False, True])
def test_a_read_only_folder_shows_its_history(tmp_path, was_killed):
    user = os.geteuid()
    with tempfile.TemporaryDirectory() as folder:  # which, unlike tmp_path, others may reach
        with Store(tmp_path) as store:
            game = store.begin(FAIR, Fire(1)).game
            save_settings(store.database, Settings(), Settings(tutorial_offered=True))
            if was_killed:
                shutil.copy(tmp_path / f"{FILE_NAME}-wal", folder)
            else:
                store.database.close()
            shutil.copy(tmp_path / FILE_NAME, folder)
        Path(folder).chmod(0o555)
        os.seteuid(user or 65534)  # root may write anywhere
        try:
            with Store(Path(folder)) as store:
                assert store.everything() == [game]
                assert load_settings(store.database).tutorial_offered
                store.play(store.resume(), Fire(2))
                assert store.records.history(0, 9)[0].score == 2
                assert [notice.fault for notice in store.notices] == [Fault.READ_ONLY]
        finally:
            os.seteuid(user)
