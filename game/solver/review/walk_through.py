"""The walk-through: readings that lead from a game's own pegs to its answer."""

from itertools import islice

from msgspec.structs import replace

from game.engine.molecule import Molecule
from game.engine.paths import path_of
from game.engine.rays import Ray
from game.solver.cards.card import Card, Squares, Sureness
from game.solver.cards.readings import unseen_card
from game.solver.deduction.clues import NOTHING, Known
from game.solver.evidence import Evidence
from game.solver.hints.inquiry import Inquiry
from game.solver.hints.outlook import Outlook, trap_among
from game.solver.ray_table import squares_of
from game.solver.review.lookalikes import lookalikes

_MOST_OTHER_ANSWERS = 6


def walk_through(evidence: Evidence, answer: Molecule) -> tuple[Card, ...]:
    """A card for each reading and each trap. Of readings that all fit, it takes the true one."""
    inquiry, hidden = Inquiry(_true_of(answer, evidence)), evidence.mask(answer.atoms)
    reader, known, cards, traps = inquiry.reader, NOTHING, list[Card](), set[int]()

    def is_true(assumed: Known) -> bool:
        return assumed.holds_in(hidden)

    def with_sureness(card: Card, atoms: int) -> Card:
        if inquiry.proves(atoms):
            return replace(card, sureness=Sureness.CERTAIN)
        others = _other_answers(inquiry, answer, squares_of(evidence.grid, atoms))
        elsewhere = frozenset().union(*(each.atoms for each in others)) - answer.atoms
        picture = replace(card.picture, lookalikes=elsewhere)
        return replace(card, picture=picture, sureness=Sureness.OPEN, other_answers=len(others))

    while reader.unexplained(known.atoms):
        hunches = [each for each in reader.hunches(known) if each.atoms not in traps]
        turn = Outlook(inquiry, known, trap_among(inquiry, hunches, known, inquiry.proved(known)))
        hunches += reader.hunches_within(hidden, known.atoms)
        true = turn.clearest_first(each for each in hunches if is_true(each.route))
        hunch = max(true, key=lambda each: inquiry.hopes_for(each.atoms))
        *trap, card = turn.cards(hunch, is_true)
        traps.update(evidence.mask(each.picture.ghost_atoms) for each in trap)
        cards += *trap, with_sureness(card, hunch.atoms)
        known = Known(known.atoms | hunch.atoms, evidence.mask(card.picture.known_empty))
    if rest := hidden & ~known.atoms:
        cards.append(with_sureness(unseen_card(inquiry.easel(known), reader.rays, rest), rest))
    return tuple(cards)


def _other_answers(inquiry: Inquiry, answer: Molecule, atoms: Squares) -> list[Molecule]:
    """Those that only move one of these atoms, or else the nearest that lacks one of them."""
    found = [*islice(lookalikes(inquiry.witnesses, answer, atoms), _MOST_OTHER_ANSWERS)]
    moved = (
        each
        for each in found
        if len(each.atoms ^ answer.atoms) == 2 and len(each.atoms) == len(answer.atoms)
    )
    return [*dict.fromkeys(moved)] or found[:1]


def _true_of(answer: Molecule, evidence: Evidence) -> Evidence:
    """A twin gives the same pegs, but need not take the same paths or pass the same checks."""
    return evidence._replace(
        results=tuple(
            each for each in evidence.results if isinstance(each, Ray) or each.allows(answer.atoms)
        ),
        paths=tuple(
            each
            for each in evidence.paths
            if each.waypoints == path_of(answer, each.ray.entry).waypoints
        ),
    )
