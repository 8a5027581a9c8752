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
from game.engine.moves import (
    CheckMarbles,
    Fire,
    GiveUp,
    IllegalMove,
    Move,
    Peek,
    Refusal,
    SeeHint,
    Trace,
)
from game.engine.rays import Ray
from game.engine.setup import PENALTY, Lid, Setup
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
    is_peek: bool = False
    """Whether it is only a look under one square, which costs nothing and cannot win."""

    @staticmethod
    def of(marbles: frozenset[Square], atoms: frozenset[Square]) -> "Check":
        return Check(marbles, len(marbles & atoms), marbles < atoms)

    @staticmethod
    def peek(square: Square, atoms: frozenset[Square]) -> "Check":
        return Check(frozenset({square}), int(square in atoms), is_peek=True)

    @property
    def wrong(self) -> int:
        return len(self.marbles) - self.right

    @property
    def penalty(self) -> int:
        return 0 if self.is_peek else PENALTY * (self.wrong + self.is_short)

    @property
    def has_failed(self) -> bool:
        return self.penalty > 0

    def allows(self, atoms: frozenset[Square]) -> bool:
        """Whether it would have said the same with these atoms hidden."""
        if self.is_peek:
            return len(self.marbles & atoms) == self.right
        return Check.of(self.marbles, atoms) == self

    @property
    def has_won(self) -> bool:
        return not (self.is_peek or self.has_failed)


Result = Ray | Check
"""Something the box has told the player."""


class Tracing(NamedTuple):
    """A ray whose path was shown, and how many results there were by then."""

    ray: Ray
    results: int


def given_by(setup: Setup) -> tuple[Result, ...]:
    """What the player is told before the first move."""
    peeks = (Check.peek(square, setup.molecule.atoms) for square in setup.given_squares)
    return *map(setup.molecule.fire, setup.given_ports), *peeks


class Game(Struct, frozen=True, dict=True):
    """The state of a game after some moves."""

    setup: Setup
    worksheet: Worksheet
    moves: History[Move] = field(default_factory=History)
    results: tuple[Result, ...] = ()
    penalty: int = 0
    hints: int = 0
    outcome: Outcome = Outcome.PLAYING
    tracings: tuple[Tracing, ...] = ()

    @staticmethod
    def start(setup: Setup, moves: Iterable[Move] = ()) -> "Game":
        worksheet = Worksheet(setup.grid, most(setup.atom_count))
        return reduce(Game.after, moves, Game(setup, worksheet, results=given_by(setup)))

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
        return tuple(each for each in self.results if isinstance(each, Check) and not each.is_peek)

    @cached_property
    def own_rays(self) -> tuple[Ray, ...]:
        """The rays that the player fired, and was not given."""
        return self.rays[len(self.setup.given_ports) :]

    @cached_property
    def peeks(self) -> dict[Square, bool]:
        """The squares that have been looked under, and whether each holds an atom."""
        peeks = (each for each in self.results if isinstance(each, Check) and each.is_peek)
        return {square: bool(each.right) for each in peeks for square in each.marbles}

    def lid_over(self, port: int) -> Lid:
        """The lid as it is for one ray: glass, once that has been traced."""
        return Lid.GLASS if any(port in ray.ports for ray, _ in self.tracings) else self.setup.lid

    @cached_property
    def ray_points(self) -> int:
        return sum(map(self.setup.scoring.cost, self.own_rays))

    @property
    def score(self) -> int:
        return self.ray_points + self.penalty

    @property
    def is_over(self) -> bool:
        return self.outcome is not Outcome.PLAYING

    @property
    def has_shown(self) -> bool:
        """Whether the player has been told anything of the molecule."""
        return bool(self.results or self.hints) or self.is_over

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
            case Trace(port):
                game = self._trace(port)
            case Peek(square):
                game = self._peek(self.setup.grid.valid_square(square))
            case SeeHint():
                game = replace(self, hints=self.hints + 1)
            case _:
                game = replace(self, worksheet=self.worksheet.after(move))
        return replace(game, moves=self.moves.plus(move))

    def _fire(self, port: int) -> "Game":
        if self.known_ray(port):
            return self
        if port in self.setup.jammed:
            raise IllegalMove(Refusal.JAMMED)
        return replace(self, results=(*self.results, self.setup.molecule.fire(port)))

    def _trace(self, port: int) -> "Game":
        ray = next((ray for ray in self.rays if port in ray.ports), None)
        if ray is None or self.lid_over(port) is not Lid.CLOSED:
            raise IllegalMove(Refusal.NOT_HERE)
        return replace(self, tracings=(*self.tracings, Tracing(ray, len(self.results))))

    def _peek(self, square: Square) -> "Game":
        if square in self.peeks:
            raise IllegalMove(Refusal.PEEKED_ALREADY)
        return replace(self, results=(*self.results, Check.peek(square, self.setup.molecule.atoms)))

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
