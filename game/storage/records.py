"""Best scores, totals, the daily streak and the history, from the stored games' summaries."""

from contextlib import suppress
from datetime import date, datetime, timedelta
from math import comb
from typing import Any, NamedTuple

from game.engine.grid import whole_number
from game.engine.setup import Lid, Origin, Scoring, Variant
from game.engine.state import Outcome
from game.storage.database import Database
from game.storage.formats import read_variant, write_variant
from game.storage.saves import WHOLE_MATCH

_RANKS = "(outcome = 'solved' AND origin IN ('dealt', 'daily') AND NOT seen AND NOT hints)"
_FINISHED_ALONE = f"outcome != 'playing' AND origin NOT IN ('match', '{WHOLE_MATCH}')"
_LISTED = f"moves != 0 AND (outcome = 'playing' OR origin != '{WHOLE_MATCH}')"
_SUMMARY = f"id, touched, variant, origin, outcome, score, par, hints, seen, {_RANKS}"


class Standing(NamedTuple):
    variant: Variant
    best: int | None
    played: int
    solved: int


class Entry(NamedTuple):
    """A line of the history."""

    row: int
    when: datetime
    variant: Variant
    origin: Origin
    outcome: Outcome
    score: int | None
    """None for a match in progress."""
    par: int | None
    assisted: bool
    seen: bool
    ranks: bool


class Records:
    """A row whose summary makes no sense is passed over."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def standings(self) -> list[Standing]:
        """One for each variant played, easiest first."""
        standings = []
        for variant, best, played, solved in self._database.read(
            f"SELECT variant, min(CASE WHEN {_RANKS} THEN score END), count(*), "
            f"sum(outcome = 'solved') FROM saves WHERE {_FINISHED_ALONE} GROUP BY variant"
        ):
            with suppress(ValueError):
                standings.append(Standing(read_variant(variant), _points(best), played, solved))
        return sorted(standings, key=lambda standing: _difficulty(standing.variant))

    def best(self, variant: Variant) -> int | None:
        condition = f"variant = ? AND {_RANKS} ORDER BY score LIMIT 1"
        return next((each.score for each in self._entries(condition, write_variant(variant))), None)

    def is_new_best(self, entry: Entry) -> bool:
        return entry.ranks and not self._database.read(
            f"SELECT 1 FROM saves WHERE variant = ? AND {_RANKS} "
            "AND score <= ? AND id != ? LIMIT 1",
            write_variant(entry.variant),
            entry.score,
            entry.row,
        )

    def entry(self, row: int | None) -> Entry | None:
        return next(iter(self._entries("id = ?", row)), None)

    def history(self, skip: int, limit: int) -> list[Entry]:
        """Newest first, with the games and matches that can be resumed."""
        return self._entries(f"{_LISTED} ORDER BY touched DESC LIMIT ? OFFSET ?", limit, skip)

    def history_length(self) -> int:
        return sum(n for (n,) in self._database.read(f"SELECT count(*) FROM saves WHERE {_LISTED}"))

    def latest_with_par(self, limit: int) -> list[Entry]:
        """Games solved at first sight, oldest first."""
        condition = f"{_FINISHED_ALONE} AND outcome = 'solved' AND NOT seen AND par AND score >= 0"
        return self._entries(f"{condition} ORDER BY touched DESC LIMIT ?", limit)[::-1]

    def daily(self, day: date) -> Entry | None:
        """The first attempt, which is the only one that can count."""
        condition = "day = ? ORDER BY seen, id LIMIT 1"
        return next(iter(self._entries(condition, day.isoformat())), None)

    def streak(self, today: date) -> int:
        """Days in a row solved at first sight. A today not yet finished breaks nothing."""
        query = "SELECT day FROM saves WHERE day IS NOT NULL AND outcome = 'solved' AND NOT seen"
        solved = {day for (day,) in self._database.read(query)}
        attempt = self.daily(today)
        if attempt is None or attempt.outcome is Outcome.PLAYING:
            today -= timedelta(days=1)
        streak = 0
        while (today - timedelta(days=streak)).isoformat() in solved:
            streak += 1
        return streak

    def _entries(self, condition: str, *parameters: object) -> list[Entry]:
        entries = []
        query = f"SELECT {_SUMMARY} FROM saves WHERE {condition}"
        for fields in self._database.read(query, *parameters):
            with suppress(ValueError, TypeError, OverflowError, OSError):
                entries.append(_entry(fields))
        return entries


def _entry(fields: Any) -> Entry:
    row, touched, variant, origin, outcome, score, par, hints, seen, ranks = fields
    return Entry(
        row,
        datetime.fromtimestamp(touched),
        read_variant(variant),
        Origin.MATCH if origin == WHOLE_MATCH else Origin(origin),
        Outcome(outcome),
        _points(score),
        _points(par),
        bool(hints),
        bool(seen),
        bool(ranks),
    )


def _points(value: object) -> int | None:
    return None if value is None else whole_number(value, "a score", 0, 10**9)


def _difficulty(variant: Variant) -> tuple[int, int, bool, bool]:
    grid, atom_count, scoring, lid = variant
    return comb(grid.area, atom_count), grid.rows, lid is Lid.CLOSED, scoring is Scoring.BOARD_GAME
