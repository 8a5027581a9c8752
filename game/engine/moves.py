"""Everything a player can do. Mouse, keyboard and saved games all come down to these."""

from dataclasses import dataclass
from enum import Enum, auto

from game.engine.shapes.shape import Square


class Refusal(Enum):
    """Why a move cannot be made."""

    GAME_OVER = auto()
    NOT_HERE = auto()
    NO_SUCH_PORT = auto()
    MARBLES_LEFT = auto()
    ATOMS_LEFT = auto()
    TRAY_EMPTY = auto()
    NOTHING_TO_MOVE = auto()
    SQUARE_TAKEN = auto()
    NOTHING_TO_UNDO = auto()
    NOTHING_TO_REDO = auto()
    NO_NOTES = auto()
    NO_HINTS = auto()
    NO_RAYS = auto()
    HAS_TWIN = auto()
    LESSON_STEP_FIRST = auto()
    NO_ENERGY = auto()
    PEEKED_ALREADY = auto()


class IllegalMove(ValueError):
    def __init__(self, refusal: Refusal, **figures: int) -> None:
        super().__init__(refusal.name, figures)
        self.refusal, self.figures = refusal, figures


class Note(Enum):
    CROSS = "cross"
    MAYBE = "maybe"


@dataclass(frozen=True)
class Move:
    """A way to play may add moves of its own to those below."""


@dataclass(frozen=True)
class Fire(Move):
    port: int


@dataclass(frozen=True)
class ToggleMarble(Move):
    square: Square


@dataclass(frozen=True)
class DragMarble(Move):
    source: Square
    target: Square


@dataclass(frozen=True)
class ToggleNote(Move):
    square: Square
    note: Note


@dataclass(frozen=True)
class CrossLine(Move):
    port: int


@dataclass(frozen=True)
class NoteSquares(Move):
    """The same note on many squares, or with None no note. Marbles stay where they are."""

    squares: frozenset[Square]
    note: Note | None


@dataclass(frozen=True)
class PlaceMarks(Move):
    """These become all the marbles, and these squares are crossed out too."""

    marbles: frozenset[Square]
    crosses: frozenset[Square]


class ClearMarks(Move):
    """Every marble and note goes, as one step to undo."""


class StartTry(Move):
    """From here on, marks are in pencil."""


class KeepTry(Move):
    pass


class DropTry(Move):
    pass


class Undo(Move):
    pass


class Redo(Move):
    pass


class CheckMarbles(Move):
    pass


class GiveUp(Move):
    pass


class SeeHint(Move):
    """A hint was shown. It changes nothing but the count."""
