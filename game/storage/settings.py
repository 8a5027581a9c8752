"""What the game remembers of the player's choices."""

from contextlib import suppress
from enum import Enum
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta, Struct, json

from game.engine.setup import Variant
from game.storage.changes import SettingChange
from game.storage.database import Database
from game.storage.formats import UNREADABLE, as_json, read_variant, write_variant

MAX_VOLUME = 10
MAX_NAME = 16
"""The most characters in a player's name."""
_Side = Annotated[int, Meta(ge=1, le=16384)]
_Coordinate = Annotated[int, Meta(ge=-(2**16), le=2**16)]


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
    """The rival, as it is tallied; or empty for a friend here, or "far" for one far away."""
    rival_seat: Literal[0, 1] = 1


class Settings(NamedTuple):
    """The player's choices. Each one's type says which stored values are accepted."""

    variant: Variant = Variant()
    volume: Annotated[int, Meta(ge=0, le=MAX_VOLUME)] = 7
    muted: bool = False
    speed: Speed = Speed.NORMAL
    window_size: tuple[_Side, _Side] = (1100, 680)  # fits a 1366×768 laptop, with its task bar
    tutorial_offered: bool = False
    maximised: bool = False
    full_screen: bool = False
    bare: bool = False
    """Whether to hide ticks, threads and predictions."""
    lessons_done: tuple[str, ...] = ()
    """The lessons that were finished, by their titles in English."""
    taught: tuple[str, ...] = ()
    """The names of the signs, aids and rules that have been explained."""
    name: Annotated[str, Meta(max_length=MAX_NAME)] = ""
    """The player's name, for their messages and for the top ten of runs."""
    player_id: Annotated[int, Meta(ge=0, lt=2**25)] = 0
    """A random number that tells the player's messages from others'. 0 until the first one."""
    language: str = ""
    """The language's code. Until one is chosen, the game follows the system."""
    less_motion: bool = False
    large_text: bool = False
    crosses_doorsteps: bool = False
    """Whether each ray that gets through crosses out the squares in front of its two ports."""
    names_squares: bool = False
    rumbles: bool = True
    match_form: MatchForm = MatchForm()
    window_corner: tuple[_Coordinate, _Coordinate] | None = None
    """The window's top left on the desktop, when it was neither maximised nor full screen."""


def load_settings(database: Database) -> Settings:
    """The stored settings. A value that makes no sense gives way to its default."""
    values: dict[str, Any] = {}
    types = Settings.__annotations__ | {"variant": str}
    for name, text in database.read("SELECT name, value FROM settings"):
        with suppress(*UNREADABLE):
            if name in types:
                value = json.decode(text, type=types[name])
                values[name] = read_variant(value) if name == "variant" else value
    return Settings(**values)


def save_settings(database: Database, before: Settings, after: Settings) -> None:
    """Write only the settings that changed, so two windows do not undo each other's choices."""
    plain = after._asdict() | {"variant": write_variant(after.variant)}
    changes = [
        SettingChange(name, as_json(value))
        for name, value in plain.items()
        if getattr(before, name) != getattr(after, name)
    ]
    if changes:
        database.write(*changes)
