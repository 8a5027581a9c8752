"""The tables, as the steps that build them. A file's version is the number of steps it has had.

To change the format, add a step and a file of the new version to the tests' data. Never edit a step
that has been released. So that a step cannot change by accident, it uses nothing of the game's but
the rules of a ray and a marble, which never change.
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
    """Take the missing steps in one transaction, so that a kill leaves the file as it was."""
    if version_of(connection) < up_to:
        from game.storage.migrations.steps import STEPS  # most launches need none

        with connection:
            connection.execute("BEGIN IMMEDIATE")
            for step in STEPS[version_of(connection) : up_to]:
                step(connection)
            connection.execute(f"PRAGMA user_version = {up_to}")
