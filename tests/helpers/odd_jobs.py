"""Jobs for the coach's tests, in a module that the solver's process can import."""

import os
import time
from dataclasses import dataclass
from pathlib import Path

from game.jobs.jobs import Job


@dataclass
class Gated(Job):
    """Reports each share twice, and goes on once a file of that name is in the folder."""

    folder: Path

    def run(self, report):
        for share in (0.25, 0.75):
            report(share)
            report(share)
            while not (self.folder / str(share)).exists():
                time.sleep(0.005)
        return "through"


@dataclass
class Fatal(Job):
    folder: Path

    def run(self, report):
        (self.folder / str(os.getpid())).touch()
        os._exit(1)


class Chatty(Job):
    def run(self, report):
        print("from Python", flush=True)
        os.write(1, b"from a library\n")
        return "said"


class UsesNumpy(Job):
    def run(self, report):
        import numpy

        return int(numpy.arange(4).sum())
