"""The game as its own process, in a real window, under real clicks."""

import os
import signal
import sys

import psutil
import pytest

from game.engine import Grid
from game.solver import deal
from tests.cases import ROOT
from tests.desktop import MISSING_TOOLS, Desktop, wait_for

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
    desktop.click(stand_in.control("Check").rect.center)
    desktop.wait_for_title("Black Box - solved, score 1")
    desktop.xdotool("key", "Escape")
    desktop.wait_for_title("Black Box")
    desktop.xdotool("key", "q")
    assert game.wait(60) == 0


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


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_full_screen_and_back(desktop, tmp_path):
    def size():
        return desktop.xdotool("getactivewindow", "getwindowgeometry").split()[-1]

    start(desktop, tmp_path)
    desktop.wait_for_title("Black Box")
    for wanted in ("1600x1000", "1100x680"):
        desktop.xdotool("key", "F11")
        wait_for(lambda wanted=wanted: size() == wanted, wanted)
