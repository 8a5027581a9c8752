"""What every way to play is: moves in, events out, and a view of what the player may know."""

from abc import ABC, abstractmethod

from msgspec import Struct

from game.engine.moves import Move
from game.storage.saves import Save


class Event(Struct, frozen=True):
    """Something that a move brought about."""


class View(Struct, frozen=True):
    """What a mode lets the player know. Its type picks the screen."""


class Onwards(Move, frozen=True):
    """Go on to what follows: the next game, turn or lesson."""


class Mode(ABC):
    """A way to play, or one part of it."""

    follows_settings = True
    """Whether it can be played without ticks and threads."""
    save: Save | None = None
    """The stored record that its moves go to, if any."""

    @property
    @abstractmethod
    def view(self) -> View:
        """What the player may know, as an immutable value. Its type picks the screen."""

    @property
    def needs_ticks(self) -> bool:
        """True while a clock of its own is running."""
        return False

    @abstractmethod
    def play(self, move: Move) -> list[Event]:
        """Make a move, store it, and return what it brought about. Raises IllegalMove."""

    def poll(self) -> list[Event]:
        """Ask the coach what is needed, and take up its answers. Called on arriving, too."""
        return []

    def tick(self, seconds: float) -> list[Event]:
        """Advance its clock by one fixed timestep."""
        return []

    def put_aside(self) -> None:  # noqa: B027 (most modes have no use for it)
        """Called when the board goes out of sight. The player may not come back."""

    def take_up(self) -> None:  # noqa: B027 (likewise)
        """Called when the board comes into sight."""


class Next(Event, frozen=True):
    """The screen has to change: to another mode, or to the next part of this one."""

    mode: Mode
