"""Intents: what the player means, whichever device it came from."""

from collections.abc import Hashable
from enum import Enum, auto

from msgspec import Struct

from game.graphics.canvas import Point


class Key(Enum):
    """A key or chord that is no letter, by what it usually means."""

    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    FIRST = auto()
    LAST = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()
    NEXT = auto()
    PREVIOUS = auto()
    ACCEPT = auto()
    SELECT = auto()
    BACK = auto()
    ERASE = auto()
    ERASE_WORD = auto()
    DELETE = auto()
    UNDO = auto()
    REDO = auto()
    CUT = auto()
    COPY = auto()
    PASTE = auto()
    SELECT_ALL = auto()
    NEXT_PORT = auto()
    PREVIOUS_PORT = auto()
    READ_PEGS = auto()
    READ_MARBLES = auto()
    READ_ROUTE = auto()
    RULES = auto()
    PROJECTOR = auto()
    FULL_SCREEN = auto()
    QUIT = auto()


class Shortcut(Struct, frozen=True):
    """A letter key. The commands on the screen give it its meaning."""

    letter: str


class Typed(Struct, frozen=True):
    """Typed text: any in a field, and elsewhere a digit or "?"."""

    text: str


class Hover(Struct, frozen=True):
    """The pointer has moved."""

    point: Point | None
    """Where the pointer is, or None once it has left the window."""


class Press(Struct, frozen=True):
    """The left mouse button has gone down."""

    point: Point


class Release(Struct, frozen=True):
    """A mouse button has come up."""

    point: Point | None
    """Where it came up, or None if the window lost the pointer, which calls a drag off."""


class Annotate(Struct, frozen=True):
    """The right mouse button has gone down, to make a note."""

    point: Point


class Scroll(Struct, frozen=True):
    """The wheel has turned, or fingers have moved on a trackpad. Down is positive."""

    lines: int
    pages: int
    """How many pages to turn: -1, 0 or 1. One swipe sends dozens of scrolls, but turns one."""


class Tap(Struct, frozen=True):
    """A finger has lifted. It may have slid from where it came down."""

    point: Point
    start: Point


class Swipe(Struct, frozen=True):
    """A finger has been dragged up or down by some lines, which scrolls a list under its start."""

    start: Point
    lines: int


class Operate(Struct, frozen=True):
    """A screen reader has asked for something to be done to a control."""

    control: Hashable
    key: Key | None
    """SELECT to press it, LEFT or RIGHT to adjust it, or None to move the focus there."""


class Dropped(Struct, frozen=True):
    """Text has been dropped on the window, or a file that holds it."""

    text: str


Keystroke = Key | Shortcut | Typed
Intent = Keystroke | Hover | Press | Release | Annotate | Scroll | Tap | Swipe | Operate | Dropped

DIRECTIONS: dict[Intent, tuple[int, int]] = {
    Key.UP: (-1, 0),
    Key.DOWN: (1, 0),
    Key.LEFT: (0, -1),
    Key.RIGHT: (0, 1),
}
