"""Salvage: a copy of all that can still be read of a damaged data file, which then replaces it."""

import sqlite3
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import Any

from game.storage import migrations
from game.storage.connections import connect, move_logs, scratch_copy, write_whole
from game.storage.faults import Salvaged
from game.storage.header import Header
from game.storage.migrations import VERSION
from game.storage.pages import loose_rows

_LACKS_MOVES = (
    "kind != 'unreadable' AND moves != (SELECT count(*) FROM moves WHERE save = saves.id)"
)
_TABLES = "SELECT name FROM sqlite_master WHERE type = 'table'"
_IS_ORPHAN = "save NOT IN (SELECT id FROM saves)"
_TOUCHED = 2  # that column's place in `saves`


def salvaged_copy(path: Path) -> tuple[sqlite3.Connection, Salvaged]:
    """Every readable row, in memory and in the current format, and what is missing from it."""
    with scratch_copy(path) as file:
        version = migrations.known_version(max(0, Header.of(file).version))
        # Without a header, the version is the one whose tables take the most records.
        versions = [version] if version else range(VERSION, 0, -1)
        copies = [_copy_as(each, file) for each in versions]
    copies.sort(key=lambda each: _how_many(each[0], "saves"), reverse=True)
    (copy, broken), *others = copies
    for other, _ in others:
        other.close()
    migrations.migrate(copy)

    lost = _how_many(copy, f"(SELECT DISTINCT save FROM moves WHERE {_IS_ORPHAN})")
    # Without all its moves, a finished record keeps its summary; an unfinished one would be wrong.
    lost += copy.execute(f"DELETE FROM saves WHERE outcome = 'playing' AND {_LACKS_MOVES}").rowcount
    copy.execute(f"DELETE FROM moves WHERE {_IS_ORPHAN}")
    return copy, Salvaged(
        games=_how_many(copy, "saves WHERE moves != 0"),
        without_moves=_how_many(copy, f"saves WHERE {_LACKS_MOVES}"),
        lost=lost,
        has_lost_settings="settings" in broken and not _how_many(copy, "settings"),
        kept_as=free_name(path, "damaged").name,
    )


def replace_damaged(path: Path) -> Salvaged:
    """Replace a damaged file. The new one is whole before the old moves, so a kill is safe."""
    spare = _spare_for(path)
    copy, salvaged = salvaged_copy(path)
    with closing(copy):
        write_whole(copy.serialize(), spare)
    aside = path.with_name(salvaged.kept_as)
    path.rename(aside)
    move_logs(path, aside)
    spare.rename(path)
    return salvaged


def finish_replacing(path: Path) -> None:
    """Completes `replace_damaged`, if it was killed between its two renames."""
    spare = _spare_for(path)
    if spare.exists() and not path.exists():
        move_logs(path, path.with_stem("blackbox-damaged"))
        spare.rename(path)


def free_name(path: Path, label: str) -> Path:
    """A place beside the data file to keep an old one, such as blackbox-damaged-1.sqlite3."""
    names = (path.with_stem(f"blackbox-{label}-{number}") for number in count(1))
    return next(name for name in names if not name.exists())


def _spare_for(path: Path) -> Path:
    return path.with_suffix(".salvaged")


def _copy_as(version: int, file: Path) -> tuple[sqlite3.Connection, list[str]]:
    """The rows that fit the tables of a version, and the tables that were not read whole."""
    copy = connect(":memory:")
    migrations.migrate(copy, up_to=version)
    tables = [table for (table,) in copy.execute(_TABLES).fetchall()]
    broken = [table for table in tables if not _copy_whole(file, copy, table)]
    rows = list(loose_rows(file)) if broken else []
    for table in broken:
        _insert(copy, table, _latest_first(rows) if table == "saves" else rows)
    return copy, broken


def _how_many(copy: sqlite3.Connection, rows: str) -> int:
    return int(copy.execute(f"SELECT count(*) FROM {rows}").fetchone()[0])


def _copy_whole(file: Path, copy: sqlite3.Connection, table: str) -> bool:
    """Copy a table. False, with nothing copied, if SQLite cannot read it to its end."""
    try:
        with closing(connect(file)) as source:
            rows = source.execute(f"SELECT * FROM {table} NOT INDEXED").fetchall()
    except (sqlite3.DatabaseError, UnicodeDecodeError):
        return False
    _insert(copy, table, rows)
    return True


def _insert(copy: sqlite3.Connection, table: str, rows: list[Any]) -> None:
    """Insert the rows that fit the table: no wider than it, and with all that it requires."""
    width = len(copy.execute(f"PRAGMA table_info({table})").fetchall())
    insert = f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * width)})"
    for row in rows:
        if all(value is None for value in row[width:]):
            with suppress(sqlite3.IntegrityError, sqlite3.ProgrammingError):
                copy.execute(insert, row[:width])


def _latest_first(rows: list[Any]) -> list[Any]:
    """The rows, latest first, since an unused page may hold an earlier state of a record."""
    timed = (row for row in rows if isinstance(row[_TOUCHED], int | float))
    return sorted(timed, key=lambda row: row[_TOUCHED], reverse=True)
