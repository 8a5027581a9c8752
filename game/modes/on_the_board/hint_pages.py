"""The coach's hints, page by page, in the order that asking gives them.

They are made from the results and the player's marks alone. The molecule is never looked at.
"""

from collections.abc import Container, Iterator
from enum import Enum, auto
from typing import Any

from msgspec import Struct

from game.engine.moves import Move
from game.jobs.job_queue import JobQueue
from game.jobs.question import Question
from game.solver.cards.card import Card, Picture, Squares
from game.solver.hints.answers import Advice, Lead
from game.solver.reports import Analysis

Reply = Advice | Analysis
"""The coach's answer to a request for advice, or for the odds."""


class Topic(Enum):
    """What a page of a hint is about."""

    THINKING = auto()
    FAILED = auto()
    LEAD = auto()
    """A mistake or a verdict, told before the cards that show why."""
    NUDGE = auto()
    CARD = auto()
    ODDS = auto()


class Shown(Struct, frozen=True):
    """What the pages so far have shown, which is what "Mark it" marks."""

    atoms: Squares = frozenset()
    empty: Squares = frozenset()
    wrong: Squares = frozenset()
    """Squares whose marks cannot all be right."""

    def plus(self, picture: Picture) -> "Shown":
        if picture.in_pencil:
            return self
        return Shown(self.atoms | picture.atoms, self.empty | picture.empty, self.wrong)


class Page(Struct, frozen=True):
    """One page of a hint."""

    topic: Topic
    picture: Picture = Picture()
    card: Card | None = None
    number: int = 0
    count: int = 0
    """How many cards the advice has. `number` says which of them this is, from 1."""
    advice: Advice | None = None
    shown: Shown = Shown()
    odds: Analysis | None = None

    @property
    def can_be_applied(self) -> bool:
        return self.shown != Shown()


class HintOnShow(Struct, frozen=True):
    page: Page
    has_earlier: bool = False
    has_later: bool = False


class HintLadder:
    """One question to the coach at a time, and the page of its answer that is on show."""

    def __init__(self, jobs: JobQueue) -> None:
        self._jobs = jobs
        self._question: Question[Reply] | None = None
        self._asking: Move | None = None
        self._index = 0
        self._opened: set[Card] = set()
        self._has_told = False

    def ask(self, asking: Move, question: Question[Any]) -> None:
        self.put_away()
        self._asking, self._index, self._opened = asking, 0, set()
        self._question, self._has_told = self._jobs.pursue(question), False

    def is_answering(self, *kinds: type[Move]) -> bool:
        question = self._question
        return question is not None and not question.failed and isinstance(self._asking, kinds)

    def turn(self, pages: int) -> None:
        """Turn by so many pages. Turning past the last one puts the hints away."""
        if self._question and self._question.answer:
            self._index = max(0, self._index + pages)
            if self._index >= len(pages_of(self._question.answer, self._opened)):
                self.put_away()

    def unfold(self, card: Card) -> None:
        self._opened.add(card)

    def put_away(self) -> None:
        self._jobs.drop(self._question)
        self._question = None

    @property
    def on_show(self) -> HintOnShow | None:
        if self._question is None:
            return None
        if self._question.answer is None:
            return HintOnShow(Page(Topic.FAILED if self._question.failed else Topic.THINKING))
        pages, index = pages_of(self._question.answer, self._opened), self._index
        return HintOnShow(pages[index], index > 0, index + 1 < len(pages))

    def has_just_answered(self) -> bool:
        """True once for each answer."""
        if self._has_told or not (self._question and self._question.answer):
            return False
        self._has_told = True
        return True


def pages_of(answer: Reply, opened: Container[Card] = ()) -> list[Page]:
    if isinstance(answer, Analysis):
        return [Page(Topic.ODDS, odds=answer)]
    return list(_advice_pages(answer, opened))


def _advice_pages(advice: Advice, opened: Container[Card]) -> Iterator[Page]:
    shown = _shown_by_the_lead(advice)
    if advice.lead is Lead.NUDGE:
        ports = tuple(port for ray in advice.pegs for port in ray.ports)
        yield Page(Topic.NUDGE, Picture(ports=ports), advice=advice)
    elif advice.lead and not advice.leads_on_its_first_card:
        yield Page(Topic.LEAD, Picture(ringed=advice.squares), advice=advice, shown=shown)
    cards = [
        each
        for card in advice.cards
        for each in (card.inner if card.inner and card in opened else [card])
    ]
    for number, card in enumerate(cards, 1):
        shown = shown.plus(card.picture)
        yield Page(Topic.CARD, card.picture, card, number, len(cards), advice, shown)


def _shown_by_the_lead(advice: Advice) -> Shown:
    match advice.lead:
        case Lead.WRONG_CROSS | Lead.HOLDS_ATOM:
            return Shown(atoms=advice.squares)
        case Lead.WRONG_MARBLE | Lead.IS_EMPTY:
            return Shown(empty=advice.squares)
        case Lead.WRONG_MARKS:
            return Shown(wrong=advice.squares)
    return Shown()
