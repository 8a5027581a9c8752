"""A run's own moves. Those on the board are as in any game."""

from typing import Annotated

from msgspec import Meta

from game.engine.moves import GameMove, Move
from game.storage.formats import Points
from game.storage.settings import MAX_NAME


class NewBox(Move, frozen=True, tag="box"):
    """Start the next box, with the molecule of this code in it."""

    code: str


class Earn(Move, frozen=True, tag="earn"):
    """Fix the points of the box that has just been opened, so that they are stored as a fact."""

    points: Points


class Choose(Move, frozen=True, tag="choose"):
    """Take one of the stages on offer, counting from 0."""

    nth: int


class TakeRelic(Move, frozen=True, tag="relic"):
    """Take one of the relics on offer, counting from 0."""

    nth: int
    instead_of: int | None = None
    """Which of the held ones to let go, if there is no room."""


class PassRelics(Move, frozen=True, tag="pass"):
    """Take energy, and none of the relics on offer."""


class ToggleTracer(Move, frozen=True, tag="tracer"):
    """Turn the tracer on or off. The next ray uses one up, even if it was fired before."""


class GiveName(Move, frozen=True, tag="name"):
    """Put the player's name to a run that is over."""

    name: Annotated[str, Meta(max_length=MAX_NAME)]


RunMove = GameMove | NewBox | Earn | Choose | TakeRelic | PassRelics | ToggleTracer | GiveName
