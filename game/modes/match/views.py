"""What the players may know of a match, at each of its parts."""

from msgspec import Struct

from game.engine.game import Outcome
from game.engine.rays import Ray
from game.engine.setup import Challenge, Variant
from game.engine.shapes.shape import Square
from game.modes.lid_off.arranging import Fairness
from game.modes.lid_on.debrief import Round
from game.modes.mode import View
from game.modes.on_the_board.view import BoardInPlay, Tally
from game.solver.players.decisions import Decision


class SeatScore(Struct, frozen=True):
    """How one player stands."""

    name: str
    scores: tuple[int, ...]
    solved: int
    has_hints: bool


class Change(Struct, frozen=True):
    """What the rival has just done with its marbles."""

    has_lifted: bool
    explained: tuple[Ray, ...]
    """The results that they have come to explain."""


class HandOver(View, frozen=True):
    """The view between turns, and at the end. It holds nothing of the board."""

    variant: Variant
    round: Round | None
    """The round that is due, or None once the match is over."""
    hider: str
    is_hidden: bool
    seats: tuple[SeatScore, ...]
    leader: str | None
    you: str | None
    """The name of the player at the screen, unless two share it."""


class HidingView(BoardInPlay, frozen=True):
    round: Round | None
    """None if the molecule is for a friend's code, and no match."""
    hider: str
    fairness: Fairness
    is_cheating: bool


class RoundView(BoardInPlay, frozen=True):
    round: Round
    tally: Tally
    allows_hints: bool
    variant: Variant
    to_beat: Challenge | None


class HuntView(BoardInPlay, frozen=True):
    """The rival's round, as the player who hid the atoms watches it."""

    round: Round
    tally: Tally
    variant: Variant
    to_beat: Challenge | None
    atoms: frozenset[Square]
    outcome: Outcome
    decision: Decision | None
    """Why it has fired or checked. None while it is moving its marbles."""
    change: Change | None
    is_hurried: bool
    has_failed: bool
