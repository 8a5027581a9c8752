from collections import Counter
from math import comb, inf, log2
from random import Random

import pytest

from game.engine import Grid, Ray
from game.engine.game import Check
from game.engine.setup import Scoring
from game.solver import analyse
from game.solver.counting.analysis import analyse_census
from game.solver.counting.census import Census
from game.solver.evidence import Evidence
from game.solver.search import Budget, fitting
from tests.helpers.cases import TWIN_A, every_molecule, fits, load


@pytest.mark.parametrize("case", load("positions.json"))
def test_known_positions(case):
    view = analyse(Grid(), case["atom_count"], [Ray(*ray) for ray in case["rays"]])
    assert (view.exact, view.layouts) == (True, case["layouts"])
    assert list(view.odds.values()) == [n / view.layouts for n in case["layouts_with_atom"]]
    bits = [view.forecasts[p].bits if p in view.forecasts else 0 for p in Grid().ports]
    assert bits == pytest.approx(case["bits"], abs=1e-3)
    assert (bits[view.best_port - 1] if view.best_port else 0) == pytest.approx(max(bits))


@pytest.mark.parametrize(
    ("grid", "atom_count"),
    [(Grid(4, 4), 4), (Grid(5, 5), 3), (Grid(4, 7), 3), (Grid(12, 6), 2), (Grid(12, 11), 1)],
)
def test_counts_odds_and_bits_agree_with_plain_enumeration(grid, atom_count):
    chance, everything = Random(1), every_molecule(grid, atom_count)
    for _ in range(6):
        hidden = chance.choice(everything)
        results = [hidden.fire(port) for port in chance.sample(grid.ports, chance.randint(1, 4))]
        for _ in range(chance.randint(0, 2)):
            marbles = chance.choice(everything).atoms
            results.append(Check(marbles, len(marbles & hidden.atoms)))
        fit = [m for m in everything if all(fits(m, result) for result in results)]
        evidence = Evidence(grid, atom_count, tuple(results))

        assert Counter(fitting(evidence, Budget(inf))) == Counter(fit)
        view = analyse_census(Census.of(evidence), Scoring.STANDARD)
        assert (view.exact, view.layouts) == (True, len(fit))
        assert view.odds == {s: sum(s in m.atoms for m in fit) / len(fit) for s in grid.squares}
        for port, forecast in view.forecasts.items():
            shares = [n / len(fit) for n in Counter(m.fire(port) for m in fit).values()]
            assert forecast.bits == pytest.approx(-sum(p * log2(p) for p in shares))


def test_the_empty_board_holds_every_molecule():
    assert analyse(Grid(), 5).layouts == 7_624_512
    assert analyse(Grid(12, 12), 10).layouts == comb(144, 10)


def test_twins_leave_no_ray_to_fire():
    view = analyse(Grid(), 3, map(TWIN_A.fire, range(1, 25)))
    assert (view.layouts, view.best_port, view.is_certain) == (2, None, True)


@pytest.mark.parametrize(
    ("grid", "atom_count", "rays"),
    [
        (Grid(), 4, [Ray(1, None), Ray(1, 24)]),
        (Grid(12, 12), 10, [Ray(5, 30), Ray(30, None)]),
        (Grid(), 4, [Ray(1, 2)]),
        (Grid(), 1, [Ray(1, None), Ray(8, None)]),
    ],
)
def test_contradictory_rays_leave_no_layouts(grid, atom_count, rays):
    view = analyse(grid, atom_count, rays)
    assert (view.layouts, view.best_port, view.exact) == (0, None, True)
    assert set(view.odds.values()) == {0}


@pytest.mark.parametrize("ray", [Ray(0, 1), Ray(33, None), Ray(1, 33), Ray("1", 2), (1, 2)])
def test_a_port_that_does_not_exist_is_refused(ray):
    with pytest.raises(ValueError, match=r"port of the 8×8 grid|expected a Ray"):
        analyse(Grid(), 4, [ray])
