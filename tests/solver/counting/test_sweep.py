from math import inf
from random import Random

import numpy as np
import pytest

from game.engine import Grid
from game.engine.game import Check
from game.solver import deal
from game.solver.counting.census import Census
from game.solver.counting.effort import Effort
from game.solver.counting.one_count import OneCount
from game.solver.counting.sweep import _support, best_sweep, sweep
from game.solver.evidence import Evidence
from game.solver.search import Budget, OverBudget
from tests.helpers.cases import every_molecule, fits

MOLECULE = deal(Grid(10, 10), 6, seed=4)
EVIDENCE = Evidence(MOLECULE.grid, 6, tuple(map(MOLECULE.fire, (3, 15, 27, 8))))


def swept_census(evidence, width):
    swept = sweep(evidence, width, Budget(inf))
    return Census(evidence, (OneCount(evidence, swept.layers, Effort.for_a_game(), swept.exact),))


@pytest.mark.parametrize(
    ("grid", "atom_count"), [(Grid(4, 4), 4), (Grid(5, 5), 3), (Grid(12, 6), 2), (Grid(12, 11), 1)]
)
def test_a_wide_sweep_agrees_with_plain_enumeration(grid, atom_count):
    chance, everything = Random(3), every_molecule(grid, atom_count)
    for ray_count in (0, 1, 2, 3, 4, 6, 9, 16):
        hidden = chance.choice(everything)
        results = list(map(hidden.fire, chance.sample(grid.ports, ray_count)))
        for guess in chance.sample(everything, chance.randint(0 if ray_count else 1, 2)):
            results.append(Check(guess.atoms, len(guess.atoms & hidden.atoms)))
        fit = [m for m in everything if all(fits(m, result) for result in results)]
        census = swept_census(Evidence(grid, atom_count, tuple(results)), width=10**6)
        assert (census.exact, census.layouts) == (True, len(fit))
        with_atom = [sum(square in m.atoms for m in fit) for square in grid.squares]
        assert census.layouts_with_atom().tolist() == pytest.approx(with_atom)


def test_thinned_sweeps_hold_only_molecules_that_fit_and_have_no_bias():
    samples = [swept_census(EVIDENCE, width) for width in range(100, 130)]
    assert not any(sample.exact for sample in samples)
    assert all(fits(m, ray) for m in samples[0].examples() for ray in EVIDENCE.results)
    mean = np.mean([sample.layouts for sample in samples])
    assert mean == pytest.approx(Census.of(EVIDENCE).layouts, rel=0.05)


def test_cases_from_one_lucky_draw_count_as_one():
    weights = np.ones(60)
    assert _support(weights, np.arange(1, 61)) == 60
    assert _support(weights, np.repeat([1, 2], 30)) == 2
    assert _support(weights[:2], np.zeros(2, int)) == 2


def test_a_sweep_stops_when_its_work_runs_out():
    with pytest.raises(OverBudget):
        sweep(EVIDENCE, 1000, Budget(500))


def test_poor_support_widens_a_sweep_only_as_far_as_the_work_allows():
    def support(spare):
        effort = Effort.for_a_game()._replace(width=10, spare=Budget(spare), reserve=0)
        return best_sweep(EVIDENCE, effort).support

    assert support(0) < Effort.for_a_game().support <= support(5000) < inf
