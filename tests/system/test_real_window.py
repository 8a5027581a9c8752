"""The game as its own process, in a real window, under real clicks."""

import os
import signal
import sqlite3
import sys
import time
from contextlib import closing

import psutil
import pytest

from game.engine import Grid
from game.engine.moves import Fire, Note, ToggleMarble, ToggleNote, Undo
from game.scenes.panels.parts import CHECK
from game.solver import deal
from game.storage.folder import FILE_NAME
from tests.helpers.cases import ROOT
from tests.helpers.desktop import MISSING_TOOLS, Desktop, wait_for
from tests.helpers.store import Store, fill, run_sql
from tests.helpers.watched import screen_in

pytestmark = pytest.mark.skipif(
    bool(MISSING_TOOLS) and not os.environ.get("CI"),
    reason=f"needs {', '.join(MISSING_TOOLS)}",
)


@pytest.fixture
def desktop():
    with Desktop() as desktop:
        yield desktop


def start(desktop, folder, *flags):
    return desktop.start(sys.executable, ROOT / "main.py", "--data-dir", folder, *flags)


def test_a_whole_game_by_mouse(desktop, launch, tmp_path):
    stand_in = launch("--seed", "7", folder=tmp_path / "stand-in")  # says where things are
    game = start(desktop, tmp_path, "--seed", "7")
    desktop.wait_for_title("Black Box - score 0")
    desktop.click(stand_in.port(21))
    desktop.wait_for_title("Black Box - score 1")
    for atom in deal(Grid(), 4, seed=7).atoms:
        desktop.click(stand_in.square(atom))
    desktop.click(stand_in.control(CHECK).rect.center)
    desktop.wait_for_title("Black Box - solved, score 1")
    desktop.xdotool("key", "Escape", "q")
    desktop.wait_for_title("Black Box")
    desktop.xdotool("key", "ctrl+q")
    assert game.wait(60) == 0


@pytest.mark.sweep
@pytest.mark.parametrize("ending", ["SIGKILL", "SIGHUP", "SIGTERM", "SIGINT"])
def test_however_it_ends_the_game_is_kept_and_no_process_is_left(desktop, tmp_path, ending):
    game = start(desktop, tmp_path, "--seed", "7")
    desktop.wait_for_title("Black Box - score 0")
    desktop.xdotool("key", "h", "2", "1", "KP_Enter")
    desktop.wait_for_title("Black Box - score 1")
    desktop.xdotool("key", "h")
    (solver,) = wait_for(psutil.Process(game.pid).children, "the solver")
    game.send_signal(getattr(signal, ending))
    game.wait(60)
    wait_for(lambda: has_ended(solver), "the solver to end")

    start(desktop, tmp_path, "--continue")
    desktop.wait_for_title("Black Box - score 1")


def test_when_the_x_server_ends_the_one_file_holds_the_game(desktop, tmp_path):
    game = start(desktop, tmp_path, "--seed", "7")
    desktop.wait_for_title("Black Box - score 0")
    desktop.xdotool("key", "2", "1", "KP_Enter")
    desktop.wait_for_title("Black Box - score 1")
    wait_for((tmp_path / "daily-copies").exists, "the move to be stored")
    desktop.server.terminate()
    game.wait(60)
    assert [file.name for file in tmp_path.glob("blackbox*")] == [FILE_NAME]
    assert run_sql(tmp_path / FILE_NAME, "SELECT move FROM moves") == [('["fire",21]',)]


@pytest.mark.parametrize("fault", ["locked", "no folder"])
def test_sigterm_asks_no_question(desktop, tmp_path, fault):
    path = fill(tmp_path, games=1)
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        game = start(desktop, tmp_path if fault == "locked" else path / "x", "--seed", "7")
        desktop.wait_for_title("Black Box - score 0")
        desktop.xdotool("key", "2", "1", "KP_Enter")
        desktop.wait_for_title("Black Box - score 1")
        game.terminate()
        assert game.wait(60) == 0
    with Store(tmp_path) as store:
        assert len(store.everything()) == 1 + (fault == "locked")


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def wait_for_size(desktop, *size):
    wait_for(lambda: desktop.area()[2:] == size, f"a window of {size}")


def wait_until_maximised(desktop):
    def is_maximised():
        area = desktop.area()
        return area and area[2] == 1600 and 900 < area[3] < 1000

    wait_for(is_maximised, "a maximised window")


def fire(desktop, port, score):
    """Which also proves that the game has seen everything before it."""
    desktop.xdotool("key", *str(port), "Return")
    desktop.wait_for_title(f"Black Box - score {score}")


def quit_and_continue(desktop, game, folder, score):
    game.terminate()
    game.wait(60)
    game = start(desktop, folder, "--continue")
    desktop.wait_for_title(f"Black Box - score {score}")
    return game


def test_full_screen_and_back(desktop, tmp_path):
    start(desktop, tmp_path)
    desktop.wait_for_title("Black Box")
    for size in ((1600, 1000), (1100, 680)):
        desktop.xdotool("key", "F11")
        wait_for_size(desktop, *size)


def test_f11_keeps_in_step_with_the_window_manager(desktop, tmp_path):
    start(desktop, tmp_path, "--seed", "7")
    desktop.wait_for_title("Black Box - score 0")
    fire(desktop, 1, score=1)
    before = desktop.area()
    desktop.full_screen("add")
    wait_for_size(desktop, 1600, 1000)
    fire(desktop, 2, score=2)
    desktop.xdotool("key", "F11")
    wait_for(lambda: desktop.area() == before, f"a window at {before}")
    desktop.xdotool("key", "F11")
    wait_for_size(desktop, 1600, 1000)
    fire(desktop, 3, score=3)
    desktop.full_screen("remove")
    wait_for(lambda: desktop.area() == before, f"a window at {before}")
    fire(desktop, 4, score=4)
    desktop.xdotool("key", "F11")
    wait_for_size(desktop, 1600, 1000)


def test_it_opens_though_the_work_area_is_off_the_screen(desktop, tmp_path):
    desktop.set_root_property("_NET_WORKAREA", "32c", "1600,0,1920,1050")
    start(desktop, tmp_path)
    desktop.wait_for_title("Black Box")
    assert desktop.area()[2:] == (1100, 680)


def test_on_a_dense_desktop_it_is_as_large_at_each_launch(tmp_path):
    with Desktop((3840, 2160)) as desktop:
        desktop.set_root_property("RESOURCE_MANAGER", "8s", "Xft.dpi: 192")
        game = start(desktop, tmp_path, "--seed", "7")
        desktop.wait_for_title("Black Box - score 0")
        fire(desktop, 1, score=1)
        assert desktop.area()[2:] == (2200, 1360)
        quit_and_continue(desktop, game, tmp_path, score=1)
        assert desktop.area()[2:] == (2200, 1360)


def test_a_maximised_window_comes_back_from_full_screen_as_it_was(desktop, tmp_path):
    start(desktop, tmp_path, "--seed", "7")
    desktop.wait_for_title("Black Box - score 0")
    desktop.maximise()
    wait_until_maximised(desktop)
    desktop.xdotool("key", "F11")
    wait_for_size(desktop, 1600, 1000)
    desktop.xdotool("key", "F11")
    wait_until_maximised(desktop)
    fire(desktop, 1, score=1)
    desktop.maximise("remove")
    wait_for_size(desktop, 1100, 680)
    wait_for(lambda: min(desktop.area()[:2]) > 100, "the window to leave the corner")


@pytest.mark.sweep
def test_size_maximised_and_full_screen_are_each_remembered(desktop, tmp_path):
    game = start(desktop, tmp_path, "--seed", "7")
    desktop.wait_for_title("Black Box - score 0")
    desktop.xdotool("getactivewindow", "windowsize", 900, 640)
    wait_for_size(desktop, 900, 640)
    fire(desktop, 1, score=1)
    desktop.maximise()
    wait_until_maximised(desktop)
    window = desktop.xdotool("getactivewindow")
    desktop.xdotool("windowminimize", "--sync", window, "windowactivate", "--sync", window)
    fire(desktop, 2, score=2)

    game = quit_and_continue(desktop, game, tmp_path, score=2)
    wait_until_maximised(desktop)
    desktop.xdotool("key", "F11")
    wait_for_size(desktop, 1600, 1000)

    game = quit_and_continue(desktop, game, tmp_path, score=2)
    wait_for_size(desktop, 1600, 1000)
    desktop.xdotool("key", "F11")
    wait_until_maximised(desktop)
    desktop.maximise("remove")
    wait_for_size(desktop, 900, 640)


@pytest.mark.sweep
@pytest.mark.parametrize("screen", [(1024, 600), (760, 500)])
def test_the_window_fits_a_small_desktop(tmp_path, screen):
    with Desktop(screen) as desktop:
        start(desktop, tmp_path)
        desktop.wait_for_title("Black Box")
        left, top, width, height = desktop.area()
        assert left >= 0 and top >= 20 and left + width <= screen[0] and top + height <= screen[1]


SHIFT, ENTER, HOME, SPACE, NUM_LOCK = "50", "36", "110", "65", "77"
QUESTION_KEYS = {"us": "61", "fr": "58", "de": "20", "ru": "16", "ca": "15", "es": "20", "cz": "59"}


@pytest.mark.sweep
@pytest.mark.parametrize("layout", QUESTION_KEYS)
def test_digits_notes_and_the_keypad_on_any_layout(desktop, launch, tmp_path, layout):
    desktop.run("setxkbmap", layout)
    game = start(desktop, tmp_path, "--seed", "7")
    desktop.wait_for_title("Black Box - score 0")
    three, four, keypad_down_or_2, keypad_right = "12", "13", "88", "85"
    desktop.type_by_place(three, ENTER, f"{SHIFT}+{four}", ENTER)
    desktop.type_by_place(HOME, keypad_down_or_2, keypad_right, f"{SHIFT}+{QUESTION_KEYS[layout]}")
    desktop.type_by_place(NUM_LOCK, keypad_down_or_2, ENTER)
    desktop.wait_for_title("Black Box - score 3")
    game.terminate()
    game.wait(60)
    assert tuple(launch("--continue").game.moves) == (
        Fire(3),
        Fire(4),
        ToggleNote((1, 1), Note.MAYBE),
        Fire(2),
    )


def test_a_field_takes_each_key_once_in_its_layout_and_repeats(desktop, tmp_path):
    desktop.run("setxkbmap", "fr")
    log = tmp_path / "screen"
    desktop.start(
        sys.executable, "-m", "tests.helpers.watched", log, "--data-dir", tmp_path, cwd=ROOT
    )
    desktop.wait_for_title("Black Box")
    desktop.xdotool("key", "Escape", "w", "Tab")
    wait_for(lambda: "Hides first" in screen_in(log), "the names")
    desktop.type_by_place("11", f"{SHIFT}+12", SPACE, f"{SHIFT}+58")
    desktop.xdotool("keydown", "x")
    wait_for(lambda: "Hides first é3 ?xxx" in screen_in(log), "the name")


def test_nothing_is_lost_while_the_loop_stands_still(desktop, tmp_path):
    """As it does on Windows, while the window is being dragged."""
    game = start(desktop, tmp_path, "--seed", "7")
    desktop.wait_for_title("Black Box - score 0")
    fire(desktop, 1, score=1)
    game.send_signal(signal.SIGSTOP)
    desktop.xdotool("key", "2", "Return", "getactivewindow", "windowmove", 50, 50)
    desktop.xdotool("key", "3", "Return")
    game.send_signal(signal.SIGCONT)
    desktop.wait_for_title("Black Box - score 3")


@pytest.mark.sweep
def test_the_window_opens_where_it_was_left_and_leaves_compositing_on(desktop, tmp_path):
    game = start(desktop, tmp_path, "--seed", "7")
    desktop.wait_for_title("Black Box - score 0")
    centred = desktop.area()
    desktop.xdotool("getactivewindow", "windowmove", 60, 90)
    wait_for(lambda: desktop.area() != centred, "the window to move")
    fire(desktop, 1, score=1)
    moved = desktop.area()
    for _ in range(2):
        game = quit_and_continue(desktop, game, tmp_path, score=1)
        wait_for(lambda: desktop.area() == moved, f"a window at {moved}", seconds=10)
    properties = desktop.run("xprop", "-id", desktop.xdotool("getactivewindow"))
    assert "WM_NAME" in properties and "BYPASS_COMPOSITOR" not in properties


@pytest.mark.parametrize("way", [[ROOT / "main.py"], ["-m", "game"]])
def test_the_window_s_class_is_the_same_however_it_is_started(desktop, tmp_path, way):
    desktop.start(sys.executable, *way, "--data-dir", tmp_path, cwd=ROOT)
    desktop.wait_for_title("Black Box")
    assert desktop.window_class() == ["blackbox-game"] * 2


def test_caps_lock_as_control(desktop, launch, tmp_path):
    desktop.run("setxkbmap", "-option", "caps:ctrl_modifier")
    game = start(desktop, tmp_path, "--seed", "7", "--atoms", "1")
    desktop.wait_for_title("Black Box - score 0")
    caps_lock, c, z = "66", "54", "52"
    desktop.type_by_place(HOME, SPACE, f"{caps_lock}+{c}", f"{caps_lock}+{z}")
    fire(desktop, 1, score=1)
    game.terminate()
    game.wait(60)
    assert tuple(launch("--continue").game.moves) == (ToggleMarble((0, 0)), Undo(), Fire(1))


def test_the_click_that_raises_the_window_fires_nothing(desktop, launch, tmp_path):
    port = launch("--seed", "7", folder=tmp_path / "stand-in").port(3)
    game = start(desktop, tmp_path, "--seed", "7")
    desktop.wait_for_title("Black Box - score 0")
    window = desktop.xdotool("getactivewindow")
    other = "import pygame as p, time; w = p.Window('Other', (50, 50), (0, 0)); time.sleep(60)"
    desktop.callback(desktop.start(sys.executable, "-c", other).kill)
    desktop.wait_for_title("Other")
    desktop.xdotool("sleep", 0.5, "mousemove", "--window", window, *port, "click", 1)
    desktop.wait_for_title("Black Box - score 0")
    fire(desktop, 1, score=1)
    game.terminate()
    game.wait(60)
    assert tuple(launch("--continue").game.moves) == (Fire(1),)


def test_the_enter_that_closes_another_window_fires_nothing(desktop, launch, tmp_path):
    game = start(desktop, tmp_path, "--seed", "7")
    desktop.wait_for_title("Black Box - score 0")
    desktop.xdotool("key", "Home", "Up")
    other = "import pygame as p; w = p.Window('Other')\nwhile p.event.wait().type != p.KEYDOWN: 0"
    desktop.start(sys.executable, "-c", other)
    desktop.wait_for_title("Other")
    desktop.xdotool("sleep", 0.5, "keydown", "Return", "sleep", 1.5, "keyup", "Return")
    desktop.xdotool("key", "Home", "space")
    fire(desktop, 1, score=1)
    game.terminate()
    game.wait(60)
    assert tuple(launch("--continue").game.moves) == (ToggleMarble((0, 0)), Fire(1))


def test_a_match_by_message_between_two_windows_through_the_clipboard(desktop, tmp_path):
    def keys(words, until):
        desktop.xdotool("key", "--delay", "120", *words.split())
        desktop.wait_for_title(f"Black Box{until}")

    def take_the_lid_down(folder, sent):
        """Hide one atom at the top left, and wait for the message to be stored as sent."""
        keys("Home space c", " - two players")
        query = f"""SELECT 1 FROM moves WHERE move = '["send",{sent}]'"""
        wait_for(lambda: run_sql(folder / FILE_NAME, query), "the message")

    def turn_to(window):
        desktop.xdotool("windowactivate", "--sync", window)
        time.sleep(1)  # a key that comes with the focus is taken for a stray

    start(desktop, tmp_path / "ana", "--friend", "--size", "4", "--atoms", "1")
    desktop.wait_for_title("Black Box - two players")
    ana = desktop.xdotool("getactivewindow")
    turn_to(ana)
    take_the_lid_down(tmp_path / "ana", 0)
    start(desktop, tmp_path / "ben")
    desktop.wait_for_title("Black Box")
    ben = desktop.xdotool("getactivewindow")
    turn_to(ben)
    keys("ctrl+v", " - two players")
    keys("Return", " - score 0")
    keys("2 Return Home space c", " - solved, score 1")
    keys("n", " - two players")
    take_the_lid_down(tmp_path / "ben", 1)
    turn_to(ana)
    keys("ctrl+v Return n n", " - score 0")
    keys("Home space c", " - solved, score 0")
    keys("n", " - two players")
    turn_to(ben)
    keys("ctrl+v Return n n", " - two players")
    query = """SELECT 1 FROM saves WHERE details LIKE '%"ending":"lost"%'"""
    wait_for(lambda: run_sql(tmp_path / "ben" / FILE_NAME, query), "the end of the match")
