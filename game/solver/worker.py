"""The solver's process: reads pickled jobs from standard input and writes their answers."""

import os
import pickle
import signal
import sys
import threading
from queue import SimpleQueue
from typing import Any

from game.solver.jobs import Job


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the window to deal with
    if hasattr(os, "nice"):
        os.nice(5)  # frames come first
    jobs: SimpleQueue[Job[Any]] = SimpleQueue()
    threading.Thread(target=_listen, args=(jobs,), daemon=True).start()
    while True:
        pickle.dump(jobs.get().run(), sys.stdout.buffer)
        sys.stdout.buffer.flush()


def _listen(jobs: "SimpleQueue[Job[Any]]") -> None:
    """The pipe closes however the window ends, even by a kill, and this process ends with it."""
    # Unbuffered by the interpreter's own reader, whose lock would hang a shutdown.
    with open(sys.stdin.fileno(), "rb", closefd=False) as pipe:
        try:
            while True:
                jobs.put(pickle.load(pipe))
        finally:
            os._exit(0)


if __name__ == "__main__":
    main()
