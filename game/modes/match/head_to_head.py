"""How the player stands against each rival."""

from collections import Counter
from typing import NamedTuple

from game.modes.kinds import Kind
from game.solver.players.decisions import Strength
from game.storage.records import Records


class HeadToHead(NamedTuple):
    """The finished matches against one rival."""

    won: int
    drawn: int
    lost: int


def head_to_head(records: Records) -> dict[Strength, HeadToHead]:
    matches = records.details_of_those_over(Kind.MATCH)
    counts = Counter((str(each.get("rival")), str(each.get("ending"))) for each in matches)
    return {
        rival: HeadToHead(*(counts[rival.value, ending] for ending in HeadToHead._fields))
        for rival in Strength
    }
