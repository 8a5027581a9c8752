"""The closed lid's routes are real, and there is only one where no other is possible."""

from collections import defaultdict

import pytest

from game.engine import Grid, Ray
from game.engine.paths import path_of
from game.solver.possible_routes import possible_routes
from tests.helpers.cases import every_molecule


@pytest.mark.parametrize(("grid", "count"), [(Grid(5, 6), 1), (Grid(5, 6), 2), (Grid(4, 5), 4)])
def test_against_the_paths_of_every_molecule(grid, count):
    real = defaultdict(set)
    for molecule in every_molecule(grid, count):
        for path in (path_of(molecule, port) for port in (1, 2, 3, 7, 8)):
            real[path.ray].add(path.waypoints)
    for ray, paths in real.items():
        shown = [route.path.waypoints for route in possible_routes(grid, count, ray)]
        assert len(set(shown)) == len(shown) and set(shown) <= paths
        assert min(len(shown), 2) == min(len(paths), 2)


def test_a_single_corner_comes_first_and_has_rivals():
    corner, *rivals = possible_routes(Grid(), 4, Ray(4, 13))
    along, down = [(3, col) for col in range(5)], [(row, 4) for row in range(4, 8)]
    assert (corner.path.waypoints, corner.atoms) == ((4, *along, *down, 13), 1)
    assert len(rivals) > 10 and min(route.atoms for route in rivals) > 1
