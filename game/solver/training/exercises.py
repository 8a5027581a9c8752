"""Fresh puzzles for each chapter of the campaign, which need that chapter's idea."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from game.engine.molecule import Molecule
from game.engine.rays import Ray
from game.engine.shapes.hexagon import HexGrid
from game.engine.shapes.shape import Shape
from game.engine.shapes.square import Grid
from game.solver.cards.card import Card, Pattern, Statement
from game.solver.reports import Puzzle
from game.solver.training.choosing import Recipe, proof_of, walk_through_of


class ExerciseSet(NamedTuple):
    recipes: Sequence[Recipe]
    """One for each puzzle, the easiest first."""
    shows_the_idea: Callable[[Card], bool]
    allows: Callable[[Ray], bool] = lambda ray: True
    """Whether a clue is of a kind that has been taught by then."""
    cards_of: Callable[[Puzzle], Sequence[Card]] = walk_through_of
    """How a puzzle is explained: by its readings, or by a proof."""

    def puzzles(self, seed: int) -> Iterator[tuple[Puzzle, int]]:
        """Each puzzle, with its grade."""
        chance, made = Random(f"lesson {seed}"), set[Molecule]()
        for recipe in self.recipes:
            fresh = (each for each in recipe.puzzles(chance) if each.molecule not in made)
            puzzle = next(filter(self.is_needed_by, fresh))
            made.add(puzzle.molecule)
            yield puzzle, recipe.grade

    def is_needed_by(self, puzzle: Puzzle) -> bool:
        is_fit = all(map(self.allows, puzzle.rays))
        return is_fit and any(map(self.shows_the_idea, self.cards_of(puzzle)))


def _rising(grade: int, *sizes: tuple[Shape, int], traps: int = 0) -> list[Recipe]:
    return [Recipe(grid, atom_count, grade, traps) for grid, atom_count in sizes for _ in range(2)]


def _any_of(*patterns: Pattern) -> Callable[[Card], bool]:
    return lambda card: card.pattern in patterns


def _is_a_false_corner(card: Card) -> bool:
    is_one_atom = len(card.picture.ghost_atoms) == 1
    return card.pattern is Pattern.TRAP and is_one_atom and bool(card.ray and card.ray.is_deflected)


def _counts_zones(card: Card) -> bool:
    return card.statement is Statement.ZONES and card.count > 1


_SMALL = (Grid(5, 5), 2), (Grid(6, 6), 3), (Grid(7, 7), 3)
_CROWDED = (Grid(6, 6), 3), (Grid(6, 6), 4), (Grid(7, 7), 4)

EXERCISE_SETS = {
    "corners": ExerciseSet(
        _rising(2, *_SMALL), _any_of(Pattern.SINGLE_CORNER), lambda ray: ray.is_deflected
    ),
    "edges": ExerciseSet(
        _rising(2, *_SMALL),
        _any_of(Pattern.EDGE_REFLECTION, Pattern.CORNER_REFLECTION, Pattern.REFLECTION_PAIR),
        lambda ray: not ray.is_absorbed,
    ),
    "shadows": ExerciseSet(_rising(2, *_SMALL), _any_of(Pattern.HEAD_ON, Pattern.BENT_HIT)),
    "detours": ExerciseSet(
        _rising(2, *_SMALL), _any_of(Pattern.U_TURN, Pattern.DETOUR, Pattern.DEEP_REFLECTION)
    ),
    "counting": ExerciseSet(_rising(3, *_SMALL), _counts_zones, cards_of=proof_of),
    "what-if": ExerciseSet(_rising(4, *_SMALL), _any_of(Pattern.WHAT_IF), cards_of=proof_of),
    "false-corners": ExerciseSet(_rising(2, *_CROWDED, traps=1), _is_a_false_corner),
    "hiding": ExerciseSet(
        _rising(2, *_CROWDED, traps=1), _any_of(Pattern.DETOUR, Pattern.BENT_HIT)
    ),
    "hexagon": ExerciseSet(
        _rising(2, (HexGrid(3), 2), (HexGrid(4), 3), (HexGrid(4), 4)),
        _any_of(Pattern.WIDE_BEND, Pattern.SHARP_BEND),
    ),
}
"""By each chapter's id."""
