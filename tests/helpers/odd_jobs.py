"""Jobs for the coach's tests, in a module that the solver's process can import."""

import os
import time

from game.jobs.messages import report


def gated(folder):
    """Reports each share twice, and goes on once a file of that name is in the folder."""
    for share in (0.25, 0.75):
        report(share)
        report(share)
        while not (folder / str(share)).exists():
            time.sleep(0.005)
    return "through"


def fatal(folder):
    (folder / str(os.getpid())).touch()
    os._exit(1)


def chatty():
    print("from Python", flush=True)
    os.write(1, b"from a library\n")
    return "said"


def uses_numpy():
    import numpy

    return int(numpy.arange(4).sum())
