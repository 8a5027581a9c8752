"""Commands, and the one tree of controls that offers them."""

from collections import Counter
from itertools import chain
from pkgutil import resolve_name
from string import ascii_uppercase

import pytest

from game.board.commands import CLEAR_SQUARE, CROSS_OUT, LINK, LOCK, MAYBE, PIN
from game.engine import Grid, HexGrid
from game.scenes.menu.lobby import PASTE
from game.scenes.menu.scene import LID
from game.scenes.menu.settings import LARGE_TEXT, VOLUME
from game.scenes.navigation import SCREENS
from game.scenes.panels.coaching import WHY_NOT
from game.scenes.panels.parts import CHECK
from game.scenes.practice import STEP_ON
from game.system.intents import Shortcut
from game.text.controls import PICK_A_SQUARE
from game.widgets.commands import BACK, FULL_SCREEN, MUTE, QUIT, RULES
from game.widgets.controls import ControlRole, State
from game.widgets.requests import Dialog, Go
from tests.helpers import tour
from tests.helpers.cases import FAIR

SHARED = {MUTE, RULES, PASTE, FULL_SCREEN, QUIT}
"""Their keys work on many screens, and their buttons are on a few."""


def drawn_on(sheet):
    return {each.id for each in sheet.controls if each.rect}


def drawn_in_the_menu(player):
    """The buttons of the menu behind Esc, found without disturbing the screen."""
    scene, back = player.scene, player.app.sheet.control(BACK)
    if scene.dialog or not hasattr(scene, "tabletop"):
        return set()
    scene.dialog = back.request()
    assert isinstance(scene.dialog, Dialog)
    sheet = scene.compose(player.app.window.layout, None)
    scene.dialog = None
    return drawn_on(sheet)


def faults(player, buttons):
    sheet = player.app.sheet
    drawn = drawn_on(sheet) | drawn_in_the_menu(player)
    buttons |= drawn
    for live in {each.id for each in sheet.controls} - drawn - SHARED:
        yield f"{live} has a key and no button"
    controls = [each for each in sheet.root.walk() if each.id]
    for wanted, count in Counter(each.id for each in controls).items():
        if count > 1:
            yield f"{wanted} is there twice"
    yield from (f"{each.id} has no label" for each in controls if not each.label)
    for key in map(Shortcut, ascii_uppercase):
        takers = {each.id for each in sheet.controls if each.has_key(key)}
        if len(takers) > 1:
            yield f"{key} is the key of {takers}"
        if not any(each.has_key(key) for each in sheet.controls) and request_for(player, key):
            yield f"{key} is handled by no control"


def request_for(player, key):
    """What the scene itself makes of a key. The refusal that it may show is taken back."""
    scene, sheet = player.scene, player.app.sheet
    refusal = scene.tabletop.refusal if hasattr(scene, "tabletop") else None
    request = scene.intercepts(key, sheet) or scene.on(key, sheet)
    if hasattr(scene, "tabletop"):
        scene.tabletop.refusal = refusal
    return request


def test_every_key_has_a_button(launch):
    player, buttons = launch(), set()
    screens = chain(tour.other_screens(player), tour.game_screens(player, Grid(), 4))
    assert [(name, fault) for name in screens for fault in faults(player, buttons)] == []
    assert SHARED - buttons == set()


@pytest.mark.parametrize(
    ("command", "squares", "field", "marked"),
    [
        (MAYBE, [(1, 1)], "maybes", {(1, 1)}),
        (LOCK, [(5, 5)], "locked", {(5, 5)}),
        (LINK, [(2, 2), (3, 3), (3, 3)], "links", {frozenset({(2, 2), (3, 3)})}),
    ],
)
def test_a_newcomer_s_hidden_tools_are_in_the_menu(launch, command, squares, field, marked):
    player = launch(molecule=FAIR, is_new=True)
    player.place([(5, 5)])
    assert not player.shows(command) and list(faults(player, set())) == []
    player.pick(command)
    player.place(squares)
    assert getattr(player.game.marks, field) == marked


@pytest.fixture
def player(launch):
    player = launch(molecule=FAIR)
    player.fire(21)
    player.settle()
    return player


def test_a_ray_is_pinned_from_the_menu_and_a_miss_fires_nothing(player):
    player.pick(PIN)
    assert "Pick the peg whose" in player.screen
    player.fire(2)
    player.place([(4, 4)])
    assert (player.game.score, player.game.marks.marbles) == (1, set())
    player.fire(21)
    assert player.game.marks.pins == {21} and "Pick the peg whose" not in player.screen
    assert player.control((ControlRole.PEG, 21)).state is State.ON


@pytest.mark.parametrize("by_mouse", [True, False])
def test_a_line_is_crossed_out_from_the_menu(player, by_mouse):
    player.pick(CROSS_OUT)
    player.fire(2) if by_mouse else player.keys("2 return")
    assert player.game.marks.crosses == {(1, col) for col in range(8)}
    assert player.game.score == 1
    player.fire(2)
    assert player.game.score == 2


def test_a_square_is_cleared_and_asked_about_from_the_menu(player):
    player.place([(4, 4)])
    player.pick(CLEAR_SQUARE)
    player.place([(4, 4)])
    assert not player.game.marks.marbles
    player.pick(WHY_NOT)
    player.place([(3, 7)])
    player.settle()
    assert player.board.hint.page.picture.focus == (3, 7)


def test_a_ray_in_practice_is_moved_on_from_the_menu(launch):
    player = launch()
    player.keys("p l s 3 return")
    before = player.scene.tabletop.latest.stop
    player.pick(STEP_ON)
    assert player.scene.tabletop.latest.stop == before + 1


def test_escape_calls_off_the_picking(player):
    player.pick(CROSS_OUT)
    player.keys("escape")
    player.place([(4, 4)])
    assert (player.game.marks.marbles, player.game.marks.crosses) == ({(4, 4)}, set())


def test_squares_ports_and_pegs_say_what_they_are(player):
    player.place([(4, 4)])
    square, port, peg = map(
        player.control,
        ((ControlRole.SQUARE, (4, 4)), (ControlRole.PORT, 25), (ControlRole.PEG, 25)),
    )
    assert (square.label, square.value, square.state) == ("E5", "Marble", State.ON)
    assert port.label.startswith("Port 25, to 21,") and list(port.children) == [peg]
    assert (peg.value, peg.state) == ("The ray from 25 came out at 21.", State.OFF)
    assert not player.shows((ControlRole.PEG, 1))
    assert "3 to go" in player.control(CHECK).why_disabled


def test_a_place_can_be_pressed_through_the_tree_alone(player):
    for wanted in ((ControlRole.SQUARE, (4, 4)), (ControlRole.PORT, 2), (ControlRole.PEG, 25)):
        player.scene.press(player.control(wanted))
        player.hover((0, 0))
    marks = player.game.marks
    assert (marks.marbles, player.game.score, marks.pins) == ({(4, 4)}, 2, {25})


@pytest.mark.parametrize("size", ["8x8", "hex"])
def test_each_place_is_hit_at_its_middle(launch, size):
    player = launch("--size", size, "--seed", "1")
    player.settle()
    player.fire(3)
    _, *places = player.control(ControlRole.GRID).walk()
    grid = HexGrid() if size == "hex" else Grid()
    assert len(places) == grid.area + len(grid.ports) + len(player.board.rays[0].ports)
    hit = [player.app.sheet.control_at(each.rect.center).id for each in places]
    assert hit == [each.id for each in places]


def test_choosers_switches_and_sliders_say_how_they_stand(launch):
    player = launch()
    player.choose(LID, 1)
    lid = player.control(LID)
    assert (lid.role, lid.label, lid.value.split(":")[0]) == (
        ControlRole.CHOOSER,
        "Lid",
        "Glass lid",
    )
    assert [each.state for each in lid.children] == [State.OFF, State.ON]
    player.keys("o")
    assert player.control(LARGE_TEXT).state is State.OFF
    player.press(LARGE_TEXT)
    assert player.control(LARGE_TEXT).state is State.ON
    assert player.control(VOLUME).value == str(player.context.settings.volume)


def test_every_screen_in_the_table_exists():
    assert {each.name for each in Go} - {"BACK", "QUIT"} <= set(SCREENS)
    assert all(callable(resolve_name(f"game.scenes.{path}")) for path in SCREENS.values())


def test_the_hexagon_s_squares_are_cells_there_and_nowhere_else(launch):
    player = launch("--size", "hex", "--seed", "1")
    player.pick(CLEAR_SQUARE)
    assert "Pick the cell." in player.screen
    assert PICK_A_SQUARE() == "Pick the square."
