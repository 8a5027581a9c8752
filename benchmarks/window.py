"""The window's figures, on a private X server."""

import compileall
import json
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

import psutil

from benchmarks.figures import Figure, milliseconds, percentile
from game.engine import Grid
from game.engine.chance import draw
from game.engine.moves import Fire, Note, ToggleNote, Undo
from game.storage.settings import Settings, Speed, save_settings
from tests.helpers.cases import ROOT, solved
from tests.helpers.desktop import MISSING_TOOLS, Desktop
from tests.helpers.store import Store

LAUNCHES = 31
RUNS = 3
IDLE_SECONDS = 20
BASELINE = "6e428e0"  # the release that the busy frames are held against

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


def figures():
    if MISSING_TOOLS:
        sys.exit(f"The window's figures need {', '.join(MISSING_TOOLS)}.")
    compileall.compile_dir(ROOT / "game", quiet=1)  # as an installer does
    with Desktop((4000, 2300)) as desktop, tempfile.TemporaryDirectory() as scratch:
        desktop.environment.update(SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
        empty, full = Path(scratch, "empty"), Path(scratch, "full")
        store_games(full, 10_000)
        yield from long_game(Path(scratch, "long"))
        yield from launches(desktop, empty, full, Path(scratch, "long"))
        yield from animations(desktop, Path(scratch, "baseline"))
        yield from longest_frames(desktop, full)
        yield from idling(desktop, empty)
        yield memory(desktop, Path(scratch, "memory"))


def store_games(folder, count):
    chance = Random(1)
    with Store(folder) as store:
        for _ in range(count):
            molecule = draw(Grid(), chance.randint(3, 6), chance)
            game = solved(molecule, map(Fire, chance.sample(Grid().ports, 10)))
            store.records.keep_par(store.add(game).save.row, 7)


def long_game(folder):
    """It is left unfinished, with 50,000 moves."""
    chance = Random(1)
    with Store(folder) as store:
        mode, times = store.begin(draw(Grid(), 4, chance)), []
        for nth in range(50_000):
            note = ToggleNote(chance.choice(Grid().squares), Note.CROSS)
            move = (
                Fire(chance.choice(Grid().ports))
                if nth % 10 == 9
                else Undo()
                if nth % 10 == 5
                else note
            )
            times.append(milliseconds(mode.play, move))
        early, *later = (median(times[end - 200 : end]) for end in (500, 5_000, 50_000))
        remark = f"{early:.2f} ms at 500, {later[0]:.2f} at 5,000, {later[1]:.2f} at 50,000"
        yield Figure("a saved move, at 5,000 moves against 500", later[0] / early, "×", 1.2, remark)
        yield Figure("resuming a game of 50,000 moves", milliseconds(store.resume), " ms")


def launches(desktop, empty, full, long):
    new = empty.with_name("new")

    def launch(script, *flags):
        shutil.rmtree(new, ignore_errors=True)
        start = time.perf_counter()
        command = [sys.executable, "-c", script, *flags]
        with subprocess.Popen(
            command, cwd=ROOT, env=desktop.environment, stdout=subprocess.PIPE
        ) as process:
            assert process.stdout.readline()
            return 1000 * (time.perf_counter() - start)

    commands = {
        "bare": [BARE],
        "the menu": [GAME, "--data-dir", empty],
        "a dealt game": [GAME, "--data-dir", empty, "--atoms", "5"],
        "the menu, with a new data folder": [GAME, "--data-dir", new],
        "a dealt game, with a new data folder": [GAME, "--data-dir", new, "--atoms", "5"],
        "the menu, with 10,000 stored games": [GAME, "--data-dir", full],
        "the menu, with an unfinished game of 50,000 moves": [GAME, "--data-dir", long],
    }
    rounds = [[launch(*command) for command in commands.values()] for _ in range(LAUNCHES)]
    bare, *others = map(median, zip(*rounds, strict=True))
    for name, spent in zip(list(commands)[1:], others, strict=True):
        yield Figure(f"launch to {name}", spent / bare, "×", 2, f"{spent:.0f} ms; bare {bare:.0f}")


def part(desktop, *arguments, root=ROOT):
    command = [sys.executable, "-m", "benchmarks.frames", *map(str, arguments)]
    return json.loads(subprocess.check_output(command, cwd=root, env=desktop.environment))


def runs_of(desktop, *arguments):
    """The same frames in fresh processes, so that a median can drop a shared machine's hiccups."""
    return [part(desktop, *arguments) for _ in range(RUNS)]


def animations(desktop, baseline):
    archive = baseline.with_suffix(".zip")
    subprocess.run(["git", "archive", "-o", archive, BASELINE], cwd=ROOT, check=True)
    shutil.unpack_archive(archive, baseline)
    for name, *arguments in (
        ("8×8", "busiest", 8, 5),
        ("12×12", "busiest", 12, 8),
        ("a run", "busiest_run"),
    ):
        for size in ((1280, 800), (3840, 2160)):
            turns = [
                [part(desktop, *arguments, *size, root=root) for root in (ROOT, baseline)]
                for _ in range(RUNS)
            ]
            (now, usual, animation), (then, usual_then, _) = map(busiest, zip(*turns, strict=True))
            figure = "a busy frame, 99th percentile: {} at {}×{}".format(name, *size)
            remark = f"{animation}: {now:.1f} ms against {then:.1f}"
            remark += f"; median {usual:.1f} against {usual_then:.1f}"
            yield Figure(figure, now / then, "×", 0.85, remark)


def busiest(runs):
    """The worst animation's 99th percentile, median and name, without the time for sending."""
    found = []
    for animation in runs[0]:
        frames = zip(*(run[animation] for run in runs), strict=False)
        times = [median(spent - sending for spent, sending in same) for same in frames]
        found.append((percentile(times, 0.99), median(times), animation))
    return max(found)


def longest_frames(desktop, full):
    screens = [
        (median(spent for _, spent in same), same[0][0])
        for same in zip(*runs_of(desktop, "every_scene"), strict=True)
    ]
    spent, screen = max(each for each in screens if each[1] != "new-grid")
    name = "longest frame while the solver works, scenes change and moves are saved"
    yield Figure(name, spent, " ms", 16, f"on the way to “{screen}”, of {len(screens)} screens")
    spent, _ = max(each for each in screens if each[1] == "new-grid")
    yield Figure("the frame that rebuilds the menu's board for another grid", spent, " ms")
    name = "frames from a click to its first visible response, at most"
    yield Figure(name, max(part(desktop, "responses")), "", 1)
    frames = zip(*runs_of(desktop, "resizing"), strict=True)
    name = "longest frame while resizing from 800×600 to 1920×1080"
    yield Figure(name, max(map(median, frames)), " ms", 50)
    name = "Records opens, with 10,000 stored games"
    yield Figure(name, median(runs_of(desktop, "opening_records", full)), " ms", 100)


def idling(desktop, folder):
    """The solver's process is counted too."""

    def share_of_a_core():
        time.sleep(3)
        processes = [psutil.Process(game.pid), *psutil.Process(game.pid).children()]
        before = sum(sum(each.cpu_times()[:2]) for each in processes)
        time.sleep(IDLE_SECONDS)
        return 100 * (sum(sum(each.cpu_times()[:2]) for each in processes) - before) / IDLE_SECONDS

    game = desktop.start(sys.executable, ROOT / "main.py", "--data-dir", folder, "--seed", "1")
    desktop.wait_for_title("Black Box - score 0")
    desktop.xdotool("key", "3", "Return", "h")
    yield Figure("CPU while the player thinks", share_of_a_core(), "%", 1)
    desktop.xdotool("key", "Escape", "Escape", "q")
    desktop.wait_for_title("Black Box")
    desktop.xdotool("getactivewindow", "windowminimize")
    yield Figure("CPU with the menu minimised", share_of_a_core(), "%", 1)
    game.terminate()


def memory(desktop, folder):
    """The real program, under real keys: 200 games with rays, a hint, the reveal and the review."""
    with Store(folder) as store:
        chosen = Settings(speed=Speed.FAST, window_size=(1280, 800))
        save_settings(store.database, Settings(), chosen)
    game = desktop.start(sys.executable, ROOT / "main.py", "--data-dir", folder)
    sizes = []
    for _ in range(200):
        desktop.wait_for_title("Black Box")
        desktop.xdotool("key", "Return")
        desktop.wait_for_title("Black Box - score 0")
        rays = [key for port in range(1, 33, 4) for key in (*str(port), "Return")]
        desktop.xdotool("key", *rays, "space", "Right", "x", "h", "sleep", 0.2, "key", "g", "y")
        desktop.xdotool("sleep", 0.9, "key", "r", "Right", "Right", "o", "sleep", 0.1)
        sizes.append(psutil.Process(game.pid).memory_info().rss / 2**20)
        desktop.xdotool("key", "Escape", "q")
    game.terminate()
    level = ", ".join(f"{sizes[games - 1]:.1f} after {games}" for games in (20, 50, 100, 200))
    return Figure("memory at 1280×800, highest over 200 games", max(sizes), " MiB", 90, level)
