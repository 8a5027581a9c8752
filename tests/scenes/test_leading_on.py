"""The plate, the pause menu, and the next step at the end of each kind of game."""

import re
from datetime import date, timedelta

import pygame
import pytest
from msgspec.structs import replace

from game.engine.setup import Origin, Variant
from game.engine.shapes.square import Grid
from game.modes.puzzles.drills import drill_of
from game.modes.solo.mode import Solo
from game.modes.ways_in import from_records
from game.modes.ways_in.from_codes import begin_shared
from game.scenes.menu.settings import BARE, LESS_MOTION, START_AFRESH
from game.scenes.panels.panel import SETTINGS_IN_PLAY
from game.solver.cards.card import Pattern
from game.solver.dealing import deal
from game.text import catalogues
from game.text.language import day_name
from game.widgets.commands import BACK
from game.widgets.controls import ControlRole
from game.widgets.requests import Play, Resume
from tests.helpers.store import TODAY


def main_step(player):
    (control,) = (each for each in player.app.sheet.controls if each.is_default)
    return control.label


def test_the_plate_moves_its_aim_on_as_each_star_is_lost(launch):
    player, aims = launch("--atoms", "4"), {}
    for port in range(1, 33):
        player.fire(port)
        aims[player.game.score] = re.search(r"Score (.*? (or less|it))", player.screen)[1]
    assert (aims[9], aims[10]) == ("Target: 9 or less", "Two stars: 12 or less")
    assert (aims[12], aims[13]) == ("Two stars: 12 or less", "One star for solving it")


def test_a_high_par_adds_no_star_and_a_stored_star_stands(launch):
    player = launch("--atoms", "4")
    player.fire(*range(1, 33))
    player.solve()
    mode = player.scene.mode
    assert mode.view.stars == 1
    mode.save.keep(replace(mode._summary(), stars=3))
    player.app.go(Resume(mode.save.row))
    player.settle()
    assert player.scene.view.stars == 3 and "under an earlier rule" in player.screen


def test_the_daily_has_its_date_and_week_and_leads_to_sharing(launch):
    player = launch("--daily")
    assert "Daily 1 Jan 2027" in player.screen and "Sa 26 Su 27" in player.screen
    player.solve()
    player.settle()
    assert [*player.scene.view.week.kept.values()] == [False] * 6 + [True]
    pygame.scrap.put_text("before")
    player.keys("return")
    assert "Solved · score 0 · target 12" in player.screen and pygame.scrap.get_text() == "before"
    code = re.search(r"Code: \S+", player.screen)[0]
    player.keys("return")
    assert pygame.scrap.get_text().endswith(code)


def test_each_kind_of_game_has_its_own_next_step(launch):
    player, steps = launch(), []
    context = player.context
    for mode in (
        Solo.deal(context, Variant()),
        begin_shared(context, deal(Grid(), 4, seed=7)),
        from_records.daily(context, TODAY - timedelta(days=3)),
        drill_of(context, Pattern.SEEN_PATH),
    ):
        player.app.go(Play(mode))
        player.settle()
        player.solve()
        player.settle()
        steps.append(main_step(player))
    assert steps == ["Play again", "Share your result", "Past dailies", "Next drill"]
    player.keys("return")
    player.settle()
    assert (player.game.setup.origin, player.game.is_over) == (Origin.DRILL, False)


def test_settings_open_over_a_game_and_apply_to_it(launch):
    player = launch("--atoms", "4")
    player.fire(1)
    player.pick(SETTINGS_IN_PLAY)
    assert not player.shows(START_AFRESH)
    player.press(BARE, LESS_MOTION, BACK)
    assert player.game.score == 1 and player.scene.tabletop.is_bare and player.scene.time.is_calm


@pytest.mark.parametrize("flags", [(), ("--atoms", "4"), ("--puzzle", "3")])
def test_no_tip_covers_a_button(launch, flags):
    player = launch(*flags, size=(800, 600))
    buttons = [each for each in player.app.sheet.controls if each.role is ControlRole.BUTTON]
    tipped = [each for each in buttons if each.tip and each.rect]
    for button in tipped:
        player.hover(button.rect.center)
        tip = player.app.sheet.root.children[-1]
        assert tip.label == (button.why_disabled or button.tip)
        assert tip.rect.collidelist([each.rect for each in buttons]) < 0
    assert len(tipped) > 3


def test_a_wide_box_takes_room_from_the_panel(launch):
    player = launch("--size", "12x20", "--atoms", "3")
    player.settle()
    assert player.geometry.cell >= 32 and player.app.sheet.layout.panel.width <= 1100 / 3.9


@pytest.mark.parametrize(
    ("language", "locale", "written"),
    [
        ("en", "en_US", "Mar 4, 2027"),
        ("en", "en_GB", "4 Mar 2027"),
        ("en", "fr_FR", "4 Mar 2027"),
        ("de", "de_DE", "4. März 2027"),
        ("es", "es_ES", "4 mar 2027"),
    ],
)
def test_dates_are_in_the_player_s_own_form(monkeypatch, language, locale, written):
    monkeypatch.setenv("LC_ALL", locale)
    catalogues.speak([language, locale])
    assert day_name(date(2027, 3, 4)) == written
    monkeypatch.undo()
