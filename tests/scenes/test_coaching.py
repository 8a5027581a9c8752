"""Hints, par and the review, as the player meets them."""

import re
import time

import psutil
import pytest

from game.board import cards
from game.board.rays.styles import Texture
from game.engine import Grid, Molecule
from game.engine.setup import Scoring, Setup
from game.engine.worksheet import Marks
from game.scenes.panels.coaching import APPLY_HINT, HINT, ODDS, PATTERN_BOOK, WHY_NOT
from game.scenes.panels.result import REPLAY_PAR, REVIEW
from game.scenes.review.costs import TRY_AGAIN
from game.scenes.review.scene import NEXT_STEP
from game.scenes.review.walk_through import ATOM
from game.solver.review.par import play_blind
from game.storage.settings import Speed
from game.text.cards.sentences import card_text
from game.widgets.commands import BACK, PAGE
from tests.helpers.cases import FAIR


def test_a_hint_by_mouse_from_the_nudge_to_the_marks(launch):
    player = launch(molecule=Molecule(Grid(6, 6), [(0, 1), (0, 4)]))
    player.fire(12)
    player.press(HINT)
    assert "Look at 12→17. The pattern is called “edge runner”." in player.screen
    while player.board.hint.has_later:
        player.press(HINT)
    assert player.scene.time.is_running  # the ray travels
    player.press(APPLY_HINT)
    assert (player.game.marks.marbles, player.board.hint) == ({(0, 4)}, None)


def test_a_ray_that_is_only_advised_is_dashed(launch, monkeypatch):
    styles = set()
    monkeypatch.setattr(cards, "draw_lines", lambda *run: styles.add(run[3].texture))
    player = launch(molecule=FAIR)
    player.press(HINT)
    player.settle()
    assert "Fire" in player.screen and styles == {Texture.DASHED}


@pytest.mark.parametrize("flags", [("--seed", "1"), ("--puzzle", "3")])
@pytest.mark.parametrize("key", ["h", "o", "w"])
def test_escape_closes_a_hint_before_it_opens_the_menu(launch, flags, key):
    player = launch(*flags)
    player.keys(key)
    assert player.board.hint
    player.keys("escape")
    assert (player.board.hint, player.scene.dialog) == (None, None)
    player.keys("escape")
    assert "Main menu" in player.screen


@pytest.mark.parametrize("by_mouse", [True, False])
def test_why_not_here(launch, by_mouse):
    player = launch(molecule=FAIR)
    if by_mouse:
        player.press(HINT, WHY_NOT)
        player.place([(0, 1)])
    else:
        player.keys("home right w")
    assert (player.board.hint.page.picture.focus, player.game.marks) == ((0, 1), Marks())


def test_estimates_say_about(launch):
    player = launch(molecule=Molecule(Grid(12, 12), [(n, n * 5 % 12) for n in range(2, 12)]))
    player.fire(3, 5, 7, 9)
    player.press(HINT, ODDS)
    assert re.search(r"in about .* ways", player.screen)


def review_of_an_early_check(launch):
    player = launch(molecule=Molecule(Grid(4, 4), [(1, 2)]))
    player.fire(2)
    player.place([(1, 0)])
    player.keys("c")
    player.fire(1)
    player.solve()
    player.press(REVIEW)
    player.settle()
    return player


def test_the_review_opens_on_what_cost_most(launch):
    screen = review_of_an_early_check(launch).screen
    assert "+5  An early check You checked with 1 marble wrong. There were still 4 ans" in screen


def test_try_again_opens_that_moment_as_a_game_that_does_not_rank(launch):
    player = review_of_an_early_check(launch)
    player.press(TRY_AGAIN)
    player = launch("--continue")
    assert (player.game.score, player.game.marks.marbles) == (1, {(1, 0)})
    player.solve()
    player.settle()
    assert player.scene.view.unranked and player.context.records.history_length() == 2


def test_the_walk_through_jumps_from_atom_to_atom(launch):
    player = launch(molecule=FAIR)
    player.fire(*range(1, 17))
    player.solve()
    player.press(REVIEW)
    player.settle()
    player.choose(PAGE, 3)
    assert re.search("Atoms? 1 ", player.screen)
    player.click(player.control(ATOM).rect.move(-10, 0).midright)
    last = player.scene.debrief.walk_through.answer[-1]
    assert "4 of 4" in player.screen and card_text(last) in player.screen


def test_a_card_s_pattern_opens_its_page_and_comes_back_to_the_card(launch):
    player = launch(molecule=Molecule(Grid(6, 6), [(0, 1), (0, 4)]))
    player.fire(12)
    player.press(HINT, HINT, PATTERN_BOOK)
    assert "Along the edge one turn throws a ray straight out" in player.screen
    assert player.scene.time.is_running
    player.keys("escape")
    assert "only the glowing atom sends it to 17" in player.screen


def test_the_rules_lead_to_the_pattern_book(launch):
    player = launch()
    player.keys("f1")
    player.press(PATTERN_BOOK)
    player.keys("down down")
    assert "A ray that comes out on its own side" in player.screen


def test_a_stale_hint_is_dropped(launch):
    player = launch(molecule=FAIR)
    player.post_key("h")
    player.fire(3)
    player.settle()
    assert (player.board.hint, player.game.hints) == (None, 0)


def test_the_window_does_not_notice_a_solver_that_died_while_idle(launch):
    player = launch("--size", "12", "--seed", "2", "--atoms", "2", real_jobs=True)
    jobs = player.context.jobs

    def run_until(condition):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline
            player.frame()
            time.sleep(0.005)

    run_until(lambda: player.scene_name == "Solo")
    solver = psutil.Process(jobs.asked.process_id)
    solver.suspend()
    player.keys("h")
    assert "The coach is thinking…" in player.screen
    solver.kill()
    run_until(lambda: player.game.hints)
    assert player.board.hint.page.picture.port_to_fire


@pytest.mark.parametrize("speed", [Speed.NORMAL, Speed.INSTANT])
@pytest.mark.parametrize("scoring", Scoring)
def test_par_is_shown_and_replayed(launch, scoring, speed):
    context = launch().context
    context.change_variant(scoring=scoring)
    context.change_settings(speed=speed)
    player = launch(molecule=FAIR)
    shots = play_blind(Setup(FAIR, scoring)).shots
    player.fire(3)
    player.solve()
    player.settle()
    par = sum(scoring.cost(shot.ray) for shot in shots)
    assert "par" not in player.screen.split()
    player.press(REVIEW)
    assert f"The coach scored {par}, which is par." in player.screen
    player.press(BACK)
    player.pick(REPLAY_PAR)
    player.settle()
    assert player.scene.step == len(shots)
    assert f"The answer was certain after {len(shots)} rays." in player.screen


def test_the_review_names_certainty_and_waste(launch):
    player = launch(molecule=FAIR)
    rays = [shot.ray for shot in play_blind(Setup(FAIR)).shots]
    spare = next(port for port in Grid().ports if all(port not in ray.ports for ray in rays))
    player.fire(*(ray.entry for ray in rays), spare)
    player.solve()
    player.press(REVIEW)
    player.settle()
    assert "+1  Firing when it was certain" in player.screen
    player.choose(PAGE, 1)
    assert "in 635,376 ways" in player.screen
    assert f"The answer was certain after {len(rays)} rays." in player.screen
    player.press(NEXT_STEP)
    assert "That was the best ray to fire." in player.screen
    player.keys("end")
    assert "It could tell nothing" in player.screen
    player.leave()
    assert player.scene_name == "Reveal"


def test_the_review_names_a_lucky_win(launch):
    player = launch(molecule=Molecule(Grid(4, 4), [(1, 1)]))
    player.fire(2)
    player.solve()
    player.press(REVIEW)
    player.settle()
    assert "A lucky guess: 1 chance in 4." in player.screen


def test_a_late_hint_does_not_disturb_typing(launch):
    player = launch(molecule=FAIR)
    player.post_key("h")
    player.keys("2 1 return")
    assert [ray.entry for ray in player.game.rays] == [21]
