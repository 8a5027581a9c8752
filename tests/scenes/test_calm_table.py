"""What is in view beside the board, the menu behind Esc, and the forms that remember."""

import pygame
import pytest

from game.engine import Grid, Molecule
from game.engine.setup import Lid
from game.engine.worksheet import Marks
from game.scenes.match.new_match import ALLOW_HINTS, ALLOW_TWINS, MORE_OPTIONS, ROUND_COUNT
from game.scenes.menu.box_picker import SIZE
from game.scenes.menu.lobby import CHANGE_BOX
from game.scenes.menu.settings import LARGE_TEXT
from game.scenes.panels.coaching import HINT, ODDS, WHY_NOT
from game.scenes.panels.marking import PENCIL, TOOL, UNDO
from game.scenes.panels.parts import CHECK
from game.widgets.commands import ACCEPT, BACK, MAIN_MENU, MUTE, RULES
from tests.helpers.cases import FAIR
from tests.helpers.pixels import main_colour, patch


def buttons(player):
    return [control.id for control in player.app.sheet.controls if control.takes_focus]


def test_the_panel_keeps_the_tools_undo_hint_and_check(launch):
    player = launch(molecule=FAIR)
    few = [BACK, TOOL, UNDO, PENCIL, HINT, CHECK]
    assert buttons(player) == few
    player.press(HINT)
    assert {WHY_NOT, ODDS} <= set(buttons(player))


@pytest.mark.parametrize("keys", ["return", "p", "t", "z return", "return g y"])
def test_escape_opens_the_menu_and_a_second_closes_it(launch, keys):
    player = launch()
    player.keys(keys)
    scene = player.scene
    player.keys("escape")
    assert {RULES, MUTE, MAIN_MENU} <= set(buttons(player))
    player.keys("escape")
    assert (player.scene, scene.dialog) == (scene, None)
    player.pick(MAIN_MENU)
    assert player.scene_name == "Menu"


def test_the_menu_s_keys_work_while_it_is_closed_but_a_stray_q_does_not_leave(launch):
    player = launch(molecule=FAIR)
    player.keys("home space ctrl+z ctrl+y")
    assert player.game.marks.marbles == {(0, 0)}
    player.keys("ctrl+backspace m q")
    assert (player.game.marks, player.context.is_muted) == (Marks(), True)
    player.keys("g")
    assert "Give up?" in player.screen


def test_the_lid_is_chosen_on_the_front_menu(launch):
    player = launch()
    player.keys("tab tab right return")
    assert player.board.lid is Lid.GLASS


def test_the_match_form_folds_its_rare_options_and_remembers(launch):
    player = launch()
    player.keys("w tab")
    assert ALLOW_TWINS not in buttons(player)
    player.type("Ana")
    player.press(CHANGE_BOX)
    player.choose(SIZE, 0)
    player.keys("escape")
    player.choose(ROUND_COUNT, 1)
    player.press(MORE_OPTIONS, ALLOW_HINTS, ACCEPT)
    first = player.scene.mode.match
    player = launch()
    player.keys("w")
    assert ALLOW_TWINS in buttons(player)
    player.press(ACCEPT)
    player.keys("y")
    assert player.scene.mode.match == first
    assert (first.seats[0].name, first.round_count, first.allows_hints) == ("Ana", 4, True)
    assert player.context.settings.variant.grid != first.variant.grid


def test_a_game_whose_stars_are_not_kept_gets_none(launch):
    player = launch(molecule=FAIR)
    player.solve()
    player.settle()
    assert "star" not in [name for name, *_ in player.sounds]


def test_a_wrong_check_lands_as_a_blow_with_its_cost(launch):
    player = launch(molecule=FAIR)
    player.place(FAIR.atoms - {(0, 0), (2, 3)} | {(5, 5), (5, 6)})
    player.keys("c")
    player.wait(0.3)
    plate = patch(player, player.geometry.lid.center, 2.6, 1.9)
    assert (main_colour(plate), player.scene.tabletop.cost) == ("red", "+10")
    assert "blow" in [name for name, *_ in player.sounds]


@pytest.mark.parametrize("less_motion", [True, False])
def test_less_motion_stills_the_blow_but_keeps_the_ray_s_pace(launch, less_motion):
    launch().context.change_settings(less_motion=less_motion)
    player = launch(molecule=FAIR)
    player.place(FAIR.atoms - {(0, 0)} | {(5, 5)})
    player.hover((0, 0))
    player.settle()
    corner = player.surface.subsurface(player.geometry.frame.move_to(size=(40, 40)))
    player.keys("c")
    pictures = set()
    for _ in range(12):
        pictures.add(pygame.image.tobytes(corner, "RGB"))
        player.frame()
    assert (len(pictures) == 1) == less_motion
    player.fire(3)
    player.wait(0.4)
    assert player.scene.tabletop.is_ray_under_way


def test_larger_text_is_larger_at_once(launch):
    player = launch()
    player.keys("o")

    def size_of(words):
        return next(each.size for each in player.app.sheet.lettering if each.words == words)

    before = size_of("Larger text")
    player.press(LARGE_TEXT)
    player.frame()
    assert size_of("Larger text") >= 1.2 * before


def test_a_ray_is_heard_from_its_entry_to_its_exit_and_no_further(launch):
    molecule = Molecule(Grid(), {(0, 6)})
    player, across = launch(molecule=molecule), molecule.fire(5)
    pans = {}
    for port in (across.entry, 1):  # the ray from 1 is absorbed
        player.sounds.clear()
        player.fire(port)
        player.settle()
        pans |= {(port, name): pan for name, _, pan in player.sounds}
    assert pans[across.entry, "zap"] < -0.3 and pans[across.entry, "burst"] > 0.3
    assert pans[1, "thud"] == pans[1, "zap"]
