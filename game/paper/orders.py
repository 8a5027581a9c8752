"""What can be printed."""

from msgspec import Struct

from game.engine.setup import Variant
from game.modes.puzzles.chapters import Chapter
from game.solver.reports import Puzzle


class PuzzleSheets(Struct, frozen=True):
    """Puzzles that all differ, with the rules and the key."""

    variant: Variant
    grade: int | None
    """Without one, they rise from easy to hard."""
    count: int
    seed: int


class LessonPack(Struct, frozen=True):
    """A chapter's idea, a worked example, fresh puzzles that need it, and the key."""

    chapter: Chapter
    seed: int


class BlankSheets(Struct, frozen=True):
    """The grids for two people with pencils."""

    variant: Variant


class OwnPuzzle(Struct, frozen=True):
    puzzle: Puzzle
    grade: int | None


PrintOrder = PuzzleSheets | LessonPack | BlankSheets | OwnPuzzle


class CannotPrint(Exception):
    """An order that cannot be met, or a file that cannot be written, in the player's words."""
