"""Everything a player can do. Mouse, keyboard and saved games all come down to these."""

from dataclasses import dataclass
from enum import Enum

from game.engine.grid import Square


class IllegalMove(ValueError):
    """The message is for the player, and says why not."""


class Note(Enum):
    CROSS = "cross"
    MAYBE = "maybe"


@dataclass(frozen=True, slots=True)
class Fire:
    port: int


@dataclass(frozen=True, slots=True)
class ToggleMarble:
    square: Square


@dataclass(frozen=True, slots=True)
class DragMarble:
    source: Square
    target: Square


@dataclass(frozen=True, slots=True)
class ToggleNote:
    square: Square
    note: Note


@dataclass(frozen=True, slots=True)
class CrossLine:
    port: int


class Action(Enum):
    """The moves that name no place."""

    UNDO = "undo"
    REDO = "redo"
    CHECK = "check"
    GIVE_UP = "give up"
    HINT = "hint"


Move = Fire | ToggleMarble | DragMarble | ToggleNote | CrossLine | Action
