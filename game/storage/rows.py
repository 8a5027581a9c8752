"""Row ids are chosen here and not by SQLite, so that the file and its stand-in agree on them."""

import time
from random import SystemRandom

_RANDOM_BITS = 20  # keep two windows apart within a millisecond
_latest = 0


def new_row() -> int:
    """Later games get higher ids."""
    global _latest
    milliseconds = time.time_ns() // 1_000_000
    _latest = max(
        _latest + 1, milliseconds << _RANDOM_BITS | SystemRandom().getrandbits(_RANDOM_BITS)
    )
    return _latest
