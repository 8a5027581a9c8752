"""The tutorial's lessons, read from assets/lessons.toml, which explains their format."""

from functools import cache
from typing import Any, NamedTuple

from game.engine.atom_counts import AtomCount, between
from game.engine.molecule import Molecule, molecule_in
from game.engine.moves import Fire, GiveUp, Move, Note, ToggleMarble, ToggleNote
from game.modes.lid_on.seeking import ApplyHint, AskForHint
from game.modes.tutorial.progress import Subject, lesson_data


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
    atom_count: AtomCount
    is_strict: bool
    """Whether no other move is allowed until the tasks are done."""
    teaches: tuple[str, ...]
    """The names of the signs that it explains."""

    @property
    def opens_its_lid(self) -> bool:
        return GiveUp() in (task.move for task in self.tasks)


@cache
def lessons(subject: Subject = Subject.BASICS) -> tuple[Lesson, ...]:
    return tuple(map(_lesson, lesson_data(subject)))


def _move_of(task: dict[str, Any]) -> Move:
    match task:
        case {"fire": port}:
            return Fire(port)
        case {"place": [row, col]}:
            return ToggleMarble((row, col))
        case {"cross": [row, col]}:
            return ToggleNote((row, col), Note.CROSS)
    return {"hint": AskForHint(), "apply": ApplyHint(), "open": GiveUp()}[task["press"]]


def _lesson(data: dict[str, Any]) -> Lesson:
    tasks = tuple(
        Task(task["ask"], _move_of(task), task.get("then", ""), task.get("predict", False))
        for task in data.get("task", ())
    )
    molecule = molecule_in(data["board"])
    return Lesson(
        data["title"],
        molecule,
        tasks,
        data.get("find", ""),
        data.get("found", ""),
        between(*data["atoms"]) if "atoms" in data else len(molecule.atoms),
        data.get("strict", False),
        tuple(data.get("teaches", ())),
    )
