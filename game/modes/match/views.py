"""What the players may know of a match, at each of its stages."""

from msgspec import Struct

from game.engine.setup import Variant
from game.modes.arranging import Fairness
from game.modes.debrief import Round
from game.modes.mode import View
from game.modes.views import BoardInPlay, Tally


class Seat(Struct, frozen=True):
    """How one player stands."""

    name: str
    scores: tuple[int, ...]
    solved: int
    has_hints: bool


class HandOver(View, frozen=True):
    """The view between turns, and at the end. It holds nothing of the board."""

    variant: Variant
    round: Round | None
    """The round that is due, or None once the match is over."""
    hider: str
    is_hidden: bool
    seats: tuple[Seat, ...]
    leader: str | None


class HidingView(BoardInPlay, frozen=True):
    round: Round
    hider: str
    fairness: Fairness
    is_cheating: bool


class RoundView(BoardInPlay, frozen=True):
    round: Round
    tally: Tally
    allows_hints: bool
    score_to_win: int | None
