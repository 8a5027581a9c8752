"""The solver's process: reads pickled jobs from standard input, and writes what comes of them."""

import os
import pickle
import signal
import threading
from pathlib import Path
from queue import SimpleQueue
from typing import Any, BinaryIO

from game.jobs.messages import GREETING, listeners, report
from game.jobs.remote import Job


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the window to deal with
    incoming, outgoing = _take_the_pipes()

    def send(message: object) -> None:
        pickle.dump(message, outgoing)
        outgoing.flush()

    jobs: SimpleQueue[Job[Any]] = SimpleQueue()
    threading.Thread(target=_listen, args=(incoming, jobs), daemon=True).start()
    listeners.append(send)
    outgoing.write(GREETING)
    outgoing.flush()
    while True:
        job = jobs.get()
        report(0)  # tells the window that the job began, so a crash is not retried
        send(job())


def _take_the_pipes() -> tuple[BinaryIO, BinaryIO]:
    """The pipes to the window, moved off the standard streams so other code cannot reach them.

    A stray print would garble an answer. On Windows, importing numpy hangs for as long as
    another thread is reading standard input.
    """
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    with Path(os.devnull).open("r+b") as nowhere:
        os.dup2(nowhere.fileno(), 0)
        os.dup2(nowhere.fileno(), 1)
    return pipes


def _listen(pipe: BinaryIO, jobs: "SimpleQueue[Job[Any]]") -> None:
    """Queue the jobs from the pipe, and exit when it closes, as it does even after a kill."""
    try:
        while True:
            jobs.put(pickle.load(pipe))
    finally:
        os._exit(0)


if __name__ == "__main__":
    main()
