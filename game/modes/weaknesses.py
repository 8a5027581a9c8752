"""The patterns that the player has lately missed, as the records hold them."""

from collections import Counter
from collections.abc import Iterable

from game.solver.cards.card import Pattern
from game.storage.records import Records

_RECORDS_READ = 60
_WEAKEST = 3


def stored(missed: Iterable[Pattern]) -> dict[str, object]:
    """What a summary's details hold of the patterns that its game missed."""
    names = sorted(pattern.name for pattern in missed)
    return {"missed": names} if names else {}


def weakest(records: Records) -> dict[Pattern, int]:
    """The patterns missed most often in the latest games and puzzles, and how often."""
    counts = Counter[Pattern]()
    for entry in records.history(0, _RECORDS_READ):
        if isinstance(names := entry.details.get("missed"), list):
            counts.update(pattern for pattern in Pattern if pattern.name in names)
    return dict(counts.most_common(_WEAKEST))
