"""The copies of the data file that are kept from the last days of play."""

import sqlite3
from contextlib import suppress
from datetime import date
from pathlib import Path

from game.storage.connections import write_whole

DAYS_KEPT = 3
FOLDER_NAME = "daily-copies"


def copy_of(day: date, data_file: Path) -> Path:
    return data_file.parent / FOLDER_NAME / f"blackbox-{day}.sqlite3"


def days_kept(data_file: Path, today: date) -> list[date]:
    """The days that have a copy, latest first. Those that a wrong clock put ahead come last."""
    days = []
    for path in (data_file.parent / FOLDER_NAME).glob("blackbox-????-??-??.sqlite3"):
        with suppress(ValueError):
            days.append(date.fromisoformat(path.stem.removeprefix("blackbox-")))
    return sorted(days, key=lambda day: (day <= today, day), reverse=True)


def keep_copy(contents: sqlite3.Connection, data_file: Path, today: date) -> None:
    """Make or renew today's copy, and remove those that are too old."""
    write_whole(contents.serialize(), copy_of(today, data_file))
    for day in days_kept(data_file, today)[DAYS_KEPT:]:
        copy_of(day, data_file).unlink()
