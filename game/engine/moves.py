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
    CANNOT_BE_HIDDEN = auto()
    LESSON_STEP_FIRST = auto()
    NO_ENERGY = auto()
    PEEKED_ALREADY = auto()
    JAMMED = auto()
    TOO_DEAR = auto()
    NO_RAYS_LEFT = auto()
    LOCKED = auto()
    PREDICTION_FIRST = auto()
    NO_CHECKS_LEFT = auto()


class IllegalMove(ValueError):
    def __init__(self, refusal: Refusal, **figures: int) -> None:
        super().__init__(refusal.name, figures)
        self.refusal, self.figures = refusal, figures


class Note(Enum):
    """A mark on a square other than a marble: crossed out as empty, or a possible atom."""

    CROSS = "cross"
    MAYBE = "maybe"


class Move(Struct, frozen=True, array_like=True):
    """Something that a player does. A way to play may add moves of its own to those below.

    One that is stored has a tag, and is written as a list of that and its fields: ["fire", 21].
    """


class Fire(Move, frozen=True, tag="fire"):
    port: int


class ToggleMarble(Move, frozen=True, tag="marble"):
    square: Square


class DragMarble(Move, frozen=True, tag="drag"):
    source: Square
    target: Square


class ToggleNote(Move, frozen=True, tag="note"):
    square: Square
    note: Note


class CrossLine(Move, frozen=True, tag="line"):
    """Cross out the squares that a port faces, or clear them if all are crossed out."""

    port: int


class NoteSquares(Move, frozen=True, tag="notes"):
    """Put one note on many squares, or with None clear their notes. Marbles stay put."""

    squares: frozenset[Square]
    note: Note | None


class PlaceMarks(Move, frozen=True, tag="marks"):
    """Replace all the marbles with `marbles`, and add `crosses` to the squares crossed out."""

    marbles: frozenset[Square]
    crosses: frozenset[Square]
    wiped: frozenset[Square] = frozenset()
    """Squares that first lose their notes, and the links that lie within them."""


class ToggleLock(Move, frozen=True, tag="lock"):
    """Lock a marble so that nothing moves it, or unlock it. An empty square gets one first."""

    square: Square


class ToggleLink(Move, frozen=True, tag="link"):
    """Note that one of these squares holds an atom, or take that note away."""

    squares: frozenset[Square]


class TogglePin(Move, frozen=True, tag="pin"):
    """Keep a port's prediction on show, or let it go."""

    port: int


class ClearSquare(Move, frozen=True, tag="wipe"):
    """Take away a square's marble or note, and every link that it is part of."""

    square: Square


class ClearMarks(Move, frozen=True, tag="clear"):
    """Take away every mark but the locked marbles, as one step to undo."""


class StartPencil(Move, frozen=True, tag="pencil"):
    """Take up the pencil: further marks are in pencil, until they are kept or rubbed out."""


class KeepPencil(Move, frozen=True, tag="keep"):
    """Put the pencil down, and keep its marks."""


class RubOutPencil(Move, frozen=True, tag="rub out"):
    """Put the pencil down, and go back to the marks from before it."""


class Undo(Move, frozen=True, tag="undo"):
    pass


class Redo(Move, frozen=True, tag="redo"):
    pass


class CheckMarbles(Move, frozen=True, tag="check"):
    pass


class GiveUp(Move, frozen=True, tag="give up"):
    pass


class Trace(Move, frozen=True, tag="trace"):
    """Show the true path of a ray that has been fired, as through glass."""

    port: int


class Peek(Move, frozen=True, tag="peek"):
    """Look under a square."""

    square: Square


class SeeHint(Move, frozen=True, tag="hint"):
    """A hint was shown. It changes nothing but the count."""


GameMove = (
    Fire
    | ToggleMarble
    | DragMarble
    | ToggleNote
    | CrossLine
    | NoteSquares
    | PlaceMarks
    | ToggleLock
    | ToggleLink
    | TogglePin
    | ClearSquare
    | ClearMarks
    | StartPencil
    | KeepPencil
    | RubOutPencil
    | Undo
    | Redo
    | CheckMarbles
    | GiveUp
    | Trace
    | Peek
    | SeeHint
)
"""Every move of a game, for reading stored ones."""
