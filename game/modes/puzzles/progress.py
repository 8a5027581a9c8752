"""How far the player has come in the campaign."""

from game.engine.game import Outcome
from game.modes.puzzles.chapters import LESSON_SUFFIX, Chapter, Stop, stops
from game.modes.puzzles.missed_patterns import Missed
from game.storage.formats import Kind, Points
from game.storage.records import Records

OPEN_AT_ONCE = 3
"""How many of a chapter's unsolved puzzles are open."""
TO_OPEN_THE_NEXT = 5
"""How many of a chapter's puzzles must be solved before the next chapter opens."""


class PuzzleFacts(Missed, frozen=True, tag="puzzle"):
    """What lists need to know of a puzzle, besides its stars."""

    level: str = ""
    """Its id, in the campaign."""
    before: tuple[Points, Points] | None = None
    after: tuple[Points, Points] | None = None
    """The player's `Rating` before and after it, in Training."""


class Progress:
    """The levels that are solved or begun, by id, read from the stored summaries alone."""

    def __init__(self, records: Records) -> None:
        self.stars: dict[str, int] = {}
        """The best attempt's stars, for each level that has been solved."""
        self.begun: dict[str, int] = {}
        """The row of the latest attempt, if it is unfinished."""
        for entry in records.played(Kind.CAMPAIGN):
            level = (entry.facts(PuzzleFacts) or PuzzleFacts()).level
            if level and entry.stars:
                self.stars[level] = max(entry.stars, self.stars.get(level, 0))
                self.begun.pop(level, None)
            elif level and entry.outcome is Outcome.PLAYING:
                self.begun[level] = entry.row

    @property
    def puzzle_stars(self) -> list[int]:
        """The stars of each puzzle solved. Lessons earn none."""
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
        """The next stop that is open and still to do, going round. None if there is no other."""
        nth = stops().index(stop) + 1 if stop else 0
        others = (each for each in stops()[nth:] + stops()[:nth] if each is not stop)
        return next((each for each in others if self._is_to_do(each)), None)

    def first_unsolved(self) -> Stop:
        """The first unsolved puzzle or, once all are solved, the first that lacks a star."""
        puzzles = (stop for stop in stops() if not stop.is_lesson)
        return min(puzzles, key=lambda stop: (self.is_solved(stop), self._has_every_star(stop)))

    def _has_every_star(self, stop: Stop) -> bool:
        return self.stars.get(stop.level.id) == 3

    def _is_to_do(self, stop: Stop) -> bool:
        is_passed_over = stop.is_lesson and self.solved_in(stop.chapter) > 0
        return self.is_open(stop) and not (self.is_solved(stop) or is_passed_over)
