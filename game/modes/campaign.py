"""The campaign's chapters, read from assets/campaign.toml, which explains their format."""

import tomllib
from dataclasses import dataclass
from functools import cache
from typing import Any

from game.assets import asset_path
from game.engine.molecule import Molecule
from game.engine.rays import Ray
from game.modes.lessons import molecule_in


@dataclass(frozen=True)
class Level:
    id: str
    """Lasting: progress is saved under it."""
    title: str
    molecule: Molecule
    rays: tuple[Ray, ...]


@dataclass(frozen=True)
class Chapter:
    id: str
    title: str
    idea: str
    lesson: Level
    """A very small puzzle whose walk-through shows the idea. It has the chapter's title."""
    puzzles: tuple[Level, ...]


@cache
def chapters() -> tuple[Chapter, ...]:
    return chapters_in(asset_path("campaign.toml").read_text("utf-8"))


def chapters_in(text: str) -> tuple[Chapter, ...]:
    return tuple(map(_chapter, tomllib.loads(text)["chapter"]))


def _chapter(data: dict[str, Any]) -> Chapter:
    lesson = _level({"id": f"{data['id']}-lesson", "title": data["title"], **data["lesson"]})
    puzzles = tuple(map(_level, data["puzzle"]))
    return Chapter(data["id"], data["title"], data["idea"], lesson, puzzles)


def _level(data: dict[str, Any]) -> Level:
    molecule = molecule_in(data["board"])
    return Level(data["id"], data["title"], molecule, tuple(map(molecule.fire, data["ports"])))
