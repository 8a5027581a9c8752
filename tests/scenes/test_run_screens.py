"""A run, through the real loop."""

import pygame
import pytest

from game.engine import to_code
from game.modes.run.rulebook import Tool
from game.scenes.menu.lobby import CONTINUE
from game.scenes.menu.ways_to_play import RUN
from game.scenes.panels.parts import CHECK
from game.scenes.run.shelf import REVIEW_BOX
from game.widgets.commands import PAGE
from game.widgets.controls import ControlRole
from game.widgets.requests import Play
from tests.helpers.runs import atoms_of, give


def holding(launch, tool):
    player = launch("--run")
    player.app.go(Play(give(player.scene.mode, tool)))
    return player


def win_box(player):
    player.place(atoms_of(player.scene.mode))
    player.keys("c")


@pytest.mark.parametrize(("flags", "energy"), [("", 15), ("--daily", 15), ("--seed 3", 15)])
def test_the_flag_opens_the_first_box(launch, flags, energy):
    player = launch("--run", *flags.split())
    assert player.title == f"Black Box - run, box 1, energy {energy}"
    player.keys("3 return")
    assert player.title == f"Black Box - run, box 1, energy {energy - 1}"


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


def test_a_seed_gives_the_same_run_and_never_a_daily_one(launch):
    runs = [launch("--run", "--seed", seed).scene.mode.run for seed in ("7", f"{10**9 + 7}")]
    assert [to_code(run.game.setup.molecule) for run in runs] == ["B552-3SEC-P3Y2"] * 2


def test_quitting_resumes_with_the_same_energy(launch):
    launch("--run").fire(2)
    player = launch("--continue")
    assert player.scene.view.energy == 14
    player.leave()
    assert not player.shows(CONTINUE)  # nothing appears twice
    player.press(RUN, CONTINUE)
    assert player.scene.view.energy == 14


def test_points_reach_the_total_only_when_they_have_flown_there(launch):
    player = launch("--run")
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
    for point in [player.control(CHECK).rect.center] * 20:
        player.click(point)
        player.frame(0.25)
    assert player.scene.view.shows_offer
    player.keys("right right return")
    assert player.scene.view.stage.key.endswith("box 2 choice 1")


def test_peeking_by_keyboard_can_be_called_off(launch):
    player = holding(launch, Tool.PEEK)
    player.keys("e escape space e right space")
    assert (0, 0) in player.board.marks.marbles
    assert list(dict(player.scene.view.peeks)) == [(0, 1)]


def test_the_tracer_takes_a_click_on_a_peg_which_would_otherwise_pin(launch):
    player = holding(launch, Tool.TRACER)
    player.keys("1 return r")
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
    player.press((REVIEW_BOX, 0))
    assert (player.scene_name, player.game.is_solved) == ("Review", True)
    player.keys("escape return")
    assert player.title == "Black Box - run, box 1, energy 15"
    player = launch()
    player.keys("r")
    player.choose(PAGE, 4)
    assert "Zoë M Box 2 500" in player.screen
    player.press((ControlRole.ROW, 0))
    assert player.title == "Black Box - run over, score 500"
