"""What every way to play is: moves in, events out, and a view of what the player may know."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from game.engine.moves import Move
from game.modes.events import Event


class Onwards(Move):
    """On to what follows: the next game, turn or lesson."""


class Pause(Move):
    """Also made for a player who leaves the window while a clock is running."""


class Mode(ABC):
    may_be_bare = True
    """False if it cannot be played without ticks and threads."""

    @property
    @abstractmethod
    def view(self) -> object:
        """An immutable value with nothing in it that is still hidden. Its type picks the screen."""

    @property
    def needs_ticks(self) -> bool:
        """True while a clock of its own is running."""
        return False

    @abstractmethod
    def play(self, move: Move) -> list[Event]:
        """The move is stored before this returns. Raises IllegalMove."""

    def poll(self) -> list[Event]:
        """Ask the coach what is needed, and take up its answers. Called on arriving, too."""
        return []

    def tick(self, seconds: float) -> list[Event]:
        """One step of the fixed timestep."""
        return []

    def put_aside(self) -> None:  # noqa: B027 (most modes have no use for it)
        """The board has gone out of sight, and the player may not come back."""

    def take_up(self) -> None:  # noqa: B027 (likewise)
        """The board has come into sight."""


@dataclass(frozen=True)
class Next(Event):
    """The screen has to change: to another mode, or to the next stage of this one."""

    mode: Mode
