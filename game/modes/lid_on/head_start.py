"""The solver's head start on a large box, where a hint, par and the review each take seconds."""

from functools import partial

from game.engine.game import Game
from game.engine.shapes.sizes import is_large
from game.jobs import remote
from game.jobs.job_queue import JobQueue
from game.jobs.messages import report
from game.jobs.question import Question
from game.solver.evidence import Evidence
from game.solver.hints.answers import Advice
from game.solver.reports import Line


class HeadStart:
    """Asks while the player thinks, and hands each question over when the player wants it."""

    def __init__(self, jobs: JobQueue, game: Game, has_hints: bool, is_reviewed: bool) -> None:
        self._jobs, self._has_hints, self._is_reviewed = jobs, has_hints, is_reviewed
        self._is_large = is_large(game.setup.grid)
        self.par = Question(partial(remote.play_blind, game.setup, report), can_wait=self._is_large)
        self._hint: Question[Advice] | None = None
        self._review: Question[Line] | None = None
        self._hinted = self._reviewed = game
        """The games that those two questions are about."""

    def work_on(self, game: Game) -> None:
        if game.is_over or not self._is_large:
            return
        if self._has_hints and (hint := self._hint_for(game)).can_wait:
            self._jobs.pursue(hint)
        if self._is_reviewed:
            self._jobs.pursue(self.par)
            is_behind = self._reviewed.rays != game.rays
            if not self._review or (is_behind and not self._review.is_pending):
                self._review, self._reviewed = _review_of(game, can_wait=True), game
            self._jobs.pursue(self._review)

    def hint(self, game: Game) -> Question[Advice]:
        question = self._hint_for(game)
        question.can_wait = question.failed = False
        return question

    def review(self, game: Game) -> Question[Line]:
        """It is left to the process that has reviewed the rays so far, and can go on from there."""
        return _review_of(game, can_wait=self._review is not None and not self.par.is_pending)

    def _hint_for(self, game: Game) -> Question[Advice]:
        is_stale = (game.results, game.marks) != (self._hinted.results, self._hinted.marks)
        if is_stale or not self._hint:
            self._jobs.drop(self._hint)
            job = partial(remote.advise, Evidence.seen_in(game), game.marks, game.setup.scoring)
            self._hint, self._hinted = Question(job, can_wait=True), game
        return self._hint


def _review_of(game: Game, can_wait: bool) -> Question[Line]:
    job = partial(remote.review, game.setup, game.results, report, game.tracings)
    return Question(job, can_wait=can_wait)
