"""The campaign: a lesson or a puzzle of a chapter, and how far the player has come."""

from dataclasses import dataclass
from functools import partial

from game.engine.game import Outcome
from game.engine.moves import IllegalMove, Move, Refusal
from game.modes.events import Event
from game.modes.mode import Next, Onwards
from game.modes.puzzles.chapters import LESSON_SUFFIX, Chapter, Stop, stops
from game.modes.puzzles.mode import PuzzleMode, PuzzleView
from game.modes.services import Services
from game.storage.records import Records
from game.storage.saves import Save, restored

OPEN_AT_ONCE = 3
"""How many of a chapter's unsolved puzzles are open."""
TO_OPEN_THE_NEXT = 5
"""How many of a chapter's puzzles must be solved before the next chapter opens."""


@dataclass(frozen=True)
class CampaignView(PuzzleView):
    stop: Stop
    following: Stop | None
    solved_in_chapter: int


class Campaign(PuzzleMode):
    kind = "campaign"

    def __init__(self, services: Services, save: Save) -> None:
        super().__init__(services, save)
        self.stop = {stop.level.id: stop for stop in stops()}[self.about["level"]]
        self._progress = Progress(services.records)

    @classmethod
    def at(cls, services: Services, stop: Stop) -> "Campaign":
        """The attempt that was left unfinished, or else a new one."""
        level, row = stop.level, Progress(services.records).begun.get(stop.level.id)
        begun = restored(services.database, row, partial(cls, services)) if row else None
        return begun or cls.begin(services, level.molecule, level.rays, level=level.id)

    @property
    def view(self) -> CampaignView:
        return CampaignView(
            **vars(super().view),
            stop=self.stop,
            following=self._progress.after(self.stop),
            solved_in_chapter=self._progress.solved_in(self.stop.chapter),
        )

    def play(self, move: Move) -> list[Event]:
        if not isinstance(move, Onwards):
            return super().play(move)
        if following := Progress(self.services.records).after(self.stop):
            return [Next(Campaign.at(self.services, following))]
        raise IllegalMove(Refusal.NOT_HERE)

    def _keep(self, move: Move) -> None:
        super()._keep(move)
        if self.game.is_over:  # which may have opened another puzzle
            self._progress = Progress(self.services.records)

    def _stars_to_show(self) -> int:
        return 0 if self.stop.is_lesson else super()._stars_to_show()


class Progress:
    """By level id, from the stored summaries alone."""

    def __init__(self, records: Records) -> None:
        self.stars: dict[str, int] = {}
        """The best attempt's, for each level that has been solved."""
        self.begun: dict[str, int] = {}
        """The row of the latest attempt, if it is unfinished."""
        for entry in records.played(Campaign.kind):
            match entry.outcome, entry.details:
                case Outcome.SOLVED, {"level": str(level), "stars": 1 | 2 | 3 as stars}:
                    self.stars[level] = max(stars, self.stars.get(level, 0))
                    self.begun.pop(level, None)
                case Outcome.PLAYING, {"level": str(level)}:
                    self.begun[level] = entry.row

    @property
    def puzzle_stars(self) -> list[int]:
        """One figure for each puzzle solved. Lessons earn none."""
        return [stars for level, stars in self.stars.items() if not level.endswith(LESSON_SUFFIX)]

    def is_solved(self, stop: Stop) -> bool:
        return stop.level.id in self.stars

    def solved_in(self, chapter: Chapter) -> int:
        return sum(level.id in self.stars for level in chapter.puzzles)

    def is_chapter_open(self, stop: Stop) -> bool:
        before = stop.chapter_before
        is_earned = before is None or self.solved_in(before) >= TO_OPEN_THE_NEXT
        return is_earned or self.solved_in(stop.chapter) > 0

    def is_open(self, stop: Stop) -> bool:
        if self.is_solved(stop) or stop.level.id in self.begun:
            return True
        unsolved = [level for level in stop.chapter.puzzles if level.id not in self.stars]
        is_near = stop.is_lesson or stop.level in unsolved[:OPEN_AT_ONCE]
        return is_near and self.is_chapter_open(stop)

    def after(self, stop: Stop | None) -> Stop | None:
        """The next that is open and to do, going round. None if there is no other."""
        nth = stops().index(stop) + 1 if stop else 0
        others = (each for each in stops()[nth:] + stops()[:nth] if each is not stop)
        return next((each for each in others if self._is_to_do(each)), None)

    def first_unsolved(self) -> Stop:
        """A puzzle. Once all are solved, the first that has a star to spare."""
        puzzles = (stop for stop in stops() if not stop.is_lesson)
        return min(puzzles, key=lambda stop: (self.is_solved(stop), self._has_every_star(stop)))

    def _has_every_star(self, stop: Stop) -> bool:
        return self.stars.get(stop.level.id) == 3

    def _is_to_do(self, stop: Stop) -> bool:
        is_passed_over = stop.is_lesson and self.solved_in(stop.chapter) > 0
        return self.is_open(stop) and not (self.is_solved(stop) or is_passed_over)
