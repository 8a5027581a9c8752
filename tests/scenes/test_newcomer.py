"""What a new player sees, and the small things that would otherwise trip one up."""

from game.engine import Grid, Molecule
from game.engine.setup import Variant
from game.modes.puzzles.campaign import Campaign
from game.modes.puzzles.chapters import stops
from game.scenes.panels.coaching import HINT, ODDS
from game.scenes.panels.parts import CHECK
from game.widgets.commands import ACCEPT
from game.widgets.requests import Play
from tests.helpers.cases import FAIR


def test_one_click_deals_a_plain_game_with_only_the_first_tools(launch):
    player = launch(is_new=True)
    player.press(ACCEPT)
    assert player.game.setup.variant == Variant(Grid(8, 8), 4)
    assert "Marble Cross Undo Hint" in player.screen
    player.press(HINT)
    assert not player.shows(ODDS)


def test_a_failed_check_says_how_to_go_on(launch):
    player = launch(molecule=FAIR)
    player.fire(21)
    player.place([(2, 3), (7, 3), (4, 6), (3, 3)])
    player.press(CHECK)
    assert (
        "The mistake costs 5. Ticks are no proof: fire more rays before you check again."
        in player.screen
    )


def test_a_click_moves_a_lone_marble(launch):
    player = launch(molecule=Molecule(Grid(5, 5), [(2, 2)]))
    player.place([(0, 0), (1, 1)])
    assert player.board.marks.marbles == {(1, 1)}


def test_one_spot_takes_a_hint_from_its_nudge_to_its_marble(launch):
    player = launch(molecule=Molecule(Grid(6, 6), [(0, 1), (0, 4)]))
    player.fire(12)
    spot = player.control(HINT).rect.center
    for _ in range(3):
        player.click(spot)
    assert player.board.marks.marbles == {(0, 4)}


def test_a_lesson_says_what_to_do_and_shows_its_first_card_at_once(launch):
    player = launch()
    player.app.go(Play(Campaign.at(player.context, stops()[0])))
    assert "Put 1 marble where it explains every peg." in player.screen
    player.press(HINT)
    assert player.board.hint.page.number == 1


def test_a_port_with_a_peg_is_no_prediction(launch):
    player = launch()
    player.keys("t space space")
    assert player.scene.view.asked_port == 5


def test_the_hint_key_answers_where_there_are_no_hints(launch):
    player = launch("--run")
    player.keys("h")
    assert "There are no hints here." in player.screen


def test_keys_start_on_the_map_s_next_stop_and_go_down_the_boxes(launch):
    player = launch()
    player.keys("z right return")
    assert player.title == "Black Box - puzzle 1"
    player.keys("leave s down")
    assert player.context.settings.variant.grid == Grid(16, 16)


def test_the_review_does_not_judge_a_ray_that_followed_a_hint(launch):
    player = launch(molecule=FAIR)
    player.keys("h 1 return g y r")
    player.settle()
    player.keys("down right")
    player.settle()
    assert "The ray from 1 was absorbed." in player.screen
    assert "You fired it after a hint." in player.screen and "ringed" not in player.screen


def test_atoms_arranged_in_practice_paste_as_the_same_molecule(launch):
    player = launch()
    player.keys("p l")
    player.place(FAIR.atoms)
    player.settle()
    player.keys("c leave ctrl+v return")
    assert player.game.setup.molecule == FAIR


def test_going_back_once_too_often_does_not_quit(launch):
    player = launch()
    player.keys("w return escape q")
    assert (player.scene_name, player.app.is_running) == ("Menu", True)
    player.keys("ctrl+q")
    assert not player.app.is_running


def test_a_match_s_atoms_are_hidden_by_keys_and_enter_closes_the_lid(launch):
    player = launch()
    player.keys("2 w return return space right right space")
    assert player.board.marks.marbles == {(0, 0), (0, 2)}
    player.keys("return")
    player.settle()
    assert "Player 2 seeks" in player.screen
