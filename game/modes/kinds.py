"""The kinds of stored record. Each is the name under which a way to play is saved."""

from enum import StrEnum, auto


class Kind(StrEnum):
    SOLO = auto()
    DAILY = auto()
    MATCH = auto()
    PART = auto()
    """A game that was part of something larger: a round of a match, or a box of a past run."""
    PUZZLE = auto()
    CAMPAIGN = auto()
    ENDLESS = auto()
    TRAINING = auto()
    DRILL = auto()
    RUN = auto()
    PAST_RUN = "past run"
    """The points and the name of a run by rules that the game no longer has."""
    HIDDEN = auto()
    """A molecule that the player hid for a friend. It has no moves, and nothing lists it."""


RANKED_KINDS = Kind.SOLO, Kind.DAILY
"""The kinds that share the best scores."""
