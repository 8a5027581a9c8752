"""The coach's answers, from the results and the player's marks alone."""

from game.engine.setup import Scoring
from game.engine.shapes.shape import Square
from game.engine.worksheet import Marks
from game.solver.cards.card import Card, Picture, Statement
from game.solver.counting.analysis import analyse_census
from game.solver.counting.census import Census
from game.solver.deduction.clues import NOTHING, Known
from game.solver.evidence import Evidence
from game.solver.hints.answers import Coaching, NextRay, SquareAnswer
from game.solver.hints.inquiry import Inquiry
from game.solver.hints.possibilities import fitting_card, ray_card
from game.solver.reports import Analysis
from game.solver.table import squares_of


def odds(evidence: Evidence, scoring: Scoring) -> Analysis:
    return analyse_census(Census.of(evidence), scoring)


def advise(evidence: Evidence, marks: Marks, scoring: Scoring) -> Coaching:
    inquiry = Inquiry(evidence)
    clues, marked = inquiry.clues, inquiry.as_masks(marks)
    given = inquiry.proved(marked)
    mistake = inquiry.argue(given, marked.without(given.squares).opposite())
    next_atom = inquiry.argue(given, Known(clues.everything & ~marked.atoms, 0))
    if (next_atom and not next_atom.is_hard) or not clues.left(given):
        is_certain = not clues.left(inquiry.plain.plus(given)) or inquiry.is_counted_to_one
        return Coaching(mistake, next_atom, is_certain=is_certain)

    analysis = analyse_census(inquiry.census, scoring)
    if port := analysis.best_port:
        return Coaching(mistake, next_atom, NextRay(port, ray_card(inquiry, given, analysis, port)))
    twins = None if next_atom else _twins(inquiry, given, analysis)
    return Coaching(mistake, next_atom, twins=twins, is_certain=True)


def why_not(evidence: Evidence, marks: Marks, square: Square) -> SquareAnswer:
    """The argument that settles a square, or two molecules that fit and differ there."""
    square, inquiry = evidence.grid.valid_square(square), Inquiry(evidence)
    bit = evidence.mask([square])
    given = inquiry.proved(inquiry.as_masks(marks).without(bit))
    if argument := inquiry.argue(given, Known(bit, bit)):
        return SquareAnswer(argument.cards, argument)
    if holding := inquiry.example(Known(bit, 0)):
        # Two pictures are easiest to compare if only this atom moves.
        others = evidence.mask(holding.atoms) ^ bit
        if lacking := inquiry.example(Known(others, bit)) or inquiry.example(Known(0, bit)):
            pair = (holding, Statement.FITS_WITH), (lacking, Statement.FITS_WITHOUT)
            return SquareAnswer(tuple(fitting_card(inquiry, given, *each, square) for each in pair))
    return SquareAnswer((Card(Statement.CANNOT_TELL, Picture(focus=square)),))


def walk_through(evidence: Evidence) -> tuple[Card, ...]:
    """Cards from the results to every atom, or as far as they go and then one that says so."""
    inquiry, given, cards = Inquiry(evidence), NOTHING, list[Card]()
    while left := inquiry.clues.left(given):
        argument = inquiry.argue(given, Known(inquiry.clues.everything & ~given.squares, 0))
        if not argument:
            return (*cards, _ending(inquiry, given, left))
        cards += argument.cards
        given = given.plus(Known(evidence.mask(argument.atoms), evidence.mask(argument.empty)))
    return tuple(cards)


def _ending(inquiry: Inquiry, given: Known, left: int) -> Card:
    analysis = analyse_census(inquiry.census, Scoring.STANDARD)
    if analysis.is_certain and (twins := _twins(inquiry, given, analysis)):
        return twins
    statement = Statement.IN_DOUBT if analysis.in_doubt else Statement.OUT_OF_REACH
    return Card(
        statement, Picture(known_atoms=squares_of(inquiry.clues.grid, given.atoms)), left=left
    )


def _twins(inquiry: Inquiry, given: Known, analysis: Analysis) -> Card | None:
    if analysis.exact and analysis.layouts > 1:
        return fitting_card(inquiry, given, next(inquiry.census.examples()), Statement.ONLY_TWINS)
    return None
