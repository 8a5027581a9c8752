"""All the molecules that fit some evidence, in a count for each atom count that is possible.

Each count is equally likely to be dealt, so a molecule of fewer atoms weighs more.
"""

from collections.abc import Iterator, Sequence
from math import ceil, comb

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from game.engine.atom_counts import most
from game.engine.game import Result
from game.engine.molecule import Molecule
from game.engine.paths import Path
from game.solver.counting.arrays import Array
from game.solver.counting.effort import Effort
from game.solver.counting.one_count import OneCount
from game.solver.evidence import Evidence
from game.solver.ray_table import squares_of
from game.solver.search import Budget


class Census(Struct, frozen=True):
    """The molecules that fit the evidence. Each one in it fits, but some may be missing."""

    evidence: Evidence
    by_count: tuple[OneCount, ...]
    """Those that may hold a molecule."""

    @staticmethod
    def of(evidence: Evidence, effort: Effort | None = None) -> "Census":
        effort = effort or Effort.for_a_position()
        by_count = (OneCount.of(evidence._replace(atom_count=n), effort) for n in evidence.counts)
        return Census(evidence, tuple(filter(_may_hold_any, by_count)))

    def after(self, *results: Result, paths: tuple[Path, ...] = ()) -> "Census":
        evidence = self.evidence._replace(paths=self.evidence.paths + paths).plus(*results)
        possible = (each for each in self.by_count if each.evidence.atom_count in evidence.counts)
        by_count = (each.after(*results, paths=paths) for each in possible)
        return Census(evidence, tuple(filter(_may_hold_any, by_count)))

    def with_spare(self, spare: Budget) -> "Census":
        """The same census, with a new allowance for wider sweeps."""
        by_count = (
            replace(each, effort=each.effort._replace(spare=spare)) for each in self.by_count
        )
        return Census(self.evidence, tuple(by_count))

    @property
    def exact(self) -> bool:
        return all(each.exact for each in self.by_count)

    @property
    def known(self) -> bool:
        """Whether the molecules in it are enough to stand for the rest."""
        return all(each.known for each in self.by_count)

    @property
    def only_stratum(self) -> OneCount | None:
        return self.by_count[0] if len(self.by_count) == 1 else None

    @property
    def size(self) -> int:
        """The number of cases."""
        return sum(each.size for each in self.by_count)

    @property
    def layouts(self) -> float:
        return sum(each.layouts for each in self.by_count)

    @property
    def weight(self) -> float:
        """The molecules' weights together. If the count is known, each weighs 1."""
        return sum(each.layouts * weight for each, weight in self._weighed())

    def layouts_with_atom(self) -> Array:
        """For each square in row order, how many of the molecules have an atom there."""
        none = np.zeros(self.evidence.grid.area)
        return sum((each.layouts_with_atom() for each in self.by_count), none)

    def odds(self) -> Array:
        """For each square in row order, its chance of an atom."""
        weights = [each.layouts_with_atom() * weight for each, weight in self._weighed()]
        odds: Array = np.sum(weights, axis=0) / self.weight
        return odds

    def outcomes(self, ports: Sequence[int]) -> tuple[Array, bool]:
        """The weight of each result (columns) at each port (rows), and whether that is exact."""
        found = [(*each.outcomes(ports), weight) for each, weight in self._weighed()]
        weights = np.sum([counts * weight for counts, _, weight in found], axis=0)
        return weights, self.exact and all(exact for _, exact, _ in found)

    def sample_masks(self) -> list[int]:
        """The atoms of molecules that fit, drawn at random by weight, so some may repeat."""
        sample, total = [], self.weight
        for one_count, weight in self._weighed():
            drawn = one_count.sample_masks()
            wanted = ceil(len(drawn) * (one_count.layouts * weight / total))
            sample += [drawn[nth * len(drawn) // wanted] for nth in range(wanted)]
        return sample

    def examples(self) -> Iterator[Molecule]:
        grid = self.evidence.grid
        return (Molecule(grid, squares_of(grid, atoms)) for atoms in self.sample_masks())

    def _weighed(self) -> Iterator[tuple[OneCount, float]]:
        """Each count that has a molecule, and what one of them weighs."""
        area = self.evidence.grid.area
        fullest = comb(area, most(self.evidence.atom_count))
        for each in self.by_count:
            if each.size:
                yield each, fullest / comb(area, most(each.evidence.atom_count))


def _may_hold_any(one_count: OneCount) -> bool:
    return one_count.size > 0 or not one_count.exact
