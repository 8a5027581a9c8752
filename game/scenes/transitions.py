"""Where a scene can ask to go. `router.py` turns each into a scene."""

from datetime import date
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, NamedTuple

from game.engine.match import Match
from game.engine.setup import Origin, Setup, Variant
from game.storage.saves import Save

if TYPE_CHECKING:
    from game.scenes.scene import Scene
    from game.scenes.sitting import Sitting
    from game.scenes.study import Study


class Go(Enum):
    MENU = auto()
    CONTINUE = auto()
    DAILY = auto()
    PRACTICE = auto()
    NEW_MATCH = auto()
    VARIANT = auto()
    RECORDS = auto()
    SETTINGS = auto()
    QUIT = auto()


class Deal(NamedTuple):
    variant: Variant
    key: str | None = None
    """What the deal is drawn from; a fresh seed if None."""
    origin: Origin = Origin.DEALT
    day: date | None = None


class Begin(NamedTuple):
    setup: Setup


class Resume(NamedTuple):
    save: Save[Any]


class Sit(NamedTuple):
    """To play the sitting's game, or to its reveal if it is over."""

    sitting: "Sitting"


class Hide(NamedTuple):
    save: Save[Match]


class EnterCode(NamedTuple):
    pastes: bool = False


class Learn(NamedTuple):
    lesson: int = 0


class Review(NamedTuple):
    study: "Study"
    back: "Scene"
    shows_solver: bool = False


class ShowRules(NamedTuple):
    back: "Scene"


class Return(NamedTuple):
    scene: "Scene"


Transition = (
    Go | Deal | Begin | Resume | Sit | Hide | EnterCode | Learn | Review | ShowRules | Return
)
