"""Input that the player did not mean: held keys, piled-up repeats, and a trackpad's swipe."""

import pygame
import pytest

from game.engine.moves import Fire
from game.system.intents import Scroll
from game.system.mouse import Mouse
from game.widgets.requests import LookUp
from tests.helpers.cases import FAIR


@pytest.fixture
def player(launch):
    return launch(molecule=FAIR)


def come_back(player):
    player.post(pygame.WINDOWFOCUSLOST)
    player.post(pygame.WINDOWFOCUSGAINED)
    player.frame()


def hold(player, key, mod=0, times=1):
    for _ in range(times):
        player.post(pygame.KEYDOWN, key=key, scancode=0, mod=mod)


@pytest.mark.parametrize("delay", [0, 0.5, 0.66])
@pytest.mark.parametrize(
    ("key", "mod"), [(pygame.K_RETURN, 0), (pygame.K_SPACE, 0), (pygame.K_z, pygame.KMOD_LCTRL)]
)
def test_a_key_held_from_another_window_does_nothing_until_pressed_again(player, key, mod, delay):
    player.keys("home space up")
    before = len(player.game.moves)
    come_back(player)
    player.wait(delay)
    for _ in range(10):
        hold(player, key, mod)
        player.frame()
    assert len(player.game.moves) == before
    player.post(pygame.KEYUP, key=key)
    hold(player, key, mod)
    player.frame()
    assert len(player.game.moves) == before + 1


def test_a_stall_does_not_make_a_held_key_fresh(player):
    player.keys("home up")
    come_back(player)
    hold(player, pygame.K_RETURN)
    player.frame(2)
    assert not player.game.moves


@pytest.mark.parametrize("is_text", [False, True])
def test_a_number_can_be_typed_and_entered_straight_after_coming_back(player, is_text):
    come_back(player)
    if is_text:
        player.type("21")
    else:
        player.keys("2 1")
    player.keys("return")
    assert tuple(player.game.moves) == (Fire(21),)


def test_a_moment_after_coming_back_any_key_counts(player):
    player.keys("3")
    come_back(player)
    player.wait(0.8)
    player.keys("return")
    assert tuple(player.game.moves) == (Fire(3),)


@pytest.mark.parametrize(("is_let_go", "left"), [(True, 7), (False, 6)])
def test_repeats_do_not_pile_up_in_a_stall(player, is_let_go, left):
    player.keys("home" + " x right" * 8)
    hold(player, pygame.K_z, pygame.KMOD_LCTRL)
    player.frame()
    hold(player, pygame.K_z, pygame.KMOD_LCTRL, times=5)
    if is_let_go:
        player.post(pygame.KEYUP, key=pygame.K_z)
    player.frame(0.7)
    assert len(player.game.marks.crosses) == left


def test_each_press_during_a_stall_counts(player):
    player.keys("home" + " x right" * 8)
    for _ in range(3):
        player.post_key("ctrl+z")
    player.frame(0.7)
    assert len(player.game.marks.crosses) == 5


def test_a_swipe_turns_one_page_and_so_does_each_notch_of_a_wheel(player):
    player.app.go(LookUp(None))
    first = player.scene.pattern
    for _ in range(12):
        player.post(pygame.MOUSEWHEEL, y=-2)
        player.frame()
    player.keys("up")
    assert player.scene.pattern == first
    for _ in range(2):
        player.wait(0.3)
        player.post(pygame.MOUSEWHEEL, y=1)
    player.keys("down down")
    assert player.scene.pattern == first


def test_a_list_gets_every_line_of_a_swipe():
    mouse, event = Mouse(), pygame.Event(pygame.MOUSEWHEEL, y=-2)
    assert [mouse.translate(event, 1) for _ in range(2)] == [Scroll(2, 1), Scroll(2, 0)]
