"""What cost a game its points. These are plain values, so the window can hold them."""

from enum import Enum, auto
from itertools import pairwise

from msgspec import Struct

from game.engine.game import Game
from game.engine.moves import Fire, SeeHint
from game.engine.rays import Ray
from game.solver.cards.card import Card
from game.solver.reports import Analysis


class Cause(Enum):
    """A way to lose points against par, or to save some."""

    EARLY_CHECK = auto()
    """The marbles fitted every result, but so did other molecules."""
    UNFIT_CHECK = auto()
    """The marbles went against a result."""
    TRAP_CHECKED = auto()
    TRAP_FIRED_AT = auto()
    """Rays that could tell nothing were fired while a marble lay in a trap."""
    NEEDLESS_RAYS = auto()
    """Rays were fired when the answer was already certain."""
    WEAK_RAY = auto()
    GIVING_UP = auto()
    GUESS = auto()
    """A check won before the answer was certain, which saved the rays to make it so."""
    RAYS_UNFIRED = auto()
    """The game ended in another way before the answer was certain."""
    LUCK = auto()
    """What is left over: how much the results happened to tell, and small faults."""


class Cost(Struct, frozen=True):
    """Points that were lost or saved, and the card that shows how."""

    cause: Cause
    points: int
    """Below 0 if they were saved. A game's costs add up to its score less par."""
    moment: int
    """How many moves had been made by then."""
    rays: tuple[Ray, ...]
    """The pegs that stood in the board then."""
    card: Card
    count: int = 0
    """The wrong marbles, the needless rays or the missed atoms."""
    analysis: Analysis | None = None
    share: float = 0
    """The chance of a weak ray's likeliest result."""
    times: int = 1
    """How many checks or weak rays it stands for. Its card shows the worst of them."""


def fired_after_hints(game: Game) -> set[int]:
    """The port of the first ray after each hint. The review does not judge those."""
    moves = (move for move in game.moves if isinstance(move, SeeHint | Fire))
    pairs = pairwise(moves)
    return {move.port for hint, move in pairs if hint == SeeHint() and isinstance(move, Fire)}
