"""Keeping each game and match as it is played, and opening them again."""

import sqlite3
import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from random import SystemRandom
from typing import Any, Generic, TypeVar

from game.engine.match import Match
from game.engine.state import Game, Outcome
from game.storage.database import Database
from game.storage.formats import UnreadableRecord, code_of, read_record, write_record, write_variant

WHOLE_MATCH = "whole match"
"""The origin of a row that holds a match. Its finished rounds get rows of their own too."""

_FIXED = ("variant", "origin", "code", "day")  # left out of updates, which spares their indexes

Played = TypeVar("Played", Game, Match)


@dataclass
class Save(Generic[Played]):
    """A live game or match, and the row that holds it."""

    value: Played
    row: int | None = None
    stamp: int | None = None
    """Changes with every write, which is how a window learns that another wrote the row."""
    is_stored: bool = False


class Saves:
    def __init__(self, database: Database, notify: Callable[[str], None]) -> None:
        self._database = database
        self._notify = notify
        self._unreadable: set[int] = set()

    def begin(self, value: Played) -> Save[Played]:
        save = Save(value)
        self.keep(save, value)
        return save

    def keep(self, save: Save[Played], value: Played) -> None:
        """Make `value` the live state, and store it."""
        rounds_before, save.value = _finished_rounds(save.value), value

        def change(connection: sqlite3.Connection) -> tuple[int | None, int]:
            for game in _finished_rounds(value)[len(rounds_before) :]:
                _insert(connection, _columns(game))
            columns = _columns(value)
            assignments = ", ".join(f"{name} = :{name}" for name in columns if name not in _FIXED)
            updated = connection.execute(
                f"UPDATE saves SET {assignments} WHERE id = :row AND stamp = :last_stamp",
                {**columns, "row": save.row, "last_stamp": save.stamp},
            )
            # If another window moved first, its game stands and this one goes on as a copy.
            return save.row if updated.rowcount else _insert(connection, columns), columns["stamp"]

        stored = self._database.write(change)
        save.is_stored = stored is not None
        if stored:
            save.row, save.stamp = stored

    def set_par(self, save: Save[Game], par: int) -> None:
        query = "UPDATE saves SET par = ? WHERE id = ? AND stamp = ?"
        self._database.write(lambda sql: sql.execute(query, (par, save.row, save.stamp)))

    def open(self, row: int) -> Save[Any] | None:
        """None if the row is gone or does not replay. Such a row is left as it is."""
        for stamp, record in self._database.read(
            "SELECT stamp, record FROM saves WHERE id = ?", row
        ):
            try:
                value: Any = read_record(record)
                return Save(value, row, stamp, is_stored=True)
            except UnreadableRecord:
                if row not in self._unreadable:
                    self._unreadable.add(row)
                    self._notify("A stored game does not replay. It was skipped, and is kept.")
        return None

    def latest_unfinished(self) -> Save[Any] | None:
        """A game that was dealt and left untouched does not hide one that has moves."""
        is_untouched = f"moves = 0 AND origin != '{WHOLE_MATCH}'"
        return self._first_unfinished(f"outcome = 'playing' ORDER BY {is_untouched}, touched DESC")

    def unfinished_daily(self, day: date) -> Save[Any] | None:
        return self._first_unfinished(
            "day = ? AND outcome = 'playing' ORDER BY id", day.isoformat()
        )

    def _first_unfinished(self, condition: str, *parameters: object) -> Save[Any] | None:
        for (row,) in self._database.read(f"SELECT id FROM saves WHERE {condition}", *parameters):
            if (save := self.open(row)) and not save.value.is_over:
                return save
        return None


def _finished_rounds(value: Game | Match) -> tuple[Game, ...]:
    return value.rounds[: value.rounds_done] if isinstance(value, Match) else ()


def _columns(value: Game | Match) -> dict[str, Any]:
    """The record, and the summary of it that lets queries do without replaying."""
    columns = {
        "stamp": SystemRandom().getrandbits(62),
        "touched": time.time(),
        "record": write_record(value),
    }
    if isinstance(value, Match):
        return columns | {
            "variant": write_variant(value.variant),
            "origin": WHOLE_MATCH,
            "outcome": "over" if value.is_over else Outcome.PLAYING.value,
            "code": None,
            "hints": 0,
            "moves": len(value.rounds) + len(value.hiding),
        }
    setup = value.setup
    return columns | {
        "variant": write_variant(setup.variant),
        "origin": setup.origin.value,
        "outcome": value.outcome.value,
        "code": code_of(setup.molecule),
        "day": setup.day and setup.day.isoformat(),
        "score": value.score,
        "hints": value.hints,
        "moves": len(value.moves),
    }


def _insert(connection: sqlite3.Connection, columns: dict[str, Any]) -> int | None:
    # A game without a move holds nothing to lose, and would only crowd Continue.
    connection.execute("DELETE FROM saves WHERE outcome = 'playing' AND moves = 0")
    # Two games on one molecule can each be used to peek for the other.
    connection.execute(
        "UPDATE saves SET seen = 1 WHERE code = :code AND outcome = 'playing'", columns
    )
    names, values = ", ".join(columns), ", ".join(f":{name}" for name in columns)
    seen = "EXISTS (SELECT 1 FROM saves WHERE code = :code)"
    query = f"INSERT INTO saves (seen, {names}) VALUES ({seen}, {values})"
    return connection.execute(query, columns).lastrowid
