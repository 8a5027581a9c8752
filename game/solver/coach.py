"""The window's side of the solver's process. Nothing here waits."""

import os
import pickle
import subprocess
import sys
import threading
import time
from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from math import inf
from pathlib import Path
from queue import SimpleQueue
from typing import Any, Generic

from game.solver.jobs import Answer, Job

_DIED = object()
_GRACE = 0.4
"""Seconds that a stale job may run on. Ending it sooner would cost more: a new process."""


@dataclass(eq=False)
class Question(Generic[Answer]):
    """A job that has been asked. `Coach.poll` fills in what became of it."""

    job: Job[Answer]
    answer: Answer | None = None
    failed: bool = False

    @property
    def is_pending(self) -> bool:
        return self.answer is None and not self.failed


class Coach:
    """Asks one question at a time, in order."""

    def __init__(self) -> None:
        self._waiting: deque[Question[Any]] = deque()
        self._current: Question[Any] | None = None
        self._worker: _Worker | None = None
        self._give_up_at = inf

    def wake(self) -> None:
        """Start the process ahead of the first question."""
        self._worker = self._worker or _Worker()

    def ask(self, job: Job[Answer]) -> Question[Answer]:
        self._waiting.append(Question(job))
        return self._waiting[-1]

    def drop(self, question: Question[Any] | None) -> None:
        """Forget a question about a position that has passed."""
        if question and question in self._waiting:
            self._waiting.remove(question)
        elif question and question is self._current:
            self._current = Question(question.job)  # nobody holds this one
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
        """Collect an answer and ask the next question. True if a question was settled."""
        settled = None
        if self._worker and not self._worker.answers.empty():
            answer = self._worker.answers.get()
            settled, self._current = self._current, None
            if answer is _DIED:
                self._stop_worker()
            if settled:
                settled.failed = answer is _DIED
                settled.answer = None if settled.failed else answer
        elif self._current and time.monotonic() > self._give_up_at:
            self._current = None
            self._stop_worker()
        if self._waiting and not self._current:
            self._current, self._give_up_at = self._waiting.popleft(), inf
            self._worker = self._worker or _Worker()
            self._worker.jobs.put(self._current.job)
        return settled is not None

    def close(self) -> None:
        worker = self._worker
        self.drop_all()
        self._stop_worker()
        if worker:
            worker.join()

    def _stop_worker(self) -> None:
        if self._worker:
            self._worker.stop()
        self._worker = None


class _Worker:
    """A process, and the thread that starts it and does all the waiting on its pipes."""

    def __init__(self) -> None:
        self.jobs: SimpleQueue[Job[Any] | None] = SimpleQueue()
        self.answers: SimpleQueue[object] = SimpleQueue()
        self._process: subprocess.Popen[bytes] | None = None
        self._stopped = False
        self._thread = threading.Thread(target=self._serve, daemon=True)
        self._thread.start()

    @property
    def process_id(self) -> int | None:
        return self._process.pid if self._process else None

    def stop(self) -> None:
        self._stopped = True
        self.jobs.put(None)
        if self._process:
            self._process.kill()

    def join(self) -> None:
        self._thread.join()

    def _serve(self) -> None:
        with suppress(OSError, EOFError, pickle.UnpicklingError), _spawn() as process:
            self._process = process
            assert process.stdin and process.stdout
            try:
                while (job := self.jobs.get()) and not self._stopped:
                    pickle.dump(job, process.stdin)
                    process.stdin.flush()
                    self.answers.put(pickle.load(process.stdout))
            finally:
                process.kill()
        self.answers.put(_DIED)


def _spawn() -> "subprocess.Popen[bytes]":
    return subprocess.Popen(
        [sys.executable, "-m", "game.solver.worker"],
        cwd=Path(__file__).parents[2],  # so that it finds this very package
        env={**os.environ, "OPENBLAS_NUM_THREADS": "1"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    )
