"""Witnesses: molecules that fit the evidence, each of which shows that something can be so."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

from game.engine.game import Check
from game.solver.deduction.clues import NOTHING, Known
from game.solver.evidence import Evidence
from game.solver.ray_table import squares_of
from game.solver.search import OverBudget, fitting, proof_budget

if TYPE_CHECKING:
    from game.solver.counting.census import Census


class Witnesses:
    """Finds molecules that fit, as masks of atoms. It takes a census only if it has to."""

    def __init__(self, evidence: Evidence, settled: Known = NOTHING) -> None:
        """`settled` is what has been proved already. It only saves work."""
        self._evidence, self._settled = evidence, settled
        self._found: list[int] = []
        self._has_found_all = False

    @cached_property
    def census(self) -> "Census":
        from game.solver.counting.census import Census  # it loads numpy

        census = Census.of(self._evidence)
        if census.exact and not census.size:
            raise ValueError("the results contradict each other: no molecule gives them all")
        return census

    @cached_property
    def sample(self) -> Counter[int]:
        """Witnesses drawn at random, and how often each was drawn."""
        sample = Counter(self.census.sample_masks())
        self._found += sample
        self._has_found_all = self.census.exact and len(sample) == self.census.layouts
        return sample

    def share(self, assumed: Known) -> float:
        """Roughly what share of all the witnesses agrees with `assumed`. 0 if that is unknown."""
        agreeing = sum(times for atoms, times in self.sample.items() if assumed.holds_in(atoms))
        return agreeing / self.sample.total() if self.census.known and agreeing else 0

    def find(self, assumed: Known = NOTHING, links: Sequence[int] = ()) -> int | None:
        """A witness that agrees with `assumed` and has an atom in each link. None if none does.

        Raises OverBudget if there is no telling.
        """
        for atoms in self._found:
            if assumed.holds_in(atoms) and all(link & atoms for link in links):
                return atoms
        if self._has_found_all:
            return None
        evidence, known = self._evidence, self._settled.plus(assumed)
        try:
            molecule = next(fitting(evidence, proof_budget(evidence), *known, links), None)
        except OverBudget:
            if links:
                raise
            return self._from_the_census(assumed)
        if molecule is None:
            return None
        self._found.append(evidence.mask(molecule.atoms))
        return self._found[-1]

    def rule_out(self, assumed: Known, links: Sequence[int] = ()) -> bool:
        """Whether it is proved that no witness agrees."""
        with suppress(OverBudget):
            return self.find(assumed, links) is None
        return False

    def allow(self, assumed: Known) -> bool:
        """Whether it is proved that one does."""
        with suppress(OverBudget):
            return self.find(assumed) is not None
        return False

    def _from_the_census(self, assumed: Known) -> int | None:
        if drawn := next(filter(assumed.holds_in, self.sample), None):
            return drawn
        if not self.census.exact:
            raise OverBudget
        atoms, empty = (squares_of(self._evidence.grid, mask) for mask in assumed)
        agreeing = self.census.after(Check(atoms, len(atoms)), Check(empty, 0))
        if not (agreeing.size or agreeing.exact):
            raise OverBudget
        found = agreeing.sample_masks()[:1]
        self._found += found
        return found[0] if found else None
