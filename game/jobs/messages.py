"""What the solver's process says to the window, besides its answers."""

from collections.abc import Callable

from msgspec import Struct

GREETING = b"Black Box's solver is listening\n"
"""The process's first line. Anything before it in the pipe was printed as Python started."""


class ShareDone(Struct, frozen=True):
    """How far a job has got, from 0 to 1. It is sent as a job begins, and whenever it reports."""

    share: float
    parts: tuple[object, ...] = ()
    """Pieces of the answer that can be shown already."""


listeners: list[Callable[[ShareDone], None]] = []
"""What `report` calls. The solver's process adds a function that writes to its pipe."""


def report(share: float, *parts: object) -> None:
    """Tell the window how far a job has got. Pass this to a job that can say so."""
    for listener in listeners:
        listener(ShareDone(float(share), parts))
