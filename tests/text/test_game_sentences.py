"""What the panel says of rays, checks and refused moves, word for word."""

import pytest

from game.engine import Grid, Molecule
from game.scenes.panels.parts import CHECK

# The figure in the rules: 21 goes to 18, 3 is absorbed, and 13 is reflected at the edge.
FIGURE = Molecule(Grid(), {(2, 3), (7, 3)})


@pytest.fixture
def player(launch):
    return launch(molecule=FIGURE)


def said_of(player, port):
    player.settle()
    player.hover(player.port(port))
    return player.screen


def test_each_result_is_told_from_the_port_that_is_pointed_at(player):
    player.fire(21, 3, 13)
    assert "The ray from 21 came out at 18." in said_of(player, 21)
    assert "The ray from 18 came out at 21." in said_of(player, 18)
    assert "The ray from 3 was absorbed." in said_of(player, 3)
    assert "The ray from 13 was reflected." in said_of(player, 13)


def test_a_result_is_compared_with_what_the_marbles_would_give(player):
    player.fire(21, 3)
    player.place([(2, 3)])
    assert "The ray from 3 was absorbed. Your marbles explain that." in said_of(player, 3)
    assert "at 18. As they stand, your marbles would send it to 13." in said_of(player, 21)
    assert "Ray 22 has not been fired. As they stand, your marbles would absorb it." in said_of(
        player, 22
    )
    player.place([(4, 7)])
    assert "at 18. As they stand, your marbles would reflect it." in said_of(player, 21)


def test_a_failed_check_counts_the_right_marbles_and_charges_for_the_wrong_ones(launch):
    player = launch(molecule=Molecule(Grid(), {(2, 3), (7, 3), (0, 0)}))
    player.place([(2, 3), (5, 5), (6, 6)])
    player.press(CHECK)
    assert "1 of 3 marbles is right. The mistake costs 10." in player.screen


def test_each_refusal_gives_its_own_reason(player):
    player.keys("ctrl+z")
    assert "Nothing to undo. Only marbles and notes can be taken back." in player.screen
    player.keys("ctrl+y")
    assert "Nothing to redo." in player.screen
    player.keys("4 0 return")
    assert "There is no port 40. They run from 1 to 32." in player.screen
    player.place([(0, 0), (0, 1), (0, 2)])
    assert "The tray is empty." in player.screen
    player.drag(player.square((0, 0)), player.square((0, 1)))
    assert "That square is taken." in player.screen
