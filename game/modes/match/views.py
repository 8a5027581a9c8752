"""What the players may know of a match, at each of its stages."""

from dataclasses import dataclass

from game.engine.setup import Variant
from game.modes.arranging import Fairness
from game.modes.debrief import Round
from game.modes.views import BoardInPlay, Tally


@dataclass(frozen=True)
class Seat:
    """How one player stands."""

    name: str
    scores: tuple[int, ...]
    solved: int
    has_hints: bool


@dataclass(frozen=True)
class HandOver:
    """Between turns, and at the end. It holds nothing of the board."""

    variant: Variant
    round: Round | None
    """None once the match is over."""
    hider: str
    is_hidden: bool
    seats: tuple[Seat, ...]
    leader: str | None


@dataclass(frozen=True)
class HidingView(BoardInPlay):
    round: Round
    hider: str
    fairness: Fairness
    is_cheating: bool


@dataclass(frozen=True)
class RoundView(BoardInPlay):
    round: Round
    tally: Tally
    allows_hints: bool
    score_to_win: int | None
