"""A finished game, with the solver's par and review as they arrive."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import NamedTuple

from msgspec import Struct

from game.engine.game import Game
from game.engine.lid import is_explained
from game.engine.molecule import Molecule
from game.engine.ranking import Unranked, lead_over, stars
from game.engine.rays import Ray
from game.engine.setup import Challenge, Origin
from game.engine.shapes.sizes import is_large
from game.jobs import remote
from game.jobs.job_queue import JobQueue
from game.jobs.question import Question
from game.modes.lid_on.head_start import HeadStart
from game.modes.mode import View
from game.modes.on_the_board.view import path_seen
from game.modes.solo.streak import Week
from game.solver.cards.card import Card
from game.solver.dealing import any_twin
from game.solver.evidence import Evidence
from game.solver.review.cost import Cost

_MAY_HAVE_TWINS = (Origin.CODE, Origin.MATCH, Origin.RETRY, Origin.ARRANGED)


class Lookalike(NamedTuple):
    """A molecule that fitted the pegs at a check, as the true one did."""

    molecule: Molecule
    was_checked: bool
    """Whether it is what the player checked, and paid for."""


class Debrief:
    """A finished game, and the questions to the solver about it."""

    def __init__(
        self,
        game: Game,
        jobs: JobQueue,
        keep_par: Callable[[int], None] | None = None,
        earned: int = 0,
        head_start: HeadStart | None = None,
    ) -> None:
        """`earned` is the stars that are stored for it, which stand whatever the rule is now."""
        self._earned = earned
        self.game, self._jobs = game, jobs
        molecule = game.setup.molecule
        may_have_twin = game.setup.origin in _MAY_HAVE_TWINS and game.answer == molecule
        twin_job = partial(any_twin, molecule, game.setup.atom_count)
        self._twin_question = Question(twin_job) if may_have_twin else None
        head_start = head_start or HeadStart(jobs, game, has_hints=False, is_reviewed=False)
        self.solver, self.player = head_start.par, head_start.review(game)
        self._keep_par = keep_par
        self._ray_costs: Question[tuple[Cost, ...]] | None = None

    @cached_property
    def walk_through(self) -> Question[tuple[Card, ...]]:
        """The question for the readings that lead to the answer. Only the review asks it."""
        return Question(partial(remote.walk_through, Evidence.seen_in(self.game), self.game.answer))

    @cached_property
    def penalties(self) -> Question[tuple[Cost, ...]]:
        """The question for what the checks and giving up cost."""
        job = partial(remote.penalties, self.game.setup, tuple(self.game.moves))
        return Question(job, None if self.game.penalty else ())

    @property
    def ray_costs(self) -> Question[tuple[Cost, ...]] | None:
        """The question for where the other points went. It waits for par and the rays' ratings."""
        if self._ray_costs is None and (line := self.player.answer) and self.par is not None:
            self._ray_costs = Question(
                partial(remote.ray_costs, self.game.setup, tuple(self.game.moves), line, self.par)
            )
        return self._ray_costs

    @property
    def is_slow_to_list_a_cost(self) -> bool:
        """Whether the first of its costs is still seconds away, as it can be on a large box."""
        has_one = self.game.penalty or (self.ray_costs and not self.ray_costs.is_pending)
        return is_large(self.game.setup.grid) and not has_one

    @property
    def par(self) -> int | None:
        line = self.solver.answer
        return line.score(self.game.setup.scoring) if line else None

    @property
    def stars(self) -> int:
        game = self.game
        return (self._earned or stars(game.score, game.setup.variant)) if game.is_solved else 0

    @property
    def lookalike(self) -> Lookalike | None:
        """What a failed check mistook for the answer, or else what a lucky one could have met."""
        if self._mistaken:
            return Lookalike(self._mistaken, was_checked=True)
        line = self.player.answer
        return Lookalike(line.lookalike, was_checked=False) if line and line.lookalike else None

    @cached_property
    def _mistaken(self) -> Molecule | None:
        """The marbles of the last failed check that explained every peg so far."""
        game, rays, mistaken = self.game, list[Ray](), None
        for result in game.results:
            if isinstance(result, Ray):
                rays.append(result)
            elif result.has_failed and rays:
                marbles = Molecule(game.setup.grid, result.marbles)
                if all(is_explained(marbles, ray, path_seen(game, ray.entry)) for ray in rays):
                    mistaken = marbles
        return mistaken

    @property
    def twin(self) -> Molecule | None:
        """A twin of the molecule: the one that the marbles stand on, or else any that is known."""
        if self.game.answer != self.game.setup.molecule:
            return self.game.answer
        found = self._twin_question and self._twin_question.answer
        return found[0] if found else None

    def poll(self) -> None:
        """Ask the coach for what is missing, and store par once it is known."""
        if self._twin_question:
            self._jobs.pursue(self._twin_question)
        self._jobs.pursue(self.penalties)
        self._jobs.pursue(self.solver)
        self._jobs.pursue(self.player)
        if is_large(self.game.setup.grid) and self.ray_costs:  # they take seconds there
            self._jobs.pursue(self.ray_costs)
        if self._keep_par and self.par is not None:
            self._keep_par(self.par)
            self._keep_par = None


class Round(Struct, frozen=True):
    """A game's place in a match."""

    number: int
    count: int
    seeker: str
    hider: str
    is_yours: bool | None = None
    """Whether the player at the screen is the seeker. None if two players share it."""


class Aftermath(Struct, frozen=True):
    """How a match stands once a round is over."""

    lead: int
    """1 if the round's seeker is ahead, 0 if the two are level, and -1 if the hider is."""
    earlier_score: int | None
    """The hider's own, if this round was the second of a pair."""
    to_beat: Challenge | None
    """What the hider must now beat, if it was the first."""


class Finished(View, frozen=True):
    """The view of a game that is over, in which nothing is hidden any more."""

    debrief: Debrief
    round: Round | None = None
    to_beat: Challenge | None = None
    """The other seat's score, in a round of a match."""
    aftermath: Aftermath | None = None
    was_seen: bool = False
    unranked: Unranked | None = None
    best: int | None = None
    """The best ranked score of its kind."""
    is_new_best: bool = False
    is_first_win: bool = False
    week: Week | None = None
    """A daily's week."""
    is_late: bool = False
    """Whether it is a daily that was played after its day."""

    @property
    def stars(self) -> int:
        """The stars that are kept, which a game that does not rank has none of."""
        return 0 if self.unranked else self.debrief.stars

    @property
    def is_a_win(self) -> bool:
        """Whether it was solved, and lost to no friend's score."""
        game = self.debrief.game
        challenge = game.setup.challenge
        if challenge is None or challenge.had_other_rules:
            return game.is_solved
        return game.is_solved and lead_over(challenge, game) >= 0
