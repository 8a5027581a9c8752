"""The kinds of stored record. Each is the name under which a way to play is saved."""

from enum import StrEnum, auto


class Kind(StrEnum):
    SOLO = auto()
    DAILY = auto()
    MATCH = auto()
    ROUND = auto()
    PUZZLE = auto()
    CAMPAIGN = auto()
    ENDLESS = auto()
    TRAINING = auto()
    DRILL = auto()
    RUN = auto()
    """The classic run."""
    ROAD = auto()
    HIDDEN = auto()
    """A molecule that the player hid for a friend. It has no moves, and nothing lists it."""


RANKED_KINDS = Kind.SOLO, Kind.DAILY
"""The kinds that share the best scores."""
