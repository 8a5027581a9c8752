"""The window's side of the solver's process. Nothing here waits."""

import time
from collections import deque
from math import inf
from typing import Any, Generic

from msgspec import Struct

from game.jobs.messages import ShareDone
from game.jobs.process import Process
from game.jobs.remote import Answer, Job

_GRACE = 0.4
"""Seconds that a stale job may run on. Ending it sooner would cost more: a new process."""


class Question(Struct, Generic[Answer], eq=False):
    """A job that has been asked. `JobQueue.poll` fills in what became of it."""

    job: Job[Answer]
    answer: Answer | None = None
    failed: bool = False
    progress: float = 0.0
    """The share of the job that is done, from 0 to 1, if the job reports it."""
    can_wait: bool = False
    """Whether it is only work done ahead, which gives way to anything that the player asks."""

    @property
    def is_pending(self) -> bool:
        return self.answer is None and not self.failed


class JobQueue:
    """The queue of questions to the solver, which answers one at a time."""

    def __init__(self) -> None:
        self._waiting: deque[Question[Any]] = deque()
        self._current: Question[Any] | None = None
        self._worker: Process | None = None
        self._give_up_at = inf
        self._may_ask_again = False

    def wake(self) -> None:
        """Start the process ahead of the first question."""
        self._running_worker()

    def ask(self, job: Job[Answer]) -> Question[Answer]:
        return self.pursue(Question(job))

    def pursue(self, question: Question[Answer]) -> Question[Answer]:
        """Queue a question, unless it is settled or queued. One that was dropped can come back."""
        if question.is_pending and question is not self._current and question not in self._waiting:
            self._waiting.append(question)
        return question

    def drop(self, question: Question[Any] | None) -> None:
        """Forget a question about a position that has passed."""
        if question and question in self._waiting:
            self._waiting.remove(question)
        elif question and question is self._current:
            self._current = Question(question.job)  # a dummy, so its answer goes unread
            self._give_up_at = min(self._give_up_at, time.monotonic() + _GRACE)

    def drop_all(self) -> None:
        self._waiting.clear()
        self.drop(self._current)

    @property
    def is_thinking(self) -> bool:
        return bool(self._current or self._waiting)

    @property
    def process_id(self) -> int | None:
        return self._worker.process_id if self._worker else None

    def poll(self) -> bool:
        """Collect news and ask the next question. True if a question advanced or was settled."""
        has_news = False
        while self._worker and not self._worker.messages.empty():
            has_news |= self._receive(self._worker.messages.get())
        is_urgent = any(not question.can_wait for question in self._waiting)
        if self._current and self._current.can_wait and is_urgent:
            self._waiting.appendleft(self._current)  # to be begun again
            self._give_up_at = -inf
        if self._current and time.monotonic() > self._give_up_at:
            self._current = None
            self._stop_worker()
        if self._waiting and not self._current:
            self._current, self._give_up_at = self._take_next(), inf
            self._may_ask_again = True
            self._running_worker().jobs.put(self._current.job)
        return has_news

    def close(self) -> None:
        worker = self._worker
        self.drop_all()
        self._stop_worker()
        if worker:
            worker.join()

    def _take_next(self) -> Question[Any]:
        question = min(self._waiting, key=lambda question: question.can_wait)
        self._waiting.remove(question)
        return question

    def _receive(self, message: object) -> bool:
        if message is None:
            self._stop_worker()
        question = self._current
        if question is None:
            return False
        may_ask_again, self._may_ask_again = self._may_ask_again, False
        if isinstance(message, ShareDone):
            before, question.progress = question.progress, message.share
            return question.progress != before
        if message is None and may_ask_again:  # the process died before it began this job
            self._running_worker().jobs.put(question.job)
            return False
        question.answer, question.failed, self._current = message, message is None, None
        return True

    def _running_worker(self) -> Process:
        self._worker = self._worker or Process()
        return self._worker

    def _stop_worker(self) -> None:
        if self._worker:
            self._worker.stop()
        self._worker = None
