"""Training: rated puzzles, each chosen for the player. The next one is always being made ahead."""

from functools import partial
from itertools import groupby

from msgspec.structs import replace

from game.engine.game import Outcome
from game.engine.moves import GiveUp, Move
from game.engine.setup import Variant
from game.jobs import remote
from game.jobs.remote import Job
from game.modes.lid_on.dealing import make_ahead, take_what_was_made
from game.modes.mode import Event, Mode, Next, Onwards, Services
from game.modes.puzzles.missed_patterns import weakest
from game.modes.puzzles.mode import PuzzleMode, PuzzleStart, PuzzleView
from game.modes.puzzles.progress import PuzzleFacts
from game.solver.training.ratings import RatedPuzzle, Rating
from game.storage.formats import RANKED_KINDS, Kind, Points
from game.storage.records import Entry, Records
from game.storage.saves import Save, restored


class TrainingStart(PuzzleStart, frozen=True, tag="training"):
    rating: Points
    before: tuple[Points, Points]
    """The player's `Rating` when it was drawn."""


class TrainingView(PuzzleView, frozen=True):
    puzzle_rating: int
    before: Rating
    after: Rating
    """The player's rating if it ended now. Only three stars raise it."""
    was_seen: bool


class Training(PuzzleMode):
    """One rated puzzle, in play. Only one is open at a time, as each rating rests on the last."""

    kind = Kind.TRAINING
    start_type = TrainingStart
    is_by_chance = True

    def __init__(self, services: Services, save: Save) -> None:
        super().__init__(services, save)
        start = save.start(TrainingStart)
        self._puzzle_rating, self._before = start.rating, Rating(*start.before)
        entry = services.records.entry(save.row) if self.game.is_over else None
        self._stored_after = _before_and_after(entry)[1:] if entry else []

    @classmethod
    def go_on(cls, services: Services) -> Mode:
        """The latest puzzle if it is unfinished, or else a new one."""

        def begin(made: RatedPuzzle) -> Mode:
            before = ratings(services.records, 1)[-1]
            return cls._unfinished(services) or cls.begin(
                services, made.puzzle, rating=made.rating, before=before
            )

        if begun := cls._unfinished(services):
            return begun
        prepare_training(services, ratings(services.records, 1)[-1])
        return take_what_was_made(services, cls.kind, Variant(), begin)

    @classmethod
    def _unfinished(cls, services: Services) -> Mode | None:
        for entry in services.records.latest(cls.kind, 1):
            if entry.outcome is Outcome.PLAYING:
                return restored(services.database, entry.row, partial(cls, services))
        return None

    @property
    def view(self) -> TrainingView:
        before, was_seen = self._before, self.save.was_seen
        after = _given(before, next(iter(self._stored_after), self._after), was_seen)
        return TrainingView(*self._shared_view, self._puzzle_rating, before, after, was_seen)

    def play(self, move: Move) -> list[Event]:
        if not isinstance(move, Onwards):
            return super().play(move)
        if not self.game.is_over:
            self.seeking.play(GiveUp())
        return [Next(Training.go_on(self.services))]

    def poll(self) -> list[Event]:
        prepare_training(self.services, self._before)
        return super().poll()

    @property
    def _after(self) -> Rating:
        if not (self.attempt.tried or self.game.hints):  # one that was only looked at is not rated
            return self._before
        return self._before.after(self._puzzle_rating, self._stars == 3)

    def _facts(self) -> PuzzleFacts:
        return replace(super()._facts(), before=self._before, after=self._after)


def prepare_training(services: Services, rating: Rating) -> None:
    def job(seed: int) -> Job[RatedPuzzle]:
        records = services.records
        solved = (each.variant for each in records.standings(RANKED_KINDS) if each.solved)
        met = frozenset(trait for variant in solved for trait in variant.traits)
        return partial(remote.training_puzzle, rating.wanted, tuple(weakest(records)), seed, met)

    make_ahead(services, Kind.TRAINING, job)


def ratings(records: Records, most: int) -> list[Rating]:
    """The player's rating before the latest puzzles, and after each. The last is today's."""
    entries = reversed(records.latest(Kind.TRAINING, most))
    found = (rating for entry in entries for rating in _before_and_after(entry))
    return [rating for rating, _ in groupby(found)] or [Rating()]


def _before_and_after(entry: Entry) -> list[Rating]:
    """The stored rating before a puzzle, and after it if it is over."""
    facts = entry.facts(PuzzleFacts)
    if not (facts and facts.before and facts.after):
        return []
    before, after = Rating(*facts.before), Rating(*facts.after)
    is_over = entry.outcome is not Outcome.PLAYING
    return [before, _given(before, after, entry.was_seen)] if is_over else [before]


def _given(before: Rating, earned: Rating, was_seen: bool) -> Rating:
    """The rating that a puzzle leaves. One that was seen elsewhere cannot raise it."""
    return before if was_seen and earned.points > before.points else earned
