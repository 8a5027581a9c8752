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
    (seconds, size), (most, _) = printed(30), printed(200)
    yield Figure("printing 30 puzzles of 8×8", seconds, " s", 10)
    yield Figure("their file", size, " MB", 1)
    yield Figure("printing 200, against 30", most / seconds, "×", 200 / 30 * 1.2, f"{most:.0f} s")
