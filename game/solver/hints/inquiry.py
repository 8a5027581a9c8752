"""Proofs from one position. The census is taken only if the plain techniques fall short."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.game import Check, Result
from game.engine.rays import Ray
from game.engine.shapes.shape import Square
from game.engine.worksheet import Marks
from game.solver.cards.card import Card, Statement
from game.solver.cards.easel import Easel
from game.solver.cards.inferences import cards_for
from game.solver.deduction.clues import NOTHING, Clues, Known
from game.solver.deduction.inference import Inference, Technique, settled_by
from game.solver.deduction.reasoning import PLAIN_GRADE, reason, reason_out
from game.solver.deduction.shortcuts import towards
from game.solver.deduction.trimming import cut_short, trimmed
from game.solver.evidence import Evidence
from game.solver.ray_table import bits_of, square_of
from game.solver.reading.reader import Reader
from game.solver.search import Budget, OverBudget, fitting, reason_for
from game.solver.witnesses import Witnesses

_MARK_WORK = 4_000  # for proving all the marks, where the census is an estimate
_CLAIMS_COMPARED = 4
_MOST_CARDS_IF_SHORT, _MOST_TRIES_IF_SHORT = 3, 4
_ROUNDING = 1e-9


class Argument(NamedTuple):
    """The proof of what one square holds."""

    claim: Known
    cards: tuple[Card, ...]
    settles: Known
    """All that its cards settle, the claim included."""

    @property
    def is_short(self) -> bool:
        """Whether it has few cards, none that repeats another, and few failed tries on each."""
        different = {(card.statement, card.ray) for card in self.cards}
        return len(different) == len(self.cards) <= _MOST_CARDS_IF_SHORT and all(
            len(card.picture.tried) <= _MOST_TRIES_IF_SHORT for card in self.cards
        )


class Inquiry:
    """What the coach knows of one position, and the arguments that it allows."""

    def __init__(self, evidence: Evidence) -> None:
        # A winning check is left out, since it gives the answer without a reason.
        told = (each for each in evidence.results if isinstance(each, Ray) or not each.has_won)
        self.evidence = evidence._replace(results=tuple(sorted(told, key=_order)))
        self.clues, self.reader = Clues(self.evidence), Reader(self.evidence)
        self.plain = settled_by(self._plain_inferences(NOTHING))
        """What the plain techniques settle."""
        self.witnesses = Witnesses(self.evidence, self.plain)

    @cached_property
    def hopes(self) -> Known:
        """The squares on which all the counted molecules agree, so that a proof may be found.

        If the count is exact they are certain. If it is an estimate they are only likely.
        """
        census = self.witnesses.census
        layouts, atoms, empty = census.layouts, 0, 0
        slack = 0.5 if census.exact else layouts * _ROUNDING
        for index, holding in enumerate(census.layouts_with_atom().tolist()):
            atoms |= (holding >= layouts - slack) << index
            empty |= (holding == 0) << index
        return Known(atoms, empty)

    def hopes_for(self, atoms: int) -> bool:
        return not atoms & ~self.hopes.atoms

    def as_masks(self, marks: Marks) -> Known:
        return Known(self.evidence.mask(marks.marbles), self.evidence.mask(marks.crosses))

    def easel(self, known: Known) -> Easel:
        return Easel(self.clues, known)

    def proved(self, marked: Known) -> Known:
        """Those of some claims that the results prove."""
        proved, open_marks = marked.shared_with(self.plain), marked.without(self.plain.squares)
        if open_marks == NOTHING:
            return proved
        hoped = open_marks.shared_with(self.hopes)
        if self.witnesses.census.exact:
            return proved.plus(hoped)
        budget = Budget(_MARK_WORK)
        with suppress(OverBudget):
            for bit in (*bits_of(hoped.atoms), *bits_of(hoped.empty)):
                claim = hoped.shared_with(Known(bit, bit))
                doubted = self.plain.plus(proved).plus(claim.opposite())
                if next(fitting(self.evidence, budget, *doubted), None) is None:
                    proved = proved.plus(claim)
        return proved

    def is_whole(self, proved: Known) -> bool:
        """Whether some proved atoms are proved to be all that there are."""
        if not self.clues.left(proved):
            return True
        if self.clues.owed(proved) or self.reader.unexplained(proved.atoms):
            return False
        rest = Known(0, self.clues.everything & ~proved.atoms)
        return self.proved(rest) == rest

    def proves(self, atoms: int) -> bool:
        return self.proved(Known(atoms, 0)).atoms == atoms

    def short_argument(self, given: Known, claims: Known) -> Argument | None:
        """An argument by the plain techniques, if one is found that is short enough for a hint."""
        arguments = self._arguments(given, self._plain_inferences(given), claims)
        return min((each for each in arguments if each.is_short), key=_length, default=None)

    def argue(self, given: Known, claims: Known) -> Argument | None:
        """The easiest argument found for any one of the claims, starting from `given`."""
        inferences = self._plain_inferences(given)
        known = settled_by(inferences, given)
        if claims.shared_with(known) == NOTHING:
            claims = claims.without(known.squares)
            if claims == NOTHING or (claims := claims.shared_with(self.hopes)) == NOTHING:
                return None
            inferences += towards(self.clues, known, claims, self.hopes)
        arguments = islice(self._arguments(given, inferences, claims), _CLAIMS_COMPARED)
        return min(arguments, key=_length, default=None) or self._searched(given, claims)

    def proof(self, given: Known, claims: Known) -> tuple[Card, ...]:
        """The cards of one argument after another, for as many of the claims as can be proved."""
        cards: tuple[Card, ...] = ()
        while argument := self.argue(given, claims.without(given.squares)):
            cards, given = cards + argument.cards, given.plus(argument.settles)
        return cards

    def _plain_inferences(self, given: Known) -> list[Inference]:
        return list(reason_out(self.clues, given, reason(self.clues, PLAIN_GRADE, given)))

    def _arguments(
        self, given: Known, inferences: list[Inference], claims: Known
    ) -> Iterator[Argument]:
        """An argument for each claim that the inferences reach, in the order that they do."""
        for inference in inferences:
            for bit in bits_of(claims.shared_with(inference.settles).squares):
                yield self._argument(given, inferences, bit)

    def _argument(self, given: Known, inferences: list[Inference], bit: int) -> Argument:
        needed = cut_short(trimmed(self.clues, given, inferences, bit), bit)
        if needed[-1].technique is Technique.ROUTES and bit & needed[-1].settles.atoms:
            needed[-1] = needed[-1]._replace(settles=Known(needed[-1].settles.atoms, 0))
        settled = settled_by(needed)
        *before, last = cards_for(self.easel(given), needed)
        picture = replace(last.picture, focus=square_of(self.clues.grid, bit))
        cards = *before, replace(last, picture=picture)
        return Argument(settled.shared_with(Known(bit, bit)), cards, settled)

    def _searched(self, given: Known, claims: Known) -> Argument | None:
        """An argument by search, for a square that is certain though no technique reaches it."""
        for bit in islice(bits_of(claims.squares), _CLAIMS_COMPARED):
            square, claim = square_of(self.clues.grid, bit), claims.shared_with(Known(bit, bit))
            with suppress(OverBudget):
                if results := reason_for(self.evidence, square, bool(claim.atoms)):
                    return self._certificate(given, claim, results)
            if self.witnesses.census.exact:
                return self._certificate(given, claim, self.evidence.results)
        return None

    def _certificate(self, given: Known, claim: Known, results: tuple[Result, ...]) -> Argument:
        ports = sorted(port for each in results if isinstance(each, Ray) for port in each.ports)
        picture = replace(
            self.easel(given).picture(claim, tuple(ports)),
            zones=tuple(each.marbles for each in results if isinstance(each, Check)),
            focus=square_of(self.clues.grid, claim.squares),
        )
        statement = Statement.SEARCHED_ATOM if claim.atoms else Statement.SEARCHED_EMPTY
        return Argument(claim, (Card(statement, picture, count=len(results)),), claim)


def _length(argument: Argument) -> int:
    return sum(len(card.inner) or 1 for card in argument.cards)


def _order(result: Result) -> tuple[int, list[Square]]:
    return (min(result.ports), []) if isinstance(result, Ray) else (0, sorted(result.marbles))
