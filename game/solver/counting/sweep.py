"""Find the cases that fit all the results at once, by growing every draft an atom at a time.

A layer of drafts that is too wide is thinned at random and reweighted. Whatever comes out thus
fits every result, and the totals have no bias. How far they can be trusted is measured too.
"""

from contextlib import suppress
from math import inf
from typing import NamedTuple

import numpy as np

from game.engine.atom_counts import most
from game.solver.counting.arrays import Array
from game.solver.counting.cases import Cases, Layers, splitter_of
from game.solver.counting.drafts import Drafter, Drafts
from game.solver.counting.effort import Effort
from game.solver.evidence import Evidence
from game.solver.search import Budget, OverBudget

_WIDENING = 4
_MOST_DRAFTS = 750_000  # bounds memory; a draft grows into one for each square at most
_AT_ONCE = 1_000  # drafts whose tables fit in the processor's cache

# How much less likely a draft is to come good, as a logarithm, for each thing left to explain.
# These steer the thinning. Poor values would cost support, but could not bias the totals.
_ABSORPTION, _REFLECTION, _DEFLECTION, _MARBLE = 1.2, 4.0, 5.0, 1.4


class Swept(NamedTuple):
    """The cases that a sweep found, and how far they can be trusted."""

    layers: Layers
    exact: bool
    support: float
    """How many independent draws the cases are worth. Infinite if they are exact."""
    full_work: float
    """About how many drafts a sweep would grow if it dropped none."""


def best_sweep(evidence: Evidence, effort: Effort) -> Swept:
    """Sweep, then again more widely while the support is poor or an exact sweep is cheap."""
    width = min(effort.width, _MOST_DRAFTS // evidence.grid.area)
    swept = sweep(evidence, width, Budget(inf))  # the width already limits the work
    with suppress(OverBudget):
        while (wider := _next_width(swept, width, most(evidence.atom_count), effort)) > width:
            swept, width = sweep(evidence, wider, effort.spare), wider
    return swept


def _next_width(swept: Swept, width: int, layer_count: int, effort: Effort) -> int:
    """The width of the next sweep, or 0 if none is called for or can be afforded."""
    is_poor, spare = swept.support < effort.support, int(effort.spare.work)
    if not swept.exact and swept.full_work <= min(spare / 3, inf if is_poor else effort.listing):
        # Wide enough to be exact, since no layer holds half of the work. If the forecast of the
        # work was too low, this width still leaves some for the positions to come.
        return spare // 6
    if is_poor and _WIDENING * width * layer_count <= spare - effort.reserve:
        return _WIDENING * width
    return 0


def sweep(evidence: Evidence, width: int, budget: Budget) -> Swept:
    """Grow about `width` drafts in each layer at most. The evidence must hold a result."""
    splitter, drafter = splitter_of(evidence), Drafter(evidence)
    chance = np.random.default_rng(width)
    layers, exact, full_work = splitter.no_cases(), True, 0.0
    # A family is the drafts that descend from one survivor of a thinning. Family 0 risked none.
    drafts, family = drafter.first(), np.zeros(1, np.intp)
    families, last_family = [], 0

    for placed in range(most(evidence.atom_count)):
        full_work += drafts.cases.scale.sum()
        if drafts.cases.size > width:
            odds = _odds_of_staying(_promise(evidence, drafter, drafts), width)
            draws = (odds.cumsum() + chance.random()).astype(np.intp)
            kept = np.flatnonzero(np.diff(draws, prepend=0))
            drafts, family, odds = drafts.take(kept), family[kept], odds[kept]
            drafts.cases.scale[:] /= odds
            founders = np.flatnonzero((family == 0) & (odds < 1))
            family[founders] = last_family + 1 + np.arange(len(founders))
            last_family, exact = last_family + len(founders), False
        budget.spend(drafts.cases.size)

        grown, grown_families = [], []
        for rows in np.array_split(np.arange(len(family)), len(family) // _AT_ONCE + 1):
            growth = drafter.grow(drafts.take(rows))
            layers[placed] = layers[placed].joined(growth.finished)
            families.append(family[rows[growth.finished_from]])
            grown.append(growth.grown)
            grown_families.append(family[rows[growth.grown_from]])
            if sum(map(len, grown_families)) > _MOST_DRAFTS:
                raise OverBudget
        cases, unexplained = zip(*grown, strict=True)
        drafts = Drafts(Cases.joined(*cases), np.hstack(unexplained))
        family = np.concatenate(grown_families)

    fit = np.flatnonzero(~(drafts.unexplained.any(0) | drafter.missing(drafts.cases).any(0)))
    layers[-1] = drafts.cases.take(fit)
    weights = np.concatenate([splitter.weights(layer) for layer in layers])
    support = inf if exact else _support(weights, np.concatenate((*families, family[fit])))
    return Swept([splitter.possible(layer) for layer in layers], exact, support, full_work)


def _promise(evidence: Evidence, drafter: Drafter, drafts: Drafts) -> Array:
    """A guess, up to a common factor, at how many molecules each draft will lead to."""
    splitter = splitter_of(evidence)
    doubts = np.array(
        [
            _ABSORPTION if ray.is_absorbed else _REFLECTION if ray.is_reflected else _DEFLECTION
            for ray in evidence.rays
        ]
    )
    doubt = np.einsum("r,rd->d", doubts, drafts.unexplained)
    doubt += _MARBLE * np.abs(drafter.missing(drafts.cases)).sum(0)
    # The more atoms are left, the less it matters what is unexplained so far.
    doubt /= np.sqrt(most(evidence.atom_count) - len(drafts.cases.atoms))
    promise: Array = (splitter.weights(drafts.cases) + 1) * np.exp(doubt.min() - doubt)
    return promise


def _odds_of_staying(promise: Array, width: int) -> Array:
    """Odds that follow the promise, but are at most 1, and add up to about `width`."""
    odds: Array = promise * (width / promise.sum())
    for _ in range(6):  # odds above 1 waste some of the width, which the others can use
        is_sure = odds >= 1
        odds = np.minimum(odds * (max(width - is_sure.sum(), 1) / odds[~is_sure].sum()), 1)
        odds[is_sure] = 1
    return odds


def _support(weights: Array, families: Array) -> float:
    """How many independent draws the cases are worth. A family, however large, counts as one."""
    spread = (np.bincount(families, weights)[1:] ** 2).sum()
    draws = weights.sum() ** 2 / spread if spread else inf
    return float(min(draws, np.count_nonzero(weights)))
