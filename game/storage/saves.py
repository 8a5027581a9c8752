"""Storing any way to play as its kind, its start and its moves, one move at a time."""

import time
from collections.abc import Callable, Iterable
from datetime import date
from random import SystemRandom
from typing import Any, Protocol, Self, TypeVar

from msgspec import Struct, json

from game.engine.game import Outcome
from game.engine.moves import Move
from game.engine.setup import Origin, Variant
from game.storage.changes import Change, RecordChange, row_of_a_copy
from game.storage.database import Database
from game.storage.faults import SkippedGame
from game.storage.formats import UNREADABLE, Stored, as_json, write_variant
from game.storage.row_numbers import new_row, next_recency

OVER = "over"
"""The outcome of a finished record that has none of its own, such as a match."""


class Playable(Protocol):
    """The immutable state of a game, a match or a run."""

    def after(self, move: Move) -> Self: ...


Restored = TypeVar("Restored")
Start = TypeVar("Start", bound=Stored)
State = TypeVar("State", bound=Playable)


class StillReplaying(Exception):
    """A replay has paused. Asked again, it goes on from where it was."""

    def __init__(self, share_done: float) -> None:
        self.share_done = share_done


class Summary(Struct, frozen=True):
    """The facts about a game that lists and records need, so that they need not replay it."""

    variant: Variant
    origin: Origin
    outcome: Outcome | None
    code: str | None = None
    day: date | None = None
    score: int | None = None
    hints: int = 0
    stars: int = 0
    ranks: bool = False
    """Whether it counts, unless the player may have seen the molecule in another game."""
    has_shown: bool = False
    """Whether it has shown the player anything of its molecule."""
    is_by_chance: bool = False
    """Whether the molecule was drawn for this record, so that a repeat would go unnoticed."""
    grade: int | None = None
    seconds: float | None = None
    """The grade and the clock of an endless puzzle."""
    facts: Stored | None = None
    """Whatever else its kind wants to list."""


class Save:
    """A live record, and the row that holds it."""

    def __init__(self, database: Database, kind: str, setup: str, moves: list[str]) -> None:
        self.kind = kind
        self.was_seen = False
        """Whether another record had shown the player its molecule, before this one was over."""
        self.moves_at_a_time: int | None = None
        """How many `replayed` may make before it pauses."""
        self._half_replayed: tuple[int, Any] | None = None
        self._database = database
        self._row = new_row(database)
        self._setup, self._moves = setup, moves
        self._stamp = SystemRandom().getrandbits(62)
        self._is_over = self._lacks_moves = False

    @staticmethod
    def new(database: Database, kind: str, start: Stored, moves: Iterable[Move] = ()) -> "Save":
        """A save for a new record. It is stored by the first `keep`."""
        return Save(database, kind, as_json(start), list(map(as_json, moves)))

    @staticmethod
    def open(database: Database, row: int) -> "Save | None":
        query = "SELECT kind, setup, moves, outcome, code, by_chance, seen FROM saves WHERE id = ?"
        for kind, setup, count, outcome, code, is_by_chance, seen in database.read(query, row):
            query = "SELECT move FROM moves WHERE save = ? AND number < ? ORDER BY number"
            moves = [move for (move,) in database.read(query, row, count)]
            save = Save(database, kind, setup, moves)
            save._row, save._lacks_moves, save.was_seen = row, len(moves) != count, bool(seen)
            save._is_over = outcome != Outcome.PLAYING.value
            save._ask_if_seen(code, bool(is_by_chance))
            return save
        return None

    @property
    def row(self) -> int:
        """Its row, which changes if another window has made another move at the same moment."""
        copy = row_of_a_copy(self._row, self._stamp)
        if self._database.read("SELECT 1 FROM saves WHERE id = ? AND stamp = ?", copy, self._stamp):
            self._row, self.was_seen = copy, True
        return self._row

    def start(self, expected: type[Start]) -> Start:
        """How the record began. Raises ValueError unless that is of the expected type."""
        return json.decode(self._setup, type=expected)

    @property
    def move_count(self) -> int:
        return len(self._moves)

    def replayed(self, start: State, expected: Any) -> State:
        """The state after all its moves. Raises StillReplaying if it pauses.

        Raises ValueError if a move is missing, or not in the `expected` union.
        """
        if self._lacks_moves:
            raise ValueError("some moves are missing")
        (done, state), self._half_replayed = self._half_replayed or (0, start), None
        until = done + (self.moves_at_a_time or self.move_count)
        for move in map(json.Decoder(expected).decode, self._moves[done:until]):
            state = state.after(move)
        if until < self.move_count:
            self._half_replayed = until, state
            raise StillReplaying(until / self.move_count)
        self.moves_at_a_time = None
        return state

    def restored(self, restore: Callable[["Save"], Restored]) -> Restored | None:
        """What `restore` makes of it, or None and a notice if it does not replay."""
        try:
            return restore(self)
        except UNREADABLE:
            # Reading it may have set off a salvage, which has a notice of its own for what is lost.
            query = "SELECT outcome FROM saves WHERE id = ?"
            for (outcome,) in self._database.read(query, self._row):
                self._database.notify(SkippedGame(has_result=outcome != Outcome.PLAYING.value))
            return None

    @property
    def is_behind(self) -> bool:
        """Whether another window has gone on with the record, which should be opened again."""
        query = "SELECT 1 FROM saves WHERE id = ? AND (moves > ? OR moves = ? AND setup != ?)"
        count = len(self._moves)
        later = self._database.read(query, self.row, count, count, self._setup)
        return bool(later) and not self._is_over

    def amend(self, start: Stored) -> None:
        """Change the start in a way that no move depends on. It is stored by the next `keep`."""
        self._setup = as_json(start)

    def keep(self, summary: Summary, *moves: Move, along: Iterable[Change] = ()) -> None:
        """Add moves, and store the record. The changes in `along` are in the same transaction."""
        self._moves += map(as_json, moves)
        self._database.write(*along, self.as_change(summary))

    def as_change(self, summary: Summary) -> RecordChange:
        row = self.row
        self._ask_if_seen(summary.code, summary.is_by_chance)
        self._is_over = summary.outcome is not Outcome.PLAYING
        columns = {
            "id": row,
            "kind": self.kind,
            "setup": self._setup,
            "stamp": self._stamp,
            "touched": time.time(),
            "recency": next_recency(self._database),
            "moves": len(self._moves),
            "variant": write_variant(summary.variant),
            "origin": summary.origin.value,
            "outcome": summary.outcome.value if summary.outcome else OVER,
            "code": summary.code,
            "day": summary.day and summary.day.isoformat(),
            "score": summary.score,
            "hints": summary.hints,
            "stars": summary.stars,
            "shown": summary.has_shown,
            "by_chance": summary.is_by_chance,
            "seen": self.was_seen,
            "ranks": summary.ranks and not self.was_seen,
            "grade": summary.grade,
            "seconds": summary.seconds,
            "details": as_json(summary.facts or {}),
        }
        return RecordChange(columns, self._moves, len(self._moves))

    def _ask_if_seen(self, code: str | None, is_by_chance: bool) -> None:
        """Apply the one rule for what a player has seen, which holds for every way to play.

        A molecule is seen if another record has shown anything of it before this one is over. But
        nobody can tell that chance has repeated a molecule. So one that was drawn for this record
        is seen only in a copy: a record that was begun later, and not by chance.
        """
        if self._is_over or self.was_seen:
            return
        is_a_copy = "id > ?2 AND NOT by_chance" if is_by_chance else "id != ?2"
        query = f"SELECT 1 FROM saves WHERE code = ?1 AND shown AND {is_a_copy} LIMIT 1"
        self.was_seen = bool(self._database.read(query, code, self._row))


def restored(database: Database, row: int, restore: Callable[[Save], Restored]) -> Restored | None:
    """What `restore` makes of a row. None if it is gone, or with a notice if it does not replay."""
    save = Save.open(database, row)
    return save.restored(restore) if save else None
