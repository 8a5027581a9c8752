"""One turn of reading the pegs: the trap that it may begin with, and the reading that follows."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.solver.cards.card import Card, OtherWays
from game.solver.cards.readings import other_ways_of, reading_card, trap_card
from game.solver.deduction.clues import Known
from game.solver.hints.clashes import broken_by
from game.solver.hints.inquiry import Inquiry
from game.solver.reading.reader import MOST_NEW_ATOMS, Hunch


class Outlook(NamedTuple):
    """A position, and the card of its most tempting reading if that is false.

    A trap that does not break at a glance is kept back until its own peg is read.
    """

    inquiry: Inquiry
    known: Known
    trap: Card | None

    def clearest_first(self, hunches: Iterable[Hunch]) -> list[Hunch]:
        """The hunches by how easy they are to follow, and otherwise in their own order."""

        def difficulty(hunch: Hunch) -> tuple[bool, ...]:
            return (
                hunch.atoms.bit_count() > MOST_NEW_ATOMS,
                self.trap is not None and self._answers(hunch) != self.trap.breaks_at_a_glance,
                other_ways_of(self.inquiry.reader, self.known, hunch) is OtherWays.EQUAL,
            )

        return sorted(hunches, key=difficulty)

    def cards(self, hunch: Hunch, can_be: Callable[[Known], bool]) -> tuple[Card, ...]:
        """A reading's card, after the trap's. It shows only the other routes that `can_be` too."""
        inquiry, known, traps = self.inquiry, self.known, tuple[Card, ...]()
        if self.trap and (self.trap.breaks_at_a_glance or self._answers(hunch)):
            traps = (self.trap,)
            known = known.plus(Known(0, inquiry.evidence.mask(self.trap.picture.empty)))
        atoms, assumed, also = known.atoms | hunch.atoms, known.plus(hunch.route), []
        for ray in hunch.also:
            more = assumed.plus(Known(0, inquiry.reader.looked_at(ray, atoms) & ~atoms))
            if can_be(more):
                assumed = more
                also.append(ray)
        shown = hunch._replace(also=tuple(also))
        return *traps, reading_card(inquiry.easel(known), inquiry.reader, shown)

    def _answers(self, hunch: Hunch) -> bool:
        """Whether a reading explains the peg that the trap was meant to."""
        return self.trap is not None and self.trap.ray in (hunch.ray, *hunch.also)


def trap_among(inquiry: Inquiry, hunches: list[Hunch], marked: Known, proved: Known) -> Card | None:
    """The card of the most tempting reading, if the results alone rule it out."""
    if not hunches:
        return None
    supposed = proved.plus(Known(hunches[0].atoms, 0))
    if inquiry.witnesses.share(supposed) or not inquiry.witnesses.rule_out(supposed):
        return None
    broken = broken_by(inquiry, marked.plus(supposed))
    return trap_card(inquiry.easel(marked), inquiry.reader, hunches[0], broken)
