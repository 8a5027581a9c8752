"""The tree of controls: what is on a screen, apart from how it looks.

Hit tests, the focus, the keys and the tests all read this one tree.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from enum import Enum, auto

from msgspec import Struct
from pygame import Rect

from game.graphics.canvas import Point
from game.system.intents import Intent, Key
from game.widgets.commands import Command
from game.widgets.requests import Request


class ControlRole(Enum):
    """What kind of thing a control is."""

    WINDOW = auto()
    DIALOG = auto()
    TEXT = auto()
    PICTURE = auto()
    METER = auto()
    BUTTON = auto()
    LINK = auto()
    SWITCH = auto()
    SLIDER = auto()
    FIELD = auto()
    CHOOSER = auto()
    OPTION = auto()
    LIST = auto()
    ITEM = auto()
    TABLE = auto()
    ROW = auto()
    GRID = auto()
    SQUARE = auto()
    PORT = auto()
    PEG = auto()


class State(Enum):
    """How a control stands. That it is disabled is told by `Control.why_disabled`."""

    PLAIN = auto()
    ON = auto()
    """Ticked, chosen or pinned; for a square or a port, under the board's cursor."""
    OFF = auto()
    UNSEEN = auto()
    """Not drawn. Its keys work, and its button is a step away, such as in the menu."""


ControlId = Command | ControlRole | tuple[Command | ControlRole, Hashable]
"""What tells a control from the others in every frame, whatever its label says.

It is the control's command, or else its role. Where there are many, it is paired with which one.
"""


class Control(Struct, eq=False):
    """One thing on the screen: what it is, where it is, and what using it does."""

    id: ControlId | None
    """None for what is only there to be read, which the pointer and the focus pass over."""
    role: ControlRole
    label: str
    rect: Rect
    request: Request = None
    """What pressing it asks of the scene: see `Scene.perform`."""
    why_disabled: str | None = None
    tip: str | None = None
    value: str = ""
    state: State = State.PLAIN
    by_key: Request = None
    """What its key asks for, if that differs: it acts at the cursor, where a press asks where."""
    is_default: bool = False
    """Whether Enter presses it too."""
    edit: Callable[[Intent], bool] | None = None
    """A handler for presses on it, and keys while it has the focus. True if it took one."""
    scroll: Callable[[int], None] | None = None
    costs: bool = False
    """Whether pressing it spends a point, so that a first tap only points at it."""
    takes_focus: bool = True
    drawn_inside: list["Control"] = []

    @property
    def children(self) -> Sequence["Control"]:
        return self.drawn_inside

    def walk(self) -> Iterator["Control"]:
        """This control and all that are inside it, in the order of drawing."""
        yield self
        for child in self.children:
            yield from child.walk()

    def at(self, point: Point) -> "Control | None":
        """The topmost, innermost control under a point, if any."""
        for child in reversed(self.children):
            if found := child.at(point):
                return found
        return self if self.id and self.rect.collidepoint(point) else None

    def has_key(self, intent: Intent) -> bool:
        is_own = isinstance(self.id, Command) and intent in self.id.keys
        return is_own or (self.is_default and intent is Key.ACCEPT)


def on_or_off(is_on: bool) -> State:
    return State.ON if is_on else State.OFF
