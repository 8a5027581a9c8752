"""The coach's cards in words for paper, where nothing glows and each square has a name."""

from collections.abc import Iterator, Sequence

from game.engine.rays import Ray
from game.solver.cards.card import Card, Statement
from game.text.cards.breaks import BREAKS
from game.text.language import Counted, Phrase, listed, sentences
from game.text.patterns import pattern_name, pattern_title
from game.text.rays import quoted
from game.text.squares import names_of, square_name

_NAMED = Phrase("{result} ({pattern}):")
_EXPLAINS = Counted("an atom in {names} does that.", "atoms in {names} do that.")
_NOT_THERE = Phrase("An atom in {names} instead would spoil {pegs}.")
_TRAP = Counted(
    "an atom in {names} would do that, but then {pegs} could not be right.",
    "atoms in {names} would do that, but then {pegs} could not be right.",
)
_OTHER_PEGS = Phrase("the other pegs")
_UNSEEN = Counted(
    "Every peg is explained, and one atom is left. Only in {names} does it change no peg.",
    "Every peg is explained, and {count} atoms are left. Only in {names} do they change no peg.",
)
_ALSO = Phrase("That also explains {pegs}.")
_ATOMS = Counted("{names} holds an atom.", "{names} hold atoms.")
_EMPTY = Counted("{names} is empty.", "{names} are empty.")
_MANY_EMPTY = Phrase("{count} squares are empty.")
_ZONE = Phrase("An atom must be in {names}.")
_ZONES = Phrase("Those zones take every atom that is left.")
_SUPPOSE = {
    Statement.SUPPOSE_ATOM: Phrase("Suppose that {name} held an atom."),
    Statement.SUPPOSE_EMPTY: Phrase("Suppose that {name} were empty."),
}
_THEN = Phrase("If so:")
_BREAKS = Phrase("Then {pegs} could not be right.")
_IN_TRUTH = Phrase("So the opposite is true:")
_MOST_NAMED = 12


def numbered(cards: Sequence[Card]) -> Iterator[str]:
    return (f"{nth}. {_step(card)}" for nth, card in enumerate(cards, 1))


def _step(card: Card) -> str:
    picture = card.picture
    match card.statement:
        case Statement.READING:
            return _reading(card)
        case Statement.TRAP:
            tempting = picture.ghost_atoms
            trap = _TRAP(len(tempting), names=names_of(tempting), pegs=_pegs(card.rays))
            return sentences(_subject(card), trap)
        case Statement.UNSEEN:
            return _UNSEEN(len(picture.atoms), names=names_of(picture.atoms))
        case Statement.FOLDED:
            return sentences(*map(_step, card.inner))
        case Statement.SUPPOSE_ATOM | Statement.SUPPOSE_EMPTY if picture.focus:
            return _SUPPOSE[card.statement](name=square_name(picture.focus))
    if card.statement in BREAKS:
        broken = _BREAKS(pegs=_pegs([card.ray] if card.ray else []))
        return sentences(broken, _IN_TRUTH(), _findings(card))
    return sentences(_THEN() if picture.in_pencil else "", _subject(card), _findings(card))


def _reading(card: Card) -> str:
    picture = card.picture
    tried = picture.tried
    return sentences(
        _subject(card),
        _EXPLAINS(len(picture.atoms), names=names_of(picture.atoms)),
        _ALSO(pegs=_pegs(card.rays)) if card.rays else "",
        _NOT_THERE(names=names_of(tried, True), pegs=_pegs(card.spoilt, True)) if tried else "",
    )


def _subject(card: Card) -> str:
    pattern = pattern_name(card.pattern) if card.pattern else ""
    if card.ray and pattern:
        return _NAMED(result=quoted(card.ray), pattern=pattern)
    return f"{pattern_title(card.pattern)}:" if card.pattern else ""


def _findings(card: Card) -> str:
    picture = card.picture
    atoms, empty = picture.atoms, picture.empty
    zones = [_ZONE(names=names_of(zone, is_a_choice=True)) for zone in picture.zones if zone]
    cleared = _EMPTY(len(empty), names=names_of(empty)) if empty else ""
    return sentences(
        *zones,
        _ZONES() if card.statement is Statement.ZONES else "",
        _ATOMS(len(atoms), names=names_of(atoms)) if atoms else "",
        _MANY_EMPTY(count=len(empty)) if len(empty) > _MOST_NAMED else cleared,
    )


def _pegs(rays: Sequence[Ray], is_a_choice: bool = False) -> str:
    return listed([*map(quoted, rays)], is_a_choice) if rays else _OTHER_PEGS()
