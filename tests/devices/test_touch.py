"""Fingers, through the real loop."""

from itertools import chain, combinations

import pygame
import pytest

from game.engine import Grid
from game.scenes.panels.parts import CHECK
from game.widgets.commands import PAGE
from game.widgets.controls import ControlRole, State
from game.widgets.keypad import LETTER
from tests.helpers import tour
from tests.helpers.cases import FAIR


def finger(player, kind, point, nth=0):
    (width, height), (x, y) = player.surface.size, point
    player.post(kind, touch_id=7, finger_id=nth, x=x / width, y=y / height)
    player.frame()


def tap(player, *points, seconds=0.1):
    """Come down on the first point, slide over the others, and lift."""
    finger(player, pygame.FINGERDOWN, points[0])
    for point in points[1:]:
        finger(player, pygame.FINGERMOTION, point)
    player.wait(seconds)
    finger(player, pygame.FINGERUP, points[-1])


@pytest.fixture
def player(launch):
    return launch(molecule=FAIR)


def test_a_first_tap_on_a_port_only_looks_and_a_second_fires(player):
    tap(player, player.square((2, 2)))
    tap(player, player.port(3))
    assert not player.game.rays and "Tap it again" in player.screen
    assert "if your marbles were right" in player.screen
    tap(player, player.port(4))
    assert not player.game.rays
    tap(player, player.port(4))
    assert [ray.entry for ray in player.game.rays] == [4] and "Tap it again" not in player.screen


def test_a_long_press_is_a_right_click_and_lifting_adds_nothing(player):
    for marked in ("crosses", "maybes"):
        tap(player, player.square((1, 1)), seconds=0.7)
        assert getattr(player.game.marks, marked) == {(1, 1)} and not player.game.marks.marbles


def test_a_long_press_on_a_button_shows_its_tip_and_does_not_press_it(player):
    player.place([(0, col) for col in range(4)])
    tap(player, player.control(CHECK).rect.center, seconds=0.7)
    assert not player.game.checks and "Key:" not in player.screen
    tap(player, player.control(CHECK).rect.center)
    assert len(player.game.checks) == 1


def test_a_touch_slides_to_its_square_and_sliding_off_a_button_calls_it_off(launch):
    player = launch("--size", "20", "--atoms", "1")
    player.settle()
    tap(player, player.square((3, 3)), player.square((5, 6)), seconds=0.7)
    assert player.game.marks.squares == player.game.marks.marbles == {(5, 6)}
    tap(player, player.control(CHECK).rect.center, player.square((9, 9)))
    assert not player.game.checks and player.game.marks.marbles == {(5, 6)}


def test_a_second_finger_spends_nothing(player):
    tap(player, player.port(3))
    for kind in (pygame.FINGERDOWN, pygame.FINGERUP):
        for nth in range(2):
            finger(player, kind, player.port(3), nth)
    assert not player.game.moves


def test_the_mouse_s_copy_of_a_touch_does_not_count(player):
    point = player.square((2, 2))
    finger(player, pygame.FINGERDOWN, point)
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        player.post(kind, pos=point, button=1, touch=True)
    finger(player, pygame.FINGERUP, point)
    assert len(player.game.moves) == 1


def test_a_drag_scrolls_a_list_and_opens_nothing(launch):
    player = launch("--atoms", "3")
    for _ in range(16):
        player.fire(1)
        player.keys("n y")
        player.settle()
    player.leave()
    player.keys("r")
    player.choose(PAGE, 5)
    x, y = player.control(ControlRole.TABLE).rect.center
    tap(player, (x, y + 60), (x, y), (x, y - 60))
    assert player.scene_name == "Records" and player.scene._first == 3


def test_a_field_gets_letters_on_the_screen(launch):
    player = launch()
    player.keys("e")
    tap(
        player,
        next(c for c in player.app.sheet.controls if c.role is ControlRole.FIELD).rect.center,
    )
    tap(player, player.control((LETTER, ord("B"))).rect.center)
    assert player.scene.field.value == "B"


def crowded_targets(sheet):
    """A tap finds the nearest control, so each has its own size and half of any gap."""
    targets = [
        each
        for each in sheet.controls
        if each.request and each.state is not State.UNSEEN and each.role is not ControlRole.LINK
    ]
    for one, other in combinations(targets, 2):
        sizes = [
            min(each.rect.size[axis] for each in (one, other)) >= 40
            or abs(one.rect.center[axis] - other.rect.center[axis]) >= 40
            for axis in (0, 1)
        ]
        if not any(sizes[axis] and not _overlap(one, other, axis) for axis in (0, 1)):
            yield f"{one.label} and {other.label}"


def _overlap(one, other, axis):
    reach = (one.rect.size[axis] + other.rect.size[axis]) / 2 - 6
    return abs(one.rect.center[axis] - other.rect.center[axis]) < reach


@pytest.mark.sweep
def test_targets_are_40_pixels_in_a_window_of_the_default_size(launch):
    player = launch()
    tap(player, (2, 2))
    screens = chain(tour.other_screens(player), tour.game_screens(player, Grid(), 4))
    found = {
        (name, fault)
        for name in screens
        for fault in (
            *crowded_targets(player.app.sheet),
            *["overfull"] * player.app.sheet.is_overfull,
        )
    }
    assert sorted(found) == []
