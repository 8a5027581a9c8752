"""Fair deals, and the twins that would make a molecule unfair."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from math import ceil, inf
from random import Random

from game.engine.arguments import whole_number
from game.engine.atom_counts import AtomCount, any_of, counts_in
from game.engine.chance import MAX_SEED, draw, fresh_seed
from game.engine.molecule import Molecule
from game.engine.shapes.shape import Shape, valid_grid
from game.engine.shapes.sizes import is_large
from game.solver.deduction.reasoning import PLAIN_GRADE
from game.solver.evidence import Evidence
from game.solver.growing import grown, head_start
from game.solver.search import Budget, OverBudget, fitting

_WORK_A_DRAW = 100
_QUICK_DEAL_WORK = 300
TWIN_WORK = 100_000
_ATOMS_A_STEP = 20  # a twin of so many takes about as long to make as a step of the search


def twins(molecule: Molecule, atom_count: AtomCount | None = None) -> Iterator[Molecule]:
    """The other molecules that no ray tells from this one: of its own count, unless given one.

    The iterator raises ValueError once it has used up `TWIN_WORK`.
    """
    if not isinstance(molecule, Molecule):
        raise ValueError(f"expected a Molecule, not {molecule!r}")
    if atom_count is not None:
        atom_count = molecule.grid.valid_atom_count(atom_count)
    return _twins_up_to_the_limit(molecule, atom_count)


def _twins_up_to_the_limit(molecule: Molecule, atom_count: AtomCount | None) -> Iterator[Molecule]:
    budget = Budget(TWIN_WORK)
    try:
        for twin in twins_within(molecule, budget, atom_count):
            # Where no ray looks, the search places atoms in countless ways without taking a step.
            budget.spend(ceil(len(twin.atoms) / _ATOMS_A_STEP))
            yield twin
    except OverBudget:
        raise ValueError(
            f"the search for twins of {len(molecule.atoms)} atoms on {molecule.grid} reached its "
            f"limit of {TWIN_WORK:,} steps, so there may be more than it has given"
        ) from None


def twins_within(
    molecule: Molecule,
    budget: Budget,
    atom_count: AtomCount | None = None,
    jammed: frozenset[int] = frozenset(),
) -> Iterator[Molecule]:
    """The molecules that no port tells from this one, leaving aside those that are `jammed`."""
    every = Evidence.complete_for(molecule, atom_count)
    evidence = every._replace(results=tuple(r for r in every.rays if not jammed >= {*r.ports}))
    others = fitting(evidence, budget, *head_start(evidence))
    return (other for other in others if other != molecule)


def deal(grid: Shape, atom_count: AtomCount = 4, seed: int | None = None) -> Molecule:
    """A molecule that is proved to have no twin. A seed gives the same one everywhere."""
    atom_count = valid_grid(grid).valid_atom_count(atom_count)
    if seed is None:
        seed = fresh_seed()
    whole_number(seed, "the seed", 0, MAX_SEED)
    return deal_from(grid, atom_count, str(seed))


def daily_key(day: date) -> str:
    """The key that deals a day's molecule. It is no number, so no seed can deal it early."""
    return f"daily {day.isoformat()}"


def deal_from(
    grid: Shape,
    atom_count: AtomCount,
    key: str,
    jammed: frozenset[int] = frozenset(),
    work: float = inf,
) -> Molecule:
    """Pick the count, and draw until a molecule is proved fair, so all fair ones are as likely.

    On a large grid it is grown instead. Raises OverBudget if `work` runs out. The amount never
    changes which molecule is dealt.
    """
    chance, budget = Random(key), Budget(work)
    count = any_of(atom_count, chance)
    while True:
        budget.spend(_WORK_A_DRAW)
        if is_large(grid):
            if molecule := grown(grid, count, atom_count, PLAIN_GRADE, chance):
                return molecule
        elif not any(
            twins_within(molecule := draw(grid, count, chance), budget, atom_count, jammed)
        ):
            return molecule


def deal_if_quick(
    grid: Shape, atom_count: AtomCount, key: str, jammed: frozenset[int] = frozenset()
) -> Molecule | None:
    """The same deal as `deal_from`, or None unless it fits well within a frame."""
    with suppress(OverBudget):
        if Evidence(grid, atom_count).is_small:
            return deal_from(grid, atom_count, key, jammed, _QUICK_DEAL_WORK)
    return None


def any_twin(molecule: Molecule, told: AtomCount = 0) -> tuple[Molecule | None, bool]:
    """A twin or None, and whether the search finished, which on a crowded board it may not.

    The twin may have any count that is `told`, if the molecule has one of those.
    """
    grid, count = molecule.grid, len(molecule.atoms)
    atom_count = told if count in counts_in(told) else count
    is_crowded = count > grid.max_atoms
    if count and not (is_crowded or Evidence(grid, atom_count).is_small):
        from game.solver.counting.analysis import find_twin  # it loads numpy

        return find_twin(molecule, atom_count)
    try:
        budget = Budget(TWIN_WORK if is_crowded else inf)
        return next(twins_within(molecule, budget, atom_count), None), True
    except OverBudget:
        return None, False
