"""Moving the atoms with the lid off, as in practice, the lessons and a match's hiding."""

from collections.abc import Iterable
from enum import Enum, auto
from functools import partial

from game.engine.atom_counts import AtomCount
from game.engine.molecule import Molecule
from game.engine.moves import Fire, Move
from game.engine.open_box import OpenBox
from game.engine.paths import path_of
from game.engine.setup import Lid
from game.engine.shapes.shape import Square
from game.jobs.job_queue import JobQueue, Question
from game.modes.mode import Event
from game.modes.on_the_board.events import RayFired, mark_events
from game.modes.on_the_board.view import Board
from game.solver.dealing import any_twin


class Shuffle(Move, frozen=True):
    """Put the atoms down at random."""


class Fairness(Enum):
    """What the solver has found out about whether a molecule has a twin."""

    THINKING = auto()
    FAILED = auto()
    FAIR = auto()
    HAS_TWIN = auto()
    TOO_CROWDED = auto()


class Arranging:
    """An open box in play: it takes moves, and gives events and a board."""

    def __init__(self, box: OpenBox) -> None:
        self.box = box

    @property
    def board(self) -> Board:
        box, worksheet = self.box, self.box.worksheet
        return Board(
            worksheet.grid,
            Lid.OFF,
            worksheet.marks,
            worksheet.marble_count,
            can_undo=bool(worksheet.past),
            can_redo=bool(worksheet.future),
            rays=box.rays,
            paths=box.paths,
        )

    def play(self, move: Move) -> list[Event]:
        before, self.box = self.box, self.box.after(move)
        if isinstance(move, Fire):
            path = path_of(self.box.molecule, move.port)
            return [RayFired(path.ray, path, is_new=self.box.rays != before.rays)]
        return mark_events(before.worksheet.marks, self.box.worksheet.marks)

    def hold(self, atoms: Iterable[Square]) -> list[Event]:
        before, self.box = self.box, self.box.holding(atoms)
        return mark_events(before.worksheet.marks, self.box.worksheet.marks)


class TwinWatch:
    """Keeps asking whether the molecule that is being arranged has a twin."""

    def __init__(self, jobs: JobQueue, molecule: Molecule, told: AtomCount) -> None:
        self._jobs, self._molecule, self._told = jobs, molecule, told
        self._question = Question(partial(any_twin, molecule, told))

    def poll(self) -> None:
        self._jobs.pursue(self._question)

    def follow(self, molecule: Molecule) -> None:
        """Ask again if the atoms have moved, or if the solver stopped."""
        if molecule != self._molecule or self._question.failed:
            self._jobs.drop(self._question)
            self._molecule = molecule
            self._question = self._jobs.ask(partial(any_twin, molecule, self._told))

    @property
    def twin(self) -> Molecule | None:
        return self._question.answer[0] if self._question.answer else None

    @property
    def fairness(self) -> Fairness:
        if self._question.answer is None:
            return Fairness.FAILED if self._question.failed else Fairness.THINKING
        twin, is_proved = self._question.answer
        return Fairness.HAS_TWIN if twin else Fairness.FAIR if is_proved else Fairness.TOO_CROWDED
