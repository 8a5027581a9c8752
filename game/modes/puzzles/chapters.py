"""The campaign's chapters, read from assets/campaign.toml, which explains their format."""

import tomllib
from functools import cache, cached_property
from itertools import count
from typing import Any

from msgspec import Struct

from game.assets import asset_path
from game.engine.molecule import Molecule, molecule_in
from game.engine.rays import Ray

PUZZLE_COUNT = 90
LESSON_SUFFIX = "-lesson"
"""What is added to a chapter's id to make its lesson's."""


class Level(Struct, frozen=True, dict=True):
    """A puzzle or a lesson of the campaign."""

    id: str
    """The name that progress is saved under, so it must never change."""
    title: str
    molecule: Molecule
    ports: tuple[int, ...]

    @cached_property
    def rays(self) -> tuple[Ray, ...]:
        return tuple(map(self.molecule.fire, self.ports))


class Chapter(Struct, frozen=True):
    id: str
    title: str
    idea: str
    lesson: Level
    """A very small puzzle whose walk-through shows the idea. It has the chapter's title."""
    puzzles: tuple[Level, ...]


class Stop(Struct, frozen=True, eq=False):
    """A level, and where it stands on the campaign's map."""

    level: Level
    number: int | None
    """A puzzle's number, counted through all the chapters. A lesson has none."""
    chapter: Chapter
    chapter_number: int
    chapter_before: Chapter | None
    """The chapter that opens this one: the previous one on the same shape, or else chapter 1."""

    @property
    def is_lesson(self) -> bool:
        return self.number is None


@cache
def stops() -> tuple[Stop, ...]:
    """Every stop, in the order of play."""
    found, numbers = list[Stop](), count(1)
    for nth, chapter in enumerate(chapters(), 1):
        alike = (each.chapter for each in found if _shape(each.chapter) is _shape(chapter))
        before = [found[0].chapter, *alike][-1] if found else None
        found.append(Stop(chapter.lesson, None, chapter, nth, before))
        found += (Stop(level, next(numbers), chapter, nth, before) for level in chapter.puzzles)
    return tuple(found)


def _shape(chapter: Chapter) -> type:
    return type(chapter.lesson.molecule.grid)


def numbered(number: int) -> Stop:
    return next(stop for stop in stops() if stop.number == number)


@cache
def chapters() -> tuple[Chapter, ...]:
    return chapters_in(asset_path("campaign.toml").read_text("utf-8"))


def chapters_in(text: str) -> tuple[Chapter, ...]:
    return tuple(map(_chapter, tomllib.loads(text)["chapter"]))


def _chapter(data: dict[str, Any]) -> Chapter:
    lesson = _level({"id": data["id"] + LESSON_SUFFIX, "title": data["title"], **data["lesson"]})
    puzzles = tuple(map(_level, data["puzzle"]))
    return Chapter(data["id"], data["title"], data["idea"], lesson, puzzles)


def _level(data: dict[str, Any]) -> Level:
    return Level(data["id"], data["title"], molecule_in(data["board"]), tuple(data["ports"]))
