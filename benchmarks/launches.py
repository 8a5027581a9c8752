"""The launch, beside a bare window and Simon Tatham's Black Box from Debian's `sgt-puzzles`."""

import compileall
import subprocess
import sys
import tempfile
import time
from statistics import median

import psutil

from benchmarks.figures import Figure
from tests.helpers.cases import ROOT
from tests.helpers.desktop import running

LAUNCHES = 21
LAUNCHES_BESIDE_TATHAMS = 5
SETTLING = 2  # seconds; by then the solver's process has started

# Each prints a line once its first frame is up. The bare one takes the same fast path to X11.
BARE = """
import os, pygame
os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
pygame.display.init()
window = pygame.Window("Bare", (1100, 680))
pygame.event.get()
window.get_surface().fill("black")
window.flip()
print(flush=True)
"""
GAME = """
from game import app, cli
def first_frame(self):
    self.window.show = lambda canvas, show=self.window.show: (show(canvas), print(flush=True))
    self.run_frame(0)
app.App.run = first_frame
cli.main()
"""


def figures(desktop):
    compileall.compile_dir(ROOT / "game", quiet=1)  # as an installer does
    with tempfile.TemporaryDirectory() as folder:
        yield from beside_a_bare_window(desktop, folder)
        yield from beside_tathams(desktop, folder)


def beside_a_bare_window(desktop, folder):
    commands = {
        "bare": [BARE],
        "the menu": [GAME, "--data-dir", folder],
        "a dealt game": [GAME, "--data-dir", folder, "--atoms", "5"],
    }
    rounds = [[first_frame(desktop, *each) for each in commands.values()] for _ in range(LAUNCHES)]
    bare, *others = map(median, zip(*rounds, strict=True))
    for name, spent in zip(list(commands)[1:], others, strict=True):
        name = f"launch to {name}, against a bare window"
        yield Figure(name, spent / bare, "×", 2, f"{spent:.0f} ms against {bare:.0f}")


def first_frame(desktop, *arguments):
    start, command = time.perf_counter(), [sys.executable, "-c", *arguments]
    with subprocess.Popen(
        command, cwd=ROOT, env=desktop.environment, stdout=subprocess.PIPE
    ) as process:
        assert process.stdout.readline()
        return 1000 * (time.perf_counter() - start)


def beside_tathams(desktop, folder):
    ours = sys.executable, ROOT / "main.py", "--data-dir", folder, "--atoms", "5"
    games = (ours, "Black Box - score 0"), (["/usr/games/sgt-blackbox"], "Black Box")
    rounds = [[titled(desktop, *game) for game in games] for _ in range(LAUNCHES_BESIDE_TATHAMS)]
    (spent, size), (his_spent, his_size) = (
        map(median, zip(*launches, strict=True)) for launches in zip(*rounds, strict=True)
    )
    remark = f"{spent:.0f} ms against {his_spent:.0f}"
    yield Figure("launch, against Tatham's game", spent / his_spent, "×", remark=remark)
    remark = f"{size:.0f} MiB against {his_size:.0f}"
    yield Figure("memory at the start, against Tatham's game", size / his_size, "×", remark=remark)


def titled(desktop, command, title):
    """The milliseconds until it has its title, and the MiB of all its processes soon after."""
    start = time.perf_counter()
    with running(command, env=desktop.environment) as game:
        desktop.wait_for_title(title)
        spent = 1000 * (time.perf_counter() - start)
        time.sleep(SETTLING)
        window = psutil.Process(game.pid)
        return spent, sum(each.memory_info().rss for each in (window, *window.children())) / 2**20
