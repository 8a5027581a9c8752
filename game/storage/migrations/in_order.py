"""The migrations that build the tables, in order."""

import json
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from game.storage.migrations.version_4 import store_facts


def _first_tables(sql: sqlite3.Connection) -> None:
    for statement in (
        """CREATE TABLE saves (
            id INTEGER PRIMARY KEY,
            stamp INTEGER NOT NULL,
            touched REAL NOT NULL,
            seen INTEGER NOT NULL,
            par INTEGER,
            variant TEXT NOT NULL,
            origin TEXT NOT NULL,
            outcome TEXT NOT NULL,
            code TEXT,
            day TEXT,
            score INTEGER,
            hints INTEGER NOT NULL,
            moves INTEGER NOT NULL,
            record TEXT NOT NULL
        )""",
        "CREATE INDEX saves_by_time ON saves (touched)",
        "CREATE INDEX saves_by_code ON saves (code)",
        "CREATE INDEX saves_by_day ON saves (day) WHERE day IS NOT NULL",
        "CREATE INDEX saves_unfinished ON saves (touched) WHERE outcome = 'playing'",
        "CREATE INDEX saves_by_variant ON saves (variant, outcome, origin, seen, hints, score)",
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    ):
        sql.execute(statement)


def _kinds_and_a_row_for_each_move(sql: sqlite3.Connection) -> None:
    for statement in (
        "ALTER TABLE saves RENAME COLUMN record TO setup",
        "ALTER TABLE saves ADD COLUMN kind TEXT NOT NULL DEFAULT 'solo'",
        "ALTER TABLE saves ADD COLUMN ranks INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE saves ADD COLUMN details TEXT NOT NULL DEFAULT '{}'",
        "UPDATE saves SET kind = 'daily' WHERE origin = 'daily'",
        "UPDATE saves SET kind = 'round' WHERE origin = 'match'",
        "UPDATE saves SET kind = 'match', origin = 'match' WHERE origin = 'whole match'",
        """UPDATE saves SET ranks = 1
            WHERE outcome = 'solved' AND origin IN ('dealt', 'daily') AND NOT seen AND NOT hints""",
        "DROP INDEX saves_by_variant",
        "CREATE INDEX saves_by_kind ON saves (kind, variant, outcome, ranks, score, par, moves)",
        # The index is apart from the table, so that the loss of one of its pages loses no move.
        "CREATE TABLE moves (save INTEGER NOT NULL, number INTEGER NOT NULL, move TEXT NOT NULL)",
        "CREATE UNIQUE INDEX moves_in_order ON moves (save, number)",
    ):
        sql.execute(statement)
    for row, kind, record in sql.execute("SELECT id, kind, setup FROM saves").fetchall():
        try:
            setup = json.loads(record)
            moves = _take_match_moves(setup) if kind == "match" else list(setup.pop("moves"))
            details = {"names": setup["names"]} if kind == "match" else {}
        except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
            # An unreadable record keeps its text, under a kind that no way to play opens.
            sql.execute("UPDATE saves SET kind = 'unreadable' WHERE id = ?", (row,))
            continue
        query = "UPDATE saves SET setup = ?, details = ?, moves = ? WHERE id = ?"
        sql.execute(query, (json.dumps(setup), json.dumps(details), len(moves), row))
        numbered = ((row, number, json.dumps(move)) for number, move in enumerate(moves))
        sql.executemany("INSERT INTO moves VALUES (?, ?, ?)", numbered)


def _take_match_moves(match: dict[str, Any]) -> list[Any]:
    match.setdefault("allows_hints", True)
    moves = []
    for game in match.pop("rounds"):
        moves += [["close", game["code"]], *game["moves"]]
    hiding = match.pop("hiding")
    return [*moves, ["hide", hiding]] if hiding else moves


def _recency_and_times(sql: sqlite3.Connection) -> None:
    for statement in (
        "ALTER TABLE saves ADD COLUMN recency INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE saves ADD COLUMN grade INTEGER",
        "ALTER TABLE saves ADD COLUMN seconds REAL",
        "DROP INDEX saves_by_time",
        "DROP INDEX saves_unfinished",
    ):
        sql.execute(statement)
    rows = sql.execute("SELECT id FROM saves ORDER BY touched, id").fetchall()
    numbered = ((recency, row) for recency, (row,) in enumerate(rows, 1))
    sql.executemany("UPDATE saves SET recency = ? WHERE id = ?", numbered)
    endless = "SELECT id, setup, details FROM saves WHERE kind = 'endless'"
    for row, setup, details in sql.execute(endless).fetchall():
        with suppress(ValueError, TypeError, LookupError, OverflowError, RecursionError):
            grade, seconds = (float(json.loads(details)[name]) for name in ("grade", "seconds"))
            query = """UPDATE saves SET grade = ?, seconds = ?,
                ranks = (outcome = 'solved' AND NOT hints) WHERE id = ?"""
            sql.execute(query, (grade, seconds, row))
            query = "UPDATE saves SET code = ? WHERE id = ?"
            sql.execute(query, (str(json.loads(setup)["code"]), row))
    for statement in (
        "CREATE INDEX saves_by_recency ON saves (recency)",
        "CREATE INDEX saves_unfinished ON saves (recency) WHERE outcome = 'playing'",
        "CREATE INDEX saves_by_grade ON saves (grade, variant, outcome, ranks, seconds)"
        " WHERE grade IS NOT NULL",
    ):
        sql.execute(statement)


MIGRATIONS: tuple[Callable[[sqlite3.Connection], None], ...] = (
    _first_tables,
    _kinds_and_a_row_for_each_move,
    _recency_and_times,
    store_facts,
)
