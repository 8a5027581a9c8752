"""The molecules that fit some evidence: how many, where their atoms are, what each port says."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from math import inf

import numpy as np

from game.engine.molecule import Molecule
from game.engine.rays import Ray
from game.engine.state import Check, Result
from game.solver.cases import Array, Cases, Layers, Sampler, Splitter, splitter_for
from game.solver.evidence import Evidence
from game.solver.runs import result_of
from game.solver.search import Budget, OverBudget, fitting

# The work that one census may do where it need not be exact.
_CASE_CAP = 60_000  # new cases in each layer, for each ray
_SCOUT_CASES, _SCOUT_CAP = 12, 2_500  # the same for the trial that picks the next ray
_SEARCH_WORK = 15_000
_LISTABLE = 3_000
_SAMPLES = 3_000

_ROWS_AT_ONCE = 30_000  # bounds the memory of an exact census


@dataclass(frozen=True)
class Census:
    evidence: Evidence
    layers: Layers
    exact: bool

    @staticmethod
    def of(evidence: Evidence) -> "Census":
        splitter = splitter_for(evidence.grid, evidence.atom_count)
        if evidence.has_a_port_with_two_results:
            return Census(evidence, splitter.no_cases(), exact=True)
        layers = splitter.every_molecule(empty=evidence.doorsteps())
        census = Census(evidence._replace(results=()), layers, exact=True)
        rays = evidence.rays
        checks = [result for result in evidence.results if isinstance(result, Check)]
        while rays or checks:
            narrowed = census._narrowed(rays.pop(census._easiest(rays)) if rays else checks.pop())
            if not (narrowed.exact or narrowed.size):
                # The sample has died out. The cases before it are the best guess there is.
                return Census(evidence, census.layers, exact=False)._listed_if_few(layouts=0)
            census = narrowed
        census = Census(evidence, census.layers, census.exact)
        return census if census.exact else census._listed_if_few(census.layouts)

    def after(self, result: Result) -> "Census":
        if self.exact and (narrowed := self._narrowed(result)).exact:
            return narrowed
        return Census.of(self.evidence.plus(result))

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
                return self._tally(self.layers, ports, _Refuser(cap)), self.exact
        return self._tally(self._sample(), ports, Sampler(inf)), False

    def answers(self, ports: Sequence[int]) -> Array:
        """Each molecule's result (columns) at each port (rows). For a small, exact census."""
        layers, splitter = self.layers, self._splitter
        open_squares = np.zeros(self.evidence.grid.area, bool)
        for layer in layers[:-1]:
            open_squares |= splitter.unknown_squares(layer).any(axis=0)
        for square in np.flatnonzero(open_squares):
            layers = splitter.settle(layers, int(square))
        whole = splitter.listed(layers[-1].atoms)
        *_, (_, _, results) = splitter.follow(whole, ports, Sampler(inf))
        return results.reshape(len(ports), -1)

    @property
    def _splitter(self) -> Splitter:
        return splitter_for(self.evidence.grid, self.evidence.atom_count)

    @property
    def _cap(self) -> float:
        return inf if self.evidence.is_small else _CASE_CAP

    def _narrowed(self, result: Result) -> "Census":
        sampler = Sampler(self._cap, seed=len(self.evidence.results))
        splitter, layers = self._splitter, self.layers
        if isinstance(result, Ray):
            followed = splitter.follow(layers, [result.entry], sampler)
            fits = [(cases, results == result_of(result)) for cases, _, results in followed]
        else:
            marbles = sorted(map(self.evidence.grid.index, result.marbles))
            for square in marbles:
                layers = [_thinned(layer, sampler) for layer in splitter.settle(layers, square)]
            fits = [
                (cases, np.isin(cases.atoms, marbles).sum(0) == result.right) for cases in layers
            ]
        kept = [cases.take(np.flatnonzero(fit)) for cases, fit in fits]
        kept = [
            _thinned(cases.take(np.flatnonzero(splitter.weights(cases))), sampler) for cases in kept
        ]
        return Census(self.evidence.plus(result), kept, self.exact and not sampler.has_dropped)

    def _easiest(self, rays: list[Ray]) -> int:
        """The index of the ray that seems to leave the fewest cases, by a trial on a few."""
        if self.evidence.is_small or len(rays) == 1:
            return min(range(len(rays)), key=lambda n: (rays[n].is_absorbed, rays[n].is_reflected))
        few = [_thinned(layer, Sampler(_SCOUT_CASES)) for layer in self.layers]
        wanted = np.array([result_of(ray) for ray in rays])
        remaining = np.zeros(len(rays))
        ports = [ray.entry for ray in rays]
        for cases, shot, results in self._splitter.follow(few, ports, Sampler(_SCOUT_CAP)):
            remaining += np.bincount(shot, cases.scale * (results == wanted[shot]), len(rays))
        return int(remaining.argmin())

    def _listed_if_few(self, layouts: float) -> "Census":
        """Trade a small estimate for a list of the molecules, if the search can finish one."""
        if layouts > _LISTABLE:
            return self
        found: list[Molecule] = []
        complete = False
        with suppress(OverBudget):
            for molecule in fitting(self.evidence, Budget(_SEARCH_WORK)):
                found.append(molecule)
                if len(found) > _LISTABLE:
                    break
            else:
                complete = True
        if not complete and len(found) <= layouts:
            return self if layouts else self._rescaled(1 / self.layouts)
        atoms = np.array([sorted(map(each.grid.index, each.atoms)) for each in found])
        layers = self._splitter.listed(atoms.reshape(-1, self.evidence.atom_count).T)
        return Census(self.evidence, layers, complete)

    def _rescaled(self, factor: float) -> "Census":
        layers = [layer._replace(scale=layer.scale * factor) for layer in self.layers]
        return Census(self.evidence, layers, exact=False)

    def _tally(self, layers: Layers, ports: Sequence[int], sampler: Sampler) -> Array:
        kinds = len(self.evidence.grid.ports) + 1
        totals = np.zeros((len(ports), kinds))
        size = sum(layer.size for layer in layers)
        at_once = len(ports) if sampler.cap < inf else _ROWS_AT_ONCE // (size + 1) + 1
        for first in range(0, len(ports), at_once):
            batch = totals[first : first + at_once]
            followed = self._splitter.follow(layers, ports[first : first + at_once], sampler)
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
        drawn = []
        for layer in self.layers:
            expected = np.cumsum(splitter.weights(layer)) * (_SAMPLES / layouts) + chance.random()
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


class _Refuser(Sampler):
    """For work that is only worth doing exactly."""

    def thin(self, weights: Array, costs: Array | int = 1) -> tuple[Array, Array]:
        raise OverBudget


def _thinned(cases: Cases, sampler: Sampler) -> Cases:
    if cases.size <= sampler.cap:
        return cases
    kept, scale = sampler.thin(cases.scale)
    return cases.take(kept)._replace(scale=scale)
