"""Copying all that can still be read of a data file, and replacing a damaged one by that copy."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import Any

from game.storage import schema
from game.storage.connections import connect, open_to_read
from game.storage.faults import ERRORS, is_damage
from game.storage.news import Salvaged

_LAST_ROW = 2**63 - 1
_DROP_INCOMPLETE = """DELETE FROM saves WHERE kind != 'unreadable'
    AND moves != (SELECT count(*) FROM moves WHERE save = saves.id)"""
_HALVINGS = 8  # of a stretch whose ends are unreadable, in search of sound pages inside it


def copy_in_memory(path: Path) -> sqlite3.Connection:
    """Every readable row, in the current format. Raises only if no damage is to blame."""
    copy = connect(":memory:")
    try:
        with open_to_read(path) as source:
            schema.migrate(copy, up_to=schema.version_of(source))
            for (table,) in copy.execute(schema.TABLES).fetchall():
                _copy_table(source, copy, table)
    except ERRORS as error:
        if not is_damage(error):
            copy.close()
            raise
    schema.migrate(copy)
    # A game that has lost moves would open as one that was never played that way.
    copy.execute(_DROP_INCOMPLETE)
    copy.execute("DELETE FROM moves WHERE save NOT IN (SELECT id FROM saves)")
    return copy


def replace_damaged(path: Path) -> Salvaged:
    """The new file is whole before the old one moves, so a kill here loses nothing."""
    spare = _spare_for(path)
    spare.write_bytes(b"")
    with closing(copy_in_memory(path)) as copy, closing(connect(spare)) as new:
        copy.backup(new)
        (games,) = copy.execute("SELECT count(*) FROM saves WHERE moves != 0").fetchone()
    names = (path.with_stem(f"blackbox-damaged-{number}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    path.rename(aside)
    _move_log(path, aside)
    spare.rename(path)
    return Salvaged(games, aside.name)


def finish_replacing(path: Path) -> None:
    """After a kill between the two renames."""
    spare = _spare_for(path)
    if spare.exists() and not path.exists():
        _move_log(path, path.with_stem("blackbox-damaged"))
        spare.rename(path)


def _spare_for(path: Path) -> Path:
    return path.with_stem("blackbox-salvaged")


def _move_log(path: Path, aside: Path) -> None:
    for suffix in ("-wal", "-shm", "-journal"):
        with suppress(FileNotFoundError):
            Path(f"{path}{suffix}").replace(f"{aside}{suffix}")


def _copy_table(source: sqlite3.Connection, copy: sqlite3.Connection, table: str) -> None:
    width = len(copy.execute(f"PRAGMA table_info({table})").fetchall())
    try:
        rows = source.execute(f"SELECT rowid, * FROM {table} NOT INDEXED").fetchall()
    except (sqlite3.DatabaseError, UnicodeDecodeError):
        rows = sorted(_readable(source, table, 0, _LAST_ROW, _HALVINGS), key=lambda row: row[0])
    insert = f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * width)})"
    copy.executemany(insert, (row[1:] for row in rows if len(row) == width + 1))


def _readable(
    source: sqlite3.Connection, table: str, low: int, high: int, halvings: int
) -> Iterator[Any]:
    """Read in from both ends as far as the damage, and then try each half of what is left."""
    for order in ("ASC", "DESC"):
        # One row at a time, since Python drops the last good row of a query that then fails.
        query = f"SELECT rowid, * FROM {table} WHERE rowid BETWEEN ? AND ? ORDER BY rowid {order}"
        with suppress(sqlite3.DatabaseError, UnicodeDecodeError):
            while low <= high:
                row = source.execute(f"{query} LIMIT 1", (low, high)).fetchone()
                if row is None:
                    return
                if not low <= row[0] <= high:  # a garbled page is out of order
                    break
                yield row
                halvings = _HALVINGS
                low, high = (row[0] + 1, high) if order == "ASC" else (low, row[0] - 1)
    if halvings and low < high:
        middle = (low + high) // 2
        yield from _readable(source, table, low, middle, halvings - 1)
        yield from _readable(source, table, middle + 1, high, halvings - 1)
