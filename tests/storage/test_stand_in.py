"""While the file cannot be written, play goes on in a stand-in, which is taken in later."""

import os
import shutil
import sqlite3
import subprocess
import tempfile
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from threading import Lock

import pygame
import pytest

from game.engine.moves import Fire, GiveUp
from game.storage import writer
from game.storage.data_file import DataFile
from game.storage.faults import Fault
from game.storage.folder import FILE_NAME
from game.storage.settings import Settings, load_settings, save_settings
from tests.helpers.cases import FAIR
from tests.helpers.store import Store, fill, leave_a_journal, run_sql

NOT_SAVING = "Games are not being saved"
BESIDE_IT = "Your games are saved beside it"


@pytest.fixture(autouse=True)
def no_patience(monkeypatch):
    monkeypatch.setattr(writer, "_PATIENCE", 0)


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


@contextmanager
def blocked(folder):
    """A file stands where the folder should be."""
    folder.rmdir()
    folder.touch()
    yield
    folder.unlink()


@pytest.fixture
def small_disk(tmp_path):
    mount = ["mount", "-t", "tmpfs", "-o", "size=2m", "tmpfs", tmp_path]
    if not shutil.which("mount") or subprocess.run(mount, capture_output=True).returncode:
        pytest.skip("cannot mount a small file system here")
    yield tmp_path
    subprocess.run(["umount", "--lazy", tmp_path], check=True)


def play_through_the_fault(launch, folder, fault, cause):
    """A win, a game in progress and a setting, all from a launch at which nothing can be saved."""
    with fault:
        player = launch(molecule=FAIR)
        player.fire(1, 2)
        player.wait_for_the_disk()
        assert cause in player.screen
        player.solve()
        player.keys("m n 3 return")
        game, games = player.game, player.context.records.history_length()
    player.wait_for_the_disk()
    assert "The data file works again" in player.screen and cause not in player.screen
    assert not list(folder.glob("*waiting*"))
    with Store(folder) as store:
        *_, won, unfinished = everything = store.everything()
        assert (won.score, won.is_solved, unfinished) == (2, True, game)
        assert load_settings(store.database).muted
    assert len(everything) == games
    return games


@pytest.mark.parametrize("mode", ["NORMAL", "EXCLUSIVE"])
def test_a_file_that_is_locked_at_the_launch(launch, tmp_path, mode):
    fill(tmp_path, games=3)
    cause = f"Another program has locked the data file. {BESIDE_IT}"
    assert play_through_the_fault(launch, tmp_path, locked(tmp_path, mode), cause) == 5


@pytest.mark.parametrize("games", [0, 3])
def test_a_disk_that_is_full_at_the_launch(small_disk, launch, games):
    if games:
        fill(small_disk, games)
    cause = f"The disk is full. {NOT_SAVING}"
    assert play_through_the_fault(launch, small_disk, full(small_disk), cause) == games + 2


def test_a_disk_that_fills_up_in_mid_game(small_disk, launch):
    player = launch(molecule=FAIR)
    with full(small_disk):
        player.keys("x " * 9)
        player.wait_for_the_disk()
        assert "The disk is full" in player.screen
    player.fire(2)
    player.wait_for_the_disk()
    with Store(small_disk) as store:
        assert store.everything() == [player.game]


def test_a_folder_that_cannot_be_made_until_later(launch, tmp_path):
    cause = f"The data file cannot be written. {NOT_SAVING}"
    play_through_the_fault(launch, tmp_path, blocked(tmp_path), cause)


def test_each_new_fault_gets_a_notice_and_the_last_move_is_saved_on_leaving(launch, tmp_path):
    player = launch(molecule=FAIR)
    for move in (lambda: player.fire(1), player.solve):
        player.wait_for_the_disk()
        player.wait(15)
        assert not player.context.notices.current
        with locked(tmp_path):
            move()
            player.wait_for_the_disk()
            assert BESIDE_IT in player.screen
    assert launch("--continue").scene_name == "Menu"


@pytest.mark.parametrize("how", ["key", "window"])
def test_quitting_with_unsaved_work_asks_first(launch, tmp_path, how):
    def ask_to_quit():
        player.keys("ctrl+q") if how == "key" else player.post(pygame.QUIT)
        player.frame()

    with blocked(tmp_path):
        player = launch(molecule=FAIR)
        player.keys("1 return leave")
        ask_to_quit()
        assert player.app.is_running and "Quit without saving?" in player.screen
        player.leave()
        assert player.app.is_running
        ask_to_quit()
        player.keys("y")
        assert not player.app.is_running


def test_quitting_does_not_ask_once_the_fault_has_cleared(launch, tmp_path):
    with blocked(tmp_path):
        player = launch(molecule=FAIR)
        player.keys("1 return leave")
        player.wait_for_the_disk()
    player.keys("ctrl+q")
    assert not player.app.is_running
    assert launch("--continue").game.score == 1


def test_a_game_left_and_resumed_while_unsaved_is_still_one_game(tmp_path):
    fill(tmp_path, games=1)
    with Store(tmp_path) as store:
        with locked(tmp_path):
            store.begin(FAIR, Fire(1))
            resumed = store.resume()
            store.play(resumed, Fire(2))
        assert store.everything()[1:] == [resumed.game]
        assert not (store.database.trouble or store.entry(resumed).was_seen)


def test_play_on_a_locked_file_outlasts_restarts_and_is_taken_in_at_the_next(launch, tmp_path):
    path = fill(tmp_path, games=2)
    with locked(tmp_path):
        player = launch(molecule=FAIR)
        player.keys("1 return m ctrl+q")
        assert not player.app.is_running
        player = launch("--continue")
        assert player.context.settings.muted and player.context.records.history_length() == 3
        player.fire(2)
        game = player.game
        launch(folder=tmp_path / "elsewhere")
    assert run_sql(path, "SELECT count(*) FROM saves") == [(2,)]
    with Store(tmp_path) as store:
        assert (store.everything()[2:], store.notices, store.settings.muted) == ([game], [], True)
    assert run_sql(path, "SELECT max(moves), count(*) FROM saves WHERE score = 2") == [(2, 1)]
    assert not list(tmp_path.glob("*waiting*"))


def test_play_beside_a_newer_file_is_taken_in_once_that_can_be_read(tmp_path):
    path = fill(tmp_path, games=2)
    ((version,),) = run_sql(path, "PRAGMA user_version")
    run_sql(path, "PRAGMA user_version = 99")
    untouched = path.read_bytes()
    with Store(tmp_path) as store:
        store.begin(FAIR, Fire(1))
    with Store(tmp_path) as store:
        game = store.play(store.resume(), GiveUp()).game
        assert [(each.fault, each.has_stand_in) for each in store.notices] == [
            (Fault.NEWER_VERSION, True)
        ]
    assert path.read_bytes() == untouched
    run_sql(path, f"PRAGMA user_version = {version}")
    with Store(tmp_path) as store:
        assert store.everything()[2:] == [game]
        assert store.records.history(0, 9)[0].outcome is game.outcome


def test_two_windows_share_the_stand_in(tmp_path):
    fill(tmp_path, games=1)
    with Store(tmp_path) as first, Store(tmp_path) as second:
        with locked(tmp_path):
            first.begin(FAIR, Fire(1))
            first.database.catch_up()
            game = second.play(second.resume(), Fire(2)).game
            assert second.everything()[1:] == first.everything()[1:] == [game]
        assert first.everything()[1:] == second.everything()[1:] == [game]


def test_a_stand_in_that_is_taken_in_twice_adds_nothing(tmp_path):
    fill(tmp_path, games=1)
    with locked(tmp_path), Store(tmp_path) as store:
        store.begin(FAIR, Fire(1))
    (stand_in,) = tmp_path.glob("*waiting*")
    left_behind = stand_in.read_bytes()
    with Store(tmp_path) as store:
        game = store.play(store.resume(), Fire(2)).game
    stand_in.write_bytes(left_behind)
    with Store(tmp_path) as store:
        assert store.everything()[1:] == [game]


def test_a_move_does_not_wait_for_the_writer(tmp_path, monkeypatch):
    with Store(tmp_path) as store:
        disk, write = Lock(), DataFile.write
        monkeypatch.setattr(DataFile, "write", lambda *given: disk.acquire() and write(*given))
        disk.acquire()
        mode = store.begin(FAIR, Fire(1), Fire(2), GiveUp())
        assert store.entry(mode).score == mode.game.score
        assert not (tmp_path / FILE_NAME).exists()
        monkeypatch.undo()
        disk.release()


@pytest.mark.skipif(not hasattr(os, "seteuid"), reason="needs POSIX permissions")
@pytest.mark.parametrize("was_killed", [False, True])
def test_a_read_only_folder_shows_its_history(tmp_path, was_killed):
    user = os.geteuid()
    with tempfile.TemporaryDirectory() as folder:  # which, unlike tmp_path, others may reach
        with Store(tmp_path) as store:
            game = store.begin(FAIR, Fire(1)).game
            save_settings(store.database, Settings(), Settings(tutorial_offered=True))
        if was_killed:
            leave_a_journal(tmp_path / FILE_NAME)
        for file in tmp_path.glob(f"{FILE_NAME}*"):
            shutil.copy(file, folder)
        Path(folder).chmod(0o555)
        os.seteuid(user or 65534)  # root may write anywhere
        try:
            with Store(Path(folder)) as store:
                assert store.everything() == [game]
                assert load_settings(store.database).tutorial_offered
                store.play(store.resume(), Fire(2))
                assert store.records.history(0, 9)[0].score == 2
                told = [(notice.fault, notice.has_stand_in) for notice in store.notices]
                assert told == [(Fault.READ_ONLY, False)]
        finally:
            os.seteuid(user)
