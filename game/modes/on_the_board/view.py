"""The parts of a view that the ways to play share: the board, and the score so far."""

from collections.abc import Iterable
from enum import Enum, StrEnum, auto
from functools import cached_property, partial

from msgspec import Struct
from msgspec.structs import replace

from game.engine.atom_counts import AtomCount, fewest, most
from game.engine.game import Check, Game, Outcome, Result
from game.engine.lid import is_explained, seen_path
from game.engine.molecule import Molecule
from game.engine.paths import Path
from game.engine.rays import Ray
from game.engine.setup import Lid, Scoring
from game.engine.shapes.shape import Place, Shape, Square
from game.engine.worksheet import Marks
from game.modes.mode import View
from game.modes.on_the_board.hint_pages import HintOnShow
from game.solver.evidence import Evidence
from game.solver.plainly_empty import plainly_empty
from game.solver.possible_routes import Route, possible_routes
from game.solver.ray_table import squares_of


class MarkingTool(Enum):
    """What a click or Space does to a square."""

    MARBLE = auto()
    CROSS = auto()
    MAYBE = auto()
    LINK = auto()
    LOCK = auto()


class Aid(StrEnum):
    """A help to thinking that a newcomer does not have yet. Settings remember it by its value."""

    MAYBE = auto()
    LINK = auto()
    LOCK = auto()
    PENCIL = auto()
    QUESTIONS = auto()
    """The coach's "Why not here?" and odds."""


class Board(Struct, frozen=True, dict=True):
    """What lies on the board."""

    grid: Shape
    lid: Lid
    marks: Marks = Marks()
    """The marbles and notes. With the lid off, the marbles are the atoms themselves."""
    atom_count: AtomCount = 0
    """What the player is told. There are pieces for the most that it allows."""
    inked: Marks | None = None
    """While the pencil is in hand, the marks that are not in pencil."""
    checks: tuple[Check, ...] = ()
    can_undo: bool = False
    can_redo: bool = False
    rays: tuple[Ray, ...] = ()
    paths: tuple[Path, ...] = ()
    """The true paths that the lid lets the player see."""
    explained: frozenset[int] | None = None
    """The entries of the rays that the marbles explain. None where pegs are not judged."""
    hint: HintOnShow | None = None
    target: Place | None = None
    """Where a lesson wants the player to act."""
    twin: Molecule | None = None
    """A twin to show as a ghost beside the atoms."""
    revealed: frozenset[Square] | None = None
    """The atoms, once the box has been opened."""
    can_fire: bool = True
    """Whether the ports have buttons. In a puzzle they have none."""
    is_covered: bool = False
    """Whether it is hidden, since a clock is standing still. Its marks and rays are left out."""
    shown_empty: frozenset[Square] = frozenset()
    """The squares that a peek, or a strip of glass, has shown to hold no atom."""

    @property
    def piece_count(self) -> int:
        return most(self.atom_count)

    @property
    def in_tray(self) -> int:
        return self.piece_count - len(self.marks.marbles)

    @property
    def to_place(self) -> int:
        """How many of those in the tray must still be put down."""
        return max(0, fewest(self.atom_count) - len(self.marks.marbles))

    @property
    def is_all_explained(self) -> bool:
        return len(self.explained or ()) == len(self.rays)

    @property
    def contradicted(self) -> tuple[Ray, ...]:
        """The rays that the marbles do not explain. None counts until they could be checked."""
        if self.to_place or self.explained is None:
            return ()
        return tuple(ray for ray in self.rays if ray.entry not in self.explained)

    @property
    def contradicted_checks(self) -> tuple[Check, ...]:
        marbles = self.marks.marbles
        failed = () if self.to_place else self.checks
        return tuple(each for each in failed if not each.allows(marbles))

    @cached_property
    def guess(self) -> Molecule:
        """The molecule that the pieces stand for."""
        return Molecule(self.grid, self.marks.marbles)

    def known_ray(self, port: int) -> Ray | None:
        return self._pegged[port].seen_from(port) if port in self._pegged else None

    def explains(self, port: int) -> bool:
        """Whether the port has a peg that the marbles explain."""
        return port in self._pegged and self._pegged[port].entry in (self.explained or ())

    def doorsteps(self, rays: Iterable[Ray]) -> frozenset[Square]:
        """The unmarked squares that those of these rays which got through prove to be empty."""
        evidence = Evidence(self.grid, self.piece_count, tuple(rays))
        return squares_of(self.grid, evidence.doorsteps()) - self.marks.squares

    @property
    def plainly_empty(self) -> frozenset[Square]:
        """The squares that one peg or check proves empty by itself, and those that were shown."""
        evidence = Evidence(self.grid, self.atom_count, (*self.rays, *self.checks), self.paths)
        return plainly_empty(evidence) | self.shown_empty

    def routes(self, ray: Ray) -> tuple[Route, ...]:
        """A ray's possible routes. They keep off the player's crosses, unless that leaves none."""
        keeping_off = partial(possible_routes, self.grid, self.atom_count, ray)
        empty = self.plainly_empty
        return keeping_off(empty | self.marks.crosses) or keeping_off(empty)

    def seen_path(self, port: int) -> Path | None:
        return next((path for path in self.paths if port in path.ray.ports), None)

    def covered(self) -> "Board":
        return Board(
            self.grid, self.lid, atom_count=self.atom_count, can_fire=self.can_fire, is_covered=True
        )

    @cached_property
    def _pegged(self) -> dict[int, Ray]:
        return {port: ray for ray in self.rays for port in ray.ports}


class Tally(Struct, frozen=True):
    """The score so far, and what it was spent on."""

    scoring: Scoring
    results: tuple[Result, ...]
    ray_points: int
    penalty: int
    hints: int
    has_moves: bool

    @staticmethod
    def of(game: Game) -> "Tally":
        scoring, has_moves = game.setup.scoring, bool(game.moves)
        return Tally(scoring, game.results, game.ray_points, game.penalty, game.hints, has_moves)

    @staticmethod
    def before_the_end_of(game: Game) -> "Tally":
        results = game.results if game.outcome is Outcome.GAVE_UP else game.results[:-1]
        penalty = sum(each.penalty for each in results if isinstance(each, Check))
        return replace(Tally.of(game), results=results, penalty=penalty)

    @property
    def score(self) -> int:
        return self.ray_points + self.penalty


class BoardInPlay(View, frozen=True):
    """A view that the play scene can show."""

    board: Board


def board_of(game: Game) -> Board:
    """All that the player may know of a game with hidden atoms."""
    setup, worksheet = game.setup, game.worksheet
    return Board(
        setup.grid,
        setup.lid,
        game.marks,
        setup.atom_count,
        worksheet.inked,
        checks=game.checks,
        can_undo=bool(worksheet.past),
        can_redo=bool(worksheet.future),
        rays=game.rays,
        paths=tuple(filter(None, (path_seen(game, ray.entry) for ray in game.rays))),
        explained=explained_in(game),
        revealed=game.answer.atoms if game.is_over else None,
        shown_empty=frozenset(square for square, has_atom in game.peeks.items() if not has_atom),
    )


def path_seen(game: Game, port: int) -> Path | None:
    return seen_path(game.lid_over(port), game.setup.molecule, port)


def explained_in(game: Game) -> frozenset[int]:
    return frozenset(
        ray.entry for ray in game.rays if is_explained(game.guess, ray, path_seen(game, ray.entry))
    )
