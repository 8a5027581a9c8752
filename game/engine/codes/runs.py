"""The code of a run, with the score to beat. The format is in docs/data.md."""

from itertools import accumulate, pairwise
from typing import NamedTuple

from game.engine.codes.symbols import (
    RUN,
    checked_body,
    number_in,
    spell,
    with_checksum,
)

HARDEST_TIER = 5
_TIERS = HARDEST_TIER + 1
_FIRST_RULES = 2  # so that no code starts with what looks like RO or RI
RULEBOOK_NUMBERS = range((32 - _FIRST_RULES) // _TIERS)
"""Those that fit in the one symbol that they share with the tier."""
_SEED, _POINTS, _KIT, _LOCKED = 6, 4, 1, 3  # symbols


class RunChallenge(NamedTuple):
    """A run that a friend played, and their points."""

    seed: int
    tier: int
    points: int
    rulebook: int = 0
    """The number of its rulebook. The code of number 0 has no room for what follows."""
    kit: int = 0
    """Which of the rulebook's kits it had, from 1, or 0 for none."""
    locked: int = 0
    """A bit for each of the rulebook's relics that can be locked, from the lowest."""

    @property
    def code(self) -> str:
        rules = spell(_FIRST_RULES + _TIERS * self.rulebook + self.tier, 1)
        points = spell(min(self.points, 32**_POINTS - 1), _POINTS)
        outfit = spell(self.kit, _KIT) + spell(self.locked, _LOCKED) if self.rulebook else ""
        return with_checksum(RUN + rules + spell(self.seed, _SEED) + points + outfit)


def run_challenge_in(symbols: str) -> RunChallenge:
    rulebook, tier = divmod(number_in(symbols[1]) - _FIRST_RULES, _TIERS)
    lengths = _SEED, _POINTS, *((_KIT, _LOCKED) if rulebook else ())
    checked_body(symbols, sum(lengths) - 2)  # the first group holds two symbols of the seed
    fields = pairwise(accumulate(lengths, initial=2))
    seed, points, *outfit = (number_in(symbols[start:end]) for start, end in fields)
    return RunChallenge(seed, tier, points, rulebook, *outfit)
