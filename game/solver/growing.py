"""Molecules that can be deduced, grown an atom at a time. Puzzles and large deals begin so."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random

from game.engine.atom_counts import AtomCount, between, most, unknown
from game.engine.chance import draw
from game.engine.molecule import Molecule
from game.engine.rays import Ray
from game.engine.shapes.shape import Shape, Square
from game.engine.shapes.sizes import is_large
from game.solver.deduction.clues import NOTHING, Clues, Known
from game.solver.deduction.inference import settled_by
from game.solver.deduction.reasoning import PLAIN_GRADE, TOP_GRADE, reason
from game.solver.evidence import Evidence
from game.solver.search import Budget, OverBudget, fitting

_TRIES_AN_ATOM = 10
_SECOND_ANSWER_WORK = 20_000


def grown(grid: Shape, count: int, told: AtomCount, grade: int, chance: Random) -> Molecule | None:
    """A molecule of `count` atoms that `grade` finishes from every port, knowing only `told`.

    It is grown, since on a crowded board few that are drawn whole would do. None if it got stuck.
    """
    atoms: frozenset[Square] = frozenset()
    for _ in range(_TRIES_AN_ATOM * count):
        molecule = Molecule(grid, atoms | draw(grid, 1, chance).atoms)
        # While it grows, an unknown count leaves as much room above it as it will at the end.
        so_far = unknown(told) and between(1, len(molecule.atoms) + most(told) - count)
        if finishes(molecule, Evidence.complete_for(molecule).rays, grade, so_far):
            atoms = molecule.atoms
        if len(atoms) == count:
            return molecule
    return None


def finishes(
    molecule: Molecule, rays: Sequence[Ray], grade: int, atom_count: AtomCount | None = None
) -> bool:
    """Whether the techniques up to `grade` settle the box, which proves the answer unique."""
    evidence = Evidence(molecule.grid, atom_count or len(molecule.atoms), tuple(rays))
    clues = Clues(evidence)
    known = settled(clues, min(grade, PLAIN_GRADE))
    is_open = grade == TOP_GRADE and not clues.is_settled(known)
    if is_open and not _has_second_answer(molecule, evidence, known):
        atoms = evidence.mask(molecule.atoms)
        known = settled(clues, grade, known, Known(atoms, clues.everything & ~atoms))
    return clues.is_settled(known)


def settled(clues: Clues, grade: int, known: Known = NOTHING, hopes: Known | None = None) -> Known:
    """All that the techniques up to `grade` reach."""
    return settled_by(reason(clues, grade, known, hopes=hopes), known)


def _has_second_answer(molecule: Molecule, evidence: Evidence, known: Known) -> bool:
    """Whether another molecule is found to fit. If so, what-ifs would only fail, and slowly."""
    with suppress(OverBudget):
        return any(
            each != molecule for each in fitting(evidence, Budget(_SECOND_ANSWER_WORK), *known)
        )
    return False


def head_start(evidence: Evidence) -> Known:
    """What a search or a sweep may take as given. Only a large grid is worth the deducing."""
    with suppress(ValueError):  # a contradiction, which they will find for themselves
        if is_large(evidence.grid):
            return settled(Clues(evidence), PLAIN_GRADE)
    return NOTHING
