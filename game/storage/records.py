"""Lists and totals, from the stored games' summaries alone."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime
from typing import Annotated, TypeVar

from msgspec import Meta, Struct, convert, json

from game.engine.game import Outcome
from game.engine.setup import Origin, Variant
from game.storage.changes import ParChange
from game.storage.database import Database
from game.storage.formats import UNREADABLE, Points, Stored, read_variant, write_variant
from game.storage.saves import OVER

_MOST_SECONDS = 10**9
_SOLVED_AT_GRADE = "grade = ? AND variant = ? AND outcome = 'solved'"
_LISTED = f"moves != 0 AND outcome != '{OVER}'"
_MATTERS = "(moves != 0 OR id = (SELECT max(id) FROM saves))"
"""A game without a move matters only until the next is begun."""
_COLUMNS = """id, kind, touched, variant, origin, outcome, code, day, score, par, stars, seconds,
    hints != 0, seen != 0, ranks != 0, moves != 0, details"""

Facts = TypeVar("Facts", bound=Stored)


class Standing(Struct, frozen=True):
    """The best score and the totals for one variant."""

    variant: Variant
    best: int | None
    played: int
    solved: int


class Entry(Struct, frozen=True, array_like=True):
    """A stored game, as a line of a list. Its fields are columns, checked by their types."""

    row: int
    kind: str
    touched: Annotated[float, Meta(ge=0, le=2**34)]
    stored_variant: str
    origin: Origin
    outcome: Outcome
    code: str | None
    day: date | None
    score: Points | None
    par: Points | None
    stars: Annotated[int, Meta(ge=0, le=3)]
    seconds: Annotated[float, Meta(ge=0, le=_MOST_SECONDS)] | None
    has_hints: bool
    was_seen: bool
    ranks: bool
    has_moves: bool
    stored_facts: str

    def __post_init__(self) -> None:
        read_variant(self.stored_variant)

    @property
    def variant(self) -> Variant:
        return read_variant(self.stored_variant)

    @property
    def when(self) -> datetime:
        return datetime.fromtimestamp(self.touched)

    def facts(self, expected: type[Facts]) -> Facts | None:
        """What its kind stores for lists, if that is of the expected type."""
        return _facts(self.stored_facts, expected)


class Records:
    """Queries on the stored games. A row whose summary makes no sense is passed over."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def standings(self, kinds: Sequence[str]) -> list[Standing]:
        """A standing for each variant played, to its end or not, easiest first."""
        standings = []
        for variant, best, played, solved in self._database.read(
            "SELECT CAST(variant AS TEXT), min(CASE WHEN ranks THEN score END), count(*), "
            "sum(outcome = 'solved') FROM saves "
            f"WHERE {_of(kinds)} AND moves != 0 GROUP BY variant",
            *kinds,
        ):
            with suppress(*UNREADABLE):
                best = convert(best, Points | None)
                standings.append(Standing(read_variant(variant), best, played, solved))
        return sorted(standings, key=lambda standing: standing.variant.difficulty)

    def best(self, kinds: Sequence[str], variant: Variant, but: int | None = None) -> int | None:
        """The lowest ranked score, leaving out the row `but`."""
        condition = f"{_of(kinds)} AND variant = ? AND ranks AND id IS NOT ? ORDER BY score LIMIT 1"
        entries = self._entries(condition, *kinds, write_variant(variant), but)
        return entries[0].score if entries else None

    def highest(self, kind: str) -> list[Entry]:
        """Ranked games of a kind in which more is better. Of equals, the earlier is first."""
        return self._entries("kind = ? AND ranks ORDER BY score DESC, id", kind)

    def entry(self, row: int) -> Entry | None:
        return next(iter(self._entries("id = ?", row)), None)

    def with_code(self, code: str) -> list[Entry]:
        """The attempts at one molecule or road, oldest first, but copies last."""
        return self._entries("code = ? ORDER BY seen, id", code)

    def has(self, kind: str, code: str) -> bool:
        query = "SELECT 1 FROM saves WHERE code = ? AND +kind = ?"
        return bool(self._database.read(query, code, kind))

    def unfinished(self, but: Sequence[str] = ()) -> list[Entry]:
        """Unfinished games but for some kinds, latest first. Those without a move come last."""
        condition = f"outcome = 'playing' AND {_MATTERS} AND NOT {_of(but)}"
        entries = self._entries(f"{condition} ORDER BY recency DESC LIMIT 50", *but)
        return sorted(entries, key=lambda entry: not entry.has_moves)

    def latest_unfinished(self, kind: str) -> Entry | None:
        condition = "outcome = 'playing' AND +kind = ? ORDER BY recency DESC LIMIT 1"
        return next(iter(self._entries(condition, kind)), None)

    def latest_if_unfinished(self, kind: str) -> Entry | None:
        """The game of a kind that was played last, unless that one is over."""
        latest = "SELECT id FROM saves WHERE kind = ? AND moves != 0 ORDER BY +recency DESC LIMIT 1"
        return next(iter(self._entries(f"id = ({latest}) AND outcome = 'playing'", kind)), None)

    def history(self, skip: int, limit: int) -> list[Entry]:
        """A page of the games played, newest first, including those that can be resumed."""
        return self._entries(f"{_LISTED} ORDER BY recency DESC LIMIT ? OFFSET ?", limit, skip)

    def history_length(self) -> int:
        return sum(n for (n,) in self._database.read(f"SELECT count(*) FROM saves WHERE {_LISTED}"))

    def deals(self, kind: str, variant: Variant, limit: int) -> list[Entry]:
        """The latest games that were dealt at random, in the order of their dealing."""
        condition = f"kind = ? AND variant = ? AND origin = 'dealt' AND {_MATTERS}"
        newest = f"{condition} ORDER BY id DESC LIMIT ?"
        return self._entries(newest, kind, write_variant(variant), limit)[::-1]

    def played(self, kind: str) -> list[Entry]:
        """The games of a kind that have a move, oldest first."""
        return self._entries("kind = ? AND moves != 0 ORDER BY +recency", kind)

    def solved_at_grade(self, variant: Variant, grade: int, but: int | None) -> int:
        """How many endless puzzles of a series were solved, leaving out the row `but`."""
        query = f"SELECT count(*) FROM saves WHERE {_SOLVED_AT_GRADE} AND id IS NOT ?"
        rows = self._database.read(query, grade, write_variant(variant), but)
        return sum(count for (count,) in rows)

    def best_time(self, variant: Variant, grade: int, but: int | None) -> float | None:
        """The fewest seconds for a ranked endless puzzle of a series, leaving out row `but`."""
        query = f"""SELECT seconds FROM saves WHERE {_SOLVED_AT_GRADE} AND ranks = 1
            AND seconds BETWEEN 0 AND {_MOST_SECONDS} AND id IS NOT ? ORDER BY seconds LIMIT 1"""
        rows = self._database.read(query, grade, write_variant(variant), but)
        return rows[0][0] if rows else None

    def stars(self, kinds: Sequence[str]) -> int:
        """The stars that the ranked games have earned."""
        query = (
            f"SELECT total(stars) FROM saves WHERE {_of(kinds)} AND ranks AND stars IN (1, 2, 3)"
        )
        return sum(int(total) for (total,) in self._database.read(query, *kinds))

    def latest(self, kind: str, limit: int) -> list[Entry]:
        """The puzzles of a kind that were drawn last, newest first. Copies of them are left out."""
        newest = "SELECT id FROM saves WHERE kind = ? AND by_chance ORDER BY +id DESC LIMIT ?"
        return self._entries(f"id IN ({newest}) ORDER BY id DESC", kind, limit)

    def facts_by_row(self, kind: str, expected: type[Facts]) -> dict[int, Facts]:
        """The facts of every record of a kind that has a move, the latest played first."""
        query = "SELECT id, details FROM saves WHERE kind = ? AND moves != 0 ORDER BY +recency DESC"
        found = ((row, _facts(text, expected)) for row, text in self._database.read(query, kind))
        return {row: facts for row, facts in found if facts}

    def count(self, kind: str) -> int:
        """How many of a kind have been finished."""
        query = "SELECT count(*) FROM saves WHERE kind = ? AND outcome != 'playing'"
        return sum(count for (count,) in self._database.read(query, kind))

    def without_par(self, limit: int) -> list[Entry]:
        """The games, among the latest `limit`, that have moves but no par."""
        latest = "SELECT id FROM saves ORDER BY recency DESC LIMIT ?"
        condition = f"id IN ({latest}) AND par IS NULL AND moves != 0 ORDER BY recency DESC"
        return self._entries(condition, limit)

    def keep_par(self, row: int, par: int) -> None:
        if (entry := self.entry(row)) and entry.par is None:
            self._database.write(ParChange(row, par))

    def first_attempts(self) -> dict[date, Entry]:
        """For each day, the one attempt at its molecule that can count."""
        entries = self._entries("day IS NOT NULL ORDER BY seen DESC, id DESC")
        return {entry.day: entry for entry in entries if entry.day}

    def _entries(self, condition: str, *parameters: object) -> list[Entry]:
        entries = []
        query = f"SELECT {_COLUMNS} FROM saves WHERE {condition}"
        for fields in self._database.read(query, *parameters):
            with suppress(*UNREADABLE):
                entries.append(convert(fields, Entry, strict=False))
        return entries


def _of(kinds: Sequence[str]) -> str:
    return f"kind IN ({', '.join('?' * len(kinds))})"


def _facts(text: str, expected: type[Facts]) -> Facts | None:
    try:
        return json.decode(text, type=expected)
    except UNREADABLE:
        return None
