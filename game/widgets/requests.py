"""What pressing a control can ask for: a move, another screen, or a question first."""

from collections.abc import Callable, Hashable, Iterable
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from msgspec import Struct

from game.engine.moves import Move
from game.modes.mode import Event, Mode, Next
from game.widgets.commands import CONFIRM, Command

if TYPE_CHECKING:
    from game.modes.lid_on.debrief import Debrief
    from game.solver.cards.card import Pattern


class Go(Enum):
    """A request for a screen that needs no game, or to go back or quit."""

    MENU = auto()
    PUZZLES = auto()
    NEW_RUN = auto()
    COLLECTION = auto()
    NEW_MATCH = auto()
    ENTER_CODE = auto()
    PASTE_CODE = auto()
    VARIANT = auto()
    RECORDS = auto()
    SETTINGS = auto()
    SETTINGS_IN_PLAY = auto()
    RULES = auto()
    RULES_OF_A_RUN = auto()
    BACK = auto()
    """Go from a screen that lies on another, such as the rules, to the one that opened it."""
    QUIT = auto()


class Begin(Enum):
    """A request for a way to play, which goes on from where it was left if it can."""

    DEAL = auto()
    LATEST = auto()
    DAILY = auto()
    DAILY_RUN = auto()
    TUTORIAL = auto()
    PRACTICE = auto()


class Resume(Struct, frozen=True):
    """A request to open a stored record, or the latest unfinished one if that does not open."""

    row: int


class Play(Struct, frozen=True):
    """A request for whichever screen the mode's view calls for."""

    mode: Mode


class Review(Struct, frozen=True):
    """A request for the review of a finished game."""

    debrief: "Debrief"
    shows_solver: bool = False


class LookUp(Struct, frozen=True):
    """A request for a page of the pattern book, or for its first."""

    pattern: "Pattern | None" = None


Transition = Go | Begin | Resume | Play | Review | LookUp


class Choice(NamedTuple):
    """A command on offer, as a line of a menu or a dialog."""

    command: Command
    request: "Request"
    label: str = ""
    """What the line says, if not the command's name."""
    why_disabled: str | None = None
    by_key: "Request" = None
    """What its key asks for while the menu is shut, if that differs."""


class Dialog(Struct, frozen=True):
    """A question or a menu, which lies over a scene until a choice is made or Esc is pressed."""

    title: str
    detail: str
    choices: tuple[Choice, ...]
    safe_answer: str = ""
    """The label of the answer that Enter and Esc give, if it is not "Keep playing"."""
    safe_request: "Request" = None
    is_an_offer: bool = False
    """Whether its first choice does no harm, and so is the one that Enter gives."""
    to_copy: str = ""
    """A text for the clipboard, which it shows under its detail."""
    aside: tuple[str, tuple[Choice, ...]] = ("", ())
    """The heading and the lines of a second, lesser column."""
    field: Hashable = None
    """The id of a field, for which it has letters in place of choices."""


def are_you_sure(question: str, detail: str, yes: str, request: "Request", no: str = "") -> Dialog:
    return Dialog(question, detail, (Choice(CONFIRM, request, yes),), no)


class CloseDialog(Struct, frozen=True):
    """A request to close the dialog, and then to perform `then`."""

    then: "Request" = None


Request: TypeAlias = "Move | Transition | Dialog | CloseDialog | Callable[[], Request] | None"
"""What a control asks of its scene. A function is called, and its result requested in turn."""


def transition_after(events: Iterable[Event]) -> Transition | None:
    return next((Play(event.mode) for event in events if isinstance(event, Next)), None)
