"""Training: rated puzzles, each chosen for the player. The next one is always being made ahead."""

from contextlib import suppress
from functools import partial
from itertools import groupby
from typing import Any

from msgspec.structs import replace

from game.engine.arguments import whole_number
from game.engine.game import Outcome
from game.engine.moves import GiveUp, Move
from game.engine.setup import Variant
from game.jobs import remote
from game.jobs.remote import Job
from game.modes.dealing import make_ahead, take_what_was_made
from game.modes.kinds import RANKED_KINDS, Kind
from game.modes.mode import Event, Mode, Next, Onwards
from game.modes.puzzles.mode import PuzzleMode, PuzzleView
from game.modes.services import Services
from game.modes.weaknesses import weakest
from game.solver.training.ratings import RatedPuzzle, Rating
from game.storage.formats import UNREADABLE
from game.storage.records import Records
from game.storage.saves import Save, Summary, restored

_MOST = 10**6  # points or puzzles


class TrainingView(PuzzleView, frozen=True):
    puzzle_rating: int
    before: Rating
    after: Rating
    """The player's rating if it ended now. Only a solve within the tries raises it."""
    was_seen: bool


class Training(PuzzleMode):
    """One rated puzzle, in play. Only one is open at a time, as each rating rests on the last."""

    kind = Kind.TRAINING
    is_by_chance = True

    def __init__(self, services: Services, save: Save) -> None:
        super().__init__(services, save)
        self._puzzle_rating = whole_number(self.about["rating"], "a puzzle's rating", 0, _MOST)
        self._before = _rating(self.about["before"])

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
        after = _given(before, self._after, was_seen)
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

    def _summary(self) -> Summary:
        summary = super()._summary()
        return replace(summary, details={**(summary.details or {}), "after": self._after})


def prepare_training(services: Services, rating: Rating) -> None:
    def job(seed: int) -> Job[RatedPuzzle]:
        records = services.records
        solved = (each.variant for each in records.standings(RANKED_KINDS) if each.solved)
        met = frozenset(trait for variant in solved for trait in variant.traits)
        return partial(remote.training_puzzle, rating.wanted, tuple(weakest(records)), seed, met)

    make_ahead(services, Kind.TRAINING, job)


def ratings(records: Records, most: int) -> list[Rating]:
    """The player's rating before the latest puzzles, and after each. The last is today's."""
    found: list[Rating] = []
    for entry in reversed(records.latest(Kind.TRAINING, most)):
        with suppress(*UNREADABLE):
            found.append(before := _rating(entry.details["before"]))
            if entry.outcome is not Outcome.PLAYING:
                found.append(_given(before, _rating(entry.details["after"]), entry.was_seen))
    return [rating for rating, _ in groupby(found)] or [Rating()]


def _given(before: Rating, earned: Rating, was_seen: bool) -> Rating:
    """The rating that a puzzle leaves. One that was seen elsewhere cannot raise it."""
    return before if was_seen and earned.points > before.points else earned


def _rating(stored: Any) -> Rating:
    points, puzzles = (whole_number(each, "a rating", 0, _MOST) for each in stored)
    return Rating(points, puzzles)
