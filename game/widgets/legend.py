"""The signs that one frame shows, and the footnotes that explain them."""

from collections import defaultdict
from collections.abc import Collection, Container
from functools import cached_property
from typing import NamedTuple

from game.engine.shapes.shape import Place
from game.text.signs import Sign

_MOST_NEW = 2
_MOST_POINTED_AT = 2


class Footnote(NamedTuple):
    """A small line at the foot of a slip of paper, perhaps beside the picture of a sign."""

    words: str
    sign: Sign | None = None
    teaches: str = ""
    """The name of what the player has been taught, once they have had the chance to read it."""
    is_asked_for: bool = False
    """Whether it is about what the player points at, so that it must be shown somewhere."""


class Legend:
    """What is to be explained in one frame. The board fills it in, and slips of paper empty it."""

    def __init__(self) -> None:
        self.pointed: Place | None = None
        self.taught: Container[str] | None = None
        """The names of the signs that are not new. None on a screen that introduces none."""
        self.asked: list[Footnote] = []
        """Footnotes on what is pointed at, other than a sign."""
        self.shown: list[Footnote] = []
        self.target: Place | None = None
        """Where a lesson wants the player to act."""
        self.card_threads: list[Collection[object]] = []
        self.is_spoken_of = False
        """Whether the frame's words point at its signs, as a card's do."""
        self._places: dict[Sign, list[Collection[object]]] = defaultdict(list)

    def add(self, sign: Sign, places: Collection[object]) -> None:
        """Note that a sign has been drawn on these squares or ports, if there are any."""
        if places:
            self._places[sign].append(places)

    @property
    def signs(self) -> list[Sign]:
        return [sign for sign in Sign if sign in self._places] if self._places else []

    def places_of(self, sign: Sign) -> list[Collection[object]]:
        """Where a sign has been drawn, in the groups in which it was."""
        return self._places.get(sign, [])

    @cached_property
    def waiting(self) -> list[Footnote]:
        """The footnotes that have not been given room yet, the most pressing first."""
        pointed = [
            sign for sign in self.signs if any(self.pointed in each for each in self._places[sign])
        ][:_MOST_POINTED_AT]
        new = [
            sign for sign in self.signs if self.taught is not None and sign.name not in self.taught
        ]
        return self.asked + [
            Footnote(sign.value(), sign, sign.name if sign in new else "", sign in pointed)
            for sign in dict.fromkeys([*pointed, *new[:_MOST_NEW]])
        ]
