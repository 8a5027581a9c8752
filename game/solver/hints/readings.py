"""Which reading the coach offers, and how sure it is."""

from collections import Counter
from contextlib import suppress
from itertools import islice

from msgspec.structs import replace

from game.engine.rays import Ray
from game.solver.cards.card import Card, Role, Sureness
from game.solver.cards.readings import unseen_card
from game.solver.deduction.clues import Known
from game.solver.hints.inquiry import Inquiry
from game.solver.hints.outlook import Outlook, trap_among
from game.solver.ray_table import bits_of, result_of
from game.solver.search import OverBudget, fitting, proof_budget

_LIKELY, _EVEN = 0.6, 0.45  # the least shares of the molecules that fit
_WORTH_OF_BEING_PLAIN = 2
_WITNESSES_READ = 3
_WITNESSES_FIRED_AT = 60  # on each side of the question


def next_reading(inquiry: Inquiry, marked: Known, proved: Known) -> tuple[Card, ...]:
    """A reading that goes on from the player's marks, after any trap. Empty if none is likely."""
    reader, witnesses = inquiry.reader, inquiry.witnesses
    hunches = reader.hunches(marked)
    turn = Outlook(inquiry, marked, trap_among(inquiry, hunches, marked, proved))
    agreeing = (atoms for atoms, _ in witnesses.sample.most_common() if marked.holds_in(atoms))
    for witness in list(islice(agreeing, _WITNESSES_READ)):
        hunches += reader.hunches_within(witness, marked.atoms)

    for hunch in turn.clearest_first(each for each in hunches if inquiry.hopes_for(each.atoms)):
        if inquiry.proves(hunch.atoms) and witnesses.allow(marked.plus(hunch.route)):
            *trap, card = turn.cards(hunch, witnesses.allow)
            return *trap, _certain(card)
    likely = (each for each in hunches if witnesses.share(marked.plus(each.route)) >= _EVEN)
    for hunch in turn.clearest_first(likely):
        if test := _best_test(inquiry, marked.atoms, hunch.atoms):
            *trap, card = turn.cards(hunch, witnesses.allow)
            return *trap, _to_be_tested(inquiry, marked, card, test)

    unseen = inquiry.proved(Known(inquiry.hopes.atoms & ~marked.atoms, 0)).atoms
    if unseen and not reader.unexplained(marked.atoms) + reader.unexplained(marked.atoms | unseen):
        return (_certain(unseen_card(inquiry.easel(marked), reader.rays, unseen)),)
    return (turn.trap,) if turn.trap and turn.trap.breaks_at_a_glance else ()


def _certain(card: Card) -> Card:
    return replace(card, sureness=Sureness.CERTAIN, claim=card.picture.atoms)


def _to_be_tested(inquiry: Inquiry, marked: Known, card: Card, test: Ray) -> Card:
    """A reading's card with the ray that would test it, which is drawn if it is plain to see."""
    new = inquiry.evidence.mask(card.picture.atoms)
    picture = replace(card.picture, port_to_fire=test.entry)
    if _plainly_tests(inquiry, test, marked.atoms, new):
        track = inquiry.easel(marked.plus(Known(new, 0))).track(test.entry, Role.POSSIBLE)
        picture = replace(picture, tracks=(*picture.tracks, track))
    is_likely = inquiry.witnesses.share(Known(new, 0)) >= _LIKELY
    sureness = Sureness.LIKELY if is_likely else Sureness.EVEN
    would_confirm = _would_confirm(inquiry, test, new)
    return replace(
        card, picture=picture, sureness=sureness, other=test, would_confirm=would_confirm
    )


def _would_confirm(inquiry: Inquiry, test: Ray, atoms: int) -> bool:
    """Whether it is proved that every molecule which fits, and gives this result, has the atoms."""
    after = inquiry.evidence.plus(test)
    budget = proof_budget(after)
    doubts = (inquiry.plain.plus(Known(0, bit)) for bit in bits_of(atoms))
    with suppress(OverBudget):
        return not any(next(fitting(after, budget, *doubt), None) for doubt in doubts)
    return False


def _plainly_tests(inquiry: Inquiry, ray: Ray, marbles: int, new: int) -> bool:
    """Whether the marbles and the new atoms give this result, and the marbles alone do not."""
    ray_table = inquiry.clues.ray_table
    before, after = (
        ray_table.fly(ray_table.start(ray.entry), marbles | more)[0] for more in (0, new)
    )
    return before != after == result_of(ray)


def _best_test(inquiry: Inquiry, marbles: int, atoms: int) -> Ray | None:
    """The result that would best bear out these atoms. None if no ray is found that tests them."""
    sample, ray_table = inquiry.witnesses.sample, inquiry.clues.ray_table
    right = _a_fair_few([each for each in sample.elements() if not atoms & ~each])
    wrong = _a_fair_few([each for each in sample.elements() if atoms & ~each])
    if not wrong:  # they are nearly certain, so an exception has to be searched for
        with suppress(OverBudget):
            exceptions = (inquiry.witnesses.find(Known(0, bit)) for bit in bits_of(atoms))
            wrong = list(filter(None, exceptions))

    best, best_worth = None, 0.0
    for port in inquiry.evidence.open_ports if wrong else ():
        if_right, if_wrong = (
            Counter(ray_table.fly(ray_table.start(port), each)[0] for each in side)
            for side in (right, wrong)
        )
        expected, times = if_right.most_common(1)[0]
        # A good test is one that the reading nearly always passes, and the others fail.
        worth = times / len(right) - if_wrong[expected] / len(wrong)
        test = Ray(port, expected or None)
        if _plainly_tests(inquiry, test, marbles, atoms):
            worth *= _WORTH_OF_BEING_PLAIN
        if worth > best_worth:
            best, best_worth = test, worth
    return best


def _a_fair_few(witnesses: list[int]) -> list[int]:
    """Some from all along a sample, whose neighbours are much alike."""
    return witnesses[:: len(witnesses) // _WITNESSES_FIRED_AT + 1]
