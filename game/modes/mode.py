"""What every way to play is: moves in, events out, and a view. And what each may use."""

import ctypes
import sys
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from datetime import date, timedelta
from typing import Any

from msgspec import Struct

from game.engine.chance import fresh_seed
from game.engine.moves import Move
from game.jobs.job_queue import JobQueue
from game.jobs.question import Question
from game.storage.database import Database
from game.storage.records import Records
from game.storage.saves import Save
from game.storage.settings import load_settings, save_settings


class Event(Struct, frozen=True):
    """Something that a move brought about."""


class View(Struct, frozen=True):
    """What a mode lets the player know. Its type picks the screen."""


class Onwards(Move, frozen=True):
    """Go on to what follows: the next game, turn or lesson."""


class Mode(ABC):
    """A way to play, or one part of it."""

    follows_settings = True
    """Whether the player's aids, and the settings for a bare game and doorsteps, apply to it."""
    needs_the_pencil = False
    """Whether its rules speak of the pencil, so that even a newcomer must have it."""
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

    @property
    def would_a_hint_cost_stars(self) -> bool:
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


class Services:
    """What a way to play may use: the stored data, the solver, chance and the clocks."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self.records = Records(database)
        self.settings = load_settings(database)
        self.jobs = JobQueue()
        self.today: Callable[[], date] = local_date
        self.new_seed: Callable[[], int] = fresh_seed
        self.clock: Callable[[], float] = time.monotonic
        self.made_ahead: dict[Hashable, Question[Any]] = {}
        """The next puzzle or large deal of each kind, made or being made."""

    @property
    def days_anywhere(self) -> list[date]:
        """The dates that it can be now for a friend in another time zone, today's included."""
        return [self.today() + timedelta(days) for days in (-1, 0, 1)]

    def teach(self, *names: str) -> None:
        """Remember that these signs, aids or rules have been explained."""
        if new := [str(name) for name in names if name not in self.settings.taught]:
            self.change_settings(taught=(*self.settings.taught, *new))

    def change_settings(self, **changes: Any) -> None:
        before, self.settings = self.settings, self.settings._replace(**changes)
        if self.settings != before:
            save_settings(self.database, before, self.settings)


def local_date() -> date:
    """Today's date, in the time zone that is set now. Python itself reads the zone only once."""
    if sys.platform == "win32":
        ctypes.cdll.ucrtbase._tzset()
    else:
        time.tzset()
    return date.today()
