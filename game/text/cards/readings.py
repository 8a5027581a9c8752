"""The words on the cards of readings, traps and clashes."""

from collections.abc import Callable, Iterable
from functools import partial

from game.engine.rays import Ray
from game.solver.cards.card import Card, OtherWays, Pattern, Role, Statement, Sureness
from game.text.language import Counted, Phrase, listed, sentences
from game.text.rays import ByResult, by_result, quoted, ray_name

_ONE_TURN = Phrase(
    "The simplest way from {entry} to {exit} is one bend, and a bend’s atom sits diagonally "
    "outside it."
)
_BESIDE_THE_DOOR = Phrase(
    "Ray {entry} was reflected. An atom on the edge, one square to the side of its port, does that."
)
_ROUTES: dict[Pattern, Phrase | Counted] = {
    Pattern.SINGLE_CORNER: _ONE_TURN,
    Pattern.EDGE_RUNNER: _ONE_TURN,
    Pattern.U_TURN: Counted(
        "Ray {entry} came back to its own side, at {exit}, which takes two bends. The ringed "
        "marble makes the first, and the glowing atom the second.",
        "Ray {entry} came back to its own side, at {exit}, which takes two bends, with an atom "
        "diagonally outside each.",
    ),
    Pattern.ZIGZAG: Counted(
        "Ray {entry} shifted sideways to reach {exit}, which takes two bends. The ringed marble "
        "makes the first, and the glowing atom the second.",
        "Ray {entry} shifted sideways to reach {exit}, which takes two bends, with an atom "
        "diagonally outside each.",
    ),
    Pattern.WIDE_BEND: Phrase(
        "The lines from {entry} and {exit} cross in one cell. An atom that touches it, outside the "
        "bend, turns the ray there."
    ),
    Pattern.SHARP_BEND: Phrase(
        "Ray {entry} doubles back to {exit}. Two atoms that touch do that: one ahead of the bend, "
        "and one to its side."
    ),
    Pattern.DETOUR: Counted(
        "Follow ray {entry} as it bends at each ringed marble. To reach {exit} it lacks one "
        "atom, the glowing one.",
        "Ray {entry} takes a long way to {exit}, and the glowing atoms make the bends that it "
        "lacks.",
    ),
    Pattern.EDGE_REFLECTION: _BESIDE_THE_DOOR,
    Pattern.CORNER_REFLECTION: _BESIDE_THE_DOOR,
    Pattern.REFLECTION_PAIR: Phrase(
        "Two reflections with one square between them: one atom on that square makes both."
    ),
    Pattern.DEEP_REFLECTION: Counted(
        "Ray {entry} was reflected. A ray that heads between two atoms turns back, and it lacks "
        "only the glowing one.",
        "Ray {entry} was reflected. A ray that heads between two atoms turns back, and that "
        "takes the glowing ones.",
    ),
    Pattern.HEAD_ON: Phrase("Ray {entry} was absorbed, so look for an atom in its own line."),
    Pattern.BENT_HIT: Counted(
        "Ray {entry} was absorbed. Follow it as it bends at each ringed marble, and look for an "
        "atom in its new line.",
        "Ray {entry} was absorbed. One glowing atom bends it, and it then runs into another atom.",
    ),
}
_BENT_INTO_A_MARBLE = Phrase(
    "Ray {entry} was absorbed. The glowing atom bends it, so that it runs into a ringed marble."
)
_NOT_THERE = Counted(
    "Not on the red ring: an atom there would spoil {pegs}.",
    "Not on a red ring: an atom there would spoil {pegs}.",
)
_NO_OTHER_WAY = Counted(
    "If one atom does it, no other square will do.",
    "One atom is not enough, and no other two will do.",
)
_BEATS_THE_OTHERS = Counted(
    "A shaded square would do too, but only the glowing one also explains {pegs}.",
    "Other pairs would do, but only this one also explains {pegs}.",
)
_ALSO = Phrase("It also explains {pegs}.")
_UNSEEN = Counted(
    "Every peg is explained, but one atom is missing. It fits where it changes no result.",
    "Every peg is explained, but {count} atoms are missing. They fit where they change no result.",
)

_TAKES_THE_LAST = Phrase("Any other way would need more atoms than are left.")
_CERTAIN = Counted(
    "Every answer that fits has this atom.", "Every answer that fits has these atoms."
)
_OTHER_ANSWERS = Counted(
    "This was right, but another answer fits your pegs too, with what is see-through.",
    "This was right, but other answers fit your pegs too: one for each see-through atom.",
)
_OPEN = Phrase("This was right, but I find no proof in your results.")
_CONFIRM: ByResult = (
    Phrase("Fire {entry}: if it is absorbed, that confirms it."),
    Phrase("Fire {entry}: if it is reflected, that confirms it."),
    Phrase("Fire {entry}: if it comes out at {exit}, that confirms it."),
)
_TEST: ByResult = (
    Phrase("To test it, fire {entry}, and see if it is absorbed."),
    Phrase("To test it, fire {entry}, and see if it is reflected."),
    Phrase("To test it, fire {entry}, and see if it comes out at {exit}."),
)

_TEMPTING = Counted(
    "It is tempting to explain “{result}” with an atom on the “?”.",
    "It is tempting to explain “{result}” with an atom on each “?”.",
)
_SO_NOT = Counted("So that square is empty.", "So they are not both atoms.")
_THEN_WRONG = Phrase("But then the red dashes give “{other}”, and your peg says “{result}”.")
_SUPPOSED_WRONG = Phrase(
    "With those marks the red dashes give “{other}”, but your peg says “{result}”."
)
_MENDS_BUT_SPOILS = Phrase("An atom on a red ring would mend that, but spoil {pegs}.")
_NO_MENDING = Phrase("No further atom can mend that.")
_NONE_LEFT = Phrase("No atom is left to mend that.")
_THEN_TOO_FEW = Counted(
    "But that leaves one atom, which cannot explain {pegs} and keep the other pegs right.",
    "But that leaves {count} atoms, too few to explain {pegs} and keep the other pegs right.",
)
_SUPPOSED_TOO_FEW = Counted(
    "Those marks leave one atom, which cannot explain {pegs} and keep the other pegs right.",
    "Those marks leave {count} atoms, too few to explain {pegs} and keep the other pegs right.",
)
_THEN_NO_FIT = Phrase("But then your other results cannot all be right.")
_SUPPOSED_NO_FIT = Phrase("With those marks your results cannot all be right.")
_THE_LIT_PEGS = Phrase("the lit pegs")
_MOST_NAMED = 3
_WITH_CHECK = Phrase("What you were told of the shaded squares counts too.")


def _all_of(rays: Iterable[Ray]) -> str:
    names = [quoted(ray) for ray in rays]
    return listed(names) if len(names) <= _MOST_NAMED else _THE_LIT_PEGS()


def _reading(card: Card) -> str:
    tried = len(card.picture.tried)
    elsewhere = _NOT_THERE(tried, pegs=_any_of(card.spoilt)) if tried else ""
    return sentences(_route(card), elsewhere, _why_there(card), _how_sure(card))


def _route(card: Card) -> str:
    ray, picture = card.ray, card.picture
    assert ray and card.pattern
    phrase = _ROUTES[card.pattern]
    (track,) = (each for each in picture.tracks if each.role is Role.READ)
    if len(picture.atoms) == 1 and track.waypoints[-1] in picture.ringed:
        phrase = _BENT_INTO_A_MARBLE
    say = partial(phrase, len(picture.atoms)) if isinstance(phrase, Counted) else phrase
    return say(entry=ray.entry, exit=ray.exit)


def _why_there(card: Card) -> str:
    if card.other_ways is OtherWays.POORER:
        return _BEATS_THE_OTHERS(len(card.picture.atoms), pegs=_all_of(card.rays))
    alone = _NO_OTHER_WAY(len(card.picture.atoms)) if card.other_ways is OtherWays.NONE else ""
    return sentences(alone, also_text(card))


def also_text(card: Card) -> str:
    return _ALSO(pegs=_all_of(card.rays)) if card.rays else ""


def _unseen(card: Card) -> str:
    return sentences(_UNSEEN(len(card.picture.atoms)), _how_sure(card))


def _how_sure(card: Card) -> str:
    if card.other:
        return by_result(_CONFIRM if card.would_confirm else _TEST, card.other)
    if card.sureness is not Sureness.CERTAIN:
        return _OTHER_ANSWERS(card.other_answers) if card.other_answers else _OPEN()
    count = len(card.picture.atoms)
    is_last = card.other_ways in (OtherWays.NONE, OtherWays.POORER) and card.left == count
    return _TAKES_THE_LAST() if is_last else _CERTAIN(count)


def _trap(card: Card) -> str:
    assert card.ray is not None
    count = len(card.picture.ghost_atoms)
    return sentences(
        _TEMPTING(count, result=ray_name(card.ray)),
        _breaking(card, _THEN_WRONG, _THEN_TOO_FEW, _THEN_NO_FIT),
        _SO_NOT(count),
    )


def _clash(card: Card) -> str:
    return _breaking(card, _SUPPOSED_WRONG, _SUPPOSED_TOO_FEW, _SUPPOSED_NO_FIT)


def _breaking(card: Card, wrong: Phrase, too_few: Counted, no_fit: Phrase) -> str:
    check = _WITH_CHECK() if card.count else ""
    if not card.other:
        return sentences(no_fit(), check)
    if card.left and not card.breaks_at_a_glance:
        return sentences(too_few(card.left, pegs=_all_of(card.rays)), check)
    clash = wrong(other=ray_name(card.other), result=ray_name(card.rays[0]))
    if card.picture.tried:
        return sentences(clash, _MENDS_BUT_SPOILS(pegs=_any_of(card.spoilt)), check)
    return sentences(clash, _NO_MENDING() if card.left else _NONE_LEFT(), check)


def _any_of(rays: Iterable[Ray]) -> str:
    return listed([quoted(ray) for ray in rays], is_a_choice=True)


TEXTS: dict[Statement, Callable[[Card], str]] = {
    Statement.READING: _reading,
    Statement.UNSEEN: _unseen,
    Statement.TRAP: _trap,
    Statement.CLASH: _clash,
}
