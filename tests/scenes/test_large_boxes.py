"""On a large box, the solver works while the player thinks."""

import pygame
import pytest

from game.engine import Grid
from game.modes.on_the_board.hint_pages import Topic
from game.scenes.menu.box_picker import SIZE
from game.scenes.puzzles.training import BY_HAND, GRADE
from game.scenes.review.scene import ReviewTab
from game.text import costs
from game.widgets.commands import ACCEPT, PAGE

LARGE = "--size", "13x4", "--atoms", "3"


@pytest.fixture
def player(launch):
    player = launch(*LARGE)
    player.settle()
    player.fire(2, 7)
    player.settle()
    return player


def stop_the_solver(player):
    player.context.jobs.poll = lambda: False


def test_a_hint_is_ready_and_counts_only_once_it_is_asked_for(player):
    stop_the_solver(player)
    assert (player.game.hints, player.board.hint) == (0, None)
    player.keys("h y")
    assert player.board.hint.page.topic is not Topic.THINKING
    assert player.game.hints == 1


def test_the_hint_for_an_earlier_position_is_never_shown(player):
    stop_the_solver(player)
    player.place([(5, 2)])
    player.keys("h y")
    assert (player.board.hint.page.topic, player.game.hints) == (Topic.THINKING, 0)


def test_par_and_the_next_deal_are_ready_at_the_end(player):
    stop_the_solver(player)
    player.keys("g y")
    assert player.scene.view.debrief.par
    player.keys("n")
    assert (player.board.grid, player.board.can_fire) == (Grid(13, 4), True)


def test_the_review_fills_in_and_claims_no_total_before_it_is_whole(player):
    player.keys("g y")
    player.settle()
    debrief = player.scene.view.debrief
    whole, debrief.player.answer = debrief.player.answer, None
    debrief.player.parts = whole.shots[:1]
    stop_the_solver(player)
    player.keys("r")
    assert costs.cost_line(debrief.penalties.answer[0]) in player.screen
    assert "thinking" in player.screen and "less par" not in player.screen
    player.keys("down right")
    assert player.scene.tab is ReviewTab.PLAYER
    assert "Shot 1." in player.screen and "thinking" in player.screen


def test_the_queue_is_told_when_the_window_is_hidden(player):
    player.post(pygame.WINDOWMINIMIZED)
    player.frame()
    assert not player.context.jobs.is_in_sight
    player.post(pygame.WINDOWRESTORED)
    player.frame()
    assert player.context.jobs.is_in_sight


@pytest.mark.sweep
def test_a_large_puzzle_can_be_chosen_by_hand_but_not_at_the_top_grade(launch):
    player = launch()
    player.keys("z")
    player.choose(PAGE, 1)
    player.press(BY_HAND)
    player.choose(GRADE, 3)
    player.choose(SIZE, 8)
    assert "Expert" not in player.screen
    player.choose(GRADE, 0)
    player.press(ACCEPT)
    player.settle()
    assert (player.board.grid, player.board.atom_count) == (Grid(16, 16), 12)


@pytest.mark.parametrize(
    ("has_waited", "tab"), [(False, ReviewTab.PLAYER), (True, ReviewTab.POINTS)]
)
def test_the_review_of_a_win_opens_on_a_page_that_has_something_to_show(player, has_waited, tab):
    player.place_the_answer()
    if not has_waited:
        stop_the_solver(player)
    player.keys("c")
    player.wait(8)
    player.keys("r")
    assert player.scene.tab is tab
