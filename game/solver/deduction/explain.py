"""The public face of the explainer."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import reduce
from itertools import islice
from math import inf

from game.engine.atom_counts import AtomCount
from game.engine.rays import Ray
from game.engine.shapes.shape import Shape, Square
from game.solver.deduction.clues import Clues, Known
from game.solver.deduction.inference import Inference, Technique
from game.solver.deduction.reasoning import reason
from game.solver.evidence import Evidence, valid_evidence
from game.solver.ray_table import squares_of
from game.solver.search import Budget, OverBudget, fitting

_SEARCH_WORK = 20_000
_WITNESSES = 8

_TECHNIQUES = {
    Technique.DOORSTEP: "follow",
    Technique.SIGHTING: "follow",
    Technique.FOLLOW: "follow",
    Technique.ROUTES: "routes",
    Technique.CHECK: "counting",
    Technique.ZONES: "counting",
    Technique.LEFTOVERS: "counting",
    Technique.WHAT_IF: "what if",
}


@dataclass(frozen=True)
class Deduction:
    """One inference of an explanation: a technique, and the squares that it settles."""

    technique: str
    rays: tuple[Ray, ...]
    """The results that it rests on, besides the count and the earlier inferences."""
    atoms: frozenset[Square]
    empty: frozenset[Square]
    chain: tuple["Deduction", ...] = ()
    """What would follow from a what-if's supposition, before a result breaks."""


def explain(grid: Shape, atom_count: AtomCount, rays: Iterable[Ray]) -> Iterator[Deduction]:
    """Steps that a person can follow, until every atom is found or no technique applies."""
    evidence = valid_evidence(grid, atom_count, rays)
    hopes = _hopes(evidence)
    return (_public(grid, inference) for inference in reason(Clues(evidence), hopes=hopes))


def _public(grid: Shape, inference: Inference) -> Deduction:
    return Deduction(
        _TECHNIQUES[inference.technique],
        tuple(result for result in inference.results if isinstance(result, Ray)),
        squares_of(grid, inference.settles.atoms),
        squares_of(grid, inference.settles.empty),
        tuple(_public(grid, inner) for inner in inference.chain[:-1]),
    )


def _hopes(evidence: Evidence) -> Known | None:
    """What a few molecules that fit agree on. Raises ValueError if none fits."""
    ends: dict[int, Ray] = {}
    for ray in evidence.rays:
        for port in ray.ports:
            if ends.setdefault(port, ray).seen_from(port) != ray.seen_from(port):
                raise ValueError(f"the rays contradict each other at {port}: {ends[port]}, {ray}")

    masks, everything = [], (1 << evidence.grid.area) - 1
    is_complete = False
    with suppress(OverBudget):
        budget = Budget(inf if evidence.is_small else _SEARCH_WORK)
        for molecule in islice(fitting(evidence, budget), _WITNESSES):
            masks.append(evidence.mask(molecule.atoms))
        is_complete = True
    if masks:
        return reduce(Known.shared_with, (Known(mask, everything & ~mask) for mask in masks))
    if is_complete or _census_is_empty(evidence):
        raise evidence.contradiction()
    return None


def _census_is_empty(evidence: Evidence) -> bool:
    # It copes with crowded boards far better than the search does, but it loads numpy.
    from game.solver.counting.census import Census

    census = Census.of(evidence)
    return census.exact and not census.size
