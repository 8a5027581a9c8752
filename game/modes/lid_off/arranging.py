"""Moving the atoms with the lid off, as in practice, the lessons and a match's hiding."""

from collections.abc import Iterable
from enum import Enum, auto
from functools import partial
from random import Random

from game.engine.chance import draw
from game.engine.molecule import Molecule
from game.engine.moves import Fire, IllegalMove, Move, Refusal
from game.engine.open_box import OpenBox
from game.engine.paths import path_of
from game.engine.setup import Lid, Variant
from game.engine.shapes.shape import Square
from game.jobs.question import Question
from game.modes.mode import Event, Services
from game.modes.on_the_board.events import RayFired, mark_events
from game.modes.on_the_board.view import Board
from game.solver.dealing import any_twin


class Shuffle(Move, frozen=True):
    """Put the atoms down at random."""


class LiftAll(Move, frozen=True):
    pass


class CloseLid(Move, frozen=True):
    """Hide the atoms as they stand, for someone to seek."""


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


def hideable(box: OpenBox) -> Molecule:
    """The molecule, if a game on its grid can hide so many atoms. Raises IllegalMove."""
    molecule = box.molecule
    if not 1 <= len(molecule.atoms) <= molecule.grid.max_atoms:
        raise IllegalMove(Refusal.CANNOT_BE_HIDDEN, most=molecule.grid.max_atoms)
    return molecule


class Workbench(Arranging):
    """An open box whose molecule is meant for someone else, so it is watched for a twin."""

    def __init__(self, services: Services, variant: Variant, box: OpenBox) -> None:
        super().__init__(box)
        self._services, self._variant = services, variant
        self._question = Question(partial(any_twin, box.molecule, variant.atom_count))

    def play(self, move: Move) -> list[Event]:
        before = self.box.molecule
        if isinstance(move, Shuffle):
            chance = Random(self._services.new_seed())
            events = self.hold(draw(*self._variant.size, chance).atoms)
        else:
            events = self.hold(()) if isinstance(move, LiftAll) else super().play(move)
        if self.box.molecule != before:
            self._ask_again()
        return events

    def poll(self) -> None:
        self._services.jobs.pursue(self._question)

    def try_again(self) -> None:
        """Ask once more, if the solver stopped."""
        if self._question.failed:
            self._ask_again()

    @property
    def twin(self) -> Molecule | None:
        return self._question.answer[0] if self._question.answer else None

    @property
    def fairness(self) -> Fairness:
        if self._question.answer is None:
            return Fairness.FAILED if self._question.failed else Fairness.THINKING
        twin, is_proved = self._question.answer
        return Fairness.HAS_TWIN if twin else Fairness.FAIR if is_proved else Fairness.TOO_CROWDED

    def _ask_again(self) -> None:
        jobs = self._services.jobs
        jobs.drop(self._question)
        self._question = jobs.ask(partial(any_twin, self.box.molecule, self._variant.atom_count))
