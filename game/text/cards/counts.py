"""The sentences on cards whose form depends on a number."""

from game.solver.cards.card import Statement
from game.text.language import Counted

BY_COUNT = {
    Statement.CLEAR_AHEAD: Counted(
        "An atom on a bright cross would absorb ray {entry}, but the box said “{result}”, so none "
        "is there.",
        "An atom on a bright cross would absorb one of these rays, but they all came out, so none "
        "is there.",
    ),
    Statement.DOORSTEP: Counted(
        "Ray {entry} got through to {exit}, so its doorstep is clear: an atom on a bright cross "
        "would have absorbed or reflected it.",
        "Rays got through at the lit pegs, so their doorsteps are clear: an atom on a bright "
        "cross would have absorbed or reflected one.",
    ),
    Statement.NOT_ABSORBED: Counted(
        "Ray {entry} was reflected, not absorbed, so the square straight in front of it is empty.",
        "The lit rays were reflected, not absorbed, so the square straight in front of each is "
        "empty.",
    ),
    Statement.ZONES: Counted(
        "The last atom is in the shaded zone, so none is left for a bright cross.",
        "These {count} zones do not overlap and each holds an atom, which takes all that are left, "
        "so none is on a bright cross.",
    ),
    Statement.CHECK_FULL: Counted(
        "A check found {count} atom on the shaded squares, and you can see it, so the rest of "
        "them are empty.",
        "A check found {count} atoms on the shaded squares, and you can see them, so the rest of "
        "them are empty.",
    ),
    Statement.CHECK_NEEDS: Counted(
        "A check found {count} atom on the shaded squares, and all the others are crossed out, so "
        "it is the glowing one.",
        "A check found {count} atoms on the shaded squares, so each of those that is not crossed "
        "out holds one.",
    ),
    Statement.CHECK_TAKES_ALL: Counted(
        "A check found {count} atom on the shaded squares, which is the last one left, so all "
        "else is empty.",
        "A check found {count} atoms on the shaded squares, which takes every atom left, so all "
        "else is empty.",
    ),
    Statement.FIRE_INTO_DARK: Counted(
        "Fire {port}: its ray tests the shaded square, which is still in doubt.",
        "Fire {port}: its ray can test the {count} shaded squares, which are still in doubt.",
    ),
}

BY_ATOMS_LEFT = {
    Statement.ONLY_ROUTE_LEFT: Counted(
        "Only one place for the last atom gives “{result}”, so the atom is where it glows.",
        "Of all tries with the {left} atoms left, only this one gives “{result}”, with all that "
        "glows in place, so that must be there.",
    ),
    Statement.SHARED_ATOM_LEFT: Counted(
        "With at most {left} atom left, there are only {ways} ways to get “{result}”, and each "
        "needs an atom wherever one glows.",
        "With at most {left} atoms left, there are only {ways} ways to get “{result}”, and each "
        "needs an atom wherever one glows.",
    ),
    Statement.SHARED_EMPTY_LEFT: Counted(
        "With at most {left} atom left, there are only {ways} ways to get “{result}”, and none "
        "has an atom on a bright cross.",
        "With at most {left} atoms left, there are only {ways} ways to get “{result}”, and none "
        "has an atom on a bright cross.",
    ),
    Statement.ROUTES_TAKE_ALL: Counted(
        "There are only {ways} ways to get “{result}”, and each takes the last atom, so no atom "
        "is left for a bright cross.",
        "There are only {ways} ways to get “{result}”, and each takes the last {left} atoms, so "
        "no atom is left for a bright cross.",
    ),
    Statement.LAST_SQUARES: Counted(
        "Only {left} square is not crossed out, so the last atom is there.",
        "Only {left} squares are not crossed out, so the last {left} atoms are there.",
    ),
}

ONLY_ROUTE = Counted(
    "Every other try, shown in red, gives a wrong peg. Only the glowing atom gives “{result}”.",
    "Every other try, shown in red, gives a wrong peg. Only the glowing atoms give “{result}”.",
)
