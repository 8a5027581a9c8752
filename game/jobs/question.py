"""A job that has been asked, and what has become of it."""

from typing import Any, Generic

from msgspec import Struct

from game.jobs.remote import Answer, Job


class Question(Struct, Generic[Answer], eq=False):
    """A job that has been asked. `JobQueue.poll` fills in what became of it."""

    job: Job[Answer]
    answer: Answer | None = None
    failed: bool = False
    progress: float = 0.0
    """The share of the job that is done, from 0 to 1, if the job reports it."""
    parts: tuple[Any, ...] = ()
    """The pieces of the answer that the job has sent on ahead."""
    can_wait: bool = False
    """Whether it is only work done ahead, which the player is not waiting for."""

    @property
    def is_pending(self) -> bool:
        return self.answer is None and not self.failed
