"""A run, through the real loop."""

import pygame
import pytest
from msgspec.structs import replace

from game.engine import to_code
from game.engine.codes.runs import RunChallenge
from game.modes.run.rulebook import Tool
from game.scenes.menu.lobby import CONTINUE
from game.scenes.menu.ways_to_play import RUN
from game.scenes.panels.parts import CHECK
from game.scenes.run.boxes import REVIEW_BOX
from game.scenes.run.counting import PLATE
from game.scenes.run.emblems import emblem
from game.scenes.run.offer import PASS
from game.text.language import number
from game.widgets.commands import PAGE
from game.widgets.controls import ControlRole
from game.widgets.requests import Play
from tests.helpers.runs import ROAD, atoms_of, give, rule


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
    assert [to_code(run.game.setup.molecule) for run in runs] == [
        to_code(runs[0].game.setup.molecule)
    ] * 2
    assert runs[0].seed == 7 and runs[0].book is not ROAD and not runs[0].outfit.locked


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


def with_relics(launch, *names, **options):
    player = launch("--run", "--seed", "7", **options)
    mode = player.scene.mode
    mode.run = replace(mode.run, relics=tuple(map(rule, names)))
    player.app.go(Play(mode))
    return player


def test_the_count_up_tells_nothing_early_takes_seconds_and_can_be_skipped(launch):
    player = with_relics(launch, "Tape measure", "Loom", "Razor", "Web")
    player.fire(1, 2, 3, 7, 8)
    player.settle()
    win_box(player)
    view, shelf = player.scene.view, (ControlRole.PICTURE, ("Tape measure", "shelf"))
    earned = number(view.relics[0].earnings.points)
    assert player.control(PLATE).value == "0" and "earned" not in player.control(shelf).tip
    assert 3 < player.scene.tabletop.opening.verdict_at - player.scene.time.now < 8
    player.keys("space")
    assert player.control(PLATE).value == number(view.points)
    assert f"It has earned {earned} points." in player.control(shelf).tip
    assert f"Tape measure {earned}" in player.screen and "Razor ×2" in player.screen


@pytest.mark.parametrize("is_calm", [False, True])
def test_a_relic_jumps_as_it_acts_unless_there_is_less_motion(launch, is_calm):
    player = with_relics(launch, "Razor")
    player.scene.time.is_calm = is_calm
    win_box(player)
    coin, heights = emblem(rule("Razor"), player.app.sheet.layout.ledges[1].height), set()
    while player.scene.time.is_running:
        heights |= {each[1][1] for each in player.app.sheet.canvas.stamps if each[0] is coin}
        player.frame(0.05)
    assert (len(heights) == 1) is is_calm


def test_a_prediction_says_what_its_ray_would_earn(launch):
    player = with_relics(launch, "Tape measure")
    player.place_the_answer()
    gains = player.scene.view.prospect.gains
    best = max(gains, key=gains.get)
    player.hover(player.port(best))
    assert f"+{gains[best]} if your marbles are right" in player.screen


def test_a_full_shelf_asks_which_relic_to_let_go_and_escape_keeps_them_all(launch):
    names = ["Mirror", "Ember", "Knot", "Purse", "Razor"]
    player = with_relics(launch, *names)
    win_box(player)
    player.keys("return return")
    new = player.scene.view.relics_on_offer[1].name
    assert "An absorbed ray scores 100." in player.screen
    player.keys("2 escape")
    assert player.shows(PASS)
    player.keys("2 3")
    assert [each.rule.name for each in player.scene.view.relics] == [*names[:2], new, *names[3:]]


def test_a_run_of_the_first_rulebook_still_has_its_multiplier_and_its_relics_on_cards(launch):
    player = launch("--code", RunChallenge(7, 0, 900).code)
    win_box(player)
    player.settle()
    assert "rise-0" in [name for name, *_ in player.sounds]
    player.keys("return 1")
    player.settle()
    assert (player.scene.view.multiplier, len(player.scene.view.relics)) == (2, 1)


@pytest.mark.parametrize("size", [(800, 600), (800, 1300)], ids=str)
def test_no_click_that_is_meant_for_check_takes_a_card(launch, size):
    player = launch("--run", size=size)
    player.place(atoms_of(player.scene.mode))
    for point in [player.control(CHECK).rect.center] * 20:
        player.click(point)
        player.frame(0.25)
    assert player.scene.view.shows_offer and player.scene.view.relics_on_offer
    player.keys("p right right return")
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
    player.keys("return return p 1 escape g y")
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
