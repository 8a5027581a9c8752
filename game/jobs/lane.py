"""One of the solver's processes, and the questions that wait for it."""

import time
from collections import deque
from math import inf
from typing import Any

from game.jobs.messages import ShareDone
from game.jobs.process import Process
from game.jobs.question import Question


class Lane:
    """A queue of questions, which one process answers in turn. Nothing here waits."""

    def __init__(self, niceness: int, grace: float) -> None:
        """A job that is no longer wanted may run on for `grace` seconds, to save a new process."""
        self._niceness, self._grace = niceness, grace
        self.waiting: deque[Question[Any]] = deque()
        self.current: Question[Any] | None = None
        self._worker: Process | None = None
        self._give_up_at = inf
        """Infinite for as long as the current question is wanted."""
        self._may_ask_again = False
        self._parts: tuple[object, ...] = ()

    @property
    def process_id(self) -> int | None:
        return self._worker.process_id if self._worker else None

    def wake(self) -> Process:
        self._worker = self._worker or Process(self._niceness)
        return self._worker

    def add(self, question: Question[Any]) -> None:
        if question is self.current:
            self._give_up_at = inf
        elif question not in self.waiting:
            self.waiting.append(question)

    def drop(self, question: Question[Any] | None) -> None:
        if question and question in self.waiting:
            self.waiting.remove(question)
        elif question and question is self.current:
            self._give_up_at = min(self._give_up_at, time.monotonic() + self._grace)

    def poll(self) -> bool:
        """Collect news and ask the next question. True if a question advanced or was settled."""
        has_news = False
        while self._worker and not self._worker.messages.empty():
            has_news |= self._receive(self._worker.messages.get())
        if self.current and time.monotonic() > self._give_up_at:
            self.pause()
        if self.waiting and not self.current:
            self.current, self._give_up_at = self.waiting.popleft(), inf
            self._parts, self._may_ask_again = (), True
            self.wake().jobs.put(self.current.job)
        return has_news

    def pause(self) -> None:
        """End any job that is running. If it is still wanted, the next poll begins it again."""
        if self.current:
            if self._give_up_at == inf:
                self.waiting.appendleft(self.current)
            self.current = None
            self._stop_worker()

    def close(self) -> None:
        worker, self.current = self._worker, None
        self.waiting.clear()
        self._stop_worker()
        if worker:
            worker.join()

    def _receive(self, message: object) -> bool:
        if message is None:
            self._stop_worker()
        question, is_wanted = self.current, self._give_up_at == inf
        if question is None:
            return False
        may_ask_again, self._may_ask_again = self._may_ask_again, False
        if isinstance(message, ShareDone):
            before, question.progress = question.progress, message.share
            self._parts += message.parts
            question.parts = max(question.parts, self._parts, key=len)  # it may have begun again
            return is_wanted and (question.progress != before or bool(message.parts))
        if message is None and may_ask_again:  # the process died before it began this job
            self.wake().jobs.put(question.job)
            return False
        self.current = None
        if is_wanted:
            question.answer, question.failed = message, message is None
        return is_wanted

    def _stop_worker(self) -> None:
        if self._worker:
            self._worker.stop()
        self._worker = None
