"""The wait for a fair deal. A small one takes a few milliseconds, and this is never seen."""

from collections.abc import Callable
from dataclasses import dataclass

from game.engine.molecule import Molecule
from game.engine.moves import IllegalMove, Move, Refusal
from game.engine.setup import Variant
from game.jobs.coach import Coach, Question
from game.jobs.jobs import DealJob
from game.modes.events import Event
from game.modes.mode import Mode, Next, Onwards
from game.modes.views import Board, BoardInPlay


@dataclass(frozen=True)
class DealingView(BoardInPlay):
    variant: Variant
    has_failed: bool


class Dealing(Mode):
    def __init__(
        self, coach: Coach, variant: Variant, key: str, begin: Callable[[Molecule], Mode]
    ) -> None:
        self._coach, self._variant, self._begin = coach, variant, begin
        self._job = DealJob(variant.grid, variant.atom_count, key)
        self._question = Question(self._job, self._job.run_if_quick())

    @property
    def view(self) -> DealingView:
        variant = self._variant
        return DealingView(Board(variant.grid, variant.lid), variant, self._question.failed)

    def play(self, move: Move) -> list[Event]:
        if not (isinstance(move, Onwards) and self._question.failed):
            raise IllegalMove(Refusal.NOT_HERE)
        self._question = self._coach.ask(self._job)
        return []

    def poll(self) -> list[Event]:
        molecule = self._coach.pursue(self._question).answer
        return [Next(self._begin(molecule))] if molecule else []
