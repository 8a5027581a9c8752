"""The engine, the solver, the cards and the board all work on the hexagon too."""

from collections import Counter
from itertools import pairwise, product
from math import dist
from random import Random

import pygame
import pytest

from game.board.geometry import BoardLayout
from game.board.rays import styles, trails
from game.engine import Grid, Molecule
from game.engine.chance import draw
from game.engine.paths import path_of
from game.engine.setup import Lid
from game.engine.shapes.hexagon import HexGrid
from game.graphics.canvas import Canvas
from game.solver import analyse, deal, read_pegs
from game.solver.evidence import Evidence, paths_seen
from game.solver.review.walk_through import walk_through
from game.solver.search import Budget, fitting
from tests.helpers.cases import every_molecule, load
from tests.helpers.positions import whole_proof

SMALL = HexGrid(3)
each_shape = pytest.mark.parametrize(
    "grid", [Grid(5, 7), Grid(20, 20), *map(HexGrid, range(3, 7))], ids=str
)


def test_every_known_ray_of_the_hexagon():
    shapes = {side: HexGrid(side) for side in range(3, 7)}
    for case in sorted(load("hexagon.json"), key=lambda case: case["side"]):
        molecule = Molecule(shapes[case["side"]], case["atoms"])
        assert [molecule.fire(port).exit for port in molecule.grid.ports] == case["exits"]


@pytest.mark.parametrize("seed", range(4))
def test_the_solver_agrees_with_brute_force(seed):
    molecule = deal(SMALL, 3, seed)
    rays = tuple(map(molecule.fire, Random(seed).sample(SMALL.ports, 3)))
    fit = [each for each in every_molecule(SMALL, 3) if all(map(each.explains, rays))]
    counts, analysis = Counter(atom for each in fit for atom in each.atoms), analyse(SMALL, 3, rays)
    assert analysis.layouts == len(fit)
    assert analysis.odds == pytest.approx({at: counts[at] / len(fit) for at in SMALL.squares})
    paths = paths_seen(Lid.GLASS, molecule, rays)
    alike = {each for each in fit if paths_seen(Lid.GLASS, each, rays) == paths}
    assert set(fitting(Evidence(SMALL, 3, rays, paths), Budget(1e9))) == alike


def test_readings_and_proofs_lead_to_the_atoms():
    molecule = deal(HexGrid(4), 4, seed=1)
    evidence = Evidence.complete_for(molecule)
    kept = (each for each in read_pegs(molecule.grid, 4, evidence.rays) if not each.is_trap)
    assert {at for each in kept for at in each.atoms} == molecule.atoms
    for cards in (whole_proof(evidence), walk_through(evidence, molecule)):
        assert {at for card in cards for at in card.picture.atoms} == molecule.atoms


@each_shape
def test_each_place_is_found_where_it_is_drawn(grid):
    board = BoardLayout.fitting(grid, pygame.Rect(0, 0, 540, 600))
    assert [board.place_at(board.centre(square)) for square in grid.squares] == [*grid.squares]
    assert [board.place_at(board.button(port)) for port in grid.ports] == [*grid.ports]


@each_shape
def test_the_arrows_reach_every_square_and_port(grid):
    reached, edge = set(), {grid.squares[0]}
    while edge:
        reached |= edge
        steps = product(edge, ((0, 1), (0, -1), (1, 0), (-1, 0)))
        edge = {grid.neighbour(place, *step) for place, step in steps} - reached
    assert reached == {*grid.squares, *grid.ports}


@pytest.mark.parametrize("side", range(3, 7))
def test_a_path_on_the_hexagon_is_the_same_backwards(side):
    grid, chance = HexGrid(side), Random(side)
    for _ in range(20):
        molecule = draw(grid, grid.max_atoms, chance)
        exits = {port: molecule.fire(port).exit for port in grid.ports}
        assert all(exits[out] == port for port, out in exits.items() if out)


@pytest.mark.parametrize("port", range(1, 31, 4))
def test_a_ray_is_drawn_at_any_angle(port):
    board, surface = (
        BoardLayout.fitting(SMALL, pygame.Rect(0, 0, 700, 700)),
        pygame.Surface((700, 700)),
    )
    path = path_of(Molecule(SMALL, {(1, 1), (3, 3)}), port)
    trails.draw_path(canvas := Canvas(), board, path, styles.REAL, 1)
    canvas.paint(surface, None)
    lines = [
        tuple(map(pygame.Vector2, ends)) for ends in pairwise(board.line_through(path.waypoints))
    ]
    on_the_path = [start.lerp(end, nth / 40) for start, end in lines for nth in range(41)]
    around = [pygame.Vector2(offset) for offset in product((-1, 0, 1), repeat=2)]
    # The halo of a bar, where the ray turns back, dims the core a little.
    assert all(any(surface.get_at(at + by).g > 150 for by in around) for at in on_the_path)
    lit = (at for at in product(range(0, 700, 9), repeat=2) if surface.get_at(at).g > 180)
    assert all(min(dist(at, near) for near in on_the_path) < 5 for at in lit)


@pytest.mark.parametrize("grid", [Grid(4, 7), *map(HexGrid, range(3, 7))], ids=str)
def test_each_hole_is_on_its_line_of_fire_clear_of_the_others_and_can_be_picked(grid):
    for port in grid.ports:
        (x, y), (across, down) = grid.hole(port), grid.inwards(port)
        first_x, first_y = grid.centre(grid.line(port)[0])
        assert (first_x - x) * down == pytest.approx((first_y - y) * across)
        assert min(dist((x, y), grid.hole(other)) for other in grid.ports if other != port) > 0.55
        out_x, out_y = grid.outwards(port)
        assert grid.place_at((x, y)) == grid.place_at((x + out_x / 2, y + out_y / 2)) == port
