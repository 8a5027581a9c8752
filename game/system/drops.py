"""Texts and files that are dropped on the window, turned into intents."""

from pathlib import Path

import pygame

from game.system.intents import Dropped

_MOST_BYTES = 1_000_000


class Drops:
    """Turns each drop into one intent, though X11 sends every line of a text by itself."""

    def __init__(self) -> None:
        self._lines: list[str] = []

    def translate(self, event: pygame.Event) -> Dropped | None:
        match event.type:
            case pygame.DROPFILE:
                return Dropped(_text_in(event.file))
            case pygame.DROPTEXT:
                self._lines.append(event.text)
            case pygame.DROPCOMPLETE if self._lines:
                lines, self._lines = self._lines, []
                return Dropped("\n".join(lines))
        return None


def _text_in(file: str) -> str:
    """The start of a file as text, or nothing if it cannot be read."""
    try:
        with Path(file).open("rb") as stream:
            return stream.read(_MOST_BYTES).decode("utf-8-sig", errors="replace")
    except OSError:
        return ""
