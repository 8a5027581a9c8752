"""Each sign is explained where it first appears, and whenever it is pointed at."""

import re

import pygame
import pytest

from game.engine.game import Game
from game.engine.molecule import Molecule
from game.engine.moves import Fire, GiveUp, Peek
from game.engine.setup import Origin, Setup
from game.engine.shapes.square import Grid
from game.modes.lid_on.debrief import Debrief
from game.scenes.panels.coaching import HINT
from game.scenes.panels.parts import CHECK
from game.text.signs import Sign
from game.widgets.requests import Review
from game.widgets.sign_pictures import picture_of
from tests.helpers.cases import ROOT

FIGURE = Molecule(Grid(), {(2, 3), (7, 3), (4, 6), (0, 0)})


def said(sign, player):
    return sign.value() in player.screen


def test_a_sign_is_introduced_once_and_only_when_its_sentence_has_been_shown(launch):
    player = launch(molecule=FIGURE, is_new=True)
    player.fire(3, 1)  # the second is fired before the first has landed
    assert not player.context.settings.taught
    player.settle()
    assert said(Sign.UNEXPLAINED, player) and said(Sign.ABSORBED, player)
    player.fire(3)
    player.settle()
    assert not said(Sign.UNEXPLAINED, player)
    player = launch("--continue", is_new=True)
    assert not said(Sign.UNEXPLAINED, player) and not said(Sign.ABSORBED, player)


def test_pointing_at_a_sign_explains_it_by_mouse_and_by_keys(launch):
    player = launch(molecule=FIGURE)
    player.fire(3)
    player.place([(2, 3)])
    player.click(player.square((0, 0)), button=3)
    player.settle()
    assert not said(Sign.CROSS, player)  # the pointer has only stayed there
    for point, sign in ((player.peg(3), Sign.TICK), (player.square((2, 1)), Sign.THREAD)):
        player.hover(point)
        assert said(sign, player)
    player.keys("home")
    assert said(Sign.CROSS, player) and not said(Sign.THREAD, player)


def test_every_sign_has_a_picture_and_a_line_in_the_manual(launch):
    launch()
    pictures = {pygame.image.tobytes(picture_of(sign, 22), "RGBA") for sign in Sign}
    manual = (ROOT / "docs/signs.md").read_text("utf-8")
    assert len(pictures) == len(Sign)
    assert [sign for sign in Sign if sign.value() not in manual] == []


def test_ticks_and_threads_stay_during_a_hint(launch):
    player = launch(molecule=FIGURE)
    player.fire(3, 21, 5, 10, 26)
    player.place([(2, 3)])
    for _ in range(2):
        player.keys("h")
        player.settle()
        assert player.board.hint
        assert {Sign.TICK, Sign.THREAD, Sign.UNEXPLAINED} <= set(player.app.sheet.legend.signs)


def test_the_caption_of_the_light_and_the_last_rays_stay_while_the_pointer_moves(launch):
    player = launch(molecule=FIGURE)
    player.fire(3, 10, 21)
    player.settle()
    player.hover(player.port(8))
    assert "The light showed" in player.screen
    assert re.search("ray from 21 .* ray from 10 .* ray from 3 was absorbed", player.screen)
    player.place([(2, 3)])
    assert "The light showed" not in player.screen and "ray from 21" in player.screen


def test_the_journal_does_not_tell_a_result_before_its_ray_arrives(launch):
    player = launch(molecule=FIGURE)
    player.fire(3, 10)
    assert "A ray goes in at 10… A ray goes in at 3…" in player.screen
    assert "ray from" not in player.screen


@pytest.mark.parametrize("is_lucky", [True, False])
def test_the_result_shows_the_other_molecule_that_fitted(launch, is_lucky):
    player = launch(molecule=Molecule(Grid(4, 4), {(1, 2)}))
    player.fire(2)
    if not is_lucky:
        player.place([(1, 0)])
        player.press(CHECK)
        player.fire(8)
    player.solve()
    player.settle()
    other, was_checked = player.scene.view.debrief.lookalike
    assert other.explains(player.game.rays[0]) and other != player.game.answer
    assert was_checked != is_lucky and (is_lucky or other.atoms == {(1, 0)})
    assert "at the white rings" in player.screen
    assert {Sign.SEE_THROUGH if is_lucky else Sign.MARBLE, Sign.RINGED} <= set(
        player.app.sheet.legend.signs
    )


def test_check_is_no_brighter_when_the_marbles_fit(launch):
    player = launch(molecule=Molecule(Grid(4, 4), {(1, 2)}))
    player.fire(2)
    player.place([(1, 0)])
    player.settle()
    check, hint = (
        pygame.transform.average_color(player.surface, player.control(c).rect)
        for c in (CHECK, HINT)
    )
    assert player.board.is_all_explained and abs(check[0] - hint[0]) < 25


def test_a_run_s_review_has_its_caps_and_the_peeks_that_had_been_made(launch):
    player, setup = launch(), Setup(FIGURE, origin=Origin.RUN, jammed=frozenset({9, 10}))
    game = Game.start(setup, [Fire(1), Peek((4, 3)), Fire(5), GiveUp()])
    player.app.go(Review(Debrief(game, player.context.jobs)))
    player.settle()
    player.keys("down")
    assert Sign.JAMMED in player.app.sheet.legend.signs
    assert Sign.PEEPHOLE not in player.app.sheet.legend.signs
    player.keys("end")
    assert Sign.PEEPHOLE in player.app.sheet.legend.signs
