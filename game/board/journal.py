"""The last few things that happened on a board, as the panel tells them."""

from collections import deque
from typing import NamedTuple

from game.graphics.theme import Colour
from game.graphics.timeline import LONG_AGO

_KEPT = 12


class Jotting(NamedTuple):
    """One thing that happened."""

    words: str
    colour: Colour
    aside: str = ""
    """What is added while it is the newest."""
    told_at: float = LONG_AGO
    meanwhile: str = ""
    """What stands in its place until then, while its ray is under way."""


class Journal:
    def __init__(self) -> None:
        self.jottings: deque[Jotting] = deque(maxlen=_KEPT)
        """The newest first."""
        self.is_current = False
        """Whether the newest is still the news, which it is until a marble moves."""

    def add(self, jotting: Jotting) -> None:
        if self.jottings and self.jottings[0].words == jotting.words:
            self.jottings.popleft()
        self.jottings.appendleft(jotting)
        self.is_current = True
