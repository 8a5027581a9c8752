"""A virtual gamepad, through SDL and the real loop."""

import pygame
import pytest

from game.engine import Grid, to_code
from game.engine.setup import Variant
from game.scenes.match.rounds import CLOSE_LID
from game.scenes.menu.scene import ENTER_CODE
from game.scenes.menu.ways_to_play import DAILY, PRACTICE, PUZZLES, RUN, TUTORIAL, TWO_PLAYERS
from game.scenes.panels.coaching import HINT
from game.scenes.panels.marking import SHUFFLE
from game.scenes.panels.parts import CHECK
from game.scenes.panels.result import REVIEW
from game.scenes.run.offer import TICKETS
from game.scenes.run.panel import GO_ON
from game.storage.settings import Speed
from game.widgets.commands import ACCEPT, BACK, MAIN_MENU, ONWARDS, QUIT
from game.widgets.controls import ControlRole
from game.widgets.keypad import LETTER
from tests.helpers.cases import FAIR
from tests.helpers.pad import Pad


@pytest.fixture
def pad(launch):
    return Pad(launch(molecule=FAIR))


def cursor_of(pad):
    return pad.driver.scene.tabletop.input.cursor


def test_the_d_pad_and_the_stick_are_the_arrows_and_repeat(pad):
    pad.tap("right down a")
    assert pad.driver.game.marks.marbles == {(1, 1)}
    pad.tilt(0, 30_000)
    pad.driver.wait(0.3)
    assert cursor_of(pad) == (1, 2)
    pad.driver.wait(0.2)
    pad.tilt(0, 2_000)
    stopped_at = cursor_of(pad)
    pad.driver.wait(1)
    assert cursor_of(pad) == stopped_at in ((1, 4), (1, 5))


def test_the_shoulders_go_round_every_port(launch):
    pad = Pad(launch("--size", "hex4", "--atoms", "2"))
    pad.driver.settle()
    ports, met = pad.driver.scene.grid.ports, []
    for _ in ports:
        pad.tap("rb")
        met.append(cursor_of(pad))
    pad.tap("lb")
    assert sorted(met) == [*ports] and cursor_of(pad) == met[-2]


def test_a_drifting_stick_does_nothing_and_wakes_nothing(pad):
    pad.driver.wait(3)
    for value in (5_000, -9_000, 15_000, 19_000, 12_000):
        pad.tilt(1, value)
    assert cursor_of(pad) == (0, 0) and pad.driver.app._frame_rate() < 60


def test_a_stick_that_is_stuck_as_it_is_plugged_in_does_nothing(launch):
    pad = Pad(launch(molecule=FAIR), resting_at=25_000)
    pad.tilt(0, 26_000)
    pad.driver.wait(1)
    assert cursor_of(pad) == (0, 0)


def test_without_the_focus_or_once_pulled_out_it_does_nothing(pad):
    pad.driver.post(pygame.WINDOWFOCUSLOST)
    pad.tap("a right")
    pad.driver.post(pygame.WINDOWFOCUSGAINED)
    pad.set("down", 1)
    pad.pull_out()
    pad.driver.wait(1)
    assert cursor_of(pad) == (1, 0) and not pad.driver.game.moves
    Pad(pad.driver).tap("a")
    assert pad.driver.game.marks.marbles == {(1, 0)}


def test_prompts_name_the_device_that_was_used_last(pad):
    pad.tap("down")
    assert "LB or RB" in pad.driver.screen and "Esc" not in pad.driver.screen
    pad.driver.keys("up")
    assert "type a port’s number" in pad.driver.screen and "Esc" in pad.driver.screen


@pytest.mark.parametrize("rumbles", [True, False])
def test_a_result_and_a_wrong_check_rumble_unless_that_is_off(pad, rumbles):
    felt, context = [], pad.driver.context
    context.devices.gamepads.rumble = felt.append
    context.change_settings(rumbles=rumbles)
    pad.fire(3)
    pad.place([(0, col) for col in range(4)])
    pad.press(CHECK)
    assert len(felt) == 2 * rumbles and felt == sorted(felt)


def type_in(pad, text):
    pad.tap("a")
    for letter in text:
        pad.focus((LETTER, ord(letter)))
        pad.tap("a")
    pad.tap("b")


@pytest.mark.sweep
def test_a_pad_alone_plays_every_mode_from_launch_to_quit(launch):
    player = launch(size=(1280, 800))
    player.context.change_settings(variant=Variant(Grid(5, 5), 2), speed=Speed.INSTANT)
    pad = Pad(player)

    def solve():
        player.settle()
        pad.place(player.game.setup.molecule.atoms)
        if player.shows(CHECK):
            pad.press(CHECK)
        player.settle()

    def to_the_menu():
        while player.scene_name != "Menu":
            pad.press(MAIN_MENU if player.app.sheet.control(MAIN_MENU) else BACK)
            if player.scene.dialog:
                pad.press(MAIN_MENU)

    pad.press(TUTORIAL)
    pad.tap("a")
    assert player.board.rays
    to_the_menu()
    pad.tap("start")
    player.settle()
    pad.fire(2)
    pad.press(HINT)
    solve()
    assert player.game.is_solved and player.game.hints
    pad.press(REVIEW)
    pad.tap("right b")
    to_the_menu()
    pad.press(DAILY)
    solve()
    assert player.game.is_solved
    to_the_menu()
    pad.press(PUZZLES, ACCEPT)
    solve()
    assert "solved" in player.title
    to_the_menu()
    pad.press(PRACTICE)
    pad.fire(4)
    assert player.board.rays
    to_the_menu()
    pad.press(RUN, ACCEPT)
    solve()
    pad.press(GO_ON, TICKETS[0], TICKETS[1])
    assert "box 2" in player.title
    to_the_menu()
    pad.press(TWO_PLAYERS)
    pad.focus(next(each.id for each in player.app.sheet.controls if each.role is ControlRole.FIELD))
    type_in(pad, "BO")
    pad.press(ACCEPT)
    for _ in range(2):
        pad.press(ACCEPT, SHUFFLE, CLOSE_LID, ACCEPT)
        solve()
        pad.press(ONWARDS)
    assert player.scene_name == "MatchEnd" and "Bo" in player.screen
    to_the_menu()
    pad.press(ENTER_CODE)
    type_in(pad, to_code(FAIR).replace("-", ""))
    pad.tap("start")
    assert player.game.setup.molecule == FAIR
    to_the_menu()
    pad.press(QUIT)
    assert not player.app.is_running
