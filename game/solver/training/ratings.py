"""Ratings of players and puzzles, on Elo's scale. They are fitted to the model players."""

from math import log10
from operator import mul
from typing import NamedTuple

from game.solver.reading.read_pegs import readings_of
from game.solver.reading.reader import Reader
from game.solver.reports import Puzzle

AIM = 0.75
"""The share of its puzzles that Training means the player to solve."""
_TENFOLD = 400  # the lead that makes solving ten times as likely as not
_WEIGHTS = 724, 23, 232  # of `terms`; fitted by `python -m benchmarks rating-fit`
_FIRST_STEP, _LEAST_STEP = 320, 60
_LOWEST = 100


class Rating(NamedTuple):
    """A player's rating, and the number of puzzles that it rests on."""

    points: int = 1100
    puzzles: int = 0

    @property
    def wanted(self) -> int:
        """The rating of a puzzle that would be solved as often as Training aims for."""
        return round(self.points - _TENFOLD * log10(AIM / (1 - AIM)))

    def after(self, puzzle_rating: int, is_solved: bool) -> "Rating":
        """It moves far at first, and less as it comes to rest on more puzzles."""
        expected = 1 / (1 + 10 ** ((puzzle_rating - self.points) / _TENFOLD))
        step = max(_LEAST_STEP, _FIRST_STEP / (1 + self.puzzles / 8))
        points = round(self.points + step * (is_solved - expected))
        return Rating(max(_LOWEST, points), self.puzzles + 1)


class RatedPuzzle(NamedTuple):
    puzzle: Puzzle
    rating: int


def rated(puzzle: Puzzle) -> RatedPuzzle:
    return RatedPuzzle(puzzle, round(sum(map(mul, _WEIGHTS, terms(puzzle))), -1))


def terms(puzzle: Puzzle) -> tuple[int, int, int]:
    """What a rating weighs: a constant, the reader's effort, and its traps.

    The effort is the atoms that each reading's ray meets, counting new ones twice.
    """
    evidence = puzzle.evidence
    reader, kept, effort, traps = Reader(evidence), 0, 0, 0
    for reading in readings_of(evidence):
        if reading.is_trap:
            traps += 1
            continue
        kept |= evidence.mask(reading.atoms)
        met = reader.looked_at(reading.ray, kept) & kept if reading.ray else 0
        effort += len(reading.atoms) + met.bit_count()
    return 1, effort, traps
