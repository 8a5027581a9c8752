"""The seat of a rival: the computer."""

from functools import partial
from typing import Self

from msgspec.structs import replace

from game.engine.codes.molecules import to_code
from game.engine.molecule import Molecule
from game.engine.moves import Move, PlaceMarks
from game.jobs import remote
from game.jobs.question import Question
from game.modes.lid_on.dealing import fair_deal
from game.modes.match.hunt import Hunt
from game.modes.match.rules import Seat, StartRound, Turn
from game.modes.match.views import HuntView
from game.modes.mode import Event, Mode, Onwards
from game.solver.evidence import Evidence
from game.solver.players.decisions import Decision, Strength


class Rival(Seat, frozen=True, tag="rival"):
    """The computer, at one strength."""

    strength: Strength
    seed: int
    """For its whims, so that a match that is resumed goes on as it would have."""

    def hide(self, turn: Turn) -> Mode:
        def close_the_lid(molecule: Molecule) -> Mode:
            turn.keep(StartRound(to_code(molecule)), ())
            return turn.back

        key = str(turn.services.new_seed())
        return fair_deal(turn.services.jobs, turn.match.variant, key, close_the_lid)

    def seek(self, turn: Turn) -> Mode:
        return RivalsHunt(self, turn)

    def in_a_rematch(self, seed: int) -> Self:
        return replace(self, seed=seed)

    @property
    def tallied_as(self) -> str:
        return self.strength.value


class RivalsHunt(Hunt):
    """The rival's round. It is told the evidence, and nothing else."""

    def __init__(self, rival: Rival, turn: Turn) -> None:
        super().__init__(turn)
        self._rival, self._jobs = rival, turn.services.jobs
        self._question = self._next_question()
        self._decision: Decision | None = None

    @property
    def view(self) -> HuntView:
        rival, has_failed = self._rival.strength, self._question.failed
        return replace(super().view, rival=rival, decision=self._decision, has_failed=has_failed)

    @property
    def needs_ticks(self) -> bool:
        return super().needs_ticks and not self._question.failed

    def next_move(self) -> Move | None:
        """It moves its marbles if it wants to, and else fires or checks."""
        decision = self._question.answer
        if decision and decision.marbles != self.game.marks.marbles:
            return PlaceMarks(decision.marbles, frozenset())
        return decision.move if decision else None

    def make(self, move: Move) -> list[Event]:
        events = super().make(move)
        self._decision = None if isinstance(move, PlaceMarks) else self._question.answer
        if self._decision and not self.game.is_over:
            self._question = self._jobs.pursue(self._next_question())
        return events

    def play(self, move: Move) -> list[Event]:
        if isinstance(move, Onwards) and self._question.failed:
            self._question = self._next_question()
            return self.poll()
        return super().play(move)

    def poll(self) -> list[Event]:
        events = super().poll()
        if not self.game.is_over:
            self._jobs.pursue(self._question)
        return events

    def _next_question(self) -> Question[Decision]:
        evidence, scoring = Evidence.seen_in(self.game), self.game.setup.scoring
        return Question(
            partial(remote.decide, self._rival.strength, evidence, scoring, self._rival.seed)
        )
