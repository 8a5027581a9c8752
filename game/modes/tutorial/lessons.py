"""The tutorial's lessons, read from assets/lessons.toml, which explains their format."""

import tomllib
from functools import cache
from typing import Any, NamedTuple

from game.assets import asset_path
from game.engine.molecule import Molecule
from game.engine.moves import Fire, Move, ToggleMarble
from game.engine.shapes.square import Grid
from game.modes.seeking import ApplyHint, AskForHint, AskWhyNot


class Task(NamedTuple):
    ask: str
    move: Move
    then: str


class Lesson(NamedTuple):
    title: str
    molecule: Molecule
    tasks: tuple[Task, ...]
    find: str
    """If set, the atoms are hidden, and this is said once the tasks are done."""
    found: str


@cache
def lessons() -> tuple[Lesson, ...]:
    return tuple(map(_lesson, lesson_data()))


def lesson_data() -> list[dict[str, Any]]:
    return list(tomllib.loads(asset_path("lessons.toml").read_text("utf-8"))["lesson"])


def molecule_in(drawing: str) -> Molecule:
    """From rows of . and O."""
    rows = [line.split() for line in drawing.strip().splitlines()]
    grid = Grid(len(rows), len(rows[0]))
    return Molecule(grid, ((row, col) for row, col in grid.squares if rows[row][col] == "O"))


def _move_of(task: dict[str, Any]) -> Move:
    match task:
        case {"fire": port}:
            return Fire(port)
        case {"place": [row, col]}:
            return ToggleMarble((row, col))
        case {"why_not": [row, col]}:
            return AskWhyNot((row, col))
    return {"hint": AskForHint(), "apply": ApplyHint()}[task["press"]]


def _lesson(data: dict[str, Any]) -> Lesson:
    tasks = tuple(
        Task(
            task["ask"],
            _move_of(task),
            task.get("then", ""),
        )
        for task in data.get("task", ())
    )
    molecule = molecule_in(data["board"])
    return Lesson(data["title"], molecule, tasks, data.get("find", ""), data.get("found", ""))
