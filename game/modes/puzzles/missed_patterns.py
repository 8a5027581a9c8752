"""The patterns that the player has lately missed, as the records hold them."""

from collections import Counter
from collections.abc import Iterable

from game.solver.cards.card import Pattern
from game.storage.formats import Stored
from game.storage.records import Records

_RECORDS_READ = 60
_WEAKEST = 3


class Missed(Stored, frozen=True):
    """The facts that games and puzzles share."""

    missed: frozenset[str] = frozenset()
    """The names of the patterns that the player missed."""


def names_of(patterns: Iterable[Pattern]) -> frozenset[str]:
    return frozenset(pattern.name for pattern in patterns)


def weakest(records: Records) -> dict[Pattern, int]:
    """The patterns missed most often in the latest games and puzzles, and how often."""
    counts = Counter[Pattern]()
    for entry in records.history(0, _RECORDS_READ):
        if facts := entry.facts(Missed):
            counts.update(pattern for pattern in Pattern if pattern.name in facts.missed)
    return dict(counts.most_common(_WEAKEST))
