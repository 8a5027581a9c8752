"""What the pattern book calls most likely or certain, and what the light says of its routes."""

from collections import defaultdict
from itertools import pairwise
from random import Random
from statistics import mean

import pytest
from pygame import Rect

from game.board.geometry import BoardLayout
from game.board.rays.routes import _web
from game.engine import Grid, HexGrid
from game.engine.chance import draw
from game.engine.paths import path_of
from game.engine.shapes.shape import RayEvent
from game.solver.cards.card import Pattern
from game.solver.possible_routes import possible_routes
from game.solver.ray_table import beside_the_door
from game.text.patterns import pattern_meaning
from tests.helpers.cases import every_molecule

MOLECULES = 150


def readings(molecule):
    """Each pattern that a peg would be read by, and whether that reading is right."""
    grid = molecule.grid
    doors = {port: beside_the_door(grid, molecule.fire(port)) for port in grid.ports}
    for port in grid.ports:
        path = path_of(molecule, port)
        ray, turns = path.ray, sum(step.event is RayEvent.TURNED for step in path.steps)
        if ray.is_absorbed:
            yield Pattern.HEAD_ON, not turns
        elif ray.is_reflected:
            yield Pattern.EDGE_REFLECTION, bool(doors[port] & molecule.atoms)
            for other in (each for each in grid.ports if each > port):
                if (shared := doors[port] & doors[other]) and grid.inwards(port) == grid.inwards(
                    other
                ):
                    yield Pattern.REFLECTION_PAIR, shared <= molecule.atoms
        elif isinstance(grid, Grid) and grid.line(port)[::-1] != grid.line(ray.exit):
            if grid.inwards(port) == grid.inwards(ray.exit):
                yield Pattern.U_TURN, turns == 2
            elif set(grid.line(port)).isdisjoint(grid.line(ray.exit)):
                yield Pattern.ZIGZAG, turns == 2
            else:
                yield Pattern.SINGLE_CORNER, turns == 1


@pytest.mark.parametrize("grid", [Grid(6, 6), Grid(), Grid(20, 20), HexGrid(5)], ids=str)
def test_what_is_most_likely_is_so_even_with_the_most_atoms(grid):
    chance, found = Random(1), defaultdict(list)
    for _ in range(MOLECULES):
        for pattern, is_right in readings(draw(grid, grid.max_atoms, chance)):
            found[pattern].append(is_right)
    likely = {each for each in Pattern if "most" in pattern_meaning(each).lower()}
    assert set(found) == likely or isinstance(grid, HexGrid)
    assert min(map(mean, found.values())) > 0.6


@pytest.mark.parametrize(("grid", "count"), [(Grid(4, 5), 4), (Grid(5, 6), 3)], ids=str)
def test_an_edge_runner_and_a_corner_reflection_give_their_atom_for_certain(grid, count):
    shared, along_the_top = {}, grid.ports[-grid.cols :]
    for molecule in every_molecule(grid, count):
        if (ray := molecule.fire(1)).is_reflected or ray.exit in along_the_top:
            shared[ray.exit] = shared.get(ray.exit, molecule.atoms) & molecule.atoms
    assert sorted(map(sorted, shared.values())) == [[(1, col)] for col in range(grid.cols)]


@pytest.mark.parametrize(("grid", "count"), [(Grid(), 4), (HexGrid(4), 5)], ids=str)
def test_the_simplest_route_is_the_brightest(grid, count):
    chance, board = Random(1), BoardLayout.fitting(grid, Rect(0, 0, 800, 800))
    for _ in range(MOLECULES // 3):
        routes = possible_routes(
            grid, count, draw(grid, count, chance).fire(chance.choice(grid.ports))
        )
        brightness = _web(board, routes).brightness

        def dimmest(route, brightness=brightness):
            points = board.line_through(route.path.waypoints)
            return min(brightness[frozenset(ends)] for ends in pairwise(points))

        simplest = [each for each in routes if each.atoms == routes[0].atoms]
        assert max(map(dimmest, simplest)) == max(map(dimmest, routes))
