"""The coach's hints, page by page, in the order that asking gives them.

They are made from the results and the player's marks alone. The molecule is never looked at.
"""

from collections.abc import Iterator
from enum import Enum, auto

from msgspec import Struct

from game.engine.moves import Move
from game.jobs.coach import Coach, Question
from game.jobs.remote import Job
from game.solver.cards.card import Card, Picture
from game.solver.hints.answers import Argument, Coaching, SquareAnswer
from game.solver.reports import Analysis

Reply = Coaching | SquareAnswer | Analysis
"""The coach's answer to a request for a hint, to "Why not here?", or for the odds."""


class Topic(Enum):
    """What a page of a hint is about."""

    THINKING = auto()
    FAILED = auto()
    MISTAKE = auto()
    NUDGE = auto()
    CARD = auto()
    BEST_RAY = auto()
    ENOUGH = auto()
    ODDS = auto()


class Page(Struct, frozen=True):
    """One page of a hint."""

    topic: Topic
    picture: Picture = Picture()
    card: Card | None = None
    number: int = 0
    count: int = 0
    """How many cards its argument has. `number` says which of them this is, from 1."""
    argument: Argument | None = None
    coaching: Coaching | None = None
    odds: Analysis | None = None

    @property
    def can_be_applied(self) -> bool:
        return self.argument is not None and self.topic is not Topic.NUDGE


class HintOnShow(Struct, frozen=True):
    page: Page
    has_earlier: bool = False
    has_later: bool = False


class HintLadder:
    """One question to the coach at a time, and the page of its answer that is on show."""

    def __init__(self, coach: Coach) -> None:
        self._coach = coach
        self._question: Question[Reply] | None = None
        self._asking: Move | None = None
        self._index = 0
        self._is_counted = False

    def ask(self, asking: Move, job: Job[Reply]) -> None:
        self.put_away()
        self._asking = asking
        self._question, self._index, self._is_counted = self._coach.ask(job), 0, False

    def is_answering(self, *kinds: type[Move]) -> bool:
        question = self._question
        return question is not None and not question.failed and isinstance(self._asking, kinds)

    def turn(self, pages: int) -> None:
        """Turn by so many pages. Turning past the last one puts the hints away."""
        if self._question and self._question.answer:
            self._index = max(0, self._index + pages)
            if self._index >= len(pages_of(self._question.answer)):
                self.put_away()

    def put_away(self) -> None:
        self._coach.drop(self._question)
        self._question = None

    @property
    def on_show(self) -> HintOnShow | None:
        if self._question is None:
            return None
        if self._question.answer is None:
            return HintOnShow(Page(Topic.FAILED if self._question.failed else Topic.THINKING))
        pages, index = pages_of(self._question.answer), self._index
        return HintOnShow(pages[index], index > 0, index + 1 < len(pages))

    def has_just_answered(self) -> bool:
        """True once for each answer. Only an answer counts as a hint, not asking or paging."""
        if self._is_counted or not (self._question and self._question.answer):
            return False
        self._is_counted = True
        return True


def pages_of(answer: Reply) -> list[Page]:
    match answer:
        case Analysis():
            return [Page(Topic.ODDS, odds=answer)]
        case SquareAnswer(cards, argument):
            return card_pages(cards, argument)
    return list(_coaching_pages(answer)) or [Page(Topic.ENOUGH)]


def card_pages(cards: tuple[Card, ...], argument: Argument | None = None) -> list[Page]:
    return [
        Page(Topic.CARD, card.picture, card, number, len(cards), argument)
        for number, card in enumerate(cards, 1)
    ]


def _coaching_pages(coaching: Coaching) -> Iterator[Page]:
    if mistake := coaching.mistake:
        yield Page(Topic.MISTAKE, Picture(focus=mistake.square), argument=mistake)
        yield from card_pages(mistake.cards, mistake)
    if ray := coaching.best_ray:
        yield Page(Topic.BEST_RAY, ray.card.picture, coaching=coaching)
    if atom := coaching.next_atom:
        yield Page(Topic.NUDGE, Picture(ports=atom.ports), argument=atom)
        yield from card_pages(atom.cards, atom)
    if coaching.twins:
        yield from card_pages((coaching.twins,))
