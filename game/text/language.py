"""Phrases, and the language that they come out in.

A phrase is a whole sentence or label with named placeholders, so that a translator can reorder
it. Code chooses between phrases and puts whole sentences side by side, but never builds one.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import date
from gettext import NullTranslations
from typing import TypeVar

from msgspec import Struct

from game.engine.shapes.hexagon import HexGrid
from game.engine.shapes.shape import Shape
from game.text.customs import Customs

Key = TypeVar("Key")

_catalogue = NullTranslations()
_customs = Customs()
_says_cell = ContextVar("says_cell", default=False)


def use_catalogue(catalogue: NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def use_customs(customs: Customs) -> None:
    global _customs
    _customs = customs


@contextmanager
def speaking_of(grid: Shape | None) -> Iterator[None]:
    """Within this, phrases speak of a shape. English calls the hexagon's squares "cells"."""
    token = _says_cell.set(isinstance(grid, HexGrid))
    try:
        yield
    finally:
        _says_cell.reset(token)


def first_weekday() -> int:
    return _customs.first_weekday


def uses_letter_paper() -> bool:
    return _customs.uses_letter_paper


class Phrase(Struct, frozen=True):
    """A sentence or label in English. Calling it translates it, and fills in its placeholders."""

    english: str
    context: str | None = None
    """A note that tells apart phrases that are spelt alike, or explains a very short one."""

    def __call__(self, **values: object) -> str:
        if self.context:
            return _fill(_catalogue.pgettext(self.context, self.english), values)
        return _fill(_catalogue.gettext(self.english), values)


class Counted(Struct, frozen=True):
    """A phrase whose form depends on `{count}`."""

    one: str
    many: str

    def __call__(self, count: int, **values: object) -> str:
        return _fill(_catalogue.ngettext(self.one, self.many, count), {"count": count, **values})

    def shown_as(self, count: int, figure: str) -> str:
        """The form for `count`, with another figure in its place."""
        return _fill(_catalogue.ngettext(self.one, self.many, count), {"count": figure})


_AND = Phrase("{others} and {last}", "the end of a list")
_OR = Phrase("{others} or {last}", "the end of a list")


def number(value: float, decimals: int = 1) -> str:
    """A number as the player's region writes it, with at most so many decimals."""
    plain = (
        f"{value:,}" if isinstance(value, int) else f"{value:,.{decimals}f}".rstrip("0").rstrip(".")
    )
    if plain.isdecimal():
        return plain
    return plain.translate({ord(","): _customs.thousands, ord("."): _customs.point})


def signed(value: float) -> str:
    return ("−" if value < 0 else "+") + number(abs(value))


def day_name(day: date) -> str:
    """A date as the player's region writes it. The month is a word, which no friend can misread."""
    return _customs.date.format(day=day.day, month=_customs.months[day.month - 1], year=day.year)


def clock_time(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def spelt(phrases: Mapping[Key, Phrase]) -> dict[Key, str]:
    return {key: phrase() for key, phrase in phrases.items()}


def listed(things: Sequence[object], is_a_choice: bool = False) -> str:
    *others, last = map(str, things)
    return (_OR if is_a_choice else _AND)(others=", ".join(others), last=last) if others else last


def dotted(*labels: str) -> str:
    return " · ".join(filter(None, labels))


def sentences(*whole: str) -> str:
    return " ".join(filter(None, whole))


def _fill(pattern: str, values: dict[str, object]) -> str:
    if _says_cell.get():
        pattern = pattern.replace("square", "cell")
    if not values:
        return pattern
    return pattern.format_map(
        {
            name: number(each) if isinstance(each, int | float) else each
            for name, each in values.items()
        }
    )
