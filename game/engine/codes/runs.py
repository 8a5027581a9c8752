"""The code of a run, with the score to beat. The format is in docs/data.md."""

from typing import NamedTuple

from game.engine.codes.symbols import (
    RUN,
    CodeError,
    CodeFault,
    checked_body,
    number_in,
    spell,
    with_checksum,
)

HARDEST_STEP = 5
_FIRST_STEP = 2  # so that a code never starts like a word, with what looks like RO or RI
_SEED, _POINTS = 6, 4  # symbols


class RunChallenge(NamedTuple):
    """A run that a friend played, and their points."""

    seed: int
    step: int
    points: int

    @property
    def code(self) -> str:
        points = spell(min(self.points, 32**_POINTS - 1), _POINTS)
        start = RUN + spell(_FIRST_STEP + self.step, 1)
        return with_checksum(start + spell(self.seed, _SEED) + points)


def run_challenge_in(symbols: str) -> RunChallenge:
    checked_body(symbols, _SEED - 2 + _POINTS)  # the first group holds two symbols of the seed
    step = number_in(symbols[1]) - _FIRST_STEP
    if not 0 <= step <= HARDEST_STEP:
        raise CodeError(CodeFault.UNKNOWN_START, start=symbols[:2])
    seed, points = symbols[2:][:_SEED], symbols[2 + _SEED :][:_POINTS]
    return RunChallenge(number_in(seed), step, number_in(points))
