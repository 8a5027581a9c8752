"""The sentence on each card of an argument."""

from game.solver.cards.card import Card, Statement
from game.text.cards import readings
from game.text.cards.breaks import BREAKS, break_text
from game.text.cards.counts import BY_ATOMS_LEFT, BY_COUNT, ONLY_ROUTE
from game.text.language import Phrase, sentences
from game.text.rays import ray_name

_PLAIN = {
    Statement.NOT_REFLECTED: Phrase(
        "Ray {entry} was absorbed, not reflected, so there is no atom on a bright cross beside "
        "its doorstep."
    ),
    Statement.EDGE_ATOM: Phrase(
        "Ray {entry} runs along the edge, where one turn throws it straight out, so "
        "only the glowing atom sends it to {exit}."
    ),
    Statement.NEEDED_ATOM: Phrase(
        "Without the glowing atom the box would say “{other}”, but it said “{result}”, so that "
        "atom must be there."
    ),
    Statement.CLEAR_TO_ATOM: Phrase(
        "Ray {entry} was not absorbed on a bright cross, and without the glowing atom it would "
        "give “{other}”, not “{result}”, so that atom is there."
    ),
    Statement.EDGE_REFLECTION: Phrase(
        "Ray {entry} was reflected, but would give “{other}” without the glowing atom beside its "
        "doorstep, so that atom must be there."
    ),
    Statement.CORNER_REFLECTION: Phrase(
        "Ray {entry} is at a corner, where any turn would throw it out, so only the glowing atom "
        "beside its door can reflect it."
    ),
    Statement.ALL_PROVED: Phrase("Your results prove every one of your marbles. Check!"),
    Statement.NO_IDEA: Phrase("I can find no reading: this position is too hard for me."),
    Statement.ONLY_ROUTE_CLEARS: Phrase(
        "Only this one way gives “{result}”, and an atom on any bright cross would spoil it, so "
        "none is there."
    ),
    Statement.ROUTE_TAKES_ALL: Phrase(
        "Only this one way gives “{result}”, and it takes every atom that is left, so none is on "
        "a bright cross."
    ),
    Statement.RAY_ZONE: Phrase(
        "Left alone, ray {entry} would follow the dashes and give “{other}”, not “{result}”, and "
        "only an atom on a shaded square can mend that."
    ),
    Statement.QUOTA_ZONE: Phrase(
        "A check, or a path that you saw, shows that one more atom is on a shaded square."
    ),
    Statement.SHARED_ATOM: Phrase(
        "There are only {count} ways left to get “{result}”, and each needs an atom wherever one "
        "glows."
    ),
    Statement.SHARED_EMPTY: Phrase(
        "There are only {count} ways left to get “{result}”, and each needs the bright crosses to "
        "be empty."
    ),
    Statement.NONE_LEFT: Phrase("Every atom has been found, so all the other squares are empty."),
    Statement.CHECK_NONE: Phrase(
        "A check found no atom on the shaded squares, so they are all empty."
    ),
    Statement.SEEN_ATOMS: Phrase(
        "You saw ray {entry} take this path, and it takes an atom on each glowing square to make "
        "it do that."
    ),
    Statement.SEEN_EMPTY: Phrase(
        "You saw ray {entry} take this path, and an atom on any bright cross would have changed it."
    ),
    Statement.SUPPOSE_ATOM: Phrase(
        "Suppose that the ringed square held an atom, and pencil in what would follow."
    ),
    Statement.SUPPOSE_EMPTY: Phrase(
        "Suppose that the ringed square were empty, and pencil in what would follow."
    ),
    Statement.SEARCHED_ATOM: Phrase(
        "I have no short reason, but I tried every way to place the atoms: all that fit the lit "
        "results have one on the ringed square."
    ),
    Statement.SEARCHED_EMPTY: Phrase(
        "I have no short reason, but I tried every way to place the atoms: all that fit the lit "
        "results leave the ringed square empty."
    ),
    Statement.FITS_WITH: Phrase(
        "The ringed square could hold an atom: these atoms fit every result so far."
    ),
    Statement.FITS_WITHOUT: Phrase(
        "It could also be empty: these atoms fit every result too, so nothing settles it yet."
    ),
    Statement.CANNOT_TELL: Phrase(
        "I cannot tell whether the ringed square is settled: there are too many ways to try."
    ),
    Statement.FIRE_TO_TELL_APART: Phrase(
        "Fire {port}: both sets of see-through atoms fit so far, but one would give “{result}” "
        "and the other “{other}”."
    ),
    Statement.FIRE: Phrase("Fire another ray, such as {port}."),
    Statement.ONLY_TWINS: Phrase(
        "No ray can tell the last few answers apart, so any of them wins, and this is one."
    ),
}

_BY_RESULT = {
    Statement.CLEAR_STRETCH: (
        Phrase(
            "Ray {entry} was absorbed, but an atom on any bright cross would send it out of the "
            "box, so none is there."
        ),
        Phrase(
            "An atom on any bright cross would absorb ray {entry} or give it the wrong "
            "peg, but the box said “{result}”, so none is there."
        ),
    ),
    Statement.EDGE_STRETCH: (
        Phrase(
            "Ray {entry} runs along the edge and was absorbed, but an atom on any bright cross "
            "would throw it out, so none is there."
        ),
        Phrase(
            "Ray {entry} runs along the edge, where an atom on any bright cross would absorb it "
            "or throw it out too soon, so none is there."
        ),
    ),
}
"""Two sentences for each statement: for a ray that was absorbed, and for one that came out."""


def card_text(card: Card) -> str:
    if card.statement in readings.TEXTS:
        return readings.TEXTS[card.statement](card)
    return sentences(_step_text(card), readings.also_text(card))


def _step_text(card: Card) -> str:
    statement, picture = card.statement, card.picture
    values: dict[str, object] = {"left": card.left, "ways": card.count}
    if picture.port_to_fire:
        values["port"] = picture.port_to_fire
    if card.ray:
        values |= {"entry": card.ray.entry, "exit": card.ray.exit, "result": ray_name(card.ray)}
    if card.other:
        values["other"] = ray_name(card.other)

    if statement in BREAKS:
        return break_text(card, values)
    if statement in _BY_RESULT:
        return _BY_RESULT[statement][not (card.ray and card.ray.is_absorbed)](**values)
    if statement in BY_COUNT:
        return BY_COUNT[statement](card.count, **values)
    if statement in BY_ATOMS_LEFT:
        return BY_ATOMS_LEFT[statement](card.left, **values)
    if statement is Statement.ONLY_ROUTE:
        return ONLY_ROUTE(len(picture.atoms), **values)
    return _PLAIN[statement](count=card.count, **values)
