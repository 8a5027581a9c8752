"""A run, through the real loop."""

import pygame
import pytest

from game.modes.run.rule import Tool
from game.storage.settings import Speed
from game.widgets.actions import Action
from tests.helpers.runs import atoms_of, seed_offering

CLASSIC = "--run", "--seed", "1"


def win_box(player):
    player.place(atoms_of(player.scene.mode))
    player.keys("c")


def gifts(player):
    return [stage.gift for stage in player.scene.view.offer]


def seconds_left(player):
    return player.scene.view.seconds_left


@pytest.mark.parametrize(("flags", "energy"), [("", 15), ("--daily", 15), ("--seed 3", 20)])
def test_the_flag_opens_the_first_box(launch, flags, energy):
    player = launch("--run", *flags.split())
    assert player.title == f"Black Box - run, box 1, energy {energy}"
    player.keys("3 return")
    assert player.title == f"Black Box - run, box 1, energy {energy - 1}"


def test_a_second_escape_resumes_from_the_pause(launch):
    player = launch(*CLASSIC)
    player.keys("escape")
    assert player.board.is_covered
    player.keys("escape")
    assert not player.board.is_covered


def test_cells_shatter_and_the_lamp_dims_as_energy_goes(launch):
    player = launch("--run")
    player.settle()
    corner = player.geometry.frame.move(20, 20).move_to(size=(60, 60))
    bright = pygame.transform.average_color(player.surface, corner)
    player.fire(*range(1, 14))
    player.settle()
    spent = 15 - player.scene.view.energy
    assert spent >= 9 and [name for name, *_ in player.sounds].count("shatter") == spent
    assert pygame.transform.average_color(player.surface, corner)[0] < 0.9 * bright[0]


@pytest.mark.parametrize(("speed", "rate"), [(Speed.SLOW, 30), (Speed.INSTANT, 144)])
def test_the_clock_keeps_real_time_and_a_stall_costs_nothing(launch, speed, rate):
    player = launch(*CLASSIC)
    player.context.change_settings(speed=speed)
    player.fire(1)
    for _ in range(round(2.9 * rate)):
        player.frame(1 / rate)
    player.frame(30)
    assert seconds_left(player) == 58 and "0:58" in player.screen


def test_a_thinking_player_gets_one_frame_a_second(launch, monkeypatch):
    player, frames = launch(*CLASSIC), []
    player.keys("x")
    player.wait(1.5)
    monkeypatch.setattr(player.app.window, "show", frames.append)
    player.wait(5)
    assert len(frames) == 5


@pytest.mark.parametrize("event", [pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED])
def test_leaving_the_window_pauses_and_covers_the_board(launch, tmp_path, event):
    pictures = []
    for port in (1, 8):
        player = launch("--run", "--seed", "1", folder=tmp_path / str(port))
        player.fire(port)
        player.place([(port % 5, 0)])
        player.hover((0, 0))
        player.post(event)
        player.post(pygame.WINDOWRESTORED)
        player.wait(3)
        assert seconds_left(player) == 60
        pictures.append(pygame.image.tobytes(player.surface, "RGB"))
    assert pictures[0] == pictures[1]
    player.keys("return")
    assert len(player.board.rays) == 1


def test_quitting_resumes_paused_with_the_same_clock_and_energy(launch):
    player = launch(*CLASSIC)
    player.fire(2)
    player.wait(2.2)
    player = launch("--continue")
    assert player.board.is_covered
    assert (player.scene.view.energy, seconds_left(player)) == (19, 58)
    player.leave()
    assert player.app.sheet.control(Action.CONTINUE) is None  # nothing appears twice
    player.press(Action.RUN, Action.CONTINUE)
    assert player.board.is_covered and player.scene.view.energy == 19


def test_points_reach_the_total_only_when_they_have_flown_there(launch):
    player = launch(*CLASSIC)
    win_box(player)
    totals = []
    while player.scene.time.is_running:
        totals.append(next(word for word in player.screen.split("Menu")[1].split()))
        player.frame()
    assert list(dict.fromkeys(totals)) == ["0", "100", "200", "500"]
    assert "rise-0" in [name for name, *_ in player.sounds]


@pytest.mark.parametrize("size", [(800, 600), (800, 1300)], ids=str)
def test_no_click_that_is_meant_for_check_takes_a_card(launch, size):
    player = launch("--run", size=size)
    player.place(atoms_of(player.scene.mode))
    for point in [player.control(Action.CHECK).rect.center] * 20:
        player.click(point)
        player.frame(0.25)
    assert player.scene.view.shows_offer
    player.keys("right right return")
    assert player.scene.view.stage.key.endswith("box 2 choice 1")


def test_peeking_by_keyboard_can_be_called_off(launch):
    player = launch("--run", "--seed", str(seed_offering(Tool.PEEK)))
    win_box(player)
    player.keys("space return")
    player.keys(str(1 + gifts(player).index(Tool.PEEK)))
    player.keys("e escape space e right space")
    assert (0, 0) in player.board.marks.marbles
    assert list(dict(player.scene.view.peeks)) == [(0, 1)]


def test_the_tracer_takes_a_click_on_a_peg_which_would_otherwise_pin(launch):
    player = launch("--run", "--seed", str(seed_offering(Tool.TRACER)))
    win_box(player)
    player.keys("space return")
    player.keys(f"{1 + gifts(player).index(Tool.TRACER)} 1 return r")
    player.click(player.geometry.hole(1))
    assert len(player.board.paths) == 1 and not player.board.marks.pins
    player.click(player.geometry.hole(1))
    assert player.board.marks.pins


def test_the_end_takes_a_name_reviews_a_box_and_starts_again(launch):
    player = launch("--run")
    win_box(player)
    player.keys("return return 1 escape g y")
    player.settle()
    player.type("Zoë  M")
    player.press((Action.BOX, 0))
    assert (player.scene_name, player.game.is_solved) == ("Review", True)
    player.keys("escape return")
    assert player.title == "Black Box - run, box 1, energy 15"
    player = launch()
    player.keys("r")
    player.choose(Action.PAGE, 4)
    assert "Zoë M Box 2 500" in player.screen
    player.press((Action.STORED_GAME, 0))
    assert player.title == "Black Box - run over, score 500"
