"""Fair deals, and the twins that would make a molecule unfair."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from math import inf
from random import Random

from game.engine.arguments import whole_number
from game.engine.chance import MAX_SEED, draw, fresh_seed
from game.engine.molecule import Molecule
from game.engine.shapes.shape import Shape, valid_grid
from game.solver.evidence import Evidence
from game.solver.search import Budget, OverBudget, fitting

_WORK_A_DRAW = 100
_QUICK_DEAL_WORK = 300
_TWIN_WORK = 100_000


def twins(molecule: Molecule) -> Iterator[Molecule]:
    """The other molecules that no ray tells from this one."""
    if not isinstance(molecule, Molecule):
        raise ValueError(f"expected a Molecule, not {molecule!r}")
    return twins_within(molecule, Budget(inf))


def twins_within(molecule: Molecule, budget: Budget) -> Iterator[Molecule]:
    others = fitting(Evidence.complete_for(molecule), budget)
    return (other for other in others if other != molecule)


def deal(grid: Shape, atom_count: int = 4, seed: int | None = None) -> Molecule:
    """A molecule that is proved to have no twin. A seed gives the same one everywhere."""
    atom_count = valid_grid(grid).valid_atom_count(atom_count)
    if seed is None:
        seed = fresh_seed()
    whole_number(seed, "the seed", 0, MAX_SEED)
    return deal_from(grid, atom_count, str(seed))


def daily_key(day: date) -> str:
    """The key that deals a day's molecule. It is no number, so no seed can deal it early."""
    return f"daily {day.isoformat()}"


def deal_from(grid: Shape, atom_count: int, key: str, work: float = inf) -> Molecule:
    """Draw molecules uniformly until one is proved fair, so all fair ones are equally likely.

    Raises OverBudget if `work` runs out. The amount never changes which molecule is dealt.
    """
    chance, budget = Random(key), Budget(work)
    while True:
        budget.spend(_WORK_A_DRAW)
        molecule = draw(grid, atom_count, chance)
        if next(twins_within(molecule, budget), None) is None:
            return molecule


def deal_if_quick(grid: Shape, atom_count: int, key: str) -> Molecule | None:
    """The same deal as `deal_from`, or None unless it fits well within a frame."""
    with suppress(OverBudget):
        if Evidence(grid, atom_count).is_small:
            return deal_from(grid, atom_count, key, _QUICK_DEAL_WORK)
    return None


def any_twin(molecule: Molecule) -> tuple[Molecule | None, bool]:
    """A twin or None, and whether the search finished, which on a crowded board it may not."""
    grid, atom_count = molecule.grid, len(molecule.atoms)
    is_crowded = atom_count > grid.max_atoms
    if atom_count and not (is_crowded or Evidence(grid, atom_count).is_small):
        from game.solver.counting.analysis import find_twin  # it loads numpy

        return find_twin(molecule)
    try:
        return next(twins_within(molecule, Budget(_TWIN_WORK if is_crowded else inf)), None), True
    except OverBudget:
        return None, False
