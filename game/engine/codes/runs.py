"""The code of a run, with the score to beat. The format is in docs/data.md."""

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
_SEED, _POINTS = 6, 4  # symbols


class RunChallenge(NamedTuple):
    """A run that a friend played, and their points."""

    seed: int
    tier: int
    points: int
    rulebook: int = 0
    """The number of its rulebook."""

    @property
    def code(self) -> str:
        rules = spell(_FIRST_RULES + _TIERS * self.rulebook + self.tier, 1)
        points = spell(min(self.points, 32**_POINTS - 1), _POINTS)
        return with_checksum(RUN + rules + spell(self.seed, _SEED) + points)


def run_challenge_in(symbols: str) -> RunChallenge:
    checked_body(symbols, _SEED - 2 + _POINTS)  # the first group holds two symbols of the seed
    rulebook, tier = divmod(number_in(symbols[1]) - _FIRST_RULES, _TIERS)
    seed, points = symbols[2:][:_SEED], symbols[2 + _SEED :][:_POINTS]
    return RunChallenge(number_in(seed), tier, number_in(points), rulebook)
