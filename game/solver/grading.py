"""Which techniques finish a puzzle, and which of its clues they can do without."""

from collections.abc import Sequence
from contextlib import suppress

from game.engine.molecule import Molecule
from game.engine.rays import Ray
from game.solver.evidence import Evidence
from game.solver.explaining.clues import NOTHING, Clues, Known
from game.solver.explaining.reasoning import TOP_GRADE, reason
from game.solver.search import Budget, OverBudget, fitting

PLAIN_GRADE = TOP_GRADE - 1
_RIVAL_WORK = 20_000


def finishes(molecule: Molecule, rays: Sequence[Ray], grade: int) -> bool:
    """Whether the techniques up to `grade` find every atom, which proves the answer unique."""
    evidence = Evidence(molecule.grid, len(molecule.atoms), tuple(rays))
    clues = Clues(evidence)
    known = settled(clues, min(grade, PLAIN_GRADE))
    if clues.left(known) and grade == TOP_GRADE and not _has_rival(molecule, evidence, known):
        atoms = evidence.mask(molecule.atoms)
        known = settled(clues, grade, known, Known(atoms, clues.everything & ~atoms))
    return not clues.left(known)


def settled(clues: Clues, grade: int, known: Known = NOTHING, hopes: Known | None = None) -> Known:
    """All that the techniques up to `grade` reach."""
    for step in reason(clues, grade, known, hopes=hopes):
        known = known.plus(step.settles)
    return known


def thinned(molecule: Molecule, rays: Sequence[Ray], grade: int) -> list[Ray]:
    """Without each clue, first to last, that the techniques up to `grade` can spare."""
    kept, needed = list(rays), 0
    # Round and round, since a zone or a chain can come into reach when another clue goes.
    while needed < len(kept):
        ray = kept.pop(0)
        if finishes(molecule, kept, grade):
            needed = 0
        else:
            kept.append(ray)
            needed += 1
    return kept


def _has_rival(molecule: Molecule, evidence: Evidence, known: Known) -> bool:
    """Only a shortcut: what-ifs are slow to fail, and must fail if another molecule fits."""
    with suppress(OverBudget):
        return any(each != molecule for each in fitting(evidence, Budget(_RIVAL_WORK), *known))
    return False
