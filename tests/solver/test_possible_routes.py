"""The closed lid's routes are real, and there is only one where no other is possible."""

from collections import Counter, defaultdict
from itertools import combinations
from random import Random

import pytest

from game.engine import Grid, Ray
from game.engine.game import Game
from game.engine.molecule import Molecule
from game.engine.moves import Fire, Note, NoteSquares
from game.engine.paths import path_of
from game.engine.setup import Setup
from game.modes.on_the_board.view import board_of
from game.solver.dealing import deal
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


def could_hold_an_atom(grid, count, rays):
    """By brute force, the squares on which no one of these rays rules an atom out."""
    molecules = list(every_molecule(grid, count))
    each_allows = ({a for m in molecules if m.explains(ray) for a in m.atoms} for ray in rays)
    return set.intersection(*each_allows)


def atoms_behind(route, grid, count, allowed):
    """The molecules on the allowed squares that send a ray along this route."""
    molecules = (Molecule(grid, atoms) for atoms in combinations(sorted(allowed), count))
    port = route.path.ray.entry
    return (each for each in molecules if path_of(each, port).waypoints == route.path.waypoints)


def test_routes_keep_off_what_one_peg_proves_empty_and_off_crosses():
    grid, chance, fewer = Grid(5, 6), Random(2), 0
    for seed in range(12):
        game = Game.start(Setup(deal(grid, 3, seed=seed)), map(Fire, chance.sample(grid.ports, 5)))
        crosses = frozenset(chance.sample(sorted(set(grid.squares) - game.answer.atoms), 5))
        board = board_of(game.after(NoteSquares(crosses, Note.CROSS)))
        assert board.plainly_empty.isdisjoint(could_hold_an_atom(grid, 3, game.rays))
        allowed = set(grid.squares) - board.plainly_empty - crosses
        for ray in game.rays:
            routes = board.routes(ray)
            assert routes and all(any(atoms_behind(each, grid, 3, allowed)) for each in routes)
            fewer += routes != possible_routes(grid, 3, ray)
    assert fewer > 20


def test_after_two_rays_along_the_edges_an_absorbed_ray_turns_and_ends_in_neither_pair_of_rows():
    molecule = Molecule(Grid(), {(3, 3), (2, 6), (5, 0), (4, 6)})
    board = board_of(Game.start(Setup(molecule), map(Fire, (1, 8, 29))))
    assert board.plainly_empty == {(row, col) for row in (0, 1, 6, 7) for col in range(8)}
    assert {route.path.waypoints[-1][0] for route in board.routes(Ray(29, None))} == {2, 3, 4, 5}


def test_routes_ignore_crosses_that_would_leave_none():
    game = Game.start(Setup(Molecule(Grid(4, 4), {(1, 2)})), [Fire(2)])
    crossed = game.after(NoteSquares(frozenset(game.setup.grid.squares), Note.CROSS))
    assert board_of(crossed).routes(game.rays[0]) == board_of(game).routes(game.rays[0]) != ()
