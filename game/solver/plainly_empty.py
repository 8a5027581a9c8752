"""The squares that one result shows to be empty by itself. Anything deeper would be a free hint."""

from functools import lru_cache

from game.engine.atom_counts import AtomCount
from game.engine.rays import Ray
from game.engine.shapes.shape import Shape, Square
from game.solver.deduction.clues import Clues
from game.solver.evidence import Evidence
from game.solver.growing import settled
from game.solver.ray_table import squares_of


@lru_cache(1)
def plainly_empty(evidence: Evidence) -> frozenset[Square]:
    empty = evidence.cleared()
    for ray in evidence.rays:
        empty |= _cleared_by(evidence.grid, evidence.atom_count, ray)
    return squares_of(evidence.grid, empty)


@lru_cache(128)
def _cleared_by(grid: Shape, atom_count: AtomCount, ray: Ray) -> int:
    return settled(Clues(Evidence(grid, atom_count, (ray,))), grade=1).empty
