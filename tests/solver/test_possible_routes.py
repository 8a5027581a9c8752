"""The closed lid's routes are real, and there is only one where no other is possible."""

from collections import Counter, defaultdict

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


def test_where_there_are_too_many_routes_the_likeliest_are_kept():
    grid, ray, molecules, atoms_met = Grid(5, 7), Ray(3, None), Counter(), {}
    for molecule in every_molecule(grid, 3):
        if (path := path_of(molecule, ray.entry)).ray == ray:
            molecules[path.waypoints] += 1
            atoms_met[path.waypoints] = sum(len(step.atoms) for step in path.steps)
    shown = {route.path.waypoints for route in possible_routes(grid, 3, ray)}
    with_one_bend = {route for route, met in atoms_met.items() if met == 2}
    kept, dropped = with_one_bend & shown, with_one_bend - shown
    assert min(molecules[each] for each in kept) >= max(molecules[each] for each in dropped)


def test_a_single_corner_comes_first_and_has_rivals():
    corner, *rivals = possible_routes(Grid(), 4, Ray(4, 13))
    along, down = [(3, col) for col in range(5)], [(row, 4) for row in range(4, 8)]
    assert (corner.path.waypoints, corner.atoms) == ((4, *along, *down, 13), 1)
    assert len(rivals) > 10 and min(route.atoms for route in rivals) > 1
