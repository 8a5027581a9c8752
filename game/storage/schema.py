"""The tables, as the steps that build them. A file's version is the number of steps it has had.

To change the format, add a step and a file of the new version to the tests' data. Never edit
a step that has been released.
"""

import sqlite3

from game.storage.faults import Damaged, FromNewerVersion

TABLES = "SELECT name FROM sqlite_master WHERE type = 'table'"

MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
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
    ),
)


def version_of(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise FromNewerVersion(f"its version is {version}")
    if version < 0:
        raise Damaged("its version is negative")
    return version


def migrate(connection: sqlite3.Connection, up_to: int | None = None) -> None:
    """Take the missing steps in one transaction, so that a kill leaves the file as it was."""
    version = len(MIGRATIONS) if up_to is None else up_to
    if version_of(connection) < version:
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            for step in MIGRATIONS[version_of(connection) : version]:
                for statement in step:
                    connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {version}")
