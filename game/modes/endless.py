"""Endless puzzles of a size and a grade. The next one is always being made ahead."""

from dataclasses import dataclass
from typing import NamedTuple

from game.engine.grid import Grid, whole_number
from game.engine.moves import Move
from game.engine.setup import Variant
from game.engine.state import Outcome
from game.jobs.coach import Question
from game.jobs.jobs import PuzzleJob
from game.modes.dealing import Dealing
from game.modes.events import Event
from game.modes.mode import Mode, Next, Onwards
from game.modes.puzzle import PuzzleMode, PuzzleView, seconds_in
from game.modes.services import Services
from game.solver.explaining.reasoning import TOP_GRADE
from game.solver.puzzles import Puzzle
from game.storage.records import Records
from game.storage.saves import Save

SIZES = (
    Variant(Grid(6, 6), 3),
    Variant(Grid(8, 8), 4),
    Variant(Grid(8, 8), 5),
    Variant(Grid(10, 10), 6),
)
GRADES = range(1, TOP_GRADE + 1)


class Series(NamedTuple):
    variant: Variant
    grade: int


class Feats(NamedTuple):
    solved: int = 0
    best_seconds: int | None = None
    """Without a hint."""


@dataclass(frozen=True)
class EndlessView(PuzzleView):
    series: Series
    feats: Feats
    """From the other puzzles of its series."""


class Endless(PuzzleMode):
    kind = "endless"

    def __init__(self, services: Services, save: Save) -> None:
        super().__init__(services, save)
        grade = whole_number(self.about["grade"], "the grade", 1, TOP_GRADE)
        self.series = Series(self.game.setup.variant, grade)
        self._feats = feats(services.records, but=save.row).get(self.series, Feats())

    @classmethod
    def next_of(cls, services: Services, series: Series) -> Mode:
        question = prepare(services, series)
        del services.puzzles_ahead[series]

        def begin(made: Puzzle) -> Mode:
            return cls.begin(services, made.molecule, made.rays, grade=series.grade)

        if question.answer:
            return begin(question.answer)
        return Dealing(services.coach, series.variant, question, begin)

    @property
    def view(self) -> EndlessView:
        return EndlessView(**vars(super().view), series=self.series, feats=self._feats)

    def play(self, move: Move) -> list[Event]:
        if isinstance(move, Onwards):
            return [Next(Endless.next_of(self.services, self.series))]
        return super().play(move)

    def poll(self) -> list[Event]:
        prepare(self.services, self.series)
        return super().poll()

    def put_aside(self) -> None:
        """Or a puzzle could be solved in the head, left, and finished in record time."""
        if not self.game.is_over:
            self._read_the_clock()
            self.save.keep(self._summary)


def prepare(services: Services, series: Series) -> Question[Puzzle]:
    """Have the coach make the series' next puzzle, unless it already has."""
    if series not in services.puzzles_ahead:
        job = PuzzleJob(*series.variant.size, series.grade, services.new_seed())
        services.puzzles_ahead[series] = Question(job)
    return services.coach.pursue(services.puzzles_ahead[series])


def feats(records: Records, but: int | None = None) -> dict[Series, Feats]:
    """Leaving out the row `but`."""
    found: dict[Series, Feats] = {}
    for entry in records.played(Endless.kind):
        grade = entry.details.get("grade")
        if entry.outcome is Outcome.SOLVED and entry.row != but and isinstance(grade, int):
            solved, best = found.get(series := Series(entry.variant, grade), Feats())
            times = [best, None if entry.has_hints else round(seconds_in(entry))]
            found[series] = Feats(
                solved + 1, min((t for t in times if t is not None), default=None)
            )
    return found
