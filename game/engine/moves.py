"""Everything a player can do. Mouse, keyboard and saved games all come down to these."""

from enum import Enum, auto

from msgspec import Struct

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


class Move(Struct, frozen=True):
    """A way to play may add moves of its own to those below."""


class Fire(Move, frozen=True):
    port: int


class ToggleMarble(Move, frozen=True):
    square: Square


class DragMarble(Move, frozen=True):
    source: Square
    target: Square


class ToggleNote(Move, frozen=True):
    square: Square
    note: Note


class CrossLine(Move, frozen=True):
    port: int


class NoteSquares(Move, frozen=True):
    """The same note on many squares, or with None no note. Marbles stay where they are."""

    squares: frozenset[Square]
    note: Note | None


class PlaceMarks(Move, frozen=True):
    """These become all the marbles, and these squares are crossed out too."""

    marbles: frozenset[Square]
    crosses: frozenset[Square]


class ClearMarks(Move, frozen=True):
    """Every marble and note goes, as one step to undo."""


class StartTry(Move, frozen=True):
    """From here on, marks are in pencil."""


class KeepTry(Move, frozen=True):
    pass


class DropTry(Move, frozen=True):
    pass


class Undo(Move, frozen=True):
    pass


class Redo(Move, frozen=True):
    pass


class CheckMarbles(Move, frozen=True):
    pass


class GiveUp(Move, frozen=True):
    pass


class SeeHint(Move, frozen=True):
    """A hint was shown. It changes nothing but the count."""
