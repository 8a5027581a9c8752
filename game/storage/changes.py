"""Changes to the stored data, as values.

A change can be applied to any copy of the data, in any state, and more than once. That is what
lets one go to the copy in memory at once, to the file later, and to a stand-in meanwhile.
"""

import sqlite3
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from typing import Any

from msgspec import Struct

_FIXED = ("id", "kind", "origin", "code", "day")  # left out of updates, which spares their indexes
_MERGED = {
    "seen": "seen OR :seen",
    "ranks": ":ranks AND NOT seen",
    "par": "coalesce(:par, par)",
    "stars": "max(:stars, stars)",
    "seconds": "max(:seconds, coalesce(seconds, 0))",
}
"""The columns that another window may know more of, and how they are updated."""


class SettingChange(Struct, frozen=True):
    """A setting's new value, as JSON."""

    name: str
    value: str

    @property
    def subject(self) -> Hashable:
        return self.name

    def apply(self, sql: sqlite3.Connection) -> None:
        sql.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", (self.name, self.value))


class ParChange(Struct, frozen=True):
    """A game's par, which has been worked out."""

    row: int
    par: int

    @property
    def subject(self) -> Hashable:
        return self.row

    def apply(self, sql: sqlite3.Connection) -> None:
        sql.execute("UPDATE saves SET par = ? WHERE id = ?", (self.par, self.row))


class RecordChange(Struct, frozen=True):
    """A record as it stood at one moment. Applying it never takes a stored move away."""

    columns: Mapping[str, Any]
    moves: Sequence[str]
    count: int
    """How many of `moves` it had then. The list is the live one, which only grows."""

    @property
    def subject(self) -> Hashable:
        return self.columns["id"], self.columns["stamp"]

    def apply(self, sql: sqlite3.Connection) -> None:
        columns = dict(self.columns)
        query = "SELECT kind, code, stamp, moves FROM saves WHERE id = :id"
        while held := sql.execute(query, columns).fetchone():
            kind, code, stamp, count = held
            if stamp == columns["stamp"] and count in range(self.count):  # the usual next move
                self._update(sql, columns, first_move=count)
                return
            is_same_game = kind == columns["kind"] and code in (None, columns["code"])
            if is_same_game and self._agrees_with(sql, columns["id"]):
                if isinstance(count, int) and count > self.count:
                    self._add_its_time(sql, columns)
                else:
                    self._update(sql, columns, first_move=0)
                return
            # The row has gone another way, in another window. That stands, and this is a copy.
            columns["id"] = row_of_a_copy(columns["id"], columns["stamp"])
            if is_same_game:
                columns |= {"seen": True, "ranks": False, "by_chance": False}
        names, values = ", ".join(columns), ", ".join(f":{name}" for name in columns)
        sql.execute(f"INSERT INTO saves ({names}) VALUES ({values})", columns)
        self._add_moves(sql, columns["id"], first_move=0)

    def _agrees_with(self, sql: sqlite3.Connection, row: int) -> bool:
        """Whether a row's moves are the same as these, as far as both go."""
        query = "SELECT number, move FROM moves WHERE save = ?"
        return all(
            self.moves[number] == move
            for number, move in sql.execute(query, (row,)).fetchall()
            if number in range(self.count)
        )

    def _update(self, sql: sqlite3.Connection, columns: Mapping[str, Any], first_move: int) -> None:
        changing = (name for name in columns if name not in _FIXED)
        assignments = ", ".join(f"{name} = {_MERGED.get(name, f':{name}')}" for name in changing)
        sql.execute(f"UPDATE saves SET {assignments} WHERE id = :id", columns)
        self._add_moves(sql, columns["id"], first_move)

    def _add_its_time(self, sql: sqlite3.Connection, columns: Mapping[str, Any]) -> None:
        """Count the time for which a puzzle was in sight, in a window that is moves behind."""
        query = "UPDATE saves SET seconds = :seconds WHERE id = :id AND seconds < :seconds"
        sql.execute(f"{query} AND outcome = 'playing'", columns)

    def _add_moves(self, sql: sqlite3.Connection, row: int, first_move: int) -> None:
        numbered = enumerate(self.moves[first_move : self.count], first_move)
        query = "INSERT OR REPLACE INTO moves VALUES (?, ?, ?)"
        sql.executemany(query, ((row, number, move) for number, move in numbered))


Change = SettingChange | ParChange | RecordChange
"""A write to the stored data. A later one with the same `subject` makes an earlier one needless."""


def row_of_a_copy(row: int, stamp: object) -> int:
    """Where a record goes on, once another has taken its row. Every window works out the same."""
    return row + 1 + (stamp % 2**20 if isinstance(stamp, int) else 0)


def apply_together(changes: Iterable[Change], sql: sqlite3.Connection) -> None:
    with sql:
        sql.execute("BEGIN EXCLUSIVE")
        for change in changes:
            change.apply(sql)


def changes_in(source: sqlite3.Connection) -> Iterator[Change]:
    """The changes that would carry all that one database holds into another."""
    for name, value in source.execute("SELECT name, value FROM settings"):
        yield SettingChange(name, value)
    records = source.execute("SELECT * FROM saves ORDER BY id")
    names = [name for name, *_ in records.description]
    query = "SELECT move FROM moves WHERE save = :id ORDER BY number"
    for values in records:
        columns = dict(zip(names, values, strict=True))
        moves = [move for (move,) in source.execute(query, columns)]
        # One that has lost some of its moves brings only its result.
        yield RecordChange(columns, moves, len(moves) if len(moves) == columns["moves"] else 0)
