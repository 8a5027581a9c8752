"""Frames, waits, idling and memory in a real window, on a private X server."""

import json
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median

import psutil

from benchmarks.figures import Figure, percentile
from game.storage.settings import Speed
from tests.helpers.cases import ROOT
from tests.helpers.desktop import MISSING_TOOLS, Desktop, running
from tests.helpers.driver import ALL_THAT_IS_TAUGHT
from tests.helpers.store import Store

RUNS = 3
A_FRAME = 16.7  # milliseconds, at 60 Hz
IDLE_SECONDS = 15


@contextmanager
def private_desktop():
    if MISSING_TOOLS:
        sys.exit(f"The window's figures need {', '.join(MISSING_TOOLS)}.")
    with Desktop((1400, 900)) as desktop:
        desktop.environment.update(PYGAME_HIDE_SUPPORT_PROMPT="1", NO_AT_BRIDGE="1")
        yield desktop


def part(desktop, *arguments):
    """What a function of `frames.py` returns, in a fresh process."""
    command = [sys.executable, "-m", "benchmarks.frames", *map(str, arguments)]
    return json.loads(subprocess.check_output(command, cwd=ROOT, env=desktop.environment))


def runs_of(desktop, *arguments):
    """The same frames several times, so that a median can drop a shared machine's hiccups."""
    return [part(desktop, *arguments) for _ in range(RUNS)]


def new_boards(desktop):
    for name, size in (("8×8", "8x8"), ("the hexagon", "hex")):
        spent = median(runs_of(desktop, "new_board", size))
        yield Figure(f"a new board's first frame, {name}", spent, " ms", A_FRAME)


def busy_frames(desktop, name, most, *other):
    """Those of 8×8, and of some `other` part against them."""
    turns = [(part(desktop, "busiest", "8x8", 5), part(desktop, *other)) for _ in range(RUNS)]
    plain, spent = map(busiest, zip(*turns, strict=True))
    yield Figure("a busy frame on 8×8", plain, " ms", A_FRAME)
    yield Figure(f"a busy frame {name}, against 8×8", spent / plain, "×", most, f"{spent:.1f} ms")


def busiest(runs):
    """The worst animation's 99th percentile."""
    animations = (zip(*(run[name] for run in runs), strict=False) for name in runs[0])
    return max(percentile(list(map(median, frames)), 0.99) for frames in animations)


def every_screen(desktop):
    runs = zip(*runs_of(desktop, "every_scene"), strict=True)
    screens = [(median(spent for _, spent in same), same[0][0]) for same in runs]
    spent, screen = max(screens)
    late = sum(spent > A_FRAME for spent, _ in screens)
    remark = f"on the way to “{screen}”; {late} of {len(screens)} screens miss"
    yield Figure("the longest frame on any screen", spent, " ms", A_FRAME, remark)


def large_boxes(desktop):
    games = [part(desktop, "waits", size, 1) for size in ("12x20", "20x20")]
    targets = {"a hint": 0.5, "the result": 0.1, "the review's first point": 2, "Play again": 0.1}
    for wait, most in targets.items():
        smaller, larger = (game[wait] for game in games)
        name, remark = f"the wait for {wait} on 20×20", f"{smaller:.2f} on 12×20"
        yield Figure(name, larger, " s", most, remark)


def long_game(desktop):
    longest, seconds = part(desktop, "resuming")
    name = "the longest frame while 50,000 moves are resumed"
    yield Figure(name, longest, " ms", remark=f"{seconds:.1f} s in all")


def long_paste(desktop):
    spent = median(runs_of(desktop, "a_chat"))
    yield Figure("a paste of 100 replies in 50,000 characters", spent, " ms", 1000)


@contextmanager
def started(desktop, *flags):
    """The real program, for a player who has been taught everything."""
    with tempfile.TemporaryDirectory() as folder:
        with Store(Path(folder)) as store:
            store.teach(*ALL_THAT_IS_TAUGHT)
            store.change_settings(speed=Speed.FAST, window_size=(1280, 800))
        command = sys.executable, ROOT / "main.py", "--data-dir", folder, *flags
        with running(command, env=desktop.environment) as game:
            yield psutil.Process(game.pid)


def idling(desktop):
    """On a large box, where the solver first works ahead. Its processes are counted too."""

    def share_of_a_core(seconds):
        processes = [game, *game.children()]
        before = sum(sum(each.cpu_times()[:2]) for each in processes)
        time.sleep(seconds)
        return 100 * (sum(sum(each.cpu_times()[:2]) for each in processes) - before) / seconds

    with started(desktop, "--size", "12x20", "--atoms", "15", "--seed", "1") as game:
        desktop.wait_for_title("Black Box - score 0")
        desktop.xdotool("key", "3", "Return")
        while share_of_a_core(3) > 5:
            pass
        yield Figure("CPU while the player thinks", share_of_a_core(IDLE_SECONDS), "%", 1)


def memory(desktop):
    """Under real keys. Each game has rays, a hint, the reveal and the review."""
    rays, sizes = [key for port in range(1, 33, 4) for key in (*str(port), "Return")], []
    with started(desktop) as game:
        for _ in range(200):
            desktop.wait_for_title("Black Box")
            desktop.xdotool("key", "Return")
            desktop.wait_for_title("Black Box - score 0")
            desktop.xdotool("key", *rays, "space", "Right", "x", "h", "sleep", 0.1, "key", "g", "y")
            desktop.xdotool("sleep", 0.3, "key", "r", "Right", "Right", "o")
            sizes.append(game.memory_info().rss / 2**20)
            desktop.xdotool("key", "Escape", "q")
    early, late = sizes[19], sizes[-1]
    remark = f"{early:.1f} MiB after 20, {sizes[99]:.1f} after 100, {late:.1f} after 200"
    yield Figure("memory after 200 games, against after 20", late / early, "×", 1.02, remark)
