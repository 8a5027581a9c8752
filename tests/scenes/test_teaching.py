"""Tools, lessons and the cost of a hint are each brought in once, when they matter."""

import pytest

from game.board.commands import LINK, LOCK, MAYBE
from game.engine.molecule import Molecule
from game.engine.shapes.square import Grid
from game.modes.on_the_board.view import Aid
from game.modes.tutorial.lessons import lessons
from game.modes.tutorial.progress import Subject
from game.scenes.panels.coaching import HINT
from game.scenes.panels.marking import PENCIL, SUGGESTED_LINK
from game.scenes.panels.offers import HINT_COST, LEARN

EDGE = Molecule(Grid(), {(2, 0), (5, 5), (7, 2)})


@pytest.fixture
def in_a_second_game(launch):
    launch("--atoms", "2", is_new=True).solve()
    return launch(molecule=EDGE, is_new=True)


def test_a_first_game_brings_in_no_tool(launch):
    player = launch(molecule=EDGE, is_new=True)
    player.fire(2, 3)
    player.settle()
    assert "A new tool" not in player.screen and not player.scene.tabletop.aids
    assert not player.shows(SUGGESTED_LINK)


@pytest.mark.parametrize(
    ("ports", "marbles", "button", "words"),
    [
        ([2], [], LINK, "“One of”: note"),
        ([3], [], MAYBE, "“Maybe”: mark"),
        ([5], [(0, 0), (0, 1), (0, 2)], PENCIL, "“Pencil”: try"),
        ([5, 20, 18], [(5, 5)], LOCK, "“Lock”: keep"),
    ],
)
def test_each_tool_comes_with_a_sentence_when_it_would_help(
    launch, in_a_second_game, ports, marbles, button, words
):
    player = in_a_second_game
    assert not player.shows(button)
    player.fire(*ports)
    player.settle()
    player.place(marbles)
    player.settle()
    assert player.shows(button) and words in player.screen
    player.fire(32, 30)
    player.settle()
    assert "A new tool" not in player.screen and len(player.scene.tabletop.aids) == 1
    assert launch("--atoms", "2", is_new=True).shows(button)


def test_a_tool_whose_sentence_was_never_shown_waits_for_its_next_moment(in_a_second_game):
    player = in_a_second_game
    player.fire(3, 25)
    player.settle()
    assert not player.shows(MAYBE) and Aid.MAYBE not in player.context.settings.taught


def test_a_tool_is_there_as_soon_as_its_key_is_used_and_the_pencil_in_any_puzzle(launch, tmp_path):
    player = launch("--atoms", "2", is_new=True)
    player.keys("t d")
    assert player.shows(PENCIL) and not player.shows(LOCK)
    player = launch("--puzzle", "1", is_new=True, folder=tmp_path / "other")
    assert player.shows(PENCIL) and "free to take back" in player.screen


@pytest.mark.parametrize("flags", [("--atoms", "2"), ("--puzzle", "3")])
@pytest.mark.parametrize("key", ["h", "o", "w"])
def test_the_first_hint_that_would_cost_stars_asks_first(launch, flags, key):
    player = launch(*flags, is_new=True)
    player.keys(f"{key} escape {key}")
    assert "Ask the coach?" in player.screen and player.game.hints == 0
    player.press(HINT)
    assert player.game.hints == 1
    player = launch("--atoms", "3", is_new=True)
    player.keys(key)
    assert player.game.hints == 1


def test_a_hint_that_costs_nothing_does_not_ask(launch):
    player = launch(molecule=EDGE, is_new=True)
    player.keys("h")
    assert player.game.hints == 1 and HINT_COST not in player.context.settings.taught


@pytest.mark.parametrize(
    ("flags", "subject"),
    [
        (("--size", "hex", "--atoms", "3"), Subject.HEXAGON),
        (("--puzzle", "81"), Subject.HEXAGON),
        (("--atoms", "3-6"), Subject.UNKNOWN_COUNT),
    ],
)
def test_a_first_box_of_a_new_kind_offers_its_lesson_and_waits(launch, flags, subject):
    player = launch(*flags, is_new=True)
    player.settle()
    player.click(player.square((1, 1)), button=3)
    game = player.game
    player.press(LEARN)
    for lesson in lessons(subject):
        assert player.scene.view.lesson == lesson
        player.keys("n")
    assert player.game == game and not player.shows(LEARN)


def test_the_offer_goes_for_good_at_the_first_marble(launch):
    player = launch("--atoms", "3-6", is_new=True)
    player.settle()
    player.place([(1, 1)])
    assert not player.shows(LEARN) and not launch("--atoms", "3-6", is_new=True).shows(LEARN)
