"""Making the next puzzle of Training for one player, and the drills."""

from collections.abc import Collection, Iterator, Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

from game.engine.atom_counts import AtomCount
from game.engine.setup import Trait, Variant
from game.engine.shapes.hexagon import HexGrid
from game.engine.shapes.shape import Shape
from game.engine.shapes.square import Grid
from game.solver.cards.card import Card, Pattern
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

    grid: Shape
    atom_count: AtomCount
    grade: int
    traps: int = 0

    @property
    def traits(self) -> frozenset[Trait]:
        return Variant(self.grid, self.atom_count).traits

    def puzzles(self, chance: Random) -> Iterator[Puzzle]:
        grid, atom_count, grade, traps = self
        made = (attempt(grid, atom_count, grade, chance, traps) for _ in range(_MOST_ATTEMPTS))
        return filter(None, made)


LADDER = {
    Recipe(Grid(5, 5), 1, 2): 770,
    Recipe(Grid(5, 5), 2, 2): 820,
    Recipe(Grid(6, 6), 3, 2): 870,
    Recipe(Grid(7, 7), 4, 2): 940,
    Recipe(Grid(8, 8), 5, 3): 990,
    Recipe(Grid(9, 9), 6, 2): 1080,
    Recipe(Grid(6, 6), 3, 2, traps=1): 1140,
    Recipe(Grid(7, 7), 4, 2, traps=1): 1230,
    Recipe(Grid(8, 8), 5, 3, traps=1): 1400,
    Recipe(Grid(8, 8), 5, 2, traps=2): 1560,
    Recipe(Grid(9, 9), 6, 2, traps=2): 1560,
    Recipe(Grid(10, 10), 7, 2, traps=3): 1840,
    Recipe(HexGrid(4), 3, 2): 880,
    Recipe(HexGrid(), 5, 2): 980,
    Recipe(HexGrid(), 5, 2, traps=1): 1250,
    Recipe(Grid(6, 6), range(2, 5), 2): 880,
    Recipe(Grid(8, 8), range(3, 7), 2): 970,
    Recipe(Grid(8, 8), range(3, 7), 2, traps=1): 1350,
    Recipe(Grid(16, 16), 8, 2): 1160,
}
"""Each recipe, and the mean rating of its puzzles."""

_DRILLS = {
    Pattern.TRAP: Recipe(Grid(7, 7), 4, 2, traps=1),
    Pattern.DETOUR: Recipe(Grid(7, 7), 4, 2),
    Pattern.UNSEEN_ATOM: Recipe(Grid(6, 6), 3, 3),
    Pattern.HEAD_COUNT: Recipe(Grid(6, 6), 3, 3),
    Pattern.WIDE_BEND: Recipe(HexGrid(4), 3, 2),
    Pattern.SHARP_BEND: Recipe(HexGrid(4), 4, 2),
    Pattern.WHAT_IF: Recipe(Grid(6, 6), 3, 4),
}
_USUAL_DRILL = Recipe(Grid(6, 6), 3, 2)


def training_puzzle(
    wanted: int, missed: Collection[Pattern], seed: int, met: frozenset[Trait] = frozenset()
) -> RatedPuzzle:
    """Of a few puzzles, the one nearest a rating. One with a missed pattern is favoured.

    A hexagon, an unknown count or a large grid comes up only once the player has `met` it.
    """
    chance = Random(f"training {seed}")
    offered = (recipe for recipe in LADDER if recipe.traits <= met)
    nearest = sorted(offered, key=lambda recipe: abs(LADDER[recipe] - wanted))[:2]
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


def walk_through_of(puzzle: Puzzle) -> Sequence[Card]:
    return walk_through(puzzle.evidence, puzzle.molecule)


def proof_of(puzzle: Puzzle) -> Sequence[Card]:
    """The cards that prove one atom after another."""
    inquiry = Inquiry(puzzle.evidence)
    return inquiry.proof(NOTHING, Known(inquiry.clues.everything, 0))


def patterns_read(puzzle: Puzzle) -> set[Pattern | None]:
    return {card.pattern for card in walk_through_of(puzzle)}


def patterns_proved(puzzle: Puzzle) -> set[Pattern | None]:
    return {card.pattern for card in proof_of(puzzle)}
