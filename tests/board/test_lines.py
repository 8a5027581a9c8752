"""Rays, threads and predictions light every step of their paths, and nothing else."""

from itertools import groupby
from math import dist

import pygame
import pytest

from game.engine import Grid, Molecule
from game.engine.setup import Lid
from game.scenes.menu.ways_to_play import PRACTICE
from tests.helpers.pixels import (
    along,
    beside,
    cell,
    colours,
    patch,
    shows,
    squares,
    squares_in,
    steps_in,
)

# The figure in the rules, in which 21 goes to 18, 4 goes to 7, and 3 is absorbed.
FIGURE = Molecule(Grid(), {(2, 3), (7, 3)})
FROM_21 = [(3, 7), (3, 6), (3, 5), (3, 4), (4, 4), (5, 4), (6, 4), (6, 5), (6, 6), (6, 7)]
FROM_4 = [(3, 0), (3, 1), (3, 2), (4, 2), (5, 2), (6, 2), (6, 1), (6, 0)]
FROM_3 = [(2, 0), (2, 1), (2, 2), (2, 3)]
AWAY = (0, 0)


def practise(launch, atoms):
    player = launch()
    player.press(PRACTICE)
    player.keys("l")
    player.place(atoms)
    player.fire(21)
    player.hover(AWAY)
    player.settle()
    return player


@pytest.fixture
def under_glass(launch):
    launch().context.change_variant(lid=Lid.GLASS)
    return launch(molecule=FIGURE)


@pytest.mark.parametrize(
    ("atoms", "path"),
    [
        ({(2, 3), (7, 3)}, FROM_21),
        ({(2, 3), (6, 4)}, [(3, 7), (3, 6), (3, 5), (3, 4), (4, 4), (5, 4), (6, 4)]),
        ({(2, 3), (6, 3), (6, 5)}, [(3, 7), (3, 6), (3, 5), (3, 4), (4, 4), (5, 4)]),
    ],
    ids=["deflected", "absorbed", "reflected"],
)
def test_practice_shows_the_atoms_and_the_real_ray(launch, atoms, path):
    player = practise(launch, atoms)
    assert steps_in(player, "orange") == along(*path)
    assert squares_in(player, "orange", width=0.5) == atoms | set(path)


def test_a_bar_marks_where_a_ray_turns_back(launch):
    player = practise(launch, {(2, 3), (6, 3), (6, 5)})
    for side in (-0.2, 0.2):
        lit = squares_in(player, "yellow", width=0.16, offset=(side, 0))
        assert lit & {(4, 4), (5, 4)} == {(5, 4)}


def test_a_ray_runs_from_peg_to_peg_without_a_gap(launch):
    player = practise(launch, FIGURE.atoms)
    for start, length, (across, down) in (
        ((3, 4), 3.6, (1, 0)),
        ((3, 4), 3, (0, 1)),
        ((6, 4), 3.6, (1, 0)),
    ):
        slit = (0.04, 0.2) if across else (0.2, 0.04)
        for distance in (nth / 20 for nth in range(2, round(20 * length) - 1)):
            point = beside(player, player.square(start), across * distance, down * distance)
            assert colours(patch(player, point, *slit))["yellow"], (start, distance)


def test_a_glass_lid_keeps_the_true_path_on_show_but_no_atom(under_glass):
    under_glass.fire(21)
    under_glass.settle()
    assert steps_in(under_glass, "orange") == along(*FROM_21)
    assert squares_in(under_glass, "orange", width=0.5) == set(FROM_21)


def test_a_ray_in_flight_takes_each_square_in_turn_and_lights_none_ahead(under_glass):
    player, visited = under_glass, []
    centres = {square: player.square(square) for square in squares(player)}
    area = pygame.Rect(centres[0, 0], (7 * cell(player),) * 2).inflate((cell(player) / 2,) * 2)
    player.fire(21)
    while "A ray goes in at 21…" in player.screen:
        glare = pygame.mask.from_threshold(player.surface.subsurface(area), "white", (9, 9, 9, 255))
        if glare.count():
            head = pygame.Vector2(glare.centroid()) + area.topleft
            square = min(centres, key=lambda square: dist(centres[square], head))
            assert min(map(abs, head - centres[square])) <= 3  # level with its middle, or upright
            if square == (5, 4) and square not in visited:
                lit = steps_in(player, "orange")
                assert along(*FROM_21[2:5]) <= lit <= along(*FROM_21[:7])
            visited.append(square)
        player.frame()
    assert [square for square, _ in groupby(visited)] == FROM_21


def test_under_a_closed_lid_light_comes_out_where_the_peg_will_stand(launch):
    player, lit = launch(molecule=FIGURE), set()
    player.fire(21)
    while "A ray goes in at 21…" in player.screen:
        for port in range(17, 25):
            way_out = beside(player, player.geometry.hole(port), -0.25, 0)
            if shows(patch(player, way_out, 0.12), "white"):
                lit.add(port)
        player.frame()
    assert lit - {21} == {18}


def test_each_explained_ray_has_a_thread_in_its_pegs_colour(launch):
    player = launch(molecule=FIGURE)
    player.fire(21, 4, 3)
    player.place(FIGURE.atoms)
    player.hover(AWAY)
    player.settle()
    assert steps_in(player, "red") == along(*FROM_21)
    assert steps_in(player, "blue") == along(*FROM_4)
    assert steps_in(player, "grey") == along(*FROM_3)  # since black would not show


def test_a_ray_that_the_marbles_do_not_explain_has_no_thread(launch):
    player = launch(molecule=FIGURE)
    player.fire(21, 3)
    player.place([(2, 3)])
    player.hover(player.port(3))
    player.settle()
    assert steps_in(player, "grey") == along(*FROM_3)
    assert steps_in(player, "red") == steps_in(player, "orange") == set()


def test_a_prediction_follows_the_marbles_in_cool_dashes_while_its_port_is_pointed_at(launch):
    player = launch(molecule=Molecule(Grid(), {(0, 0), (5, 5)}))
    player.place(FIGURE.atoms)
    player.hover(player.port(21))
    player.settle()
    (tag,) = (each for each in player.app.sheet.lettering if "if your" in each.words)
    assert tag.words == "if your marbles were right"
    player.surface.fill("black", tag.rect)  # its letters have the colour of the line
    assert steps_in(player, "blue") == along(*FROM_21)
    slits = (beside(player, player.square((6, 5)), nth / 40, 0) for nth in range(80))
    lit = [colours(patch(player, slit, 0.02, 0.2))["blue"] > 0 for slit in slits]
    assert 0.4 < sum(lit) / len(lit) < 0.8
    player.hover(AWAY)
    assert along(*FROM_21).isdisjoint(steps_in(player, "blue"))


def test_nothing_is_predicted_without_marbles(launch):
    player = launch(molecule=FIGURE)
    squares = player.surface.subsurface(player.geometry.squares)
    before = pygame.image.tobytes(squares, "RGB")
    player.hover(player.port(21))
    assert pygame.image.tobytes(squares, "RGB") == before and "would" not in player.screen


def test_the_reveal_shows_the_true_paths_whatever_the_marbles_were(launch):
    player = launch(molecule=FIGURE)
    player.fire(21, 4)
    player.keys("g y")
    player.hover(AWAY)
    player.settle()
    assert steps_in(player, "red") == along(*FROM_21)
    assert steps_in(player, "blue") == along(*FROM_4)
