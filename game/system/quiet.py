"""Silencing Linux's sound and display libraries, which write to the terminal without a device."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def quiet_stderr() -> Iterator[None]:
    if sys.platform != "linux" or sys.__stderr__ is None:
        yield
        return
    stream = sys.__stderr__.fileno()
    terminal = os.dup(stream)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), stream)
        yield
    finally:
        os.dup2(terminal, stream)
        os.close(terminal)
