"""The pattern book: each pattern's name, and the sentence that explains it."""

from game.solver.cards.card import Pattern
from game.text.language import Phrase

BOOK = Phrase("Pattern book")
OPEN_PAGE = Phrase("See this pattern in the pattern book")
READING = Phrase("Reading a peg")
PROVING = Phrase("Proving a square")

_PAGES = {
    Pattern.SINGLE_CORNER: (
        Phrase("single corner", "a pattern"),
        Phrase(
            "A ray that leaves by a neighbouring side most likely turned once, at an atom "
            "diagonally beyond the bend."
        ),
    ),
    Pattern.EDGE_RUNNER: (
        Phrase("edge runner", "a pattern"),
        Phrase(
            "Along the edge one turn throws a ray straight out, so where it leaves gives its atom "
            "for certain."
        ),
    ),
    Pattern.U_TURN: (
        Phrase("U-turn", "a pattern"),
        Phrase(
            "A ray that comes out on its own side most likely turned twice, at two atoms equally "
            "deep."
        ),
    ),
    Pattern.ZIGZAG: (
        Phrase("zigzag", "a pattern"),
        Phrase(
            "A ray that crosses the box but changes its line most likely turned twice, once to "
            "each side."
        ),
    ),
    Pattern.WIDE_BEND: (
        Phrase("wide bend", "a pattern"),
        Phrase(
            "On the hexagon one atom turns a ray by 60°, in the cell where the two ports’ lines "
            "cross, and it touches that cell outside the bend."
        ),
    ),
    Pattern.SHARP_BEND: (
        Phrase("sharp bend", "a pattern"),
        Phrase(
            "On the hexagon two atoms that touch, one ahead and one to the side, turn a ray by "
            "120°, and do not absorb it."
        ),
    ),
    Pattern.DETOUR: (
        Phrase("detour", "a pattern"),
        Phrase(
            "When no short route is free, follow the ray round the atoms that you have, and see "
            "which turn is missing."
        ),
    ),
    Pattern.EDGE_REFLECTION: (
        Phrase("edge reflection", "a pattern"),
        Phrase("Most reflections come from an atom on the edge, on one side of the ray’s door."),
    ),
    Pattern.CORNER_REFLECTION: (
        Phrase("corner reflection", "a pattern"),
        Phrase(
            "A corner port has only one square beside its door, so a reflection there gives that "
            "atom for certain."
        ),
    ),
    Pattern.REFLECTION_PAIR: (
        Phrase("reflection pair", "a pattern"),
        Phrase(
            "Two reflections with one square between them most likely share an atom on that square."
        ),
    ),
    Pattern.DEEP_REFLECTION: (
        Phrase("deep reflection", "a pattern"),
        Phrase(
            "If no atom can be beside its door, a reflected ray went in, and two atoms turned it "
            "back."
        ),
    ),
    Pattern.HEAD_ON: (
        Phrase("head-on hit", "a pattern"),
        Phrase(
            "An absorbed ray most likely hit an atom in its own line, and a second peg tells you "
            "how deep."
        ),
    ),
    Pattern.BENT_HIT: (
        Phrase("bent hit", "a pattern"),
        Phrase(
            "If an atom that you know turns an absorbed ray, look for the other along its new line."
        ),
    ),
    Pattern.TRAP: (
        Phrase("trap", "a pattern"),
        Phrase(
            "The simplest reading can be false, so try each new atom against the other pegs before "
            "you trust it."
        ),
    ),
    Pattern.UNSEEN_ATOM: (
        Phrase("unseen atom", "a pattern"),
        Phrase(
            "When every peg is explained and a marble is left, its atom lies where it disturbs no "
            "ray."
        ),
    ),
    Pattern.CLEAR_DOORSTEP: (
        Phrase("clear doorstep", "a pattern"),
        Phrase(
            "A ray that got through had no atom in front of either port, nor beside that square."
        ),
    ),
    Pattern.CLEAR_STRETCH: (
        Phrase("clear run", "a pattern"),
        Phrase("As far as you know a ray’s path, no atom lies on it, or beside it to turn it."),
    ),
    Pattern.FORCED_TURN: (
        Phrase("forced turn", "a pattern"),
        Phrase(
            "When a ray is about to end in the wrong place, the last square that can turn it holds "
            "an atom."
        ),
    ),
    Pattern.ONLY_WAY: (
        Phrase("only way", "a pattern"),
        Phrase(
            "If just one route gives a result, its atoms are certain, and all else that it passes "
            "is empty."
        ),
    ),
    Pattern.COMMON_GROUND: (
        Phrase("common ground", "a pattern"),
        Phrase("If only a few routes give a result, whatever they all agree on is certain."),
    ),
    Pattern.HEAD_COUNT: (
        Phrase("atom count", "a pattern"),
        Phrase(
            "If as many separate zones need an atom as there are atoms left, all else is empty."
        ),
    ),
    Pattern.CHECK_COUNT: (
        Phrase("failed check", "a pattern"),
        Phrase(
            "A check counts the atoms under its marbles, so once you have found that many, the "
            "rest were wrong."
        ),
    ),
    Pattern.SEEN_PATH: (
        Phrase("seen path", "a pattern"),
        Phrase(
            "Under glass each bend shows an atom, and each straight stretch clears the squares "
            "beside it."
        ),
    ),
    Pattern.WHAT_IF: (
        Phrase("what if", "a pattern"),
        Phrase(
            "Suppose an atom on a square: if some peg then cannot be explained, that square is "
            "empty."
        ),
    ),
}


def pattern_name(pattern: Pattern) -> str:
    return _PAGES[pattern][0]()


def pattern_meaning(pattern: Pattern) -> str:
    return _PAGES[pattern][1]()


def pattern_title(pattern: Pattern) -> str:
    name = pattern_name(pattern)
    return name[0].upper() + name[1:]
