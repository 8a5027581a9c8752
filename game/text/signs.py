"""Every sign on a board, with its one meaning."""

from enum import Enum

from game.engine.rays import Ray
from game.text.language import Phrase


class Sign(Enum):
    """A sign, and the sentence that explains it. Settings remember by name which were explained."""

    UNEXPLAINED = Phrase("A “!” marks a peg that your marbles do not explain.")
    TICK = Phrase("A tick marks a peg that is explained, or an atom that you found.")
    WRONG = Phrase("A red badge marks what is wrong, or where it goes wrong.")
    PAIR = Phrase("Two pegs of one colour are a ray’s ends. Each names the other’s port.")
    ABSORBED = Phrase("AB marks a ray that was absorbed, and never came out.")
    REFLECTED = Phrase("RE marks a ray that was reflected, and came back out.")
    PIN = Phrase("A pin keeps a ray’s line on show. Pick the peg again to unpin it.")
    LOOK = Phrase("A purple loop marks a peg to look at.")
    FIRE = Phrase("A green loop marks a port that is good to fire.")

    LOCK = Phrase("A locked marble stays where it is.")
    PENCIL = Phrase("A mark in pencil can be kept or rubbed out.")
    MARBLE = Phrase("A blue marble is a guess at an atom.")
    SET_ASIDE = Phrase("A small marble is one of yours that the coach leaves aside for now.")
    MAYBE = Phrase("A “?” means that there may be an atom here.")
    LINK = Phrase("A link notes that one of its squares has an atom.")
    ATOM = Phrase("A glowing ball is an atom.")
    SEE_THROUGH = Phrase("See-through atoms are the answer that the words speak of.")
    CROSS = Phrase("A cross notes that there is no atom here.")
    SHOWN_EMPTY = Phrase("A bright green cross is a square that has just been shown to be empty.")
    SUPPOSED_EMPTY = Phrase("A blue cross is a square that is only supposed to be empty.")
    RINGED = Phrase("A white ring marks a square that the words speak of.")
    TRIED = Phrase("A red ring marks where an atom would give a wrong peg.")
    SHADED = Phrase("Shading marks a group of squares that the words speak of.")

    ROUTES = Phrase("The light showed ways that would give this peg. The true one may be another.")
    TURNS_BACK = Phrase("A bar across a line is where its ray turns back.")
    BEAM = Phrase("A bright line is the way that a ray goes.")
    THREAD = Phrase("A thread in a peg’s colour is a way that explains the peg.")
    PREDICTION = Phrase("Dashes show where a ray would go, and not where it went.")
    WRONG_WAY = Phrase("Red dashes show a way that gives the wrong peg.")

    JAMMED = Phrase("An iron cap marks a port that cannot be fired.")
    FARE = Phrase("A tag says how much more, or less, energy a port’s ray takes.")
    PEEPHOLE = Phrase("A peephole shows what is under the lid.")


_ROUTES_TO_A_STOP = Phrase(
    "The light showed ways that would give this peg. A dot ended each of them."
)
_ONE_ROUTE = Phrase("The light showed the only way that is left to give that result.")


def caption_of_routes(ray: Ray, count: int) -> str:
    if count == 1:
        return _ONE_ROUTE()
    return _ROUTES_TO_A_STOP() if ray.is_absorbed else Sign.ROUTES.value()
