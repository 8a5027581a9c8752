"""The migration to version 4, which stores what was earned and shown, and tags each value."""

import json
import sqlite3
from contextlib import suppress
from math import prod
from operator import mul
from typing import Any

from game.storage.migrations.classic_runs import take_apart

_NONSENSE = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError)
_PUZZLES = "puzzle", "campaign", "endless", "training", "drill"
_STATEMENTS = (
    "ALTER TABLE saves ADD COLUMN shown INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE saves ADD COLUMN by_chance INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE saves ADD COLUMN stars INTEGER NOT NULL DEFAULT 0",
    """UPDATE saves SET
        shown = origin = 'puzzle' OR outcome != 'playing' OR hints != 0
            OR coalesce(score, 0) != 0 OR (origin = 'run' AND moves > 1),
        by_chance = origin = 'dealt' OR kind IN ('endless', 'training', 'drill')""",
    # A rating that has been given stands.
    "UPDATE saves SET seen = 0 WHERE kind = 'training' AND outcome != 'playing'",
    # A puzzle that was left for the next has been rated, so it goes on as a plain puzzle.
    """UPDATE saves SET kind = 'puzzle' WHERE kind = 'training' AND outcome = 'playing'
        AND id < (SELECT max(id) FROM saves WHERE kind = 'training')""",
    # Give back the dailies that were spoilt by a copy in which no move was ever made.
    """UPDATE saves SET seen = 0, ranks = outcome = 'solved' AND NOT hints
        WHERE kind = 'daily' AND seen AND NOT EXISTS (SELECT 1 FROM saves AS other
            WHERE other.code = saves.code AND other.id != saves.id AND other.shown)""",
    "UPDATE saves SET kind = 'past run' WHERE kind = 'run'",
    "UPDATE saves SET kind = 'run' WHERE kind = 'road'",
    "UPDATE saves SET kind = 'part' WHERE kind = 'round'",
    """UPDATE moves SET move = '["pencil"]' WHERE move = '["try"]'""",
    """UPDATE moves SET move = '["rub out"]' WHERE move = '["drop"]'""",
    # ["cross",[0,1]] becomes ["note",[0,1],"cross"], and likewise a maybe.
    """UPDATE moves SET move = '["note"' || substr(move, 9, length(move) - 9) || ','
        || substr(move, 2, 7) || ']' WHERE substr(move, 1, 9) IN ('["cross",', '["maybe",')""",
    """UPDATE settings SET value = replace(value, '"rival": "coach"', '"rival": "ace"')""",
    # Version 3 gave every aid after three games, and nobody is to lose one.
    """INSERT OR IGNORE INTO settings (name, value)
        SELECT 'taught', '["maybe","link","lock","pencil","questions"]'
        WHERE (SELECT count(*) FROM saves) >= 3""",
)
# The target and the stars as they were up to version 3, so that no later rule lowers a star.
_TARGETS = {
    "arcade/closed": ((0.62, 0.137, 0.463, 0.089, 1.261), (0.81, 1.11, 0.83)),
    "board game/closed": ((-0.106, 0.354, 1.47, 0.094, 0.657), (0.91, 1.12, 0.89)),
    "arcade/glass": ((-0.653, 0.192, 1.26, -0.033, 0.132), (0.74, 1.31, 1.03)),
    "board game/glass": ((-1.065, 0.351, 1.82, -0.026, -0.231), (0.81, 1.34, 0.99)),
}


def store_facts(sql: sqlite3.Connection) -> None:
    for statement in _STATEMENTS:
        sql.execute(statement)
    query = "SELECT id, kind, setup, details, outcome, variant, score, par FROM saves"
    for row, kind, setup, details, outcome, variant, score, par in sql.execute(query).fetchall():
        with suppress(*_NONSENSE):  # a value that makes no sense stays as it is
            facts = json.loads(details)
            if outcome == "solved" and kind in ("solo", "daily", "part"):
                facts["stars"] = _stars(score, variant, par)
            query = "UPDATE saves SET stars = ?, details = ? WHERE id = ?"
            sql.execute(query, (int(facts.pop("stars", 0)), _json(_facts(kind, facts)), row))
        with suppress(*_NONSENSE):
            if kind == "past run":
                take_apart(sql, row)
            elif kind != "unreadable":
                start = _json(_start(kind, json.loads(setup)))
                sql.execute("UPDATE saves SET setup = ? WHERE id = ?", (start, row))


def _start(kind: str, old: dict[str, Any]) -> dict[str, Any]:
    if kind in _PUZZLES:
        return {"type": kind, **old.pop("about"), **old}
    if kind == "run":
        return {"type": kind, "rulebook": "road", "tier": old.pop("step"), **old}
    if kind != "match":
        return {"type": "game", **old}
    seats = [{"type": "person", "name": name} for name in old.pop("names")]
    if rival := old.pop("rival", None):
        seat = seats[rival.pop("player")]
        seat |= {**rival, "type": "rival"}
        if seat["strength"] == "coach":
            seat |= {"strength": "ace", "name": _as_ace(seat["name"])}
    return {"type": kind, "seats": seats, **old}


def _facts(kind: str, old: dict[str, Any]) -> dict[str, Any]:
    if kind in _PUZZLES:
        kept = "missed", "level", "before", "after"
        return {"type": "puzzle"} | {name: old[name] for name in old if name in kept}
    if kind in ("run", "past run"):
        return {"type": "run", "tier": old.pop("step", 0), "is_won": old.pop("won", False), **old}
    if kind == "match":
        opponent = old.pop("rival", "").replace("coach", "ace")
        return {"type": kind, "opponent": opponent, **old}
    return {"type": "game", "is_late": old.pop("late", False), **old}


def _as_ace(name: str) -> str:
    return "As" if name == "Tutor" else "Ace"


def _stars(score: int, variant: str, par: int | None) -> int:
    *sides, told, scoring, lid = variant.split("/")
    dimensions, counts = [*map(int, sides)], [*map(int, told.split("-"))]
    is_hexagon = len(dimensions) == 1
    area = 3 * dimensions[0] * (dimensions[0] - 1) + 1 if is_hexagon else prod(dimensions)
    side, atoms = area**0.5, (counts[0] + counts[-1]) / 2
    weights, factors = _TARGETS[f"{scoring}/{lid}"]
    traits = is_hexagon, len(counts) > 1, max(dimensions) > 12
    factor = prod(each for each, has in zip(factors, traits, strict=True) if has)
    plain = sum(map(mul, weights, (1, side, atoms, atoms * side, atoms**2 / side)))
    over = score - max(1, round(factor * plain), par or 0)
    return 3 if over <= 0 else 2 if over <= 3 else 1


def _json(value: object) -> str:
    """Without any lone surrogate, which a name could hold and which is no text."""
    return json.dumps(value, ensure_ascii=False).encode(errors="ignore").decode()
