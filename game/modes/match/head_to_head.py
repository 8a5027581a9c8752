"""How the player stands against each opponent."""

from collections import Counter
from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from msgspec import Struct

from game.storage.formats import Kind, Stored
from game.storage.records import Records


class Ending(Enum):
    """How a match ended for the player at the screen."""

    WON = "won"
    DRAWN = "drawn"
    LOST = "lost"


class Due(Enum):
    """Who has to do something in a match by message, in the order of the list."""

    YOU = "you"
    FRIEND = "friend"
    NOBODY = "nobody"


class FirstHunt(Struct, frozen=True):
    """How a friend did on the molecule of the player's first letter."""

    score: int
    is_solved: bool
    rays: int
    wrong_checks: int
    had_hints: bool


class PostFacts(Struct, frozen=True):
    """What lists and pastes need to know of a match by message."""

    match_id: int
    own_id: int
    friend_id: int
    friend: str
    variant: str
    due: Due
    is_put_away: bool
    first_hunt: FirstHunt | None


class MatchFacts(Stored, frozen=True, tag="match"):
    """What lists show of a match."""

    names: tuple[str, str]
    opponent: str = ""
    """What the other seat is tallied as, if it is."""
    ending: Ending | None = None
    post: PostFacts | None = None


class HeadToHead(NamedTuple):
    """The finished matches against one opponent."""

    won: int
    drawn: int
    lost: int


def head_to_head(records: Records, opponents: Iterable[str]) -> dict[str, HeadToHead]:
    kinds = Kind.MATCH, Kind.FAR_MATCH
    matches = (each for kind in kinds for each in records.facts_by_row(kind, MatchFacts).values())
    counts = Counter((each.opponent, each.ending) for each in matches)
    return {each: HeadToHead(*(counts[each, ending] for ending in Ending)) for each in opponents}


def friends_met(records: Records) -> dict[str, str]:
    """The latest name of each friend with a finished match, by what they are tallied as."""
    matches = reversed(records.facts_by_row(Kind.FAR_MATCH, MatchFacts).values())
    return {each.opponent: each.post.friend for each in matches if each.post and each.ending}
