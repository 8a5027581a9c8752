"""The tables, as the migrations that build them. A file's version is how many of those it has had.

To change the format, add a migration, and a file of the new version to the tests' data. Never edit
one that has been released. So that it cannot change by accident, a migration uses nothing of the
game's but the rules of a ray and a marble, which never change.
"""

import sqlite3

from game.storage.faults import Damaged, FromNewerVersion

VERSION = 4


def version_of(connection: sqlite3.Connection) -> int:
    return known_version(connection.execute("PRAGMA user_version").fetchone()[0])


def known_version(version: int) -> int:
    if version > VERSION:
        raise FromNewerVersion(f"its version is {version}")
    if version < 0:
        raise Damaged("its version is negative")
    return version


def migrate(connection: sqlite3.Connection, up_to: int = VERSION) -> None:
    """Take the missing migrations in one transaction, so that a kill leaves the file as it was."""
    if version_of(connection) < up_to:
        from game.storage.migrations.in_order import MIGRATIONS  # most launches need none

        with connection:
            connection.execute("BEGIN IMMEDIATE")
            for migration in MIGRATIONS[version_of(connection) : up_to]:
                migration(connection)
            connection.execute(f"PRAGMA user_version = {up_to}")
