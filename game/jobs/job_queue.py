"""The window's side of the solver's processes. Nothing here waits."""

from collections.abc import Collection
from typing import Any

from game.jobs.lane import Lane
from game.jobs.question import Question
from game.jobs.remote import Answer, Job


class JobQueue:
    """The questions to the solver.

    Work that is done ahead has a process of its own, so that a hint never waits for it.
    """

    def __init__(self) -> None:
        self.asked = Lane(niceness=5, grace=0.4)
        self.ahead = Lane(niceness=15, grace=4.0)
        self.is_in_sight = True
        """Whether the window can be seen. If not, no work is done ahead."""

    def wake(self) -> None:
        """Start a process before the first question."""
        self.asked.wake()

    def ask(self, job: Job[Answer]) -> Question[Answer]:
        return self.pursue(Question(job))

    def pursue(self, question: Question[Answer]) -> Question[Answer]:
        """Queue a question, unless it is settled or queued. One that was dropped can come back."""
        if not question.is_pending:
            return question
        if question.can_wait or question is self.ahead.current:
            self.ahead.add(question)
        else:
            self.ahead.drop(question)
            self.asked.add(question)
        return question

    def drop(self, question: Question[Any] | None) -> None:
        """Forget a question about a position that has passed."""
        self.asked.drop(question)
        self.ahead.drop(question)

    def drop_all(self, but: Collection[Question[Any]] = ()) -> None:
        for lane in (self.asked, self.ahead):
            for question in (*lane.waiting, lane.current):
                if question not in but:
                    lane.drop(question)

    @property
    def is_thinking(self) -> bool:
        return any(lane.current or lane.waiting for lane in (self.asked, self.ahead))

    def poll(self) -> bool:
        """Collect news and ask the next questions. True if one advanced or was settled."""
        if self.is_in_sight:
            return self.asked.poll() | self.ahead.poll()
        self.ahead.pause()
        return self.asked.poll()

    def close(self) -> None:
        self.asked.close()
        self.ahead.close()
