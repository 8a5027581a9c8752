"""The molecules of one atom count that fit: how many, where their atoms are, what ports say."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from math import inf

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from game.engine.game import Result
from game.engine.paths import Path
from game.engine.rays import Ray
from game.solver.counting.arrays import Array
from game.solver.counting.cases import Cases, Layers, Splitter, splitter_of
from game.solver.counting.effort import Effort
from game.solver.counting.sweep import best_sweep
from game.solver.evidence import Evidence
from game.solver.ray_table import result_of
from game.solver.search import OverBudget
from game.solver.seen_paths import Quota

_ROWS_AT_ONCE = 30_000  # bounds the memory of an exact census


class OneCount(Struct, frozen=True):
    """Molecules of one count that fit, as cases. Each case fits, but some may be missing."""

    evidence: Evidence
    """Its count is known."""
    layers: Layers
    effort: Effort
    exact: bool = True
    known: bool = True
    """Whether the cases are enough to stand for the rest."""

    @staticmethod
    def of(evidence: Evidence, effort: Effort) -> "OneCount":
        splitter = splitter_of(evidence)
        if evidence.has_a_port_with_two_results:
            return OneCount(evidence, splitter.no_cases(), effort)
        layers = splitter.every_molecule(empty=evidence.cleared())
        return OneCount(evidence._replace(results=()), layers, effort).after(*evidence.results)

    def after(self, *results: Result, paths: tuple[Path, ...] = ()) -> "OneCount":
        seen = self.evidence._replace(paths=self.evidence.paths + paths)
        evidence = seen.plus(*results)
        if self.exact:
            with suppress(OverBudget):
                one_count = replace(self, evidence=seen)
                for result in sorted(results, key=_vagueness):
                    one_count = one_count._narrowed(result)
                return replace(one_count, evidence=evidence)
        swept = best_sweep(evidence, self.effort)
        known = swept.support >= self.effort.support
        return OneCount(evidence, swept.layers, self.effort, swept.exact, known)

    @property
    def size(self) -> int:
        """The number of cases."""
        return sum(layer.size for layer in self.layers)

    @property
    def layouts(self) -> float:
        return float(sum(self._splitter.weights(layer).sum() for layer in self.layers))

    def layouts_with_atom(self) -> Array:
        """For each square in row order, how many of the molecules have an atom there."""
        area, splitter = self.evidence.grid.area, self._splitter
        totals = np.zeros(area)
        for layer in self.layers:
            weights = splitter.weights(layer)
            for atoms in layer.atoms:
                totals += np.bincount(atoms, weights, area)
            if layer.known.size:
                unknown = splitter.unknown_squares(layer)
                left = splitter.atom_count - len(layer.atoms)
                share = weights * left / np.maximum(unknown.sum(axis=1), 1)
                totals += np.einsum("c,cs->s", share, unknown)
        return totals

    def outcomes(self, ports: Sequence[int]) -> tuple[Array, bool]:
        """How many molecules give each result (columns) at each port (rows), and if exactly."""
        cap = self._cap * 4
        if self.size * len(ports) <= cap:
            with suppress(OverBudget):
                return self._count_results(self.layers, ports, cap), self.exact
        return self._count_results(self._sample(), ports, inf), False

    def answers(self, ports: Sequence[int]) -> Array:
        """Each molecule's result (columns) at each port (rows). For a small, exact count."""
        layers, splitter = self.layers, self._splitter
        open_squares = np.zeros(self.evidence.grid.area, bool)
        for layer in layers[:-1]:
            open_squares |= splitter.unknown_squares(layer).any(axis=0)
        for square in np.flatnonzero(open_squares):
            layers = splitter.settle(layers, int(square))
        whole = splitter.listed(layers[-1].atoms)
        *_, (_, _, results) = splitter.follow(whole, ports)
        return results.reshape(len(ports), -1)

    def sample_masks(self) -> list[int]:
        """The atoms of molecules that fit, drawn at random, so some may repeat."""
        drawn = self._sample()[-1].atoms.T.tolist() if self.size else []
        return [sum(1 << index for index in atoms) for atoms in drawn]

    @property
    def _splitter(self) -> Splitter:
        return splitter_of(self.evidence)

    @property
    def _cap(self) -> float:
        return inf if self.evidence.is_small else self.effort.cases

    def _narrowed(self, result: Result) -> "OneCount":
        """The count after one more result. Raises OverBudget if that takes too many cases."""
        layers = self.layers
        for quota in sorted(self.evidence.quotas([result]), key=lambda quota: quota.most):
            layers = self._meeting(layers, quota)
        if isinstance(result, Ray):
            followed = self._splitter.follow(layers, [result.entry], self._cap)
            layers = self._kept((cases, ends == result_of(result)) for cases, _, ends in followed)
        return replace(self, evidence=self.evidence.plus(result), layers=layers)

    def _meeting(self, layers: Layers, quota: Quota) -> Layers:
        splitter = self._splitter
        if not quota.most:
            layers = splitter.clear(layers, self.evidence.mask(quota.squares))
            return [splitter.possible(layer) for layer in layers]
        squares = sorted(map(self.evidence.grid.index, quota.squares))
        for square in squares:
            layers = self._within_cap(splitter.settle(layers, square))
        counts = ((cases, np.isin(cases.atoms, squares).sum(0)) for cases in layers)
        return self._kept((cases, (n >= quota.least) & (n <= quota.most)) for cases, n in counts)

    def _kept(self, fits: Iterable[tuple[Cases, Array]]) -> Layers:
        possible = self._splitter.possible
        return self._within_cap([possible(cases.take(np.flatnonzero(fit))) for cases, fit in fits])

    def _within_cap(self, layers: Layers) -> Layers:
        if any(layer.size > self._cap for layer in layers):
            raise OverBudget
        return layers

    def _count_results(self, layers: Layers, ports: Sequence[int], cap: float) -> Array:
        kinds = len(self.evidence.grid.ports) + 1
        totals = np.zeros((len(ports), kinds))
        size = sum(layer.size for layer in layers)
        at_once = len(ports) if cap < inf else _ROWS_AT_ONCE // (size + 1) + 1
        for first in range(0, len(ports), at_once):
            batch = totals[first : first + at_once]
            followed = self._splitter.follow(layers, ports[first : first + at_once], cap)
            for cases, shot, results in followed:
                counts = np.bincount(
                    shot * kinds + results, self._splitter.weights(cases), batch.size
                )
                batch += counts.reshape(batch.shape)
        return totals

    def _sample(self) -> Layers:
        """Whole molecules, drawn from the cases in proportion to their weights."""
        splitter, layouts = self._splitter, self.layouts
        chance = np.random.default_rng(0)
        share, drawn = self.effort.samples / layouts, []
        for layer in self.layers:
            expected = np.cumsum(splitter.weights(layer)) * share + chance.random()
            copies = np.diff(expected.astype(np.intp), prepend=0)
            cases = layer.take(np.arange(layer.size).repeat(copies))
            atoms = cases.atoms
            if left := splitter.atom_count - len(atoms):
                unknown = splitter.unknown_squares(cases)
                order = chance.random(unknown.shape, np.float32) - unknown
                atoms = np.vstack((atoms, order.argpartition(left - 1)[:, :left].T))
            drawn.append(atoms)
        whole = np.hstack(drawn)
        return splitter.listed(whole, layouts / whole.shape[1])


def _vagueness(result: Result) -> tuple[bool, bool, bool]:
    """A sort key: deflections first, since they leave the fewest cases, and checks last."""
    if isinstance(result, Ray):
        return False, result.is_absorbed, result.is_reflected
    return True, False, False
