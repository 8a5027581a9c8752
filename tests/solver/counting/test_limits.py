"""Raising the engine's limits must not overflow anything in the solver."""

from math import comb, inf
from random import Random

import pytest

from game.engine import Grid, Molecule
from game.engine.shapes import square
from game.solver import analyse
from game.solver.counting.effort import Effort
from game.solver.counting.one_count import OneCount
from game.solver.counting.sweep import sweep
from game.solver.evidence import Evidence
from game.solver.search import Budget, fitting


@pytest.fixture(autouse=True)
def larger_grids(monkeypatch):
    monkeypatch.setattr(square, "MAX_SIDE", 40)


# All pass 1,024 states and 16 bits for an entry. The last two pass 256 squares.
@pytest.mark.parametrize("sides", [(20, 12), (17, 16), (30, 9)])
def test_a_larger_grid_agrees_with_the_search(sides):
    large = Grid(*sides)
    molecule = Molecule(large, {(large.rows - 1, large.cols - 2), (large.rows - 3, 2), (2, 4)})
    rays = tuple(map(molecule.fire, Random(1).sample(large.ports, 14)))
    evidence = Evidence(large, 3, rays)
    fit = list(fitting(evidence, Budget(inf)))
    assert molecule in fit and all(other.explains(ray) for other in fit for ray in rays)
    with_atom = [sum(square in other.atoms for other in fit) for square in large.squares]

    view = analyse(large, 3, rays)
    assert (view.exact, view.layouts) == (True, len(fit))
    assert list(view.odds.values()) == pytest.approx([n / len(fit) for n in with_atom])
    swept = OneCount(evidence, sweep(evidence, 10**6, Budget(inf)).layers, Effort.for_a_game())
    assert swept.layouts_with_atom().tolist() == pytest.approx(with_atom)


def test_more_molecules_than_a_float_can_count_are_an_estimate():
    view = analyse(Grid(20, 12), 10)
    assert not view.exact and view.layouts == pytest.approx(comb(240, 10))
