"""The coach's hints, in the order that asking gives them.

They are made from the results and the player's marks alone. The molecule is never looked at.
"""

from dataclasses import dataclass
from enum import Enum, auto

from game.engine.grid import Position
from game.engine.molecule import Molecule
from game.engine.rays import Ray
from game.engine.setup import Scoring
from game.engine.state import Check, Result
from game.jobs.coach import Coach, Question
from game.jobs.jobs import AdviceJob
from game.solver.reports import Advice, Analysis, Deduction


@dataclass(frozen=True)
class Clash:
    """A result that the marbles contradict."""

    result: Result
    guess: Molecule
    is_certain: bool


@dataclass(frozen=True)
class Enough:
    """The results already make the answer certain."""


@dataclass(frozen=True)
class BestRay:
    port: int
    analysis: Analysis
    scoring: Scoring


@dataclass(frozen=True)
class Odds:
    analysis: Analysis


class Waiting(Enum):
    THINKING = auto()
    FAILED = auto()


Hint = Clash | Enough | BestRay | Deduction | Odds


@dataclass(frozen=True)
class HintOnShow:
    hint: Hint | Waiting
    number: int = 0
    count: int = 0


class HintLadder:
    def __init__(self, coach: Coach) -> None:
        self._coach = coach
        self._job: AdviceJob | None = None
        self._question: Question[Advice] | None = None
        self._presses = self._counted = 0

    def climb(self, job: AdviceJob) -> None:
        if self._question is None or self._question.failed:
            self._job, self._question = job, self._coach.ask(job)
            self._presses = self._counted = 0
        self._presses += 1

    def put_away(self) -> None:
        self._coach.drop(self._question)
        self._question = None

    @property
    def on_show(self) -> HintOnShow | None:
        if self._question is None or self._job is None:
            return None
        if self._question.answer is None:
            return HintOnShow(Waiting.FAILED if self._question.failed else Waiting.THINKING)
        hints = hints_for(self._job, self._question.answer)
        nth = (self._presses - 1) % (len(hints) + 1)  # one more press puts them away
        return HintOnShow(hints[nth], nth + 1, len(hints)) if nth < len(hints) else None

    def has_shown_a_new_hint(self) -> bool:
        """Only that counts against the player: not asking, waiting, or putting hints away."""
        shown = self.on_show
        if shown is None or shown.number <= self._counted:
            return False
        self._counted = shown.number
        return True

    @property
    def target(self) -> Position | None:
        """Where the hint on show would have the player act."""
        match self.on_show:
            case HintOnShow(BestRay(port)) if self._job:
                return self._job.evidence.grid.entrance(port)[0]
            case HintOnShow(Deduction(square)):
                return square
        return None


def hints_for(position: AdviceJob, advice: Advice) -> list[Hint]:
    analysis, port = advice.analysis, advice.analysis.best_port
    hints = (
        _clash(position, analysis) or (Enough() if analysis.is_certain else None),
        BestRay(port, analysis, position.scoring) if port and analysis.known else None,
        advice.deduction,
        Odds(analysis),
    )
    return [hint for hint in hints if hint]


def _clash(position: AdviceJob, analysis: Analysis) -> Clash | None:
    evidence = position.evidence
    guess = Molecule(evidence.grid, position.marks.marbles)
    to_place = evidence.atom_count - len(guess.atoms)

    def is_contradicted(result: Ray | Check) -> bool:
        if isinstance(result, Ray):
            return not guess.explains(result)
        return not 0 <= result.right - len(result.marbles & guess.atoms) <= to_place

    clashes = filter(is_contradicted, evidence.results if guess.atoms else ())
    return next((Clash(result, guess, analysis.is_certain) for result in clashes), None)
