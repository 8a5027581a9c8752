"""What the players may know of a match, at each of its parts."""

from msgspec import Struct

from game.engine.codes.letters import Letter
from game.engine.game import Outcome
from game.engine.moves import Move
from game.engine.rays import Ray
from game.engine.setup import Challenge, Variant
from game.engine.shapes.shape import Square
from game.modes.lid_off.arranging import Fairness
from game.modes.lid_on.debrief import Round
from game.modes.match.head_to_head import HeadToHead
from game.modes.match.rules import Match
from game.modes.mode import View
from game.modes.on_the_board.view import BoardInPlay, Tally
from game.solver.players.decisions import Decision, Strength


class SeatScore(Struct, frozen=True):
    """How one player stands."""

    name: str
    scores: tuple[int, ...]
    solved: int
    has_hints: bool


class Change(Struct, frozen=True):
    """What the seeker has just done with the marbles."""

    has_lifted: bool
    explained: tuple[Ray, ...]
    """The results that they have come to explain."""


class HandOver(View, frozen=True):
    """The view between the turns of two who share a screen. It holds nothing of the board."""

    variant: Variant
    round: Round
    is_hidden: bool
    seats: tuple[SeatScore, ...]


class MatchEnd(View, frozen=True):
    """The view of a match that is over."""

    match: Match
    seats: tuple[SeatScore, ...]
    record: HeadToHead | None
    """How the player stands against this opponent, with this match counted."""
    next_rival: Strength | None = None
    last_letter: Letter | None = None
    """The player's own, in a match by message."""


class HidingView(BoardInPlay, frozen=True):
    round: Round
    fairness: Fairness
    is_cheating: bool
    variant: Variant
    usual_score: float | None
    """What the Regular takes on this molecule, once that is known."""
    is_by_message: bool


class RoundView(BoardInPlay, frozen=True):
    round: Round
    tally: Tally
    allows_hints: bool
    variant: Variant
    to_beat: Challenge | None
    rival: Strength | None
    """The rival that is watching, if any."""


class HuntView(BoardInPlay, frozen=True):
    """A rival's or a friend's round, as the player who hid the atoms watches it."""

    round: Round
    tally: Tally
    variant: Variant
    to_beat: Challenge | None
    atoms: frozenset[Square]
    outcome: Outcome
    last_move: Move | None
    change: Change | None
    is_hurried: bool
    rival: Strength | None = None
    decision: Decision | None = None
    """Why a rival has fired or checked."""
    has_failed: bool = False
    is_from_the_table: bool = False
    """Whether it leads back to the table of replies, and not on with its match."""


class PostingView(View, frozen=True):
    """The player's letter, which is to be sent or has been."""

    letter: Letter
    friend: str
    is_new: bool
    is_last: bool
