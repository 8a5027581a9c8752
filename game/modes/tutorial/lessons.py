"""The tutorial's lessons, read from assets/lessons.toml, which explains their format."""

from functools import cache
from typing import Any, NamedTuple

from game.engine.molecule import Molecule, molecule_in
from game.engine.moves import Fire, Move, ToggleMarble
from game.modes.lid_on.seeking import ApplyHint, AskForHint
from game.modes.tutorial.progress import lesson_data


class Task(NamedTuple):
    """One step of a lesson: what is asked, the move that does it, and what is said after."""

    ask: str
    move: Move
    then: str
    is_prediction: bool
    """Whether the player must say where its ray will end, and so fire it."""


class Lesson(NamedTuple):
    title: str
    molecule: Molecule
    tasks: tuple[Task, ...]
    find: str
    """What is said once the tasks are done. If it is set, the atoms are hidden."""
    found: str


@cache
def lessons(on_hexagons: bool = False) -> tuple[Lesson, ...]:
    return tuple(map(_lesson, lesson_data(on_hexagons)))


def _move_of(task: dict[str, Any]) -> Move:
    match task:
        case {"fire": port}:
            return Fire(port)
        case {"place": [row, col]}:
            return ToggleMarble((row, col))
    return {"hint": AskForHint(), "apply": ApplyHint()}[task["press"]]


def _lesson(data: dict[str, Any]) -> Lesson:
    tasks = tuple(
        Task(task["ask"], _move_of(task), task.get("then", ""), task.get("predict", False))
        for task in data.get("task", ())
    )
    molecule = molecule_in(data["board"])
    return Lesson(data["title"], molecule, tasks, data.get("find", ""), data.get("found", ""))
