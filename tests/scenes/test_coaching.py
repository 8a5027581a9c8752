"""Hints, par and the review, as the player meets them."""

import re
import time

import psutil
import pytest

from game.engine import Grid, Molecule
from game.engine.setup import Scoring
from game.solver import analyse
from game.solver.review import play_blind
from game.storage.settings import Speed
from tests.cases import FAIR


def all_hints(player):
    hints = []
    while True:
        player.keys("h")
        player.settle()
        if player.scene.ladder.hint is None:
            return hints
        hints.append(player.scene.ladder.hint)


def test_each_press_goes_one_step_further(launch):
    player = launch(molecule=FAIR)
    player.fire(3, 6, 12)
    player.place([(6, 6)])
    clash, ray, square, odds = all_hints(player)
    analysis = analyse(Grid(), 4, player.game.rays)

    assert "Your marbles send 3 to 22. The box said absorbed." in clash.text
    assert ray.ports == (analysis.best_port,)
    assert analysis.odds[square.square] == (1 if "must hold" in square.text else 0)
    assert square.ports and all(str(port) in square.text for port in square.ports)
    assert odds.odds.odds == analysis.odds
    assert (player.game.score, player.game.hints) == (3, 4)


def test_enough_to_be_certain(launch):
    player = launch(molecule=FAIR)
    player.fire(*Grid().ports)
    assert "You already have enough to be certain." in all_hints(player)[0].text


def test_the_same_results_get_the_same_hints(launch):
    other = Molecule(Grid(), FAIR.atoms - {(4, 6)} | {(2, 4)})
    ports = [port for port in Grid().ports if FAIR.fire(port) == other.fire(port)][::3]
    hints = []
    for molecule in (FAIR, other):
        player = launch(molecule=molecule)
        player.fire(*ports)
        player.place([(6, 6)])
        hints.append(all_hints(player))
    assert len(hints[0]) == 4
    assert hints[0] == hints[1]


def test_estimates_say_about(launch):
    player = launch(molecule=Molecule(Grid(12, 12), [(n, n * 5 % 12) for n in range(2, 12)]))
    player.fire(3, 5, 7, 9)
    *_, odds = all_hints(player)
    assert not odds.odds.exact
    assert re.search(r"About .* molecules fit", odds.text)


def test_a_stale_hint_is_dropped(launch):
    player = launch(molecule=FAIR)
    player.post_key("h")
    player.fire(3)
    player.settle()
    assert "Hint 1" not in player.screen


def test_the_window_carries_on_when_the_solver_dies(launch):
    player = launch("--size", "12", "--atoms", "2", real_coach=True)
    coach = player.context.coach

    def run_until(condition):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline
            player.frame()
            time.sleep(0.005)

    run_until(lambda: player.scene_name == "Play")
    solver = psutil.Process(coach.process_id)
    solver.suspend()
    player.keys("h")
    assert "The coach is thinking…" in player.screen
    solver.kill()
    run_until(lambda: "The coach stopped working." in player.screen)
    player.fire(3)
    player.keys("h")
    run_until(lambda: "Hint 1/" in player.screen)
    assert player.game.score == 1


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
    assert f"Par is {par}. You scored 1." in player.screen
    player.press("Replay par")
    player.settle()
    assert player.scene.step == len(shots)
    assert f"The answer was certain after the {len(shots)}th ray." in player.screen


def test_the_review_names_certainty_and_waste(launch):
    player = launch(molecule=FAIR)
    rays = [shot.ray for shot in play_blind(FAIR, Scoring.ARCADE).shots]
    spare = next(port for port in Grid().ports if all(port not in ray.ports for ray in rays))
    player.fire(*(ray.entry for ray in rays), spare)
    player.solve()
    player.press("Review")
    player.settle()
    assert "635,376 molecules fit." in player.screen
    assert f"the {len(rays)}th ray. The {len(rays) + 1}th could tell nothing" in player.screen
    player.press("Next ray")
    assert "That was the best ray to fire." in player.screen
    player.keys("end")
    assert "It could tell nothing" in player.screen
    player.press("Back")
    assert player.scene_name == "Reveal"


def test_the_review_names_a_lucky_win(launch):
    player = launch(molecule=Molecule(Grid(4, 4), [(1, 1)]))
    player.fire(2)
    player.solve()
    player.press("Review")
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
    assert "You scored 9." in player.screen


def test_a_hint_counts_once_and_only_if_it_is_shown(launch):
    player = launch(molecule=FAIR)
    player.context.coach.is_broken = True
    player.keys("h")
    player.context.coach.is_broken = False
    player.post_key("h")
    player.fire(3)
    assert player.game.hints == 0
    shown = len(all_hints(player))
    assert len(all_hints(player)) == shown == player.game.hints
