"""The coach's answers, from the results and the player's marks alone."""

from msgspec.structs import replace

from game.engine.setup import Scoring
from game.engine.shapes.shape import Square
from game.engine.worksheet import Marks
from game.solver.cards.card import Card, Picture, Squares, Statement
from game.solver.counting.analysis import analyse_census
from game.solver.counting.census import Census
from game.solver.deduction.clues import Known
from game.solver.evidence import Evidence
from game.solver.hints.answers import Advice, Footing, Lead
from game.solver.hints.clashes import mistake
from game.solver.hints.inquiry import Inquiry
from game.solver.hints.possibilities import both_ways, fitting_card, ray_card
from game.solver.hints.readings import next_reading
from game.solver.reports import Analysis


def odds(evidence: Evidence, scoring: Scoring) -> Analysis:
    return analyse_census(Census.of(evidence), scoring)


def advise(evidence: Evidence, marks: Marks, scoring: Scoring) -> Advice:
    """A hint: a mistake, or else a short proof, a reading, or the best ray, in that order."""
    inquiry = Inquiry(evidence)
    proved = inquiry.proved(inquiry.as_masks(marks))
    advice = _hint(inquiry, marks, proved, scoring)
    return replace(advice, footing=_footing(inquiry, advice.cards[0].picture, proved))


def _hint(inquiry: Inquiry, marks: Marks, proved: Known, scoring: Scoring) -> Advice:
    clues, marked = inquiry.clues, inquiry.as_masks(marks)
    if wrong := mistake(inquiry, marks, proved):
        return wrong
    if inquiry.is_whole(proved):
        return Advice((Card(Statement.ALL_PROVED, Picture()),))
    if argument := inquiry.short_argument(proved, Known(clues.everything & ~marked.atoms, 0)):
        return _with_a_nudge(inquiry, argument.cards)

    cards = next_reading(inquiry, marked, proved)
    if cards and cards[-1].sureness:
        return _with_a_nudge(inquiry, cards)
    last = _without_a_reading(inquiry, proved, scoring)
    return _with_a_nudge(inquiry, (*cards, last)) if cards else Advice((last,))


def _footing(inquiry: Inquiry, first: Picture, proved: Known) -> Footing | None:
    """The player may only have guessed the marks that a hint starts from, so it says if they hold.

    Squares that are empty at first sight need no word.
    """
    given = inquiry.evidence.mask(first.known_atoms | first.known_empty) & ~inquiry.reader.cleared
    if not given:
        return None
    return Footing.SUPPOSED if given & ~proved.squares else Footing.PROVED


def why_not(evidence: Evidence, marks: Marks, square: Square) -> Advice:
    """The argument that settles a square, or two molecules that fit and differ there."""
    square, inquiry = evidence.grid.valid_square(square), Inquiry(evidence)
    bit, asked = evidence.mask([square]), frozenset({square})
    given = inquiry.proved(inquiry.as_masks(marks).without(bit))
    if argument := inquiry.argue(given, Known(bit, bit)):
        lead = Lead.HOLDS_ATOM if argument.claim.atoms else Lead.IS_EMPTY
        return Advice(argument.cards, lead, asked)
    if cards := both_ways(inquiry, given, square):
        return Advice(cards, Lead.IS_OPEN, asked)
    return Advice((Card(Statement.CANNOT_TELL, Picture(focus=square)),))


def prove(evidence: Evidence, marks: Marks, squares: Squares) -> Advice:
    """The proof of what a card has called certain."""
    inquiry, mask = Inquiry(evidence), evidence.mask(squares)
    given = inquiry.proved(inquiry.as_masks(marks).without(mask))
    cards = inquiry.proof(given, Known(mask, mask))
    return Advice(cards or (Card(Statement.CANNOT_TELL, Picture(focus=min(squares))),))


def _with_a_nudge(inquiry: Inquiry, cards: tuple[Card, ...]) -> Advice:
    pegged = {port: ray for ray in inquiry.reader.rays for port in ray.ports}
    used = dict.fromkeys(pegged[port] for card in cards for port in card.picture.ports)
    return Advice(cards, Lead.NUDGE, pegs=tuple(used))


def _without_a_reading(inquiry: Inquiry, proved: Known, scoring: Scoring) -> Card:
    analysis = analyse_census(inquiry.witnesses.census, scoring)
    if port := analysis.best_port:
        return ray_card(inquiry, proved, analysis, port)
    # No ray can tell more, so every molecule that fits is a twin of the others.
    for witness in inquiry.witnesses.sample:
        return fitting_card(inquiry, proved, witness, Statement.ONLY_TWINS)
    return Card(Statement.NO_IDEA, Picture())
