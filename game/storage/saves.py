"""Keeping each game and match as it is played, and opening them again."""

import sqlite3
import time
from dataclasses import dataclass, field
from random import SystemRandom
from typing import Any, Generic, TypeVar

from game.engine.match import Match
from game.engine.setup import Origin
from game.engine.state import Game, Outcome
from game.storage.database import Database
from game.storage.formats import UnreadableRecord, code_of, read_record, write_record, write_variant
from game.storage.news import SkippedGame
from game.storage.rows import new_row

WHOLE_MATCH = "whole match"
"""The origin of a row that holds a match. Its finished rounds get rows of their own too."""

_FIXED = (
    "id",
    "variant",
    "origin",
    "code",
    "day",
)  # left out of updates, which spares their indexes

Played = TypeVar("Played", Game, Match)


@dataclass(eq=False)
class Save(Generic[Played]):
    """A live game or match, and the row that holds it."""

    value: Played
    row: int = field(default_factory=new_row)
    opened_at: tuple[int, int] | None = None
    """The row's stamp and count of moves when it was read."""
    stamp: int = field(default_factory=lambda: SystemRandom().getrandbits(62))
    """Marks a row as last written from here, which is how a window notices another's move."""
    is_copy: bool = False
    touched: float = field(default_factory=time.time)

    def store(self, connection: sqlite3.Connection) -> None:
        """Bring the row up to date, from whatever state it is in."""
        query = "SELECT stamp, moves FROM saves WHERE id = ?"
        stored = connection.execute(query, (self.row,)).fetchone()
        if stored and stored[0] != self.stamp and stored != self.opened_at:
            # Another window moved first. Its game stands, and this one goes on as a copy.
            self.row, self.is_copy, stored = new_row(), True, None
        columns = _columns(self.value)
        columns |= {"id": self.row, "stamp": self.stamp, "touched": self.touched}
        if stored:
            changing = (name for name in columns if name not in _FIXED)
            assignments = ", ".join(f"{name} = :{name}" for name in changing)
            connection.execute(f"UPDATE saves SET {assignments} WHERE id = :id", columns)
        else:
            is_by_chance = columns["origin"] == Origin.DEALT.value and not self.is_copy
            _insert(connection, columns, is_by_chance)


class Saves:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._unreadable: set[int] = set()

    def begin(self, value: Played) -> Save[Played]:
        save = Save(value)
        self.keep(save, value)
        return save

    def keep(self, save: Save[Played], value: Played) -> None:
        """Make `value` the live state, and store it."""
        rounds = _finished_rounds(value)[len(_finished_rounds(save.value)) :]
        save.value, save.touched = value, time.time()
        changes = [Save(game).store for game in rounds]
        is_play = isinstance(value, Match) or bool(value.moves)
        self._database.write(*changes, save.store, is_play=is_play)

    def set_par(self, save: Save[Game], par: int) -> None:
        query = "UPDATE saves SET par = ? WHERE id = ?"
        self._database.write(lambda sql: sql.execute(query, (par, save.row)))

    def open(self, row: int) -> Save[Any] | None:
        """None if the row is gone or does not replay. Such a row is left as it is."""
        query = "SELECT stamp, moves, record FROM saves WHERE id = ?"
        for stamp, moves, record in self._database.read(query, row):
            try:
                value: Any = read_record(record)
                return Save(value, row, (stamp, moves))
            except UnreadableRecord:
                if row not in self._unreadable:
                    self._unreadable.add(row)
                    self._database.notify(SkippedGame())
        return None

    def latest_unfinished(self) -> Save[Any] | None:
        """A game that was dealt and left untouched does not hide one that has moves."""
        is_untouched = f"moves = 0 AND origin != '{WHOLE_MATCH}'"
        return self._first_unfinished(f"outcome = 'playing' ORDER BY {is_untouched}, touched DESC")

    def _first_unfinished(self, condition: str, *parameters: object) -> Save[Any] | None:
        for (row,) in self._database.read(f"SELECT id FROM saves WHERE {condition}", *parameters):
            if (save := self.open(row)) and not save.value.is_over:
                return save
        return None


def _finished_rounds(value: Game | Match) -> tuple[Game, ...]:
    return value.rounds[: value.rounds_done] if isinstance(value, Match) else ()


def _columns(value: Game | Match) -> dict[str, Any]:
    """The record, and the summary of it that lets queries do without replaying."""
    columns: dict[str, Any] = {"record": write_record(value)}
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


def _insert(connection: sqlite3.Connection, columns: dict[str, Any], is_by_chance: bool) -> None:
    # A game without a move holds nothing to lose, and would only crowd Continue.
    connection.execute("DELETE FROM saves WHERE outcome = 'playing' AND moves = 0")
    seen = "0"
    # Two games on one molecule can each be used to peek for the other, unless only chance
    # made them alike: then the player cannot know that they are.
    if not is_by_chance:
        seen = "EXISTS (SELECT 1 FROM saves WHERE code = :code)"
        query = "UPDATE saves SET seen = 1 WHERE code = :code AND outcome = 'playing'"
        connection.execute(query, columns)
    names, values = ", ".join(columns), ", ".join(f":{name}" for name in columns)
    connection.execute(f"INSERT INTO saves (seen, {names}) VALUES ({seen}, {values})", columns)
