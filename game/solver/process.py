"""The window's handle on the solver's process."""

import os
import pickle
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from typing import Any

from game.solver.jobs import Job


class Process:
    """A process, and the thread that starts it and does all the waiting on its pipes."""

    def __init__(self) -> None:
        self.jobs: SimpleQueue[Job[Any] | None] = SimpleQueue()
        self.answers: SimpleQueue[object] = SimpleQueue()
        """One for each job, and then None once the process has ended."""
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
        self.answers.put(None)


def _spawn() -> "subprocess.Popen[bytes]":
    return subprocess.Popen(
        [sys.executable, "-m", "game.solver.worker"],
        cwd=Path(__file__).parents[2],  # so that it finds this very package
        env={**os.environ, "OPENBLAS_NUM_THREADS": "1"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    )
