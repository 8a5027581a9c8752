"""Molecules that fit the evidence as well as the true one does, and are not its twins."""

from collections.abc import Collection, Iterator
from contextlib import suppress

from game.engine.molecule import Molecule
from game.engine.shapes.shape import Square
from game.solver.deduction.clues import Known
from game.solver.ray_table import bits_of, mask_of, squares_of
from game.solver.search import OverBudget
from game.solver.witnesses import Witnesses


def lookalikes(
    witnesses: Witnesses, answer: Molecule, lacking: Collection[Square] = ()
) -> Iterator[Molecule]:
    """Those found, the most like the answer first. Each lacks an atom of `lacking`, if given."""
    grid = answer.grid
    hidden, in_doubt = mask_of(grid, answer.atoms), mask_of(grid, lacking or answer.atoms)

    def masks() -> Iterator[int]:
        for bit in bits_of(in_doubt):
            ruled_out = bit
            with suppress(OverBudget):
                while moved := witnesses.find(Known(hidden ^ bit, ruled_out)):
                    yield moved
                    if not moved & ~hidden:  # it only has an atom fewer
                        break
                    ruled_out |= moved & ~hidden
        yield from sorted(witnesses.sample, key=lambda mask: ((mask ^ hidden).bit_count(), mask))

    for mask in masks():
        molecule = Molecule(grid, squares_of(grid, mask))
        if (in_doubt & ~mask or not lacking) and not molecule.answers_like(answer):
            yield molecule
