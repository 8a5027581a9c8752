"""Each result's pegs: their places, colours, labels and ticks."""

import pytest

from game.board.furniture.pegs import colours
from game.engine import Grid, Molecule
from game.graphics import theme
from tests.helpers.pixels import badge_at, main_colour, patch, read

# 21 goes to 18 and 4 to 7, 3 is absorbed, and 13 is reflected at the edge.
FIGURE = Molecule(Grid(), {(2, 3), (7, 3)})
PORTS = range(1, 33)


@pytest.fixture
def player(launch):
    player = launch(molecule=FIGURE)
    player.fire(21, 4, 3, 13)
    player.hover((0, 0))
    player.settle()
    return player


def badges(player):
    player.hover((0, 0))
    player.settle()
    found = {port: badge_at(player, player.geometry.hole(port)) for port in PORTS}
    return {port: badge for port, badge in found.items() if badge}


def test_absorbed_is_black_reflected_is_white_and_each_pair_has_its_own_colour(player):
    found = {port: main_colour(patch(player, player.geometry.hole(port), 0.6)) for port in PORTS}
    pegs = {port: colour for port, colour in found.items() if colour}
    assert pegs == {3: "black", 13: "white", 21: "red", 18: "red", 4: "blue", 7: "blue"}


def test_single_pegs_say_ab_and_re(player):
    black, white = (patch(player, player.geometry.hole(port), 0.5, 0.32) for port in (3, 13))
    assert read(black, ["RE", "3", "AB"]) == "AB"
    assert read(white, ["AB", "13", "RE"], is_light=False) == "RE"


def test_each_peg_of_a_pair_shows_the_other_end_s_number(player):
    colour_of = {port: c for ray, c in colours(player.board.rays).items() for port in ray.ports}

    def number_on(port):
        face = patch(player, player.geometry.hole(port), 0.42, 0.32)
        is_light = theme.ink_on(colour_of[port]) == theme.ink_on(theme.BLACK)
        return read(face, ["4", "7", "18", "21"], is_light=is_light)

    assert [number_on(port) for port in (21, 18, 4, 7)] == ["18", "21", "7", "4"]


def test_only_pegs_that_the_marbles_explain_have_a_tick(player):
    assert badges(player) == dict.fromkeys([3, 13, 21, 18, 4, 7], "warning")
    player.place([(2, 3)])
    assert badges(player) == {3: "tick"} | dict.fromkeys([13, 21, 18, 4, 7], "warning")
    player.place([(7, 3)])
    assert badges(player) == dict.fromkeys([3, 13, 21, 18, 4, 7], "tick")


def test_with_every_marble_down_an_unexplained_peg_has_a_warning(player):
    player.place([(2, 3), (0, 7)])
    assert badges(player) == {3: "tick"} | dict.fromkeys([13, 21, 18, 4, 7], "warning")
