"""What the reveal, a shared result and the review say, word for word."""

import pygame
import pytest

from game.engine import Grid, Molecule
from game.engine.setup import Origin, Setup
from game.modes.solo.mode import Solo
from game.scenes.panels.parts import CHECK
from game.scenes.panels.result import COPY_RESULT, REVIEW
from game.scenes.review.scene import NEXT_STEP
from game.widgets.commands import PAGE
from game.widgets.requests import Play

PAR_FIVE = Molecule(Grid(), {(0, 2), (4, 4), (5, 3), (6, 7)})
LONE_ATOM = Molecule(Grid(4, 4), {(1, 2)})


def shared(player):
    player.press(COPY_RESULT, COPY_RESULT)
    return pygame.scrap.get_text().splitlines()


@pytest.mark.parametrize(
    ("score", "stars", "sentences"),
    [
        (4, 3, ["On target! Solve it 12 or less 9 or less 4 Score Target: 9 or less"]),
        (9, 3, ["On target!"]),
        (12, 2, ["Close to the target"]),
        (13, 1, ["Solved Solve it"]),
    ],
)
def test_the_headline_and_the_stars_go_by_the_target(launch, score, stars, sentences):
    player = launch()
    player.app.go(Play(Solo.begin(player.context, Setup(PAR_FIVE, origin=Origin.DEALT))))
    for port in range(1, 33):
        if player.game.score < score:
            player.fire(port)
    player.solve()
    player.hover((0, 0))
    player.settle()
    assert [each for each in sentences if each not in player.screen] == []
    assert shared(player)[1] == f"{'⭐' * stars} Solved · score {score} · target 9"


def test_a_shared_result_has_a_line_for_each_check(launch):
    player = launch(molecule=PAR_FIVE)
    player.fire(1, 2)
    player.place([(0, 2), (4, 4), (5, 3), (7, 0)])
    player.press(CHECK)
    player.fire(7)
    player.solve()
    player.settle()
    assert shared(player)[:4] == [
        "Black Box · From a code · 8×8 · 4 atoms",
        "Solved · score 8 · target 9",
        "⚡⚡ ✅✅✅❌",
        "⚡ ✅✅✅✅",
    ]


def review(launch, molecule, *ports):
    player = launch(molecule=molecule)
    player.fire(*ports)
    player.solve()
    player.press(REVIEW)
    player.settle()
    player.choose(PAGE, 1)
    return player


def test_the_review_tells_what_each_ray_ruled_out(launch):
    player = review(launch, LONE_ATOM, 2, 5)
    assert "Before any ray. The atoms could lie in 16 ways." in player.screen
    player.press(NEXT_STEP)  # Only the four squares of its row absorb it.
    assert (
        "Shot 1 of 2. The ray from 2 was absorbed. That ruled out 75% of the possible answers. "
        "That was the best ray to fire."
    ) in player.screen
    player.press(NEXT_STEP)  # Two of those four let it straight through.
    assert (
        "Shot 2 of 2. The ray from 5 came out at 16. That ruled out 50% of the possible answers. "
        "On average, port 1, ringed in green, was better value."
    ) in player.screen


@pytest.mark.parametrize(
    ("ports", "rating"),
    [
        ((1, 2), "On average, port 4, ringed in green, was far better value."),
        ((3, 8), "A strong choice, nearly as good as port 5."),
    ],
)
def test_the_review_rates_a_ray_against_the_best_one(launch, ports, rating):
    player = review(launch, Molecule(Grid(6, 6), {(4, 2)}), *ports)
    player.keys("end")
    assert rating in player.screen
