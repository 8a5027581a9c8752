from itertools import islice, pairwise
from math import dist

import pytest
from hypothesis import given

from game.engine import Grid, Molecule, Ray
from game.engine.rays import trace
from game.engine.shapes.shape import RayEvent
from tests.helpers.cases import load, molecules

# O is an atom, + a square that the ray crosses.
RULES = {
    "straight through": (2, 11, RayEvent.STRAIGHT, ". . . . / + + + + / . . . . / . O . ."),
    "absorbed": (2, None, RayEvent.ABSORBED, ". . . . / + + O . / . . . . / . . . ."),
    "absorbed at the port": (2, None, RayEvent.ABSORBED, ". . . . / O . . . / . . . . / . . . ."),
    "absorption first": (2, None, RayEvent.ABSORBED, ". . O . / + + O . / . . O . / . . . ."),
    "absorption before the edge": (
        2,
        None,
        RayEvent.ABSORBED,
        "O . . . / O . . . / . . . . / . . . .",
    ),
    "at the edge": (2, 2, RayEvent.REFLECTED_AT_EDGE, "O . . . / . . . . / . . . . / . . . ."),
    "turned back": (2, 2, RayEvent.TURNED_BACK, ". . O . / + + . . / . . O . / . . . ."),
    "turned right": (2, 6, RayEvent.TURNED, ". . O . / + + . . / . + . . / . + . ."),
    "turned left": (2, 15, RayEvent.TURNED, ". + . . / + + . . / . . O . / . . . ."),
    "turned, then absorbed": (2, None, RayEvent.TURNED, ". . O . / + + . . / . + . . / . O . ."),
}


@pytest.mark.parametrize("rule", RULES)
def test_each_rule(rule):
    entry, exit_port, event, drawing = RULES[rule]
    grid = Grid(4, 4)
    drawn = dict(zip(grid.squares, drawing.replace("/", "").split(), strict=True))
    molecule = Molecule(grid, [square for square in drawn if drawn[square] == "O"])
    steps = list(molecule.trace(entry))
    assert molecule.fire(entry) == Ray(entry, exit_port)
    assert event in [step.event for step in steps]
    assert {step.square for step in steps} - {None} == {s for s in drawn if drawn[s] == "+"}


def test_every_known_ray():
    for case in load("rays.json"):
        molecule = Molecule(Grid(case["rows"], case["cols"]), case["atoms"])
        assert [molecule.fire(port).exit for port in molecule.grid.ports] == case["exits"]


def test_ports_run_anticlockwise():
    lines = [Grid(4, 6).line(port) for port in (1, 4, 5, 10, 11, 14, 15, 20)]
    firsts = [(0, 0), (3, 0), (3, 0), (3, 5), (3, 5), (0, 5), (0, 5), (0, 0)]
    assert [line[0] for line in lines] == firsts
    assert [len(line) for line in lines] == [6, 6, 4, 4, 6, 6, 4, 4]


def test_steps_are_worked_out_only_when_asked_for():
    looked_at = []

    class Watched:
        def __contains__(self, square):
            looked_at.append(square)
            return False

    next(trace(Grid(), Watched(), 3))
    assert {col for _, col in looked_at} == {0}


@given(molecules(most=40))
def test_every_ray_ends_and_moves_a_square_at_a_time(molecule):
    for port in molecule.grid.ports:
        steps = list(islice(molecule.trace(port), 4 * molecule.grid.area))
        assert steps[-1].event in (RayEvent.CAME_OUT, RayEvent.ABSORBED, RayEvent.REFLECTED_AT_EDGE)
        squares = [step.square for step in steps if step.square]
        assert all(dist(a, b) == 1 for a, b in pairwise(squares))


@given(molecules(most=20))
def test_a_deflection_is_the_same_from_both_ends(molecule):
    for ray in map(molecule.fire, molecule.grid.ports):
        assert ray.exit is None or molecule.fire(ray.exit) == Ray(ray.exit, ray.entry)


@given(molecules(most=20))
def test_turning_or_mirroring_the_board_does_the_same_to_the_results(molecule):
    grid = molecule.grid
    turned = Grid(grid.cols, grid.rows), lambda row, col: (col, grid.rows - 1 - row)
    mirrored = grid, lambda row, col: (row, grid.cols - 1 - col)
    for new_grid, move in (turned, mirrored):
        moved = Molecule(new_grid, [move(*atom) for atom in molecule.atoms])
        by_line = {tuple(new_grid.line(port)): port for port in new_grid.ports}
        ports = {port: by_line[tuple(move(*at) for at in grid.line(port))] for port in grid.ports}
        for port in grid.ports:
            assert moved.fire(ports[port]).exit == ports.get(molecule.fire(port).exit)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Grid(3, 8), "rows must be from 4 to 20, not 3"),
        (lambda: Grid(8, 21), "cols must be from 4 to 20"),
        (lambda: Grid(8.0, 8), "whole number"),
        (lambda: Molecule("8x8", []), "expected a Grid"),
        (lambda: Molecule(Grid(), None), "collection of squares"),
        (lambda: Molecule(Grid(), [(8, 0)]), "row of square"),
        (lambda: Molecule(Grid(), [3]), "pair"),
        (lambda: Molecule(Grid(), [(1, 1), [1, 1]]), "share the square"),
        (lambda: Molecule(Grid(), []).trace(33), "from 1 to 32, not 33"),
        (lambda: Molecule(Grid(), []).fire(True), "whole number"),
    ],
)
def test_bad_arguments_name_their_cause(make, cause):
    with pytest.raises(ValueError, match=cause):
        make()


def plain_trace(molecule, port):
    """The rules as they are written, with no table: the squares that a ray crosses, and its end."""
    (row, col), (next_row, next_col) = molecule.grid.line(port)[:2]
    down, across, atoms = next_row - row, next_col - col, molecule.atoms
    row, col, crossed = row - down, col - across, []
    while (row + down, col + across) not in atoms:
        left = (row + down - across, col + across + down) in atoms
        right = (row + down + across, col + across - down) in atoms
        if (left or right) and not crossed:
            return crossed, "reflected"
        if left and right:
            down, across = -down, -across
        elif left or right:
            down, across = (across, -down) if left else (-across, down)
        row, col = row + down, col + across
        if (row, col) not in molecule.grid.squares:
            return crossed, "out"
        crossed.append((row, col))
    return crossed, "absorbed"


@given(molecules(most=25))
def test_the_step_iterator_agrees_with_a_plain_tracer(molecule):
    ends = {RayEvent.CAME_OUT: "out", RayEvent.ABSORBED: "absorbed"}
    for port in molecule.grid.ports:
        steps = list(molecule.trace(port))
        crossed = [step.square for step in steps if step.square]
        assert (crossed, ends.get(steps[-1].event, "reflected")) == plain_trace(molecule, port)
