"""What the coach says around its cards: patterns, nudges, mistakes and the review's lapses."""

from game.solver.cards.card import Pattern
from game.solver.hints.answers import Argument, Coaching, FirstChance, Lapses, WrongMark
from game.text.cards.sentences import card_text
from game.text.language import Counted, Phrase, listed, sentences

_PATTERNS = {
    Pattern.CLEAR_DOORSTEP: Phrase("clear doorstep", "a pattern"),
    Pattern.EDGE_RUNNER: Phrase("edge runner", "a pattern"),
    Pattern.EDGE_REFLECTION: Phrase("edge reflection", "a pattern"),
    Pattern.U_TURN: Phrase("U-turn", "a pattern"),
    Pattern.SINGLE_CORNER: Phrase("single corner", "a pattern"),
    Pattern.HEAD_ON: Phrase("head-on hit", "a pattern"),
    Pattern.CLEAR_STRETCH: Phrase("clear run", "a pattern"),
    Pattern.FORCED_TURN: Phrase("forced turn", "a pattern"),
    Pattern.ONLY_WAY: Phrase("only way", "a pattern"),
    Pattern.COMMON_GROUND: Phrase("common ground", "a pattern"),
    Pattern.HEAD_COUNT: Phrase("atom count", "a pattern"),
    Pattern.CHECK_COUNT: Phrase("failed check", "a pattern"),
    Pattern.SEEN_PATH: Phrase("seen path", "a pattern"),
    Pattern.WHAT_IF: Phrase("what if", "a pattern"),
}

_MOST_NAMED = 4
_CAN_BE_FOUND = Phrase("An atom can be deduced.")
_LOOK_AT = Counted("Look at the peg at {ports}.", "Look at the pegs at {ports}.")
_LOOK_AT_LIT = Phrase("Look at the lit pegs.")
_PATTERN = Phrase("The pattern: {pattern}.")
_LONG = Counted("It is a long way: {count} step.", "It is a long way: {count} steps.")
_NO_PATTERN = Phrase("An atom is certain, but no pattern that I know shows why.")
_WRONG_MARBLE = Phrase("Your marble on the ringed square cannot be right.")
_WRONG_CROSS = Phrase("You crossed out the ringed square, but it must hold an atom.")
_NO_ATOM_YET = Phrase("I can prove no new atom yet.")
_RAY_IS_EASIER = Phrase("The next atom is hard to prove, and a ray may be quicker.")
ENOUGH = Phrase("You already have enough to be certain.")

_FIRST_WRONG_MARBLE = Counted(
    "Your first wrong mark was the marble on row {row}, column {column}, after {count} ray.",
    "Your first wrong mark was the marble on row {row}, column {column}, after {count} rays.",
)
_FIRST_WRONG_CROSS = Counted(
    "Your first wrong mark was the cross on row {row}, column {column}, after {count} ray.",
    "Your first wrong mark was the cross on row {row}, column {column}, after {count} rays.",
)
_REFUTED = {
    True: Phrase("Your results already ruled it out."),
    False: Phrase("Nothing ruled it out yet."),
}
_NO_WRONG_MARK = Phrase("You never made a wrong mark.")
_CHANCE = Counted(
    "The atom on row {row}, column {column} could be deduced after {count} ray.",
    "The atom on row {row}, column {column} could be deduced after {count} rays.",
)
_PLACED_AT_ONCE = Phrase("You placed it before firing again.")
_PLACED_SOONER = Phrase("You had tried a marble there even sooner.")
_PLACED_LATER = Counted("You placed it {count} ray later.", "You placed it {count} rays later.")
_NEVER_PLACED = Phrase("You never placed it.")
_NO_CHANCE = Phrase("I found no moment when an atom could be deduced step by step.")


def pattern_name(pattern: Pattern) -> str:
    return _PATTERNS[pattern]()


def nudge_text(argument: Argument) -> str:
    ports, pattern = sorted(argument.ports), argument.pattern
    if len(ports) > _MOST_NAMED:
        where = _LOOK_AT_LIT()
    else:
        where = _LOOK_AT(len(ports), ports=listed(ports)) if ports else ""
    if pattern is None:
        return sentences(_NO_PATTERN(), where)
    warning = _LONG(len(argument.cards)) if argument.is_hard else ""
    return sentences(_CAN_BE_FOUND(), where, _PATTERN(pattern=pattern_name(pattern)), warning)


def mistake_text(mistake: Argument) -> str:
    """The sentence on a wrong mark, shown with a ring on its square before its cards."""
    return _WRONG_CROSS() if mistake.holds_atom else _WRONG_MARBLE()


def best_ray_text(coaching: Coaching) -> str:
    """The sentence on the best ray's card, after the reason for firing at all."""
    if coaching.best_ray is None:
        return ENOUGH()
    why = _RAY_IS_EASIER() if coaching.next_atom else _NO_ATOM_YET()
    return sentences(why, card_text(coaching.best_ray.card))


def wrong_mark_text(mark: WrongMark | None) -> str:
    if mark is None:
        return _NO_WRONG_MARK()
    (row, col), said = mark.square, _FIRST_WRONG_MARBLE if mark.is_marble else _FIRST_WRONG_CROSS
    refuted = "" if mark.was_refuted is None else _REFUTED[mark.was_refuted]()
    return sentences(said(mark.after_rays, row=row + 1, column=col + 1), refuted)


def first_chance_text(chance: FirstChance | None) -> str:
    if chance is None:
        return _NO_CHANCE()
    if chance.placed_after_rays is None:
        placed = _NEVER_PLACED()
    elif (delay := chance.placed_after_rays - chance.after_rays) > 0:
        placed = _PLACED_LATER(delay)
    else:
        placed = _PLACED_SOONER() if delay else _PLACED_AT_ONCE()
    row, col = chance.square
    return sentences(_CHANCE(chance.after_rays, row=row + 1, column=col + 1), placed)


def lapses_text(lapses: Lapses) -> tuple[str, str]:
    return wrong_mark_text(lapses.wrong_mark), first_chance_text(lapses.first_chance)
