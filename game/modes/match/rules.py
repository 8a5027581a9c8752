"""A match: two seats, which take turns to hide a molecule and to seek it."""

from collections.abc import Callable, Iterable
from math import inf
from typing import Annotated, ClassVar, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.engine.atom_counts import most
from game.engine.codes.letters import Letter, Terms, letter_in
from game.engine.codes.molecules import from_code
from game.engine.game import Game
from game.engine.molecule import Molecule
from game.engine.moves import GameMove, IllegalMove, Move, Refusal
from game.engine.setup import Challenge, Origin, Variant
from game.engine.shapes.shape import Square
from game.modes.lid_on.debrief import Aftermath, Round
from game.modes.mode import Mode, Services
from game.storage.changes import Change
from game.storage.settings import MAX_NAME

ROUND_COUNTS = (2, 4, 6, 8)


class Arrange(Move, frozen=True, tag="hide"):
    """Put down these atoms, so far, for the next round."""

    atoms: frozenset[Square]


class StartRound(Move, frozen=True, tag="close"):
    """Close the lid on the molecule of this code."""

    code: str


class Receive(Move, frozen=True, tag="receive"):
    """Take in the friend's letter that has this code."""

    code: str


class Send(Move, frozen=True, tag="send"):
    """The player has been given their letter of this turn."""

    turn: int


class PutAway(Move, frozen=True, tag="put away"):
    """Take a match off the list, or put it back."""

    is_away: bool


MatchMove = GameMove | Arrange | StartRound | Receive | Send | PutAway


class Post(Struct, frozen=True):
    """What has passed between two players who are apart."""

    received: tuple[Letter, ...] = ()
    last_sent: int | None = None
    """The turn of the player's own latest letter."""
    is_put_away: bool = False

    def letter_of(self, turn: int) -> Letter | None:
        return next((letter for letter in self.received if letter.turn == turn), None)


class Seat(Struct, frozen=True, omit_defaults=True):
    """One side of a match. Whatever sits in it supplies a molecule, and then a finished hunt."""

    name: Annotated[str, Meta(max_length=MAX_NAME)]
    is_at_the_screen: ClassVar[bool] = False
    most_checks: ClassVar[float] = inf
    """How many checks it can be told of, in one round."""

    def hide(self, turn: "Turn") -> Mode:
        """The mode in which it hides. That keeps a `StartRound`, and then goes `back`."""
        raise NotImplementedError

    def seek(self, turn: "Turn") -> Mode:
        """The mode in which it seeks. That keeps each move of the round, and then goes `back`."""
        raise NotImplementedError

    def in_a_rematch(self, seed: int) -> Self:
        return self

    @property
    def tallied_as(self) -> str:
        """What the player's wins and losses against it are counted under, if they are."""
        return ""


class Match(Struct, frozen=True):
    """The state of a match. The first seat hides first."""

    seats: tuple[Seat, Seat]
    variant: Variant
    round_count: int = 2
    allows_twins: bool = False
    rounds: tuple[Game, ...] = ()
    hiding: frozenset[Square] = frozenset()
    """The atoms put down so far for the next round."""
    allows_hints: bool = False
    post: Post = Post()

    def __post_init__(self) -> None:
        if self.round_count not in ROUND_COUNTS:
            raise ValueError(f"the round count must be one of {ROUND_COUNTS}")
        if len(self.hiding) > most(self.variant.atom_count):
            raise ValueError(f"only {most(self.variant.atom_count)} atoms can be hidden")

    @property
    def terms(self) -> Terms:
        return Terms(self.variant, self.round_count, self.allows_hints, self.allows_twins)

    @property
    def rounds_done(self) -> int:
        return sum(game.is_over for game in self.rounds)

    @property
    def game_in_play(self) -> Game | None:
        return self.rounds[-1] if self.rounds and not self.rounds[-1].is_over else None

    @property
    def is_over(self) -> bool:
        return self.rounds_done == self.round_count

    @property
    def hider(self) -> Seat:
        return self.seats[self.rounds_done % 2]

    @property
    def seeker(self) -> Seat:
        return self.seats[1 - self.rounds_done % 2]

    @property
    def you(self) -> int | None:
        """The seat of the player at the screen, unless two share it."""
        here = [nth for nth, seat in enumerate(self.seats) if seat.is_at_the_screen]
        return here[0] if len(here) == 1 else None

    @property
    def opponent(self) -> Seat | None:
        return None if self.you is None else self.seats[1 - self.you]

    @property
    def round(self) -> Round:
        is_yours = None if self.you is None else self.seeker.is_at_the_screen
        names = self.seeker.name, self.hider.name
        return Round(self.rounds_done + 1, self.round_count, *names, is_yours)

    def after(self, move: Move) -> "Match":
        """The match after a move. Raises IllegalMove, or ValueError for a bad place or code."""
        match move, self.game_in_play:
            case Arrange(atoms), None:
                return replace(self, hiding=Molecule(self.variant.grid, atoms).atoms)
            case StartRound(code), None if not self.is_over:
                game = Game.start(self.variant.hiding(from_code(code), Origin.MATCH))
                return replace(self, rounds=(*self.rounds, game), hiding=frozenset())
            case Receive(code), _:
                return self._with_letter(letter_in(code))
            case Send(turn), _:
                return replace(self, post=replace(self.post, last_sent=turn))
            case PutAway(is_away), _:
                return replace(self, post=replace(self.post, is_put_away=is_away))
            case _, Game() as game:
                return replace(self, rounds=(*self.rounds[:-1], game.after(move)))
        raise IllegalMove(Refusal.NOT_HERE)

    def against(self, opponent: Seat) -> "Match":
        first, second = (seat if seat.is_at_the_screen else opponent for seat in self.seats)
        return replace(self, seats=(first, second))

    def _with_letter(self, letter: Letter) -> "Match":
        """It brings a match back that was put away, and may give the friend a new name."""
        if self.opponent is None:
            raise IllegalMove(Refusal.NOT_HERE)
        renamed = self.against(replace(self.opponent, name=letter.name or self.opponent.name))
        return replace(renamed, post=Post((*self.post.received, letter), self.post.last_sent))

    def rematch(self, seed: int) -> "Match":
        """A new match, with the seats swapped."""
        first, second = (seat.in_a_rematch(seed) for seat in self.seats)
        return replace(self, seats=(second, first), rounds=())

    def sought_by(self, seat: int) -> tuple[Game, ...]:
        return self.rounds[1 - seat :: 2]

    def scores(self, seat: int) -> list[int]:
        return [game.score for game in self.sought_by(seat) if game.is_over]

    def solved(self, seat: int) -> int:
        return sum(game.is_solved for game in self.sought_by(seat))

    @property
    def leader(self) -> int | None:
        """The seat that solved more rounds, or else has the lower total. None for a draw."""
        first, second = ((-self.solved(seat), sum(self.scores(seat))) for seat in (0, 1))
        return None if first == second else int(second < first)

    @property
    def aftermath(self) -> Aftermath:
        """How it stands for the seeker of the round that has just ended."""
        seeker, is_second = self.rounds_done % 2, self.rounds_done % 2 == 0
        lead = 0 if self.leader is None else 1 if self.leader == seeker else -1
        return Aftermath(lead, self.rounds[-2].score if is_second else None, self.to_beat)

    @property
    def to_beat(self) -> Challenge | None:
        """What the second seeker of two rounds must beat to lead, if one round can do that."""
        behind = self.solved(1) - self.solved(0)
        if self.rounds_done % 2 == 0 or behind not in (0, 1):
            return None
        score = sum(self.scores(1)) - sum(self.scores(0))
        return None if behind and score < 0 else Challenge(score, bool(behind), had_hints=False)


class Turn(Struct, frozen=True):
    """What a seat is given when it is to hide or to seek."""

    services: Services
    match: Match
    """The match as the turn begins."""
    keep: Callable[[Move, Iterable[Change]], Match]
    """Makes and stores a move, together with any other changes, and returns the match after it."""
    back: Mode
    """The mode to go back to when the turn is over."""
