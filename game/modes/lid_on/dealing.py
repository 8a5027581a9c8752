"""The wait for a fair deal or a puzzle. A small deal takes a few milliseconds, unseen."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, Generic

from game.engine.molecule import Molecule
from game.engine.moves import IllegalMove, Move, Refusal
from game.engine.setup import Variant
from game.jobs.job_queue import JobQueue
from game.jobs.question import Question
from game.jobs.remote import Answer, Job
from game.modes.mode import Event, Mode, Next, Onwards, Services
from game.modes.on_the_board.view import Board, BoardInPlay
from game.solver.dealing import deal_from, deal_if_quick


class DealingView(BoardInPlay, frozen=True):
    variant: Variant
    has_failed: bool

    @staticmethod
    def of(variant: Variant, question: Question[Any]) -> "DealingView":
        return DealingView(Board(variant.grid, variant.lid), variant, question.failed)


class Dealing(Mode, Generic[Answer]):
    """The mode that waits for a deal or a puzzle, and then hands over to the one that plays it."""

    def __init__(
        self,
        jobs: JobQueue,
        variant: Variant,
        question: Question[Answer],
        begin: Callable[[Answer], Mode],
    ) -> None:
        self._jobs, self._variant, self._question, self._begin = jobs, variant, question, begin

    @property
    def view(self) -> DealingView:
        return DealingView.of(self._variant, self._question)

    def play(self, move: Move) -> list[Event]:
        if not (isinstance(move, Onwards) and self._question.failed):
            raise IllegalMove(Refusal.NOT_HERE)
        self._question = self._jobs.ask(self._question.job)
        return []

    def poll(self) -> list[Event]:
        dealt = self._jobs.pursue(self._question).answer
        return [Next(self._begin(dealt))] if dealt else []


def fair_deal(
    jobs: JobQueue, variant: Variant, key: str, begin: Callable[[Molecule], Mode]
) -> Mode:
    return Dealing(jobs, variant, deal_question(variant, key), begin)


def deal_question(
    variant: Variant, key: str, jammed: frozenset[int] = frozenset()
) -> Question[Molecule]:
    """The question that asks for a fair deal. It comes already answered if the deal is quick."""
    deal = variant.grid, variant.atom_count, key, jammed
    return Question(partial(deal_from, *deal), deal_if_quick(*deal))


def make_ahead(services: Services, key: Hashable, job: Callable[[int], Job[Any]]) -> None:
    """Have the coach make the next of a kind, unless it has. `job` is given a new seed."""
    if key not in services.made_ahead:
        services.made_ahead[key] = Question(job(services.new_seed()), can_wait=True)
    services.jobs.pursue(services.made_ahead[key])


def take_what_was_made(
    services: Services, key: Hashable, variant: Variant, begin: Callable[[Any], Mode]
) -> Mode:
    """Begin what was made ahead, or else wait for it in front of an empty box."""
    question = services.made_ahead.pop(key)
    question.can_wait = False
    if question.answer:
        return begin(question.answer)
    return Dealing(services.jobs, variant, question, begin)
