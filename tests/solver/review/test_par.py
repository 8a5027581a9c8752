"""Par is pinned, since stars and records are measured against it."""

import pytest

from game.engine import Grid, Molecule
from game.engine.setup import Lid, Scoring, Setup
from game.solver.review.par import play_blind

# The atoms, and par with standard scoring, with the board game's, and under a glass lid.
PARS = [
    ({(2, 6), (2, 7), (7, 2), (7, 4)}, 5, 10, 5),
    ({(0, 2), (1, 0), (3, 6), (6, 7)}, 7, 10, 4),
    ({(2, 4), (4, 3), (5, 1), (5, 3)}, 5, 10, 5),
    ({(0, 2), (4, 4), (5, 3), (6, 7)}, 5, 7, 3),
    ({(1, 2), (2, 4), (5, 0), (7, 1)}, 6, 10, 5),
    ({(2, 6), (4, 1), (6, 2), (7, 7)}, 7, 10, 4),
    ({(1, 1), (2, 6), (3, 0), (7, 5)}, 8, 11, 5),
    ({(2, 2), (5, 5), (7, 0), (7, 4)}, 7, 11, 2),
    ({(1, 6), (2, 2), (6, 2), (6, 3)}, 6, 9, 4),
    ({(0, 1), (0, 6), (1, 2), (5, 1)}, 6, 14, 6),
]
PAR_FIVE = Molecule(Grid(), {(0, 2), (4, 4), (5, 3), (6, 7)})


def par(atoms, scoring, lid=Lid.CLOSED):
    return play_blind(Setup(Molecule(Grid(), atoms), scoring, lid=lid)).score(scoring)


@pytest.mark.parametrize(("atoms", "standard", "board_game", "glass"), PARS)
def test_par_on_the_standard_grid(atoms, standard, board_game, glass):
    assert par(atoms, Scoring.STANDARD) == standard
    assert par(atoms, Scoring.BOARD_GAME) == board_game
    assert par(atoms, Scoring.STANDARD, Lid.GLASS) == glass


@pytest.mark.parametrize(
    ("variant", "shown"),
    [({}, 5), ({"scoring": Scoring.BOARD_GAME}, 7), ({"lid": Lid.GLASS}, 3)],
    ids=["standard", "board game", "glass lid"],
)
def test_the_review_shows_the_par_of_the_game_that_was_played(launch, variant, shown):
    launch().context.change_variant(**variant)
    player = launch(molecule=PAR_FIVE)
    player.keys("g y r")
    player.settle()
    assert f"The coach scored {shown}, which is par." in player.screen
