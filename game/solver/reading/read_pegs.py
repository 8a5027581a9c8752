"""The public face of the reader: from the pegs to a whole molecule, traps included."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from game.engine.atom_counts import AtomCount
from game.engine.rays import Ray
from game.engine.shapes.shape import Shape, Square
from game.solver.deduction.clues import Known
from game.solver.evidence import Evidence, valid_evidence
from game.solver.ray_table import squares_of
from game.solver.reading.reader import Reader
from game.solver.search import OverBudget
from game.solver.witnesses import Witnesses


@dataclass(frozen=True)
class Reading:
    """The new atoms that explain one peg, together with those kept so far."""

    ray: Ray | None
    """The result that it explains. None if only the count places its atoms."""
    atoms: frozenset[Square]
    is_trap: bool = False
    """Whether it is tempting but false, and so is not kept."""


def read_pegs(grid: Shape, atom_count: AtomCount, rays: Iterable[Ray]) -> Iterator[Reading]:
    """The readings that a person would try. Those that are kept add up to a molecule that fits."""
    return readings_of(valid_evidence(grid, atom_count, rays))


def readings_of(evidence: Evidence) -> Iterator[Reading]:
    """Raises ValueError, at the call, if no molecule that fits can be found."""
    witnesses = Witnesses(evidence)
    try:
        witness = None if evidence.has_a_port_with_two_results else witnesses.find()
    except OverBudget:
        raise ValueError("no molecule that gives all these rays was found in time") from None
    if witness is None:
        raise evidence.contradiction()
    return _readings(evidence, witnesses, witness)


def _readings(evidence: Evidence, witnesses: Witnesses, witness: int) -> Iterator[Reading]:
    grid, reader, kept, traps = evidence.grid, Reader(evidence), 0, list[int]()
    while reader.unexplained(kept):
        hunches = [
            hunch
            for hunch in reader.hunches(Known(kept))
            if not any(trap & (kept | hunch.atoms) == trap for trap in traps)
        ]
        if hunches and witnesses.rule_out(Known(kept | hunches[0].atoms)):
            traps.append(kept | hunches[0].atoms)
            yield Reading(hunches[0].ray, squares_of(grid, hunches[0].atoms), is_trap=True)
            del hunches[0]
        # The witness's own routes come last, and are sure to be allowed.
        hunches += reader.hunches_within(witness, kept)
        hunch = next(each for each in hunches if witnesses.allow(Known(kept | each.atoms)))
        kept |= hunch.atoms
        witness = witnesses.find(Known(kept)) or witness
        yield Reading(hunch.ray, squares_of(grid, hunch.atoms))
    if rest := witness & ~kept:
        yield Reading(None, squares_of(grid, rest))
