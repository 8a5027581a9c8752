"""Clicks and arrow keys reach the square or the port that the player sees."""

import pytest

from game.engine import Grid, Molecule
from tests.helpers.pixels import beside, cell, patch, read, squares_in

# Its ports: 1 to 4 down the left, 5 to 10 along the bottom, 11 to 14 up the right, 15 to 20 back.
MOLECULE = Molecule(Grid(4, 6), {(1, 2)})
CORNERS = [(-0.45, -0.45), (0.45, -0.45), (-0.45, 0.45), (0.45, 0.45)]


@pytest.fixture
def player(launch):
    return launch(molecule=MOLECULE)


def fired(player):
    return [ray.entry for ray in player.game.rays]


def test_a_square_answers_right_into_its_corners(player):
    for square in ((0, 0), (0, 5), (2, 3), (3, 0), (3, 5)):
        for corner in CORNERS:
            player.click(beside(player, player.square(square), *corner))
            assert (player.game.marks.marbles, fired(player)) == ({square}, [])
            player.keys("ctrl+z")


@pytest.mark.parametrize(
    ("square", "outwards", "port"),
    [((0, 0), (-1, 0), 1), ((3, 1), (0, 1), 6), ((3, 5), (1, 0), 11), ((0, 4), (0, -1), 16)],
)
def test_the_button_in_line_with_a_square_bears_its_port_s_number_and_fires_it(
    player, square, outwards, port
):
    button = beside(player, player.square(square), *(1.96 * each for each in outwards))
    label = patch(player, button, 0.46, 0.34)
    assert read(label, map(str, range(1, 21)), is_light=False) == str(port)
    player.click(button)
    assert fired(player) == [port]


def test_the_frame_s_corners_and_the_table_beyond_it_answer_nothing(player):
    for square, offset in (
        ((0, 0), (-1.2, -1.2)),
        ((3, 5), (1.2, 1.2)),
        ((0, 2), (0, -2.7)),
        ((3, 2), (0, 2.7)),
    ):
        player.click(beside(player, player.square(square), *offset))
    assert not player.game.moves


@pytest.mark.parametrize(
    ("keys", "port"),
    [
        ("left left", 1),
        ("up up", 20),
        ("down " * 5, 5),
        ("right " * 7, 14),
        ("left up", 20),
        ("up left", 1),
        ("left " + "down " * 4, 5),
        ("up " + "right " * 6, 14),
        ("down " * 4 + "right " * 6, 11),
    ],
)
def test_the_arrows_stop_at_the_ports_and_carry_on_round_the_corners(player, keys, port):
    player.keys(f"home {keys} space")
    assert fired(player) == [port]


def test_the_keyboard_s_cursor_is_a_white_frame_round_one_square(player):
    player.keys("home down down right right right right up left")
    for edge in ((-0.44, 0), (0.44, 0), (0, -0.44), (0, 0.44)):
        assert squares_in(player, "white", width=5 / cell(player), offset=edge) == {(1, 3)}
