"""The numbers that put rows in order: a row's id, and its place in the order of play.

Both go by the clock, so that the rows of several windows and files fall into one order. Both also
stay above all that are stored, so that a wrong clock upsets nothing.
"""

import time
from random import SystemRandom

from game.storage.database import Database

_RANDOM_BITS = 20  # of an id, which keep two windows' ids apart
_LAST_MILLISECOND = 2**42  # in 2109; later ones would leave an id no room to grow
_SANE = 2**63 - 2**50  # a larger number is damage, and counting on from it would overflow


def new_row(database: Database) -> int:
    least = _after_all("id", _milliseconds() << _RANDOM_BITS, database)
    return least + SystemRandom().getrandbits(_RANDOM_BITS)


def next_recency(database: Database) -> int:
    return _after_all("recency", 1000 * _milliseconds(), database)


def _after_all(column: str, now: int, database: Database) -> int:
    query = f"SELECT {column} FROM saves WHERE {column} < {_SANE} ORDER BY 1 DESC LIMIT 1"
    return max([now, *(int(highest) + 1 for (highest,) in database.read(query))])


def _milliseconds() -> int:
    return min(time.time_ns() // 1_000_000, _LAST_MILLISECOND)
