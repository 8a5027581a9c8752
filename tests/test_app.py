"""The loop: time, windows of any size, and drawing only what has changed."""

import pygame
import pytest

from game.engine import Grid, Molecule
from game.storage.settings import Speed
from game.system.intents import Press
from game.system.mouse import Mouse
from tests.helpers.cases import FAIR


def outcome(launch, folder, rate, stall=0):
    """The same input at the same moments, much of it in mid-animation."""
    player = launch(folder=folder, molecule=FAIR)
    steps = (
        lambda: player.fire(21),
        lambda: player.fire(3),
        lambda: player.place([(2, 3), (5, 5)]),
        lambda: player.keys("ctrl+z 9 return"),
    )
    for step in steps:
        step()
        player.frame(stall)
        for _ in range(rate // 6):
            player.frame(1 / rate)
    while player.scene.time.is_running:
        player.frame(1 / rate)
    sounds = sorted(name for name, *_ in player.sounds)
    return player.game, sounds, pygame.image.tobytes(player.surface, "RGB")


@pytest.mark.parametrize(("rate", "stall"), [(30, 0), (144, 0), (60, 5)])
def test_the_frame_rate_changes_nothing(launch, tmp_path, rate, stall):
    usual = outcome(launch, tmp_path / "usual", 60)
    assert usual[0].score == 3
    assert outcome(launch, tmp_path / "other", rate, stall) == usual


@pytest.mark.parametrize("rate", [30, 60, 144])
def test_animation_keeps_real_time(launch, rate):
    player = launch(molecule=FAIR)
    player.fire(21)
    for _ in range(rate // 2):
        player.frame(1 / rate)
    assert player.scene.time.shown == pytest.approx(0.5)


def test_a_click_shows_in_the_next_frame(launch):
    player = launch(molecule=FAIR)
    for target in (player.port(21), player.square((5, 5))):
        player.hover(target)
        player.settle()
        before = player.surface.copy()
        player.click(target)
        near = pygame.Rect(0, 0, 40, 40).move_to(center=target)
        pictures = (each.subsurface(near) for each in (before, player.surface))
        assert len({pygame.image.tobytes(picture, "RGB") for picture in pictures}) == 2


def test_nothing_is_drawn_at_rest_or_when_minimised(launch, monkeypatch):
    player = launch(molecule=FAIR)
    shown = []
    monkeypatch.setattr(player.app.window, "show", shown.append)
    player.wait(1)
    assert not shown
    player.post(pygame.WINDOWMINIMIZED)
    player.frame()
    shown.pop()  # the last frame, which a task bar goes on showing
    player.fire(21)
    player.wait(1)
    assert not shown
    player.post(pygame.WINDOWRESTORED)
    player.frame()
    assert shown


def test_painting_only_the_changes_gives_the_whole_picture(launch):
    player = launch(molecule=FAIR)
    for act in (lambda: player.fire(21, 3), lambda: player.keys("g"), lambda: player.keys("y")):
        act()
        for _ in range(20):
            player.frame(0.1)
            whole = player.surface.copy()
            whole.fill("magenta")
            player.app.sheet.canvas.paint(whole, over=None)
            assert whole.get_buffer().raw == player.surface.get_buffer().raw


@pytest.mark.parametrize("side", [4, 12])
def test_a_shaken_box_leaves_no_gap_in_the_felt(launch, side):
    player = launch(molecule=Molecule(Grid(side, side), [(1, 1)]), size=(1280, 800))
    for port in (2, side + 2, 3 * side - 1, 4 * side - 1):
        player.fire(port)
        player.wait(0.7)
        assert player.game.rays[-1].is_absorbed
        for _ in range(10):
            player.frame()
            whole = player.surface.copy()
            whole.fill("magenta")
            player.app.sheet.canvas.paint(whole, over=None)
            assert whole.get_buffer().raw == player.surface.get_buffer().raw


def test_instant_speed_animates_nothing(launch):
    player = launch(molecule=FAIR)
    player.context.change_settings(speed=Speed.INSTANT)
    player.fire(21)
    assert not player.scene.time.is_running
    player.solve()
    assert not player.scene.time.is_running


@pytest.mark.parametrize("size", [(1, 1), (30, 2000), (3000, 20), (399, 301), (3840, 2160)])
def test_any_window_size_is_survived(launch, size):
    player = launch(molecule=FAIR)
    player.fire(21)
    player.resize(size)
    for keys in ("h", "g", "y", "r", "leave", "leave", "r", "leave", "f1"):
        player.keys(keys)
    assert (player.surface.size, player.scene_name) == (size, "Rules")


def test_the_mouse_is_scaled_on_a_dense_screen():
    press = pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(100, 51), button=1)
    assert Mouse().translate(press, pixels_per_unit=2) == Press((200, 102))


def test_closing_the_window_ends_the_loop(launch):
    player = launch()
    player.post(pygame.QUIT)
    player.app.run()
    assert not player.app.is_running
