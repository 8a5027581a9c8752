"""Storing any way to play as its kind, its setup and its moves, one move at a time."""

import json
import sqlite3
import time
from collections.abc import Callable, Iterable, Mapping
from datetime import date
from random import SystemRandom
from typing import Any, NamedTuple, TypeVar

from msgspec import Struct

from game.engine.game import Outcome
from game.engine.setup import Origin, Variant
from game.storage.database import Database
from game.storage.faults import SkippedGame
from game.storage.formats import UNREADABLE, write_variant

OVER = "over"
"""The outcome of a finished record that has none of its own, such as a match."""

_FIXED = ("id", "kind", "origin", "code", "day")  # left out of updates, which spares their indexes
_RANDOM_BITS = 20  # of a row's id
_LAST_MILLISECOND = 2**42  # in 2109; later ones would leave an id no room to grow
_SANE = 2**63 - 2**50  # a larger id or recency is damage, and counting on from it would overflow

Restored = TypeVar("Restored")


class Record(NamedTuple):
    """All that is needed to replay a game. The setup and each move are values for JSON."""

    kind: str
    setup: Mapping[str, Any]
    moves: Iterable[Any] = ()


class Summary(Struct, frozen=True):
    """The facts about a game that lists and records need, so that they need not replay it."""

    variant: Variant
    origin: Origin
    outcome: Outcome | None
    code: str | None = None
    day: date | None = None
    score: int | None = None
    hints: int = 0
    ranks: bool = False
    """Whether it counts, unless the player may have seen the molecule in another game."""
    is_by_chance: bool = False
    """Whether the molecule was drawn for this record, so that a repeat would go unnoticed."""
    grade: int | None = None
    seconds: float | None = None
    """The grade and the clock of an endless puzzle."""
    details: Mapping[str, Any] | None = None
    """Whatever else its kind wants to list."""


class Save:
    """A live record, and the row that holds it."""

    def __init__(self, database: Database, kind: str, setup: str, moves: list[str]) -> None:
        self.row = _new_row(database.read)
        self.kind = kind
        self.was_seen = False
        self._database = database
        self._setup, self._moves = setup, moves
        self._stamp = SystemRandom().getrandbits(62)
        self._opened_at: tuple[int, int] | None = None
        self._is_copy = False

    @staticmethod
    def new(database: Database, record: Record) -> "Save":
        """A save for a new record. It is stored by the first `keep`."""
        return Save(database, record.kind, _json(record.setup), list(map(_json, record.moves)))

    @staticmethod
    def open(database: Database, row: int) -> "Save | None":
        query = "SELECT kind, setup, stamp, moves, seen FROM saves WHERE id = ?"
        for kind, setup, stamp, count, seen in database.read(query, row):
            query = "SELECT move FROM moves WHERE save = ? AND number < ? ORDER BY number"
            save = Save(
                database, kind, setup, [move for (move,) in database.read(query, row, count)]
            )
            save.row, save.was_seen, save._opened_at = row, bool(seen), (stamp, count)
            return save
        return None

    @property
    def record(self) -> Record:
        """The stored record. Raises ValueError or TypeError if it is not whole."""
        if self._opened_at and len(self._moves) < self._opened_at[1]:
            raise ValueError("some moves are missing")
        return Record(
            self.kind, json.loads(self._setup), [json.loads(each) for each in self._moves]
        )

    def keep(self, summary: Summary, *moves: object, along: "Iterable[Save]" = ()) -> None:
        """Add moves. The saves in `along`, already `prepare`d, are stored in one transaction."""
        self._moves += map(_json, moves)
        self.prepare(summary)
        changes = (save._store for save in (*along, self))
        self._database.write(*changes, is_play=bool(self._moves))

    def prepare(self, summary: Summary) -> "Save":
        self._summary, self._touched = summary, time.time()
        self._recency = _highest("recency", self._database.read) + 1
        return self

    def _store(self, sql: sqlite3.Connection) -> None:
        """Bring the row up to date, from whatever state it is in."""
        query = "SELECT stamp, moves, seen FROM saves WHERE id = ?"
        stored = sql.execute(query, (self.row,)).fetchone()
        if stored and stored[0] != self._stamp and stored[:2] != self._opened_at:
            # Another window moved first. Its game stands, and this one goes on as a copy.
            self.row = _new_row(lambda query: sql.execute(query).fetchall())
            self._is_copy, stored = True, None
        self.was_seen = bool(stored[2]) if stored else self._note_other_games(sql)
        columns = self._columns()
        if stored:
            assignments = ", ".join(f"{name} = :{name}" for name in columns if name not in _FIXED)
            sql.execute(f"UPDATE saves SET {assignments} WHERE id = :id", columns)
        else:
            columns["setup"] = self._setup
            names, values = ", ".join(columns), ", ".join(f":{name}" for name in columns)
            sql.execute(f"INSERT INTO saves ({names}) VALUES ({values})", columns)
        first = stored[1] if stored and isinstance(stored[1], int) else 0
        numbered = enumerate(self._moves[first:], first)
        query = "INSERT OR REPLACE INTO moves VALUES (?, ?, ?)"
        sql.executemany(query, ((self.row, number, move) for number, move in numbered))

    def _note_other_games(self, sql: sqlite3.Connection) -> bool:
        """Whether another game has this molecule, so that either could give the other away.

        It also marks those still in play as seen, and deletes games that have no move.
        """
        code = (self._summary.code,)
        # A game without a move holds nothing to lose, and would only crowd Continue. But one
        # that is against the clock may still be open in another window, and must learn of this.
        untouched = "outcome = 'playing' AND moves = 0 AND (seconds IS NULL OR code IS NOT ?)"
        sql.execute(f"DELETE FROM saves WHERE {untouched}", code)
        if self._summary.is_by_chance and not self._is_copy:
            return False
        sql.execute("UPDATE saves SET seen = 1 WHERE code = ? AND outcome = 'playing'", code)
        return sql.execute("SELECT 1 FROM saves WHERE code = ?", code).fetchone() is not None

    def _columns(self) -> dict[str, Any]:
        summary = self._summary
        return {
            "id": self.row,
            "kind": self.kind,
            "stamp": self._stamp,
            "touched": self._touched,
            "recency": self._recency,
            "moves": len(self._moves),
            "seen": self.was_seen,
            "variant": write_variant(summary.variant),
            "origin": summary.origin.value,
            "outcome": summary.outcome.value if summary.outcome else OVER,
            "code": summary.code,
            "day": summary.day and summary.day.isoformat(),
            "score": summary.score,
            "hints": summary.hints,
            "ranks": summary.ranks and not self.was_seen,
            "grade": summary.grade,
            "seconds": summary.seconds,
            "details": _json(summary.details or {}),
        }


def restored(database: Database, row: int, restore: Callable[[Save], Restored]) -> Restored | None:
    """What `restore` makes of a row. None if it is gone, or with a notice if it does not replay."""
    save = Save.open(database, row)
    try:
        return restore(save) if save else None
    except UNREADABLE:
        # Reading it may have set off a salvage, which has a notice of its own for what is lost.
        for (outcome,) in database.read("SELECT outcome FROM saves WHERE id = ?", row):
            database.notify(SkippedGame(has_result=outcome != Outcome.PLAYING.value))
        return None


def _new_row(read: Callable[[str], list[Any]]) -> int:
    """An id above all others. It is chosen here, so that the file and its stand-in agree on it.

    The clock and the random bits keep apart the ids of windows that cannot see each other's.
    """
    now = min(time.time_ns() // 1_000_000, _LAST_MILLISECOND) << _RANDOM_BITS
    return max(now, _highest("id", read) + 1) + SystemRandom().getrandbits(_RANDOM_BITS)


def _highest(column: str, read: Callable[[str], list[Any]]) -> int:
    rows = read(f"SELECT {column} FROM saves WHERE {column} < {_SANE} ORDER BY 1 DESC LIMIT 1")
    return int(max(0, rows[0][0])) if rows else 0


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
