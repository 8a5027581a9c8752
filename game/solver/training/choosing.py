"""Making the next puzzle of Training for one player, and the drills."""

from collections.abc import Collection, Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from game.engine.shapes.square import Grid
from game.solver.cards.card import Pattern
from game.solver.deduction.clues import NOTHING, Known
from game.solver.hints.inquiry import Inquiry
from game.solver.puzzles import attempt
from game.solver.reports import Puzzle
from game.solver.review.walk_through import walk_through
from game.solver.training.ratings import RatedPuzzle, rated

_CANDIDATES = 6
_WORTH_OF_A_PATTERN = 120  # in rating points
_MOST_ATTEMPTS = 20_000


class Recipe(NamedTuple):
    """A kind of puzzle."""

    side: int
    atom_count: int
    grade: int
    traps: int = 0

    def puzzles(self, chance: Random) -> Iterator[Puzzle]:
        grid, (_, atom_count, grade, traps) = Grid(self.side, self.side), self
        made = (attempt(grid, atom_count, grade, chance, traps) for _ in range(_MOST_ATTEMPTS))
        return filter(None, made)


LADDER = {
    Recipe(5, 1, 2): 770,
    Recipe(5, 2, 2): 830,
    Recipe(6, 3, 2): 880,
    Recipe(7, 4, 2): 940,
    Recipe(8, 5, 3): 1000,
    Recipe(9, 6, 2): 1070,
    Recipe(6, 3, 2, traps=1): 1130,
    Recipe(7, 4, 2, traps=1): 1200,
    Recipe(8, 5, 3, traps=1): 1330,
    Recipe(8, 5, 2, traps=2): 1500,
    Recipe(9, 6, 2, traps=2): 1540,
    Recipe(10, 7, 2, traps=3): 1810,
}
"""Each recipe, and the mean rating of its puzzles."""

_DRILLS = {
    Pattern.TRAP: Recipe(7, 4, 2, traps=1),
    Pattern.DETOUR: Recipe(7, 4, 2),
    Pattern.UNSEEN_ATOM: Recipe(6, 3, 3),
    Pattern.HEAD_COUNT: Recipe(6, 3, 3),
    Pattern.WHAT_IF: Recipe(6, 3, 4),
}
_USUAL_DRILL = Recipe(6, 3, 2)


def training_puzzle(wanted: int, missed: Collection[Pattern], seed: int) -> RatedPuzzle:
    """Of a few puzzles, the one nearest a rating. One with a missed pattern is favoured."""
    chance = Random(f"training {seed}")
    nearest = sorted(LADDER, key=lambda recipe: abs(LADDER[recipe] - wanted))[:2]
    made = (each for recipe in nearest for each in islice(recipe.puzzles(chance), _CANDIDATES // 2))

    def fit(candidate: RatedPuzzle) -> int:
        is_due = bool(missed) and not patterns_read(candidate.puzzle).isdisjoint(missed)
        return _WORTH_OF_A_PATTERN * is_due - abs(candidate.rating - wanted)

    return max(map(rated, made), key=fit)


def drill(pattern: Pattern, seed: int) -> Puzzle:
    """A small puzzle whose readings or whose proof use a pattern."""
    uses = patterns_read if pattern.is_a_reading else patterns_proved
    puzzles = _DRILLS.get(pattern, _USUAL_DRILL).puzzles(Random(f"drill {seed}"))
    return next(each for each in puzzles if pattern in uses(each))


def patterns_read(puzzle: Puzzle) -> set[Pattern | None]:
    return {card.pattern for card in walk_through(puzzle.evidence, puzzle.molecule)}


def patterns_proved(puzzle: Puzzle) -> set[Pattern | None]:
    inquiry = Inquiry(puzzle.evidence)
    return {card.pattern for card in inquiry.proof(NOTHING, Known(inquiry.clues.everything, 0))}
