"""What pressing a control can ask for: a move, another screen, or a question first."""

from collections.abc import Callable, Iterable
from enum import Enum, auto
from typing import TYPE_CHECKING, TypeAlias

from msgspec import Struct

from game.engine.moves import Move
from game.modes.mode import Event, Mode, Next

if TYPE_CHECKING:
    from game.modes.debrief import Debrief


class Go(Enum):
    """A request for a screen that needs no game, or to go back or quit."""

    MENU = auto()
    PUZZLES = auto()
    NEW_MATCH = auto()
    ENTER_CODE = auto()
    PASTE_CODE = auto()
    VARIANT = auto()
    RECORDS = auto()
    SETTINGS = auto()
    RULES = auto()
    RULES_OF_A_RUN = auto()
    BACK = auto()
    """Go from the rules or a review to the screen that opened it."""
    QUIT = auto()


class Begin(Enum):
    """A request for a way to play, which goes on from where it was left if it can."""

    DEAL = auto()
    LATEST = auto()
    DAILY = auto()
    RUN = auto()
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


Transition = Go | Begin | Resume | Play | Review


class Dialog(Struct, frozen=True):
    """A question that must be answered before anything else."""

    question: str
    detail: str
    yes: str
    request: "Request"
    for_good: "tuple[str, Request] | None" = None
    """A second way to agree, which also stops the question being asked."""
    no: str = ""
    """The label of the answer that changes nothing, if it is not "Keep playing"."""


class CloseDialog(Struct, frozen=True):
    """A request to close the dialog, and then to perform `then`."""

    then: "Request" = None


Request: TypeAlias = "Move | Transition | Dialog | CloseDialog | Callable[[], Request] | None"
"""What a control asks of its scene. A function is called, and its result requested in turn."""


def transition_after(events: Iterable[Event]) -> Transition | None:
    return next((Play(event.mode) for event in events if isinstance(event, Next)), None)
