"""Where a scene can ask to go. `navigation.py` turns each into a scene."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto

from game.modes.debrief import Debrief
from game.modes.events import Event
from game.modes.mode import Mode, Next


class Go(Enum):
    MENU = auto()
    CONTINUE = auto()
    DAILY = auto()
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
    """From the rules or a review, to the screen that opened it."""
    QUIT = auto()


@dataclass(frozen=True)
class Play:
    """To whichever screen the mode's view calls for."""

    mode: Mode


@dataclass(frozen=True)
class Review:
    debrief: Debrief
    shows_solver: bool = False


Transition = Go | Play | Review


def transition_after(events: Iterable[Event]) -> Transition | None:
    return next((Play(event.mode) for event in events if isinstance(event, Next)), None)
