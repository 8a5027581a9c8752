"""The questions that the window asks the solver's process.

Each imports its solver only when run, so that asking does not load numpy into the window.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from game.engine.game import Game, Result
from game.engine.molecule import Molecule
from game.engine.moves import Move
from game.engine.setup import Lid, Scoring, Setup
from game.engine.shapes.shape import Shape, Square
from game.engine.worksheet import Marks
from game.solver.cards.card import Card
from game.solver.dealing import deal_from, twins_within
from game.solver.evidence import Evidence
from game.solver.hints.answers import Coaching, Lapses, SquareAnswer
from game.solver.puzzles import Puzzle, puzzle
from game.solver.reports import Analysis, Line
from game.solver.search import Budget, OverBudget

Answer = TypeVar("Answer")
Report = Callable[[float], None]
"""Is told what share of a job is done, from 0 to 1."""

GREETING = b"Black Box's solver is listening\n"
"""What comes before this in the pipe was printed while Python started."""

_TWIN_WORK = 100_000
_QUICK_DEAL_WORK = 300


class Progress(NamedTuple):
    """Sent as a job begins, and whenever it reports."""

    share: float


def _tell_nobody(share: float) -> None:
    pass


class Job(Generic[Answer]):
    def run(self, report: Report = _tell_nobody) -> Answer:
        raise NotImplementedError


@dataclass(eq=False, repr=False)
class DealJob(Job[Molecule]):
    grid: Shape
    atom_count: int
    key: str

    def run(self, report: Report = _tell_nobody) -> Molecule:
        return deal_from(self.grid, self.atom_count, self.key)

    def run_if_quick(self) -> Molecule | None:
        """None unless the deal fits well within a frame."""
        if not Evidence(self.grid, self.atom_count).is_small:
            return None
        try:
            return deal_from(self.grid, self.atom_count, self.key, _QUICK_DEAL_WORK)
        except OverBudget:
            return None


@dataclass(eq=False, repr=False)
class PuzzleJob(Job[Puzzle]):
    grid: Shape
    atom_count: int
    grade: int
    seed: int

    def run(self, report: Report = _tell_nobody) -> Puzzle:
        return puzzle(self.grid, self.atom_count, self.grade, self.seed)


@dataclass(eq=False, repr=False)
class TwinJob(Job[tuple[Molecule | None, bool]]):
    """Answers with a twin or None, and whether the search finished: a crowded board may not."""

    molecule: Molecule

    def run(self, report: Report = _tell_nobody) -> tuple[Molecule | None, bool]:
        grid, atom_count = self.molecule.grid, len(self.molecule.atoms)
        is_crowded = atom_count > grid.max_atoms
        if atom_count and not (is_crowded or Evidence(grid, atom_count).is_small):
            from game.solver.counting.analysis import find_twin

            return find_twin(self.molecule)
        budget = Budget(_TWIN_WORK if is_crowded else float("inf"))
        try:
            return next(twins_within(self.molecule, budget), None), True
        except OverBudget:
            return None, False


@dataclass(eq=False, repr=False)
class AdviceJob(Job[Coaching]):
    evidence: Evidence
    marks: Marks
    scoring: Scoring

    def run(self, report: Report = _tell_nobody) -> Coaching:
        from game.solver.hints.coaching import advise

        return advise(self.evidence, self.marks, self.scoring)


@dataclass(eq=False, repr=False)
class OddsJob(Job[Analysis]):
    evidence: Evidence
    scoring: Scoring

    def run(self, report: Report = _tell_nobody) -> Analysis:
        from game.solver.hints.coaching import odds

        return odds(self.evidence, self.scoring)


@dataclass(eq=False, repr=False)
class WhyNotJob(Job[SquareAnswer]):
    evidence: Evidence
    marks: Marks
    square: Square

    def run(self, report: Report = _tell_nobody) -> SquareAnswer:
        from game.solver.hints.coaching import why_not

        return why_not(self.evidence, self.marks, self.square)


@dataclass(eq=False, repr=False)
class ParJob(Job[Line]):
    molecule: Molecule
    scoring: Scoring
    lid: Lid = Lid.CLOSED

    def run(self, report: Report = _tell_nobody) -> Line:
        from game.solver.review.rays import play_blind

        return play_blind(self.molecule, self.scoring, report, lid=self.lid)


@dataclass(eq=False, repr=False)
class ReviewJob(Job[Line]):
    molecule: Molecule
    scoring: Scoring
    results: tuple[Result, ...]
    lid: Lid = Lid.CLOSED

    def run(self, report: Report = _tell_nobody) -> Line:
        from game.solver.review.rays import review

        return review(self.molecule, self.scoring, self.results, report, lid=self.lid)


@dataclass(eq=False, repr=False)
class WalkThroughJob(Job[tuple[tuple[Card, ...], Lapses]]):
    """It holds the moves as a tuple, since a `Game` links them too deeply to be pickled."""

    setup: Setup
    moves: tuple[Move, ...]

    def run(self, report: Report = _tell_nobody) -> tuple[tuple[Card, ...], Lapses]:
        from game.solver.hints.coaching import walk_through
        from game.solver.review.lapses import lapses

        game = Game.start(self.setup, self.moves)
        cards = walk_through(Evidence.seen_in(game))
        report(0.5)
        return cards, lapses(game)
