"""Arguments from one position. The census is taken only if the plain techniques fall short."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from itertools import islice

from msgspec.structs import replace

from game.engine.game import Check
from game.engine.molecule import Molecule
from game.engine.rays import Ray
from game.engine.shapes.shape import Square
from game.engine.worksheet import Marks
from game.solver.cards.card import Card, Picture, Statement
from game.solver.cards.easel import Easel
from game.solver.cards.steps import cards_for
from game.solver.counting.census import Census
from game.solver.deduction.clues import NOTHING, Clues, Known
from game.solver.deduction.inference import Inference, Rule
from game.solver.deduction.reasoning import PLAIN_GRADE, reason, reason_out
from game.solver.deduction.shortcuts import towards
from game.solver.deduction.trimming import cut_short, trimmed
from game.solver.evidence import Evidence
from game.solver.hints.answers import Argument
from game.solver.search import Budget, OverBudget, fitting, proof_budget, reason_for
from game.solver.table import bits_of, square_of, squares_of

_MARK_WORK = 4_000  # for proving all the marks, where the census is an estimate
_CLAIMS_COMPARED = 4
_ROUNDING = 1e-9


class Inquiry:
    """Finds the arguments that one position allows."""

    def __init__(self, evidence: Evidence) -> None:
        # A winning check is left out, since it gives the answer without a reason.
        told = (each for each in evidence.results if isinstance(each, Ray) or each.wrong)
        self.evidence = evidence._replace(results=tuple(sorted(told, key=_order)))
        self.clues = Clues(self.evidence)
        self.plain = _sum(NOTHING, self._plain_steps(NOTHING))
        """What the plain techniques settle."""
        self._census: Census | None = None

    @property
    def census(self) -> Census:
        self._census = self._census or Census.of(self.evidence)
        if self._census.exact and not self._census.size:
            raise ValueError("the results contradict each other: no molecule gives them all")
        return self._census

    @property
    def is_counted_to_one(self) -> bool:
        """Whether a census was needed, and left a single molecule."""
        return self._census is not None and self._census.exact and self._census.layouts == 1

    @cached_property
    def hopes(self) -> Known:
        """What no molecule in the census goes against. If it is exact, all of that is proved."""
        census = self.census
        layouts, atoms, empty = census.layouts, 0, 0
        slack = 0.5 if census.exact else layouts * _ROUNDING
        for index, holding in enumerate(census.layouts_with_atom().tolist()):
            atoms |= (holding >= layouts - slack) << index
            empty |= (holding == 0) << index
        return Known(atoms, empty)

    def as_masks(self, marks: Marks) -> Known:
        return Known(self.evidence.mask(marks.marbles), self.evidence.mask(marks.crosses))

    def proved(self, marked: Known) -> Known:
        """The marks that the results prove. No others are ever relied on."""
        proved, open_marks = marked.shared_with(self.plain), marked.without(self.plain.squares)
        if open_marks == NOTHING:
            return proved
        hoped = open_marks.shared_with(self.hopes)
        if self.census.exact:
            return proved.plus(hoped)
        budget = Budget(_MARK_WORK)
        with suppress(OverBudget):
            for bit in (*bits_of(hoped.atoms), *bits_of(hoped.empty)):
                claim = hoped.shared_with(Known(bit, bit))
                doubted = self.plain.plus(proved).plus(claim.opposite())
                if next(fitting(self.evidence, budget, *doubted), None) is None:
                    proved = proved.plus(claim)
        return proved

    def argue(self, given: Known, claims: Known) -> Argument | None:
        """The easiest argument found for any one of the claims, starting from `given`."""
        steps = self._plain_steps(given)
        known = _sum(given, steps)
        if claims.shared_with(known) == NOTHING:
            claims = claims.without(known.squares)
            if claims == NOTHING or (claims := claims.shared_with(self.hopes)) == NOTHING:
                return None
            steps += towards(self.clues, known, claims, self.hopes)
        reached = (
            bit for step in steps for bit in bits_of(claims.shared_with(step.settles).squares)
        )
        arguments = [self._argument(given, steps, bit) for bit in islice(reached, _CLAIMS_COMPARED)]
        if arguments:
            return min(arguments, key=lambda argument: len(argument.cards))
        return self._searched(given, claims)

    def example(self, assumed: Known) -> Molecule | None:
        """A molecule that fits and agrees with `assumed`, if one can be found."""
        with suppress(OverBudget):
            budget = proof_budget(self.evidence)
            return next(fitting(self.evidence, budget, *self.plain.plus(assumed)), None)
        atoms, empty = (squares_of(self.clues.grid, mask) for mask in assumed)
        drawn = self.census.examples()
        return next(
            (each for each in drawn if atoms <= each.atoms and not empty & each.atoms), None
        )

    def _plain_steps(self, given: Known) -> list[Inference]:
        return list(reason_out(self.clues, given, reason(self.clues, PLAIN_GRADE, given)))

    def _argument(self, given: Known, steps: list[Inference], bit: int) -> Argument:
        needed = cut_short(trimmed(self.clues, given, steps, bit), bit)
        if needed[-1].rule is Rule.ROUTES and bit & needed[-1].settles.atoms:
            needed[-1] = needed[-1]._replace(settles=Known(needed[-1].settles.atoms, 0))
        grid, settled = self.clues.grid, _sum(NOTHING, needed)
        *before, last = cards_for(Easel(self.clues, given), needed)
        cards = (*before, replace(last, picture=replace(last.picture, focus=square_of(grid, bit))))
        atoms, empty = (squares_of(grid, mask) for mask in settled)
        return Argument(square_of(grid, bit), bool(bit & settled.atoms), cards, atoms, empty)

    def _searched(self, given: Known, claims: Known) -> Argument | None:
        """An argument by search, for a square that is certain though no technique reaches it."""
        for bit in islice(bits_of(claims.squares), _CLAIMS_COMPARED):
            square, holds_atom = square_of(self.clues.grid, bit), bool(bit & claims.atoms)
            with suppress(OverBudget):
                if results := reason_for(self.evidence, square, holds_atom):
                    return self._certificate(given, square, holds_atom, results)
            if self.census.exact:
                return self._certificate(given, square, holds_atom, self.evidence.results)
        return None

    def _certificate(
        self, given: Known, square: Square, holds_atom: bool, results: tuple[Ray | Check, ...]
    ) -> Argument:
        claim, nothing = frozenset({square}), frozenset[Square]()
        atoms, empty = (claim, nothing) if holds_atom else (nothing, claim)
        picture = Picture(
            known_atoms=squares_of(self.clues.grid, given.atoms),
            atoms=atoms,
            empty=empty,
            zones=tuple(each.marbles for each in results if isinstance(each, Check)),
            ports=tuple(sorted(p for each in results if isinstance(each, Ray) for p in each.ports)),
            focus=square,
        )
        statement = Statement.SEARCHED_ATOM if holds_atom else Statement.SEARCHED_EMPTY
        card = Card(statement, picture, count=len(results))
        return Argument(square, holds_atom, (card,), atoms, empty)


def _sum(known: Known, steps: Iterable[Inference]) -> Known:
    for step in steps:
        known = known.plus(step.settles)
    return known


def _order(result: Ray | Check) -> tuple[int, list[Square]]:
    return (min(result.ports), []) if isinstance(result, Ray) else (0, sorted(result.marbles))
