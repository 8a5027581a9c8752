"""A finished game, with the solver's par and review as they arrive."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from game.engine.game import Game
from game.engine.molecule import Molecule
from game.engine.ranking import Unranked, stars
from game.engine.setup import Origin
from game.jobs.coach import Coach, Question
from game.jobs.jobs import ParJob, ReviewJob, TwinJob, WalkThroughJob
from game.solver.cards.card import Card
from game.solver.hints.answers import Lapses

_MAY_HAVE_TWINS = (Origin.CODE, Origin.MATCH)


class Debrief:
    def __init__(
        self, game: Game, coach: Coach, keep_par: Callable[[int], None] | None = None
    ) -> None:
        self.game, self._coach = game, coach
        molecule, scoring = game.setup.molecule, game.setup.scoring
        may_have_twin = game.setup.origin in _MAY_HAVE_TWINS and game.answer == molecule
        self._twin_question = Question(TwinJob(molecule)) if may_have_twin else None
        self.solver = Question(ParJob(molecule, scoring, game.setup.lid))
        self.player = Question(ReviewJob(molecule, scoring, game.results, game.setup.lid))
        self._keep_par = keep_par

    @cached_property
    def walk_through(self) -> Question[tuple[tuple[Card, ...], Lapses]]:
        """Only the review asks for this."""
        return Question(WalkThroughJob(self.game.setup, tuple(self.game.moves)))

    @property
    def par(self) -> int | None:
        line = self.solver.answer
        return line.score(self.game.setup.scoring) if line else None

    @property
    def stars(self) -> int | None:
        """None until par is known."""
        if not self.game.is_solved:
            return 0
        return None if self.par is None else stars(self.game.score, self.par)

    @property
    def twin(self) -> Molecule | None:
        """The one that the marbles stand on, or else any."""
        if self.game.answer != self.game.setup.molecule:
            return self.game.answer
        found = self._twin_question and self._twin_question.answer
        return found[0] if found else None

    def poll(self) -> None:
        """Ask the coach for what is missing, and store par once it is known."""
        if self._twin_question:
            self._coach.pursue(self._twin_question)
        self._coach.pursue(self.solver)
        self._coach.pursue(self.player)
        if self._keep_par and self.par is not None:
            self._keep_par(self.par)
            self._keep_par = None


@dataclass(frozen=True)
class Round:
    """A game's place in a match."""

    number: int
    count: int
    seeker: str


@dataclass(frozen=True)
class Finished:
    """The view of a game that is over, in which nothing is hidden any more."""

    debrief: Debrief
    round: Round | None = None
    was_seen: bool = False
    unranked: Unranked | None = None
    best: int | None = None
    """The best ranked score of its kind."""
    is_new_best: bool = False
    is_first_win: bool = False
    streak: int | None = None
    """If this is a daily that counts towards it."""
    is_late: bool = False
    """A daily that was finished after its day."""
