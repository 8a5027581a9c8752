"""What the solver's process says to the window, besides its answers."""

from collections.abc import Callable

from msgspec import Struct

GREETING = b"Black Box's solver is listening\n"
"""What comes before this in the pipe was printed while Python started."""


class ShareDone(Struct, frozen=True):
    """How far a job has got, from 0 to 1. It is sent as a job begins, and whenever it reports."""

    share: float


listeners: list[Callable[[ShareDone], None]] = []
"""The solver's process puts its pipe here."""


def report(share: float) -> None:
    """Pass this to a job that can say how far it has got."""
    for listener in listeners:
        listener(ShareDone(float(share)))
