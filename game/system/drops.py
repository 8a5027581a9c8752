"""Reading a file that was dropped on the window."""

from pathlib import Path

_MOST_BYTES = 1_000_000


def text_in(file: str) -> str:
    """The start of a file as text, or nothing if it cannot be read."""
    try:
        with Path(file).open("rb") as stream:
            return stream.read(_MOST_BYTES).decode("utf-8-sig", errors="replace")
    except OSError:
        return ""
