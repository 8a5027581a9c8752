"""Endless puzzles of a size and a grade that the player chose. The next is always made ahead."""

from functools import partial
from typing import Annotated, NamedTuple

from msgspec import Meta
from msgspec.structs import replace

from game.engine.moves import Move
from game.engine.setup import Variant
from game.engine.shapes.hexagon import HexGrid
from game.engine.shapes.sizes import is_large
from game.engine.shapes.square import Grid
from game.jobs import remote
from game.modes.lid_on.dealing import make_ahead, take_what_was_made
from game.modes.mode import Event, Mode, Next, Onwards, Services
from game.modes.puzzles.mode import PuzzleMode, PuzzleStart, PuzzleView
from game.solver.deduction.reasoning import TOP_GRADE
from game.solver.reports import Puzzle
from game.storage.formats import Kind
from game.storage.records import Records
from game.storage.saves import Save, Summary

SIZES = (
    Variant(Grid(6, 6), 3),
    Variant(Grid(8, 8), 4),
    Variant(Grid(8, 8), 5),
    Variant(Grid(10, 10), 6),
    Variant(HexGrid(4), 4),
    Variant(HexGrid(), 5),
    Variant(Grid(8, 8), range(3, 7)),
)
LARGE_SIZES = Variant(Grid(12, 12), 8), Variant(Grid(16, 16), 12), Variant(Grid(12, 20), 15)
_SAVE_EVERY = 3  # seconds; the most that the clock loses if the program is killed
_LONGEST_STALL = 5  # seconds without a tick; any longer, and the machine was asleep


class Series(NamedTuple):
    """The endless puzzles of one size and grade."""

    variant: Variant
    grade: int


class Feats(NamedTuple):
    """What the player has done in a series."""

    solved: int = 0
    best_seconds: int | None = None
    """The best time without a hint, or a look at the same puzzle elsewhere."""


class EndlessStart(PuzzleStart, frozen=True, tag="endless"):
    grade: Annotated[int, Meta(ge=1, le=TOP_GRADE)]


class EndlessView(PuzzleView, frozen=True):
    series: Series
    feats: Feats
    """What the player has done in the other puzzles of its series."""
    seconds: int
    could_rank: bool


class Endless(PuzzleMode):
    """One timed puzzle of a series, in play."""

    kind = Kind.ENDLESS
    start_type = EndlessStart
    is_by_chance = True

    def __init__(self, services: Services, save: Save) -> None:
        super().__init__(services, save)
        self.series = Series(self.game.setup.variant, save.start(EndlessStart).grade)
        self._feats = feats(services.records, self.series, but=save.row)
        self._seconds = self._saved_at = self._stored_seconds()
        self._timed_until: float | None = services.clock()
        """When the clock was last read. None while the board is out of sight."""

    @classmethod
    def next_of(cls, services: Services, series: Series) -> Mode:
        prepare(services, series)

        def begin(made: Puzzle) -> Mode:
            return cls.begin(services, made, grade=series.grade)

        return take_what_was_made(services, series, series.variant, begin)

    @property
    def view(self) -> EndlessView:
        return EndlessView(
            self.board.covered() if self._is_covered else self.board,
            *self._shared_view[1:],
            series=self.series,
            feats=self._feats,
            seconds=round(self._seconds),
            could_rank=not (self.game.hints or self.save.was_seen),
        )

    @property
    def needs_ticks(self) -> bool:
        return self._timed_until is not None and not self.game.is_over

    def play(self, move: Move) -> list[Event]:
        if self._is_covered:
            return []
        if isinstance(move, Onwards):
            return [Next(Endless.next_of(self.services, self.series))]
        return super().play(move)

    def poll(self) -> list[Event]:
        prepare(self.services, self.series)
        return super().poll()

    def tick(self, seconds: float) -> list[Event]:
        self._read_the_clock()
        if self._seconds - self._saved_at >= _SAVE_EVERY:
            self._store_the_time()
        return []

    def put_aside(self) -> None:
        self._store_the_time()
        self._timed_until = None

    def take_up(self) -> None:
        if self._timed_until is None:
            self._timed_until = self.services.clock()
            self._seconds = max(self._seconds, self._stored_seconds())

    @property
    def _is_covered(self) -> bool:
        return self._timed_until is None and not self.solved

    def _store_the_time(self) -> None:
        if self.needs_ticks:
            self._catch_up_the_clock()
            self.save.keep(self._summary())

    def _read_the_clock(self) -> None:
        if self._timed_until is not None and not self.solved:
            now = self.services.clock()
            if now - self._timed_until <= _LONGEST_STALL:
                self._seconds += now - self._timed_until
            self._timed_until = now

    def _catch_up_the_clock(self) -> None:
        """Bring the time up to date for storing it. Another window may have shown the board too."""
        self._read_the_clock()
        self._seconds = self._saved_at = max(self._seconds, self._stored_seconds())

    def _stored_seconds(self) -> float:
        entry = self.services.records.entry(self.save.row)
        return (entry and entry.seconds) or 0.0

    def _keep(self, move: Move) -> None:
        self._catch_up_the_clock()
        super()._keep(move)

    def _summary(self) -> Summary:
        return replace(
            super()._summary(),
            ranks=self.game.is_solved and not self.game.hints,
            grade=self.series.grade,
            seconds=round(self._seconds, 2),
        )


def grades_on(variant: Variant) -> range:
    """The grades on offer. The top one would take minutes to make on a large box."""
    return range(1, TOP_GRADE if is_large(variant.grid) else TOP_GRADE + 1)


def prepare(services: Services, series: Series) -> None:
    make_ahead(
        services,
        series,
        lambda seed: partial(remote.puzzle, *series.variant.size, series.grade, seed),
    )


def feats(records: Records, series: Series, but: int | None = None) -> Feats:
    """What the player has done in a series, leaving out the row `but`."""
    best = records.best_time(*series, but)
    return Feats(records.solved_at_grade(*series, but), None if best is None else round(best))
