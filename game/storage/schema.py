"""Bringing a file up to the current format."""

import sqlite3

from game.storage.faults import Damaged, FromNewerVersion
from game.storage.migrations import MIGRATIONS

TABLES = "SELECT name FROM sqlite_master WHERE type = 'table'"


def version_of(connection: sqlite3.Connection) -> int:
    return known_version(connection.execute("PRAGMA user_version").fetchone()[0])


def known_version(version: int) -> int:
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
                step(connection)
            connection.execute(f"PRAGMA user_version = {version}")
