"""Printing from the command line, as a whole process."""

import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.figures import Figure, milliseconds


def printed(count):
    """The seconds and the megabytes of so many rising puzzles of 8×8."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "sheets.pdf")
        command = [sys.executable, "-m", "game", "--print", file, "--seed=1", f"--count={count}"]
        return milliseconds(subprocess.check_call, command) / 1000, file.stat().st_size / 1e6


def figures():
    seconds, size = printed(30)
    yield Figure("printing 30 puzzles of 8×8", seconds, " s", 10, f"{size:.2f} MB")


def growth():
    (few, _), (most, _) = printed(30), printed(200)
    name = "printing 200 puzzles, against 30"
    yield Figure(name, most / few, "×", 8, f"{most:.0f} s")
