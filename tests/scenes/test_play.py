"""Whole games, and each thing a player can do in one, through the real loop."""

import pygame
import pytest

from game.engine import Grid, Ray
from game.engine.worksheet import Marks
from game.scenes.menu.box_picker import ATOM_COUNT
from game.scenes.menu.scene import SETTINGS
from game.scenes.menu.ways_to_play import PRACTICE
from game.scenes.panels.coaching import HINT
from game.scenes.panels.parts import CHECK, TRAY
from game.scenes.panels.scored import GIVE_UP, NEW_GAME
from game.widgets.commands import ACCEPT, BACK, CONFIRM, ONWARDS
from tests.helpers.cases import FAIR, TWIN_A, TWIN_B

STRAY = (5, 5)
NEARLY = FAIR.atoms - {(0, 0)} | {STRAY}


class Mouse:
    def __init__(self, player):
        self.fire, self.toggle = player.fire, player.place
        self.check = lambda: player.press(CHECK)
        self.give_up = lambda: player.press(BACK, GIVE_UP, CONFIRM)


class Keyboard:
    def __init__(self, player):
        self.fire = lambda port: player.keys(f"{' '.join(str(port))} return")
        self.toggle = player.place_by_keys
        self.check = lambda: player.keys("c")
        self.give_up = lambda: player.keys("g y")


@pytest.fixture
def player(launch):
    return launch(molecule=FAIR)


@pytest.fixture(params=[Mouse, Keyboard])
def hands(request, player):
    return request.param(player)


def test_a_win(player, hands):
    hands.fire(21)
    hands.fire(3)
    assert player.title == "Black Box - score 2"
    hands.toggle(FAIR.atoms)
    hands.check()
    player.settle()
    assert player.title == "Black Box - solved, score 2"
    assert "2 Score Target" in player.screen


def test_a_wrong_check_and_then_a_win(player, hands):
    hands.fire(21)
    hands.toggle(NEARLY)
    hands.check()
    assert "3 of 4 marbles are right" in player.screen
    hands.check()
    assert "paid for this check already" in player.screen
    assert player.title == "Black Box - score 6"
    hands.toggle([STRAY])
    hands.toggle([(0, 0)])
    hands.check()
    assert player.title == "Black Box - solved, score 6"


def test_giving_up(player, hands):
    hands.fire(21)
    hands.toggle([(2, 3), STRAY])
    hands.give_up()
    player.settle()
    assert player.title == "Black Box - not solved, score 16"
    assert "You found 1 of 4 atoms." in player.screen


def test_giving_up_with_the_right_marbles_down(player, hands):
    hands.fire(21)
    hands.toggle(FAIR.atoms)
    hands.give_up()
    assert player.title == "Black Box - not solved, score 1"


def test_from_the_menu_to_the_reveal_and_again(launch):
    player = launch()
    assert player.title == "Black Box"
    player.choose(ATOM_COUNT, 2)  # of 3 to 6
    player.press(ACCEPT)
    first = player.game.setup.molecule
    assert len(first.atoms) == 5
    player.solve()
    player.press(ONWARDS)
    assert player.title == "Black Box - score 0"
    assert player.game.setup.molecule != first
    assert player.game.setup.atom_count == 5


def test_a_pegged_port_is_free_from_either_end(player):
    ray = next(ray for ray in map(FAIR.fire, Grid().ports) if ray.is_deflected)
    player.fire(ray.entry, ray.exit, ray.entry)
    assert player.game.score == 1


def test_a_port_is_fired_by_its_hole_and_by_the_cursor(player):
    player.click(player.geometry.hole(6))
    player.keys("home left space down enter")
    assert [ray.entry for ray in player.game.rays] == [6, 1, 2]


def test_dragging(player):
    player.drag(player.control(TRAY).rect.center, player.square((1, 1)))
    player.drag(player.square((1, 1)), player.square((6, 2)))
    assert player.game.marks.marbles == {(6, 2)}
    player.drag(player.square((6, 2)), (-30, -30))
    assert player.game.marks.marbles == set()


def test_losing_the_focus_calls_a_drag_off(player):
    player.place([STRAY])
    player.post(pygame.MOUSEBUTTONDOWN, pos=player.square(STRAY), button=1)
    player.hover(player.square((1, 1)))
    player.post(pygame.WINDOWFOCUSLOST)
    player.post(pygame.MOUSEBUTTONUP, pos=player.square((1, 1)), button=1)
    player.frame()
    assert player.game.marks.marbles == {STRAY}


def test_notes(player):
    player.click(player.port(3), button=3)
    assert player.game.marks.crosses == {(2, col) for col in range(8)}
    player.click(player.square((2, 0)), button=3)
    assert player.game.marks.maybes == {(2, 0)}
    player.keys("home x right")
    player.type("?")
    assert (0, 0) in player.game.marks.crosses
    assert player.game.marks.maybes == {(2, 0), (0, 1)}
    assert player.game.score == 0


@pytest.mark.parametrize("control", ["ctrl", "cmd"])
def test_undo_takes_back_marbles_but_not_rays(player, control):
    player.place([STRAY])
    player.fire(21)
    player.keys(f"{control}+z {control}+z")
    assert (player.game.marks, player.game.score) == (Marks(), 1)
    player.keys(f"{control}+y")
    assert player.game.marks.marbles == {STRAY}


@pytest.mark.parametrize("button", [GIVE_UP, NEW_GAME])
def test_what_throws_a_game_away_asks_first(player, button):
    player.fire(21)
    before, port = player.game, player.port(1)
    player.pick(button)
    player.click(port)
    player.keys("escape")
    assert player.game == before


def test_a_disabled_button_says_why(player):
    player.keys("c")
    assert "Place every marble first: 4 to go." in player.screen
    assert not player.game.moves


def test_a_port_that_does_not_exist(player):
    player.keys("3 3 return")
    assert "There is no port 33." in player.screen
    assert player.game.score == 0


@pytest.mark.parametrize("button", [2, 4, 5, 6])
def test_other_mouse_buttons_do_nothing(player, button):
    player.click(player.port(1), button)
    player.click(player.square(STRAY), button)
    assert not player.game.moves


def test_pegs_are_explained_live(player):
    assert FAIR.fire(3) == Ray(3, None)
    player.fire(3)
    player.settle()
    assert player.board.explained == set()
    player.place([(2, 5)])
    assert player.board.explained == {3}
    player.hover(player.port(3))
    assert "The ray from 3 was absorbed. Your marbles explain that." in player.screen


def test_marbles_on_a_twin_win_and_the_reveal_says_why(launch):
    player = launch(molecule=TWIN_A)
    player.place(TWIN_B.atoms)
    player.press(CHECK)
    player.hover((0, 0))
    player.settle()
    assert player.title == "Black Box - solved, score 0"
    assert "This molecule has a twin" in player.screen


def test_any_port_can_be_pointed_at_in_the_reveal(player):
    player.solve()
    player.settle()
    player.hover(player.port(3))
    assert "The ray from 3 was absorbed. You did not fire it." in player.screen


def test_enter_skips_the_reveal_and_then_plays_again(launch):
    player = launch("--atoms", "4")
    player.solve()
    player.keys("return")
    assert player.scene_name == "Reveal"
    assert not player.scene.time.is_running
    player.keys("return")
    assert player.scene_name == "Solo"


def test_mute(player):
    player.keys("m")
    player.fire(21)
    player.settle()
    assert not player.sounds
    player.keys("m")
    player.fire(3)
    player.settle()
    assert {name for name, *_ in player.sounds} == {"zap", "hum", "thud"}


def test_the_rules_page_returns_to_the_same_game(player):
    player.fire(21)
    player.keys("f1")
    assert "Rules and keys" in player.screen
    player.keys("escape")
    assert (player.scene_name, player.game.score) == ("Solo", 1)


def test_the_second_half_of_a_double_click_stays_off_the_next_screen(launch):
    player = launch()
    player.press(SETTINGS)
    point = player.control(BACK).rect.move(-25, 0).midright
    player.click(point)
    assert player.control(PRACTICE).rect.collidepoint(point)
    player.post(pygame.MOUSEBUTTONDOWN, pos=point, button=1, clicks=2)
    player.frame()
    assert player.scene_name == "Menu"


def test_the_keyboard_s_cursor_is_never_hidden(launch):
    player = launch()
    player.keys("return")
    assert player.scene.tabletop.input.pointed == (0, 0)
    player.keys("3 return return")
    assert (player.scene.tabletop.pointed_port, player.game.marks) == (3, Marks())
    player.keys("h y h")
    advised = player.board.hint.page.picture.port_to_fire
    player.keys("return")
    assert player.game.rays[-1].entry == advised


def test_a_button_keeps_the_focus_when_its_label_changes(player):
    player.fire(*range(1, 17))
    player.keys("home shift+tab shift+tab space")
    assert player.scene.focus.id is HINT and "Show why" in player.screen
    player.keys("space")
    assert player.board.hint.page.number == 1
