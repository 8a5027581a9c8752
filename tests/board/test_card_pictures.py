"""A coach's card draws all that its sentence speaks of."""

from game.engine import Grid, Molecule
from game.scenes.panels.coaching import HINT
from tests.helpers.pixels import (
    along,
    badge_at,
    beside,
    patch,
    shows,
    squares,
    squares_in,
    steps_in,
)


def ask_why_not(launch, atom, port, square):
    player = launch(molecule=Molecule(Grid(5, 5), {atom}))
    player.fire(port)
    player.settle()
    player.ask_why_not(square)
    player.hover((0, 0))
    player.settle()
    return player


def ringed_in_white(player):
    return squares_in(player, "white", width=0.1, offset=(0.36, 0.36))


def test_the_ray_the_bright_crosses_the_glowing_atom_and_the_lit_pegs(launch):
    player = launch(molecule=Molecule(Grid(6, 6), {(0, 1), (0, 4)}))
    player.fire(12)  # up the last column, until (0, 4) turns it out at 17
    player.press(HINT, HINT)
    player.settle()
    assert "only the glowing atom sends it to 17" in player.screen
    ray = [(5, 5), (4, 5), (3, 5), (2, 5), (1, 5)]
    assert steps_in(player, "yellow") == along(*ray)
    assert squares_in(player, "green") == {(row, 5) for row in range(6)} | {
        (row, 4) for row in range(1, 6)
    }
    assert squares_in(player, "orange", width=0.4) == {(0, 4), *ray}
    assert ringed_in_white(player) == {(0, 4)}
    lit = [port for port in range(1, 25) if shows(patch(player, player.port(port), 0.98), "purple")]
    assert lit == [12, 17]


def test_a_what_if_shows_its_atom_the_wrong_path_and_the_peg_that_breaks(launch):
    player = ask_why_not(launch, atom=(3, 3), port=12, square=(2, 2))
    assert "the box would say “12→9”, not “12 absorbed”" in player.screen
    assert squares_in(player, "orange", width=0.5) == ringed_in_white(player) == {(2, 2)}
    assert steps_in(player, "red") == along((3, 4), (3, 3), (4, 3))
    assert badge_at(player, player.geometry.hole(12)) == "cross"


def test_a_zone_is_shaded_and_then_all_else_is_crossed_out(launch):
    player = ask_why_not(launch, atom=(2, 4), port=16, square=(2, 1))
    player.press(HINT)
    player.settle()
    # Only an atom in its column, or in the next one, can change a ray down the last column.
    zone = {(row, col) for row in range(5) for col in (3, 4)}

    def is_shaded(square):
        red, _, blue, _ = player.surface.get_at(beside(player, player.square(square), 0.3, 0.36))
        return blue > red + 45

    assert "only an atom on a shaded square can mend that" in player.screen
    assert set(filter(is_shaded, squares(player))) == zone
    assert steps_in(player, "red") == along((0, 4), (1, 4), (2, 4), (3, 4), (4, 4))
    player.press(HINT)
    player.settle()
    assert squares_in(player, "green") == {(row, col) for row in range(5) for col in (0, 1, 2)}
