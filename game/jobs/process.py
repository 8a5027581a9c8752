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

from game.jobs.messages import GREETING, ShareDone
from game.jobs.remote import Job

_LONGEST_START = 5.0  # seconds; after that, the closing of its pipe will end it


class Process:
    """A process, and the thread that starts it and does all the waiting on its pipes."""

    def __init__(self, niceness: int) -> None:
        """The higher its `niceness`, the sooner it gives way to the window and other programs."""
        self._niceness = niceness
        self.jobs: SimpleQueue[Job[Any] | None] = SimpleQueue()
        self.messages: SimpleQueue[object] = SimpleQueue()
        """What comes back: each job's `ShareDone`s, then its answer. None once the process ends."""
        self._process: subprocess.Popen[bytes] | None = None
        self._is_listening = self._is_stopped = False
        self._thread = threading.Thread(target=self._serve, daemon=True)
        self._thread.start()

    @property
    def process_id(self) -> int | None:
        return self._process.pid if self._process else None

    def stop(self) -> None:
        """End the process, but only once it listens.

        On Windows a launcher starts Python. Killed half way, it can leave its child behind.
        """
        self._is_stopped = True
        self.jobs.put(None)
        if self._process and self._is_listening:
            self._process.kill()

    def join(self) -> None:
        self._thread.join(_LONGEST_START)

    def _serve(self) -> None:
        with suppress(OSError, EOFError, pickle.UnpicklingError), _spawn() as process:
            self._process = process
            assert process.stdin and process.stdout
            try:
                _lower_the_priority(process.pid, self._niceness)
                for line in process.stdout:
                    if line.endswith(GREETING):
                        break
                self._is_listening = True
                while (job := self.jobs.get()) and not self._is_stopped:
                    pickle.dump(job, process.stdin)
                    process.stdin.flush()
                    while isinstance(message := pickle.load(process.stdout), ShareDone):
                        self.messages.put(message)
                    self.messages.put(message)
            finally:
                process.kill()
        self.messages.put(None)


def _spawn() -> "subprocess.Popen[bytes]":
    return subprocess.Popen(
        [sys.executable, "-m", "game.jobs.worker"],
        cwd=Path(__file__).parents[2],  # so that it finds this very package
        env={**os.environ, "OPENBLAS_NUM_THREADS": "1"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),  # no console, on Windows
    )


def _lower_the_priority(process_id: int, niceness: int) -> None:
    if sys.platform != "win32":  # Windows favours the window in front by itself
        os.setpriority(os.PRIO_PROCESS, process_id, os.nice(0) + niceness)
