"""Launch and memory beside Simon Tatham's Black Box, from Debian's `sgt-puzzles`."""

import compileall
import sys
import tempfile
import time
from statistics import median

import psutil

from benchmarks.figures import Figure
from tests.helpers.cases import ROOT
from tests.helpers.desktop import Desktop, running

LAUNCHES = 15
SETTLING = 3  # seconds; by then the solver's process has started


def figures():
    compileall.compile_dir(ROOT / "game", quiet=1)  # as an installer does
    with Desktop() as desktop, tempfile.TemporaryDirectory() as folder:
        desktop.environment.update(SDL_AUDIODRIVER="dummy", NO_AT_BRIDGE="1")
        ours = sys.executable, ROOT / "main.py", "--data-dir", folder, "--atoms", "5"
        games = {
            "this game": (ours, "Black Box - score 0"),
            "Simon Tatham's": (["/usr/games/sgt-blackbox"], "Black Box"),
        }
        rounds = [[launch(desktop, *game) for game in games.values()] for _ in range(LAUNCHES)]
    for name, launches in zip(games, zip(*rounds, strict=True), strict=True):
        spent, window, others = map(median, zip(*launches, strict=True))
        yield Figure(f"launch to a dealt game, {name}", spent, " ms")
        remark = f"and {others:.0f} in the solver's process" if others else ""
        yield Figure(f"memory at the start, {name}", window, " MiB", remark=remark)


def launch(desktop, command, title):
    """The milliseconds until it has its title, and the MiB of its process and of its children."""
    start = time.perf_counter()
    with running(command, env=desktop.environment) as game:
        desktop.wait_for_title(title)
        spent = 1000 * (time.perf_counter() - start)
        time.sleep(SETTLING)
        window = psutil.Process(game.pid)
        own, *others = (each.memory_info().rss / 2**20 for each in (window, *window.children()))
    return spent, own, sum(others)
