"""Clashes: marks or readings that cannot be right, and the few results that show it."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import combinations

from msgspec.structs import replace

from game.engine.game import Result
from game.engine.rays import Ray
from game.engine.worksheet import Marks
from game.solver.cards.readings import clash_card
from game.solver.deduction.clues import NOTHING, Known
from game.solver.hints.answers import Advice, Lead
from game.solver.hints.inquiry import Inquiry
from game.solver.ray_table import bits_of, squares_of
from game.solver.search import Budget, OverBudget, fitting

_WORK = 150  # for each set of results that is tried; a clash that takes more is no lesson
_MOST_PAIRS = 66


def mistake(inquiry: Inquiry, marks: Marks, proved: Known) -> Advice | None:
    """Why the player's marks cannot be right, if that is proved. One wrong mark comes first."""
    marked, grid = inquiry.as_masks(marks), inquiry.clues.grid
    doubts = marked.without(proved.squares)
    links = sorted(map(inquiry.evidence.mask, marks.links))
    rule_out = inquiry.witnesses.rule_out
    if not ((doubts.squares and rule_out(marked)) or (links and rule_out(marked, links))):
        return None

    if (wrong := inquiry.proved(doubts.opposite())) == NOTHING:
        return _joint_mistake(inquiry, proved, doubts, links)
    if argument := inquiry.short_argument(proved, wrong):
        claim, cards = argument.claim, argument.cards
    else:
        claims = [wrong.shared_with(Known(bit, bit)) for bit in bits_of(wrong.squares)]
        clashes = {each: broken_by(inquiry, proved.plus(each.opposite())) for each in claims[:3]}
        claim = min(clashes, key=lambda each: len(clashes[each]))
        card = clash_card(inquiry.easel(proved), inquiry.reader, claim.opposite(), clashes[claim])
        atoms, empty = (squares_of(grid, mask) for mask in claim)
        picture = replace(card.picture, atoms=atoms, empty=empty, focus=min(atoms | empty))
        cards = (replace(card, picture=picture, claim=atoms | empty),)
    lead = Lead.WRONG_CROSS if claim.atoms else Lead.WRONG_MARBLE
    return Advice(cards, lead, squares_of(grid, claim.squares))


def broken_by(inquiry: Inquiry, supposed: Known, links: Sequence[int] = ()) -> tuple[Result, ...]:
    """Few results that no molecule gives if `supposed` is so, which must be ruled out.

    Doorsteps are taken as clear, since a player sees that at a glance.
    """
    results, ray_table = inquiry.evidence.results, inquiry.clues.ray_table
    if supposed.atoms & inquiry.reader.cleared:
        alone = (inquiry.evidence._replace(results=(result,)) for result in results)
        return next(each.results for each in alone if each.cleared() & supposed.atoms)

    unexplained = set(inquiry.reader.unexplained(supposed.atoms))

    def meets_it_soon(result: Result) -> tuple[bool, int]:
        if not isinstance(result, Ray):
            return True, 0
        _, looked, _ = ray_table.fly(ray_table.start(result.entry), supposed.atoms)
        return result not in unexplained, looked.bit_count()

    ordered = sorted(results, key=meets_it_soon)
    for few in (*combinations(ordered, 1), *list(combinations(ordered, 2))[:_MOST_PAIRS]):
        if _clash(inquiry, few, supposed, links):
            return few
    for result in reversed(ordered[:]):
        if _clash(inquiry, [each for each in ordered if each != result], supposed, links):
            ordered.remove(result)
    return tuple(ordered)


def _joint_mistake(inquiry: Inquiry, proved: Known, doubts: Known, links: list[int]) -> Advice:
    """The fewest marks found that cannot all be right, though each could be."""
    broken = broken_by(inquiry, proved.plus(doubts), links)
    for link in links[:]:
        if _clash(inquiry, broken, proved.plus(doubts), [each for each in links if each != link]):
            links.remove(link)
    for bit in (*bits_of(doubts.atoms), *bits_of(doubts.empty)):
        if _clash(inquiry, broken, proved.plus(doubts.without(bit)), links):
            doubts = doubts.without(bit)
    squares = doubts.squares
    for link in links:
        squares |= link
    card = clash_card(inquiry.easel(proved), inquiry.reader, doubts, broken)
    zones = *card.picture.zones, *(squares_of(inquiry.clues.grid, link) for link in links)
    card = replace(card, picture=replace(card.picture, zones=zones))
    return Advice((card,), Lead.WRONG_MARKS, squares_of(inquiry.clues.grid, squares))


def _clash(
    inquiry: Inquiry, results: Sequence[Result], supposed: Known, links: Sequence[int]
) -> bool:
    """Whether a short search proves that no molecule gives these results, with `supposed`."""
    evidence = inquiry.evidence._replace(results=tuple(results))
    empty = supposed.empty | inquiry.reader.cleared
    with suppress(OverBudget):
        return next(fitting(evidence, Budget(_WORK), supposed.atoms, empty, links), None) is None
    return False
