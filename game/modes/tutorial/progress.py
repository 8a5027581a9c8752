"""How far the player has come in the tutorial."""

import tomllib
from collections.abc import Collection
from enum import StrEnum
from functools import cache
from typing import Any

from game.assets import asset_path
from game.engine.atom_counts import AtomCount, unknown
from game.engine.shapes.hexagon import HexGrid
from game.engine.shapes.shape import Shape
from game.storage.settings import Settings


class Subject(StrEnum):
    """A series of lessons. Its value is its name in the lessons' file, and in the settings."""

    BASICS = "lesson"
    HEXAGON = "hexagon"
    UNKNOWN_COUNT = "unknown_count"


def subjects_of(grid: Shape, atom_count: AtomCount) -> list[Subject]:
    """What a box calls for, beyond the basics."""
    needs = {Subject.HEXAGON: isinstance(grid, HexGrid), Subject.UNKNOWN_COUNT: unknown(atom_count)}
    return [subject for subject, is_needed in needs.items() if is_needed]


def subject_on_the_menu(settings: Settings) -> Subject:
    return next(iter(subjects_of(*settings.variant.size)), Subject.BASICS)


@cache
def lesson_data(subject: Subject = Subject.BASICS) -> list[dict[str, Any]]:
    return list(tomllib.loads(asset_path("lessons.toml").read_text("utf-8"))[subject])


def lessons_to_do(done: Collection[str], subject: Subject) -> list[int]:
    """The indices of the lessons still to do, given the titles of those that are done."""
    return [nth for nth, each in enumerate(lesson_data(subject)) if each["title"] not in done]
