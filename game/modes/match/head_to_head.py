"""How the player stands against each opponent."""

from collections import Counter
from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from game.storage.formats import Kind, Stored
from game.storage.records import Records


class Ending(Enum):
    """How a match ended for the player at the screen."""

    WON = "won"
    DRAWN = "drawn"
    LOST = "lost"


class MatchFacts(Stored, frozen=True, tag="match"):
    """What lists show of a match."""

    names: tuple[str, str]
    opponent: str = ""
    """What the other seat is tallied as, if it is."""
    ending: Ending | None = None


class HeadToHead(NamedTuple):
    """The finished matches against one opponent."""

    won: int
    drawn: int
    lost: int


def head_to_head(records: Records, opponents: Iterable[str]) -> dict[str, HeadToHead]:
    matches = records.facts_of_those_over(Kind.MATCH, MatchFacts)
    counts = Counter((each.opponent, each.ending) for each in matches)
    return {each: HeadToHead(*(counts[each, ending] for ending in Ending)) for each in opponents}
