"""The game on Windows' Python under Wine, played with real keys.

Its name keeps it out of a plain `pytest`: run `pytest tests/wine/play.py`.
"""

import shutil
from contextlib import contextmanager

import pytest

from game.engine import to_code
from tests.helpers.cases import DATA, FAIR
from tests.helpers.desktop import Desktop, wait_for
from tests.helpers.earned import assert_nothing_is_lost
from tests.helpers.real_keys import close, fire, leave, win
from tests.helpers.watched import screen_in
from tests.helpers.windows import installed_windows, windows_path

SCREEN = 1440, 900
NEW_GAME = "--code", to_code(FAIR)


@pytest.fixture(scope="module")
def installed():
    with Desktop(SCREEN) as desktop, installed_windows(desktop) as windows:
        yield windows


@pytest.fixture
def windows(installed):
    installed.set_scaling(100)
    yield installed
    installed.shut_down()


@contextmanager
def playing(windows, *command):
    """Whatever happens within must end the game, which must leave no process behind."""
    with windows.start(*command) as game:
        try:
            yield
            assert game.wait(60) == 0
            wait_for(lambda: not windows.pythons(), "every process to end")
        finally:
            windows.shut_down()
            print(game.stdout.read().decode(errors="replace"))


@pytest.mark.parametrize("place", ["disk", "network"])
def test_a_game_with_a_hint_a_break_and_par(windows, tmp_path, place):
    desktop, log = windows.desktop, tmp_path / "screen"
    windows.share(tmp_path, "nas", "home")
    folder = r"\\nas\home\bb" if place == "network" else windows_path(tmp_path / "bb")
    game = windows.scripts / "python.exe", "-m", "tests.helpers.watched", windows_path(log)

    with playing(windows, *game, "--data-dir", folder, *NEW_GAME):
        desktop.wait_for_title("Black Box - score 0")
        fire(desktop, 21, score=1)
        desktop.xdotool("key", "h")
        wait_for(lambda: "An atom is certain" in screen_in(log), "a hint")
        assert any("worker" in command for command in windows.pythons())
        close(desktop)
    assert list((tmp_path / "bb").glob("*.sqlite3")), screen_in(log)

    with playing(windows, *game, "--data-dir", folder, "--continue"):
        desktop.wait_for_title("Black Box - score 1")
        fire(desktop, 3, score=2)
        win(desktop, score=2)
        desktop.xdotool("key", "space")
        wait_for(lambda: "Review" in screen_in(log), "the result")
        desktop.xdotool("key", "r")
        wait_for(lambda: "which is par" in screen_in(log), "par")
        desktop.xdotool("key", "Escape")
        leave(desktop)


def test_the_records_of_the_store_s_python_move_to_saved_games(windows):
    package = "AppData/Local/Packages/PythonSoftwareFoundation.Python.3.12_qbz5n2kfra8p0"
    old = windows.home / package / "LocalCache/Local/blackbox-game"
    new = windows.home / "Saved Games/blackbox-game"
    shutil.rmtree(new, ignore_errors=True)
    old.mkdir(parents=True, exist_ok=True)
    shutil.copy(DATA / "played-3.sqlite3", old / "blackbox.sqlite3")
    with playing(windows, windows.scripts / "blackbox-game.exe", "--continue"):
        windows.desktop.wait_for_title("Black Box - run, box 6, energy 9")
        close(windows.desktop)
    assert not (old / "blackbox.sqlite3").exists()
    assert_nothing_is_lost(3, new)


@pytest.mark.parametrize("percent", [100, 125, 150, 200])
def test_the_installed_command_fits_the_screen_and_plays(windows, tmp_path, percent):
    desktop, scale = windows.desktop, percent / 100
    windows.set_scaling(percent)
    game = windows.scripts / "blackbox-game.exe"
    with playing(windows, game, "--data-dir", windows_path(tmp_path), *NEW_GAME):
        desktop.wait_for_title("Black Box - score 0")
        left, top, width, height = desktop.area()
        assert width == pytest.approx(min(1100 * scale, SCREEN[0]), rel=0.03)
        assert left >= 0 and left + width <= SCREEN[0]
        assert top >= 31 * scale and top + height <= SCREEN[1]  # Windows' title bar is 31 high
        win(desktop, score=0)
        leave(desktop)
