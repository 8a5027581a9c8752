"""Hints, par and the review, as the player meets them."""

import re
import time

import psutil
import pytest

from game.engine import Grid, Molecule
from game.engine.setup import Scoring
from game.solver.review import play_blind
from game.storage.settings import Speed
from game.system.actions import Action
from tests.cases import FAIR


def test_a_hint_names_what_the_marbles_contradict(launch):
    player = launch(molecule=FAIR)
    player.fire(3)
    player.place([(6, 6)])
    player.keys("h")
    assert "Your marbles send 3 to 22. The box said absorbed." in player.screen


def test_estimates_say_about(launch):
    player = launch(molecule=Molecule(Grid(12, 12), [(n, n * 5 % 12) for n in range(2, 12)]))
    player.fire(3, 5, 7, 9)
    player.keys("h")
    player.keys("h " * (player.board.hint.count - 1))
    assert not player.board.hint.hint.analysis.exact
    assert re.search(r"About .* layouts fit", player.screen)


def test_a_stale_hint_is_dropped(launch):
    player = launch(molecule=FAIR)
    player.post_key("h")
    player.fire(3)
    player.settle()
    assert "Hint 1" not in player.screen


def test_the_window_does_not_notice_a_solver_that_died_while_idle(launch):
    player = launch("--size", "12", "--seed", "2", "--atoms", "2", real_coach=True)
    coach = player.context.coach

    def run_until(condition):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline
            player.frame()
            time.sleep(0.005)

    run_until(lambda: player.scene_name == "Solo")
    solver = psutil.Process(coach.process_id)
    solver.suspend()
    player.keys("h")
    assert "The coach is thinking…" in player.screen
    solver.kill()
    run_until(lambda: "Hint 1/" in player.screen)
    assert player.game.hints == 1


@pytest.mark.parametrize("speed", [Speed.NORMAL, Speed.INSTANT])
@pytest.mark.parametrize("scoring", Scoring)
def test_par_is_shown_and_replayed(launch, scoring, speed):
    context = launch().context
    context.change_variant(scoring=scoring)
    context.change_settings(speed=speed)
    player = launch(molecule=FAIR)
    shots = play_blind(FAIR, scoring).shots
    player.fire(3)
    player.solve()
    player.settle()
    par = sum(scoring.cost(shot.ray) for shot in shots)
    assert f"Par is {par}. You are {par - 1} under." in player.screen
    player.press(Action.REPLAY_PAR)
    player.settle()
    assert player.scene.step == len(shots)
    assert f"The answer was certain after {len(shots)} rays." in player.screen


def test_the_review_names_certainty_and_waste(launch):
    player = launch(molecule=FAIR)
    rays = [shot.ray for shot in play_blind(FAIR, Scoring.ARCADE).shots]
    spare = next(port for port in Grid().ports if all(port not in ray.ports for ray in rays))
    player.fire(*(ray.entry for ray in rays), spare)
    player.solve()
    player.press(Action.REVIEW)
    player.settle()
    assert "635,376 layouts fit." in player.screen
    assert f"{len(rays)} rays. The ray from port {spare} could tell nothing" in player.screen
    player.press(Action.NEXT_RAY)
    assert "That was the best ray to fire." in player.screen
    player.keys("end")
    assert "It could tell nothing" in player.screen
    player.press(Action.BACK)
    assert player.scene_name == "Reveal"


def test_the_review_names_a_lucky_win(launch):
    player = launch(molecule=Molecule(Grid(4, 4), [(1, 1)]))
    player.fire(2)
    player.solve()
    player.press(Action.REVIEW)
    player.settle()
    assert "The win was a guess: 1 chance in 4." in player.screen


def test_a_late_hint_does_not_disturb_typing(launch):
    player = launch(molecule=FAIR)
    player.post_key("h")
    player.keys("2 1 return")
    assert [ray.entry for ray in player.game.rays] == [21]


def test_par_is_compared_with_the_whole_score(launch):
    player = launch(molecule=FAIR)
    player.fire(1, 2, 3, 4)
    player.place(FAIR.atoms - {(0, 0)} | {(5, 5)})
    player.keys("c")
    player.solve()
    player.settle()
    par = play_blind(FAIR, Scoring.ARCADE).score(Scoring.ARCADE)
    assert f"Par is {par}. You are {9 - par} over." in player.screen
