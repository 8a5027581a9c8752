"""A match: two seats, which take turns to hide a molecule and to seek it."""

from collections.abc import Callable, Iterable
from typing import Annotated, ClassVar, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.engine.atom_counts import most
from game.engine.codes.molecules import from_code
from game.engine.game import Game
from game.engine.molecule import Molecule
from game.engine.moves import GameMove, IllegalMove, Move, Refusal
from game.engine.setup import Challenge, Origin, Variant
from game.engine.shapes.shape import Square
from game.modes.lid_on.debrief import Round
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


MatchMove = GameMove | Arrange | StartRound


class Seat(Struct, frozen=True, omit_defaults=True):
    """One side of a match. Whatever sits in it supplies a molecule, and then a finished hunt."""

    name: Annotated[str, Meta(min_length=1, max_length=MAX_NAME)]
    is_at_the_screen: ClassVar[bool] = False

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

    def __post_init__(self) -> None:
        if self.round_count not in ROUND_COUNTS:
            raise ValueError(f"the round count must be one of {ROUND_COUNTS}")
        if len(self.hiding) > most(self.variant.atom_count):
            raise ValueError(f"only {most(self.variant.atom_count)} atoms can be hidden")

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
    def you(self) -> str | None:
        """The name of the player at the screen, unless two share it."""
        here = [seat.name for seat in self.seats if seat.is_at_the_screen]
        return here[0] if len(here) == 1 else None

    @property
    def round(self) -> Round:
        return Round(self.rounds_done + 1, self.round_count, self.seeker.name, self.you)

    def after(self, move: Move) -> "Match":
        """The match after a move. Raises IllegalMove, or ValueError for a bad place or code."""
        match move, self.game_in_play:
            case Arrange(atoms), None:
                return replace(self, hiding=Molecule(self.variant.grid, atoms).atoms)
            case StartRound(code), None if not self.is_over:
                game = Game.start(self.variant.hiding(from_code(code), Origin.MATCH))
                return replace(self, rounds=(*self.rounds, game), hiding=frozenset())
            case _, Game() as game:
                return replace(self, rounds=(*self.rounds[:-1], game.after(move)))
        raise IllegalMove(Refusal.NOT_HERE)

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
    def leader(self) -> str | None:
        """Who solved more rounds, and between equals who has the lower total; None for a draw."""
        first, second = ((-self.solved(seat), sum(self.scores(seat))) for seat in (0, 1))
        return None if first == second else self.seats[second < first].name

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
    keep: Callable[[Move, Iterable[Change]], None]
    """Makes and stores a move of the match, together with any other changes."""
    back: Mode
    """The mode to go back to when the turn is over."""
