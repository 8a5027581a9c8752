"""Marbles, notes, odds and the reveal's verdicts stand on their own squares."""

import pytest

from game.engine import Grid, Molecule
from tests.helpers.pixels import badge_at, colours, patch, read, squares, squares_in

# Neither the grid nor the atoms are the same with rows and columns exchanged.
MOLECULE = Molecule(Grid(5, 6), {(0, 2), (3, 1), (2, 5)})


@pytest.fixture
def player(launch):
    return launch(molecule=MOLECULE)


def rest(player):
    player.hover((0, 0))
    player.settle()


def test_marbles_are_blue_crosses_are_chalk_and_maybes_are_brass(player):
    player.place([(1, 4), (4, 0)])
    for square in ((0, 3), (2, 1), (3, 5), (3, 5)):
        player.click(player.square(square), button=3)
    rest(player)
    assert squares_in(player, "blue") == {(1, 4), (4, 0)}
    assert squares_in(player, "grey") - {(1, 4), (4, 0)} == {(0, 3), (2, 1)}  # marbles glint
    assert squares_in(player, "yellow") == {(3, 5)}
    assert squares_in(player, "orange") == set()  # no atom shows through the lid


def test_a_lifted_marble_leaves_nothing_behind(player):
    player.place([(1, 4), (4, 0)])
    player.drag(player.square((1, 4)), player.square((2, 3)))
    player.place([(4, 0)])
    rest(player)
    assert squares_in(player, "blue") == {(2, 3)}


def test_a_marble_in_pencil_is_only_sketched_until_it_is_kept(player):
    def is_solid(square):
        seen = colours(patch(player, player.square(square), 0.45))
        return seen["blue"] > 0.6 * seen.total()

    player.place([(1, 4)])
    player.keys("t")
    player.place([(3, 2)])
    rest(player)
    assert (is_solid((1, 4)), is_solid((3, 2))) == (True, False)
    assert (3, 2) in squares_in(player, "white")
    player.keys("k")
    rest(player)
    assert is_solid((3, 2))


def test_the_odds_stand_on_the_squares_that_may_hold_an_atom(launch):
    player = launch(molecule=Molecule(Grid(4, 4), {(1, 2)}))
    player.fire(2)  # A lone atom absorbs it from any of the four squares of its row.
    player.keys("o")
    player.settle()
    row = {(1, 0), (1, 1), (1, 2), (1, 3)}
    assert "The atoms could lie in 4 ways." in player.screen
    assert squares_in(player, "purple", width=0.6) == row
    for square in row:
        label = patch(player, player.square(square), 0.7, 0.4)
        assert read(label, ["0%", "4%", "50%", "75%", "100%", "25%"]) == "25%"


def test_the_reveal_shows_the_atoms_and_judges_each_marble(player):
    player.place([(0, 2), (4, 4)])
    player.keys("g y")
    rest(player)
    verdicts = {square: badge_at(player, player.square(square)) for square in squares(player)}
    assert {square: badge for square, badge in verdicts.items() if badge} == {
        (0, 2): "tick",
        (4, 4): "cross",
    }
    assert squares_in(player, "orange", width=0.5) == {(0, 2), (3, 1), (2, 5)}
    assert squares_in(player, "blue") == {(4, 4)}  # a right marble melts away
