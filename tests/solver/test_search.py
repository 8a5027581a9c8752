from random import Random

import pytest

from game.engine import Grid
from game.engine.game import Check
from game.solver.evidence import Evidence
from game.solver.search import reason_for
from tests.helpers.cases import every_molecule, fits


@pytest.mark.parametrize(("grid", "atom_count"), [(Grid(5, 5), 3), (Grid(4, 6), 3), (Grid(), 2)])
def test_every_reason_proves_its_claim_and_needs_all_its_results(grid, atom_count):
    chance, everything = Random(2), every_molecule(grid, atom_count)
    for _ in range(3):
        hidden, guess = chance.sample(everything, 2)
        rays = {frozenset(ray.ports): ray for ray in map(hidden.fire, chance.sample(grid.ports, 4))}
        results = (*rays.values(), Check(guess.atoms, len(guess.atoms & hidden.atoms)))
        fitting = {result: {m for m in everything if fits(m, result)} for result in results}

        def settled(square, given, fitting=fitting):
            left = set(everything).intersection(*(fitting[result] for result in given))
            return len({square in molecule.atoms for molecule in left}) == 1

        for square in grid.squares:
            reason = reason_for(Evidence(grid, atom_count, results), square, square in hidden.atoms)
            assert (reason is not None) == settled(square, results)
            if reason:
                assert settled(square, reason)
                assert not any(settled(square, set(reason) - {dropped}) for dropped in reason)
