"""Setting a game or a puzzle in Practice, and playing on a projector."""

import pygame
import pytest

from game.engine import Grid, Molecule, to_code
from game.engine.setup import Origin
from game.modes.ways_in.from_codes import playable
from game.scenes.panels.coaching import HINT
from game.scenes.puzzles.making import PICK_PEGS
from game.solver.puzzles import judged, pegs_for
from tests.helpers.cases import FAIR


def arranged(launch, atoms=FAIR.atoms, **options):
    player = launch(**options)
    player.keys("p l")
    player.place(atoms)
    return player


def test_closing_the_lid_hides_the_arranged_atoms_in_a_game_that_does_not_rank(launch):
    player = arranged(launch)
    player.fire(3)
    player.keys("k")
    assert (player.game.setup.molecule, player.game.setup.origin) == (FAIR, Origin.ARRANGED)
    assert not (player.board.rays or player.board.marks.marbles or player.board.revealed)
    assert to_code(FAIR) not in player.screen + player.title
    player.solve()
    assert player.game.is_solved and not player.context.records.history(0, 1)[0].ranks


def test_two_molecules_look_the_same_under_the_closed_lid(launch):
    pictures = []
    for atoms in (FAIR.atoms, {(0, 0), (3, 3), (5, 6), (7, 2)}):
        player = arranged(launch, atoms)
        player.keys("k f5")
        player.hover((0, 0))
        pictures.append(pygame.image.tobytes(player.surface, "RGB"))
    assert pictures[0] == pictures[1]


@pytest.mark.parametrize("key", "kz")
def test_an_empty_box_cannot_be_set(launch, key):
    player = arranged(launch, ())
    player.keys(key)
    assert player.scene_name == "Practice" and "has 1 to 8 atoms" in player.screen


def test_a_puzzle_shows_a_second_answer_until_its_pegs_leave_one(launch):
    player = arranged(launch)
    player.keys("z")
    for port in FAIR.grid.ports:
        player.settle()
        if player.scene.view.puzzle:
            break
        other = player.board.twin
        assert other != FAIR and all(map(other.explains, player.board.rays))
        assert "more than one answer" in player.screen
        if not player.board.known_ray(port):
            player.fire(port)
    assert "There is one answer" in player.screen
    player.keys("c")
    assert playable(pygame.scrap.get_text()).molecule == FAIR
    player.fire(player.board.rays[-1].ports[-1])  # which takes that peg out again
    player.settle()
    assert player.board.twin and not player.scene.view.puzzle


def test_pegs_are_picked_for_a_grade_and_the_puzzle_is_printed(launch):
    player = arranged(launch)
    player.keys("z")
    player.press((PICK_PEGS, 2))
    player.settle()
    assert "The grade is 2: Medium" in player.screen
    player.keys("d")
    player.settle()
    assert len(player.opened) == 1
    player.keys("b")
    assert player.scene_name == "Practice" and player.board.marks.marbles == FAIR.atoms


def test_a_molecule_that_cannot_have_a_grade_gets_no_pegs():
    lone = Molecule(Grid(4, 4), {(1, 1)})
    assert pegs_for(lone, 4, seed=1) == ()
    assert judged(lone, pegs_for(lone, 2, seed=1)).grade == 2


def test_one_key_gives_the_board_the_window_and_the_last_result_is_large(launch):
    player = launch(molecule=FAIR, size=(1024, 768))
    before = player.geometry.cell
    player.keys("f5 3 return")
    assert "3→?" in player.screen
    player.settle()
    result = next(each for each in player.app.sheet.lettering if each.words.startswith("3→"))
    assert result.rect.height > 64 and "?" not in result.words
    assert player.geometry.cell > 1.1 * before and player.geometry.frame.height > 740
    player.keys("h")
    player.settle()
    assert player.board.hint and player.shows(HINT)
    player.keys("f5")
    assert player.geometry.cell == before


def test_a_ray_waits_for_the_class_and_can_be_called_off(launch):
    player = launch(molecule=FAIR, size=(1024, 768))
    player.keys("f5 y 5 return")
    assert "What will become of ray 5?" in player.screen and not player.game.rays
    player.keys("escape")
    assert not (player.game.rays or player.scene.dialog)
    player.keys("5 return 6 return return")
    assert [ray.entry for ray in player.game.rays] == [6]
