"""The last card of a what-if: what breaks, and what that proves."""

from game.solver.cards.card import Card, Statement
from game.text.language import Counted, Phrase

BREAKS: dict[Statement, tuple[Phrase | Counted, Phrase | Counted]] = {
    Statement.WRONG_RESULT: (
        Phrase(
            "With an atom on the ringed square the box would say “{other}”, but it said "
            "“{result}”, so that square is empty."
        ),
        Phrase(
            "With the ringed square empty the box would say “{other}”, but it said “{result}”, so "
            "that square holds an atom."
        ),
    ),
    Statement.NO_ATOM_LEFT: (
        Phrase(
            "With an atom on the ringed square, every atom is placed, yet the box would say "
            "“{other}”, not “{result}”, so that square is empty."
        ),
        Phrase(
            "With the ringed square empty, every atom is placed, yet the box would say “{other}”, "
            "not “{result}”, so that square holds an atom."
        ),
    ),
    Statement.NO_ROUTE: (
        Phrase(
            "With an atom on the ringed square, every try to steer ray {entry} fails to give "
            "“{result}”, so that square is empty."
        ),
        Phrase(
            "With the ringed square empty, every try to steer ray {entry} fails to give "
            "“{result}”, so that square holds an atom."
        ),
    ),
    Statement.NO_ROUTE_LEFT: (
        Counted(
            "With an atom on the ringed square, the one atom left cannot give “{result}”: every "
            "try goes wrong, so that square is empty.",
            "With an atom on the ringed square, the {left} atoms left cannot give “{result}”: "
            "every try goes wrong, so that square is empty.",
        ),
        Counted(
            "With the ringed square empty, the last atom cannot give “{result}”: every try goes "
            "wrong, so that square holds an atom.",
            "With the ringed square empty, the last {left} atoms cannot give “{result}”: every "
            "try goes wrong, so that square holds an atom.",
        ),
    ),
    Statement.TOO_MANY_ZONES: (
        Phrase(
            "With an atom on the ringed square, {count} shaded zones each need an atom, with only "
            "{left} left to find, so that square is empty."
        ),
        Phrase(
            "With the ringed square empty, {count} shaded zones each need an atom, with only "
            "{left} left to find, so that square holds an atom."
        ),
    ),
    Statement.NO_ROOM: (
        Phrase(
            "With an atom on the ringed square, too few squares are left for the other atoms, so "
            "that square is empty."
        ),
        Phrase(
            "With the ringed square empty, too few squares are left for the atoms, so that square "
            "holds one."
        ),
    ),
    Statement.WRONG_CHECK: (
        Phrase(
            "With an atom on the ringed square, your check of the shaded squares could not have "
            "found {count} right, so that square is empty."
        ),
        Phrase(
            "With the ringed square empty, your check of the shaded squares could not have found "
            "{count} right, so that square holds an atom."
        ),
    ),
    Statement.WRONG_PATH: (
        Phrase(
            "With an atom on the ringed square, ray {entry} could not take the path that you saw, "
            "so that square is empty."
        ),
        Phrase(
            "With the ringed square empty, ray {entry} could not take the path that you saw, so "
            "that square holds an atom."
        ),
    ),
    Statement.FOLDED: (
        Phrase(
            "An atom on the ringed square would force the blue marks, and with those the results "
            "cannot all be right, so that square is empty."
        ),
        Phrase(
            "An empty ringed square would force the blue marks, and with those the results cannot "
            "all be right, so that square holds an atom."
        ),
    ),
}
"""Two sentences for each break: for a square proved empty, and for one proved to hold an atom."""


def break_text(card: Card, values: dict[str, object]) -> str:
    phrase = BREAKS[card.statement][bool(card.picture.atoms)]
    if isinstance(phrase, Counted):
        return phrase(card.left, **values)
    return phrase(count=card.count, **values)
