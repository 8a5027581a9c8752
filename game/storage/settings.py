"""What the game remembers of the player's choices."""

import json
from collections.abc import Callable
from contextlib import suppress
from enum import Enum
from typing import Any, Literal, NamedTuple

from msgspec import Struct, convert, to_builtins

from game.engine.arguments import whole_number
from game.engine.setup import Variant
from game.storage.database import Database
from game.storage.formats import UNREADABLE, read_variant, write_variant

MAX_VOLUME = 10
MAX_NAME = 16
"""The most characters in a player's name."""


class Speed(Enum):
    """How fast animations run."""

    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"
    INSTANT = "instant"


class MatchForm(Struct, frozen=True):
    """The choices that the last match began with. Its lid and scoring are the menu's."""

    names: tuple[str, str] = ("", "")
    variant: str = ""
    """As `write_variant` gives it, or empty for the menu's."""
    round_count: int = 2
    allows_twins: bool = False
    allows_hints: bool = False
    rival: str = ""
    """The computer's strength, or empty for a friend."""
    rival_seat: Literal[0, 1] = 1


class Settings(NamedTuple):
    variant: Variant = Variant()
    volume: int = 7
    muted: bool = False
    speed: Speed = Speed.NORMAL
    window_size: tuple[int, int] = (1100, 680)  # fits a 1366×768 laptop, with its task bar
    tutorial_offered: bool = False
    maximised: bool = False
    full_screen: bool = False
    bare: bool = False
    """Whether to hide ticks, threads and predictions."""
    warns_of_hints: bool = True
    lessons_done: tuple[str, ...] = ()
    """The lessons that were finished, by their titles in English."""
    name: str = ""
    """The last name that was put on the table of runs."""
    language: str = ""
    """The language's code. Until one is chosen, the game follows the system."""
    less_motion: bool = False
    large_text: bool = False
    crosses_doorsteps: bool = False
    """Whether each ray that gets through crosses out the squares in front of its two ports."""
    match_form: MatchForm = MatchForm()
    window_corner: tuple[int, int] | None = None
    """The window's top left on the desktop, when it was neither maximised nor full screen."""


def _read_size(size: Any) -> tuple[int, int]:
    width, height = (whole_number(side, "a window's side", 1, 16384) for side in size)
    return width, height


def _read_corner(corner: Any) -> tuple[int, int]:
    left, top = (whole_number(each, "a window's place", -(2**16), 2**16) for each in corner)
    return left, top


_READERS: dict[str, Callable[[Any], Any]] = {
    "variant": read_variant,
    "volume": lambda volume: whole_number(volume, "the volume", 0, MAX_VOLUME),
    "muted": bool,
    "speed": Speed,
    "window_size": _read_size,
    "window_corner": _read_corner,
    "less_motion": lambda value: value is True,
    "large_text": lambda value: value is True,
    "crosses_doorsteps": lambda value: value is True,
    "match_form": lambda value: convert(value, MatchForm),
    "tutorial_offered": bool,
    "bare": lambda value: value is True,
    "warns_of_hints": lambda value: value is not False,
    "lessons_done": lambda titles: tuple(map(str, titles)),
    "language": str,
    "name": lambda name: name[:MAX_NAME].strip(),
    "maximised": lambda value: value is True,
    "full_screen": lambda value: value is True,
}


def load_settings(database: Database) -> Settings:
    """The stored settings. A value that makes no sense gives way to its default."""
    values = {}
    for name, text in database.read("SELECT name, value FROM settings"):
        with suppress(*UNREADABLE):
            values[name] = _READERS[name](json.loads(text))
    return Settings(**values)


def save_settings(database: Database, before: Settings, after: Settings) -> None:
    """Write only the settings that changed, so two windows do not undo each other's choices."""
    plain = after._asdict() | {"variant": write_variant(after.variant), "speed": after.speed.value}
    changes = [
        (name, json.dumps(to_builtins(value)))
        for name, value in plain.items()
        if getattr(before, name) != getattr(after, name)
    ]
    if changes:
        query = "INSERT OR REPLACE INTO settings VALUES (?, ?)"
        database.write(lambda sql: sql.executemany(query, changes))
