"""The sentence on each card of an argument."""

from game.solver.explaining.cards import Card, Point
from game.text.card_breaks import BREAKS
from game.text.language import Counted, Phrase
from game.text.rays import ray_name

_PLAIN = {
    Point.NOT_REFLECTED: Phrase(
        "Ray {entry} was absorbed, not reflected, so there is no atom on a bright cross beside "
        "its doorway."
    ),
    Point.CLEAR_AHEAD: Phrase(
        "An atom on a bright cross would absorb ray {entry}, but the box said {result}, so none "
        "is there."
    ),
    Point.EDGE_ATOM: Phrase(
        "Ray {entry} runs along the edge, where any atom beside it throws it straight out, so "
        "only the glowing atom sends it to {exit}."
    ),
    Point.NEEDED_ATOM: Phrase(
        "Without the glowing atom the box would say {other}, but it said {result}, so that atom "
        "must be there."
    ),
    Point.EDGE_REFLECTION: Phrase(
        "Ray {entry} came back, and only the glowing atom beside its doorway can reflect it: "
        "without that, the box would say {other}."
    ),
    Point.ONLY_ROUTE_CLEARS: Phrase(
        "This is the only way left to get {result}, so the bright crosses along it are empty."
    ),
    Point.ONE_ROUTE: Phrase(
        "There are only {count} ways left to get {result}, and this is way {number}."
    ),
    Point.SHARED_ATOM: Phrase(
        "There are only {count} ways left to get {result}, and each needs an atom wherever one "
        "glows."
    ),
    Point.SHARED_EMPTY: Phrase(
        "There are only {count} ways left to get {result}, and each needs the bright crosses to "
        "be empty."
    ),
    Point.NONE_LEFT: Phrase("Every atom has been found, so all the other squares are empty."),
    Point.CHECK_NONE: Phrase("A check found no atom on the shaded squares, so they are all empty."),
    Point.SEEN_ATOMS: Phrase(
        "You saw ray {entry} take this path, and it takes an atom on each glowing square to make "
        "it do that."
    ),
    Point.SEEN_EMPTY: Phrase(
        "You saw ray {entry} take this path, and an atom on any bright cross would have changed it."
    ),
    Point.SUPPOSE_ATOM: Phrase(
        "Suppose that the ringed square held an atom, and pencil in what would follow."
    ),
    Point.SUPPOSE_EMPTY: Phrase(
        "Suppose that the ringed square were empty, and pencil in what would follow."
    ),
    Point.SEARCHED_ATOM: Phrase(
        "I have no short reason, but I tried every way to place the atoms: all that fit the lit "
        "results have one on the ringed square."
    ),
    Point.SEARCHED_EMPTY: Phrase(
        "I have no short reason, but I tried every way to place the atoms: all that fit the lit "
        "results leave the ringed square empty."
    ),
    Point.FITS_WITH: Phrase(
        "The ringed square could hold an atom: these atoms fit every result so far."
    ),
    Point.FITS_WITHOUT: Phrase(
        "It could also be empty: these atoms fit every result too, so nothing settles it yet."
    ),
    Point.CANNOT_TELL: Phrase(
        "I cannot tell whether the ringed square is settled: there are too many ways to try."
    ),
    Point.FIRE_TO_TELL_APART: Phrase(
        "No new atom can be deduced yet, so fire {port}: both pictures fit so far, but one gives "
        "{result} and the other {other}."
    ),
    Point.FIRE: Phrase("I can prove no new atom yet, so fire another ray, such as {port}."),
    Point.ONLY_TWINS: Phrase(
        "No ray can tell the last few answers apart, so any of them wins, and this is one."
    ),
}

_BY_RESULT = {
    Point.CLEAR_RUN: (
        Phrase(
            "Ray {entry} was absorbed, but an atom on any bright cross would send it out of the "
            "box, so none is there."
        ),
        Phrase(
            "An atom on any bright cross would absorb ray {entry} or send it out at the wrong "
            "port, but the box said {result}, so none is there."
        ),
    ),
    Point.EDGE_RUN: (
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
"""For a ray that was absorbed, and for one that came out."""

_BY_COUNT = {
    Point.DOORSTEP: Counted(
        "Ray {entry} got through to {exit}, so its doorstep is clear: an atom on a bright cross "
        "would have absorbed or reflected it.",
        "Rays got through at the lit pegs, so their doorsteps are clear: an atom on a bright "
        "cross would have absorbed or reflected one.",
    ),
    Point.NOT_ABSORBED: Counted(
        "Ray {entry} was reflected, not absorbed, so the square straight in front of it is empty.",
        "The lit rays were reflected, not absorbed, so the square straight in front of each is "
        "empty.",
    ),
    Point.ZONES: Counted(
        "The lit result needs an atom in the shaded zone to change its ray, and only {count} atom "
        "is left, so all else is empty.",
        "The lit results need an atom in each of the {count} shaded zones, and only {count} atoms "
        "are left, so all else is empty.",
    ),
    Point.CHECK_FULL: Counted(
        "A check found {count} atom on the shaded squares, and you can see it, so the rest of "
        "them are empty.",
        "A check found {count} atoms on the shaded squares, and you can see them, so the rest of "
        "them are empty.",
    ),
    Point.CHECK_NEEDS: Counted(
        "A check found {count} atom on the shaded squares, and all the others are crossed out, so "
        "it is the glowing one.",
        "A check found {count} atoms on the shaded squares, so each of those that is not crossed "
        "out holds one.",
    ),
    Point.CHECK_TAKES_ALL: Counted(
        "A check found {count} atom on the shaded squares, which is the last one left, so all "
        "else is empty.",
        "A check found {count} atoms on the shaded squares, which takes every atom left, so all "
        "else is empty.",
    ),
    Point.FIRE_INTO_DARK: Counted(
        "I can prove no new atom yet, so fire {port}: its ray tests the shaded square, which is "
        "still in doubt.",
        "I can prove no new atom yet, so fire {port}: its ray heads past {count} shaded squares "
        "that are still in doubt.",
    ),
}

_BY_ATOMS_LEFT = {
    Point.ONLY_ROUTE_LEFT: Counted(
        "With {left} atom left to find, this is the only way to get {result}, so it is the "
        "glowing one.",
        "With {left} atoms left to find, this is the only way to get {result}, so an atom is "
        "wherever one glows.",
    ),
    Point.ONE_ROUTE_LEFT: Counted(
        "With {left} atom left to find, there are only {ways} ways to get {result}, and this is "
        "way {number}.",
        "With {left} atoms left to find, there are only {ways} ways to get {result}, and this is "
        "way {number}.",
    ),
    Point.SHARED_ATOM_LEFT: Counted(
        "With {left} atom left to find, there are only {ways} ways to get {result}, and each "
        "needs an atom wherever one glows.",
        "With {left} atoms left to find, there are only {ways} ways to get {result}, and each "
        "needs an atom wherever one glows.",
    ),
    Point.SHARED_EMPTY_LEFT: Counted(
        "With {left} atom left to find, there are only {ways} ways to get {result}, and none has "
        "an atom on a bright cross.",
        "With {left} atoms left to find, there are only {ways} ways to get {result}, and none has "
        "an atom on a bright cross.",
    ),
    Point.ROUTES_TAKE_ALL: Counted(
        "There are only {ways} ways to get {result}, and each takes the last atom, so every "
        "square that none of them uses is empty.",
        "There are only {ways} ways to get {result}, and each takes all {left} atoms left, so "
        "every square that none of them uses is empty.",
    ),
    Point.LAST_SQUARES: Counted(
        "Only {left} square is not crossed out, so the last atom is there.",
        "Only {left} squares are not crossed out, so the last {left} atoms are there.",
    ),
    Point.IN_DOUBT: Counted(
        "Your results go no further: they leave the place of {left} atom open.",
        "Your results go no further: they leave the places of {left} atoms open.",
    ),
    Point.OUT_OF_REACH: Counted(
        "I can go no further: I found no reason for the place of the last atom.",
        "I can go no further: I found no reason for the places of the last {left} atoms.",
    ),
}

_ONLY_ROUTE = Counted(
    "This is the only way left to get {result}, so the glowing atom must be there.",
    "This is the only way left to get {result}, so the glowing atoms must be there.",
)


def card_text(card: Card) -> str:
    point, picture = card.point, card.picture
    values: dict[str, object] = {"left": card.left, "number": card.number, "ways": card.count}
    if picture.ports:
        values["port"] = picture.ports[0]
    if card.ray:
        values |= {"entry": card.ray.entry, "exit": card.ray.exit, "result": ray_name(card.ray)}
    if card.other:
        values["other"] = ray_name(card.other)

    if point in BREAKS:
        return BREAKS[point][bool(picture.atoms)](count=card.count, **values)
    if point in _BY_RESULT:
        return _BY_RESULT[point][not (card.ray and card.ray.is_absorbed)](**values)
    if point in _BY_COUNT:
        return _BY_COUNT[point](card.count, **values)
    if point in _BY_ATOMS_LEFT:
        return _BY_ATOMS_LEFT[point](card.left, **values)
    if point is Point.ONLY_ROUTE:
        return _ONLY_ROUTE(len(picture.atoms), **values)
    return _PLAIN[point](count=card.count, **values)
