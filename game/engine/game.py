"""A game: a setup plus moves. Each move gives a new, immutable `Game`."""

from collections.abc import Iterable
from enum import Enum
from functools import cached_property, reduce
from typing import NamedTuple

from msgspec import Struct, field
from msgspec.structs import replace

from game.engine.atom_counts import fewest, most
from game.engine.history import History
from game.engine.molecule import Molecule
from game.engine.moves import CheckMarbles, Fire, GiveUp, IllegalMove, Move, Refusal, SeeHint
from game.engine.rays import Ray
from game.engine.setup import PENALTY, Setup
from game.engine.shapes.shape import Square
from game.engine.worksheet import Marks, Worksheet


class Outcome(Enum):
    """Whether a game is still being played, or how it ended."""

    PLAYING = "playing"
    SOLVED = "solved"
    LOST = "lost"
    GAVE_UP = "gave up"


class Check(NamedTuple):
    """The result of a check: where the marbles stood, and how many were right."""

    marbles: frozenset[Square]
    right: int
    is_short: bool = False
    """Whether every marble was right, but atoms remain. It takes an unknown count."""

    @staticmethod
    def of(marbles: frozenset[Square], atoms: frozenset[Square]) -> "Check":
        return Check(marbles, len(marbles & atoms), marbles < atoms)

    @property
    def wrong(self) -> int:
        return len(self.marbles) - self.right

    @property
    def penalty(self) -> int:
        return PENALTY * (self.wrong + self.is_short)

    @property
    def has_failed(self) -> bool:
        return self.penalty > 0

    def allows(self, atoms: frozenset[Square]) -> bool:
        """Whether it would have said the same with these atoms hidden."""
        return Check.of(self.marbles, atoms) == self


Result = Ray | Check
"""Something the box has told the player."""


class Game(Struct, frozen=True, dict=True):
    """The state of a game after some moves."""

    setup: Setup
    worksheet: Worksheet
    moves: History[Move] = field(default_factory=History)
    results: tuple[Result, ...] = ()
    penalty: int = 0
    hints: int = 0
    outcome: Outcome = Outcome.PLAYING

    @staticmethod
    def start(setup: Setup, moves: Iterable[Move] = ()) -> "Game":
        return reduce(Game.after, moves, Game(setup, Worksheet(setup.grid, most(setup.atom_count))))

    @property
    def marks(self) -> Marks:
        return self.worksheet.marks

    @cached_property
    def guess(self) -> Molecule:
        """The molecule that the marbles stand for."""
        return Molecule(self.setup.grid, self.marks.marbles)

    @cached_property
    def rays(self) -> tuple[Ray, ...]:
        return tuple(result for result in self.results if isinstance(result, Ray))

    @cached_property
    def checks(self) -> tuple[Check, ...]:
        return tuple(result for result in self.results if isinstance(result, Check))

    @cached_property
    def ray_points(self) -> int:
        return sum(map(self.setup.scoring.cost, self.rays))

    @property
    def score(self) -> int:
        return self.ray_points + self.penalty

    @property
    def is_over(self) -> bool:
        return self.outcome is not Outcome.PLAYING

    @property
    def is_solved(self) -> bool:
        return self.outcome is Outcome.SOLVED

    @cached_property
    def answer(self) -> Molecule:
        """What the marbles are judged against: the molecule, or the twin they stand on."""
        guess, hidden = self.guess, self.setup.molecule
        return guess if not self.to_place and guess.answers_like(hidden) else hidden

    @property
    def to_place(self) -> int:
        """How many more marbles a check needs."""
        return max(0, fewest(self.setup.atom_count) - len(self.marks.marbles))

    def known_ray(self, port: int) -> Ray | None:
        """What the peg at `port` says, if it has one."""
        ends = (ray for ray in self.rays if port in (ray.entry, ray.exit))
        return next((ray.seen_from(port) for ray in ends), None)

    def known_check(self) -> Check | None:
        """What a check said of the marbles as they stand now, if there was one."""
        return next((check for check in self.checks if check.marbles == self.marks.marbles), None)

    def after(self, move: Move) -> "Game":
        """The game after a move. Raises IllegalMove, or ValueError if its place does not exist."""
        if self.is_over:
            raise IllegalMove(Refusal.GAME_OVER)
        match move:
            case Fire(port):
                game = self._fire(port)
            case CheckMarbles():
                game = self._check()
            case GiveUp():
                missed = self.answer.atoms - self.marks.marbles
                penalty = self.penalty + PENALTY * len(missed)
                game = replace(self, penalty=penalty, outcome=Outcome.GAVE_UP)
            case SeeHint():
                game = replace(self, hints=self.hints + 1)
            case _:
                game = replace(self, worksheet=self.worksheet.after(move))
        return replace(game, moves=self.moves.plus(move))

    def _fire(self, port: int) -> "Game":
        if self.known_ray(port):
            return self
        return replace(self, results=(*self.results, self.setup.molecule.fire(port)))

    def _check(self) -> "Game":
        if self.to_place:
            raise IllegalMove(Refusal.MARBLES_LEFT, count=self.to_place)
        if self.known_check():
            return self
        check = Check.of(self.marks.marbles, self.answer.atoms)
        if not check.has_failed:
            outcome = Outcome.SOLVED
        else:
            outcome = Outcome.LOST if self.setup.scoring.has_one_check else Outcome.PLAYING
        penalty = self.penalty + check.penalty
        return replace(self, results=(*self.results, check), penalty=penalty, outcome=outcome)
