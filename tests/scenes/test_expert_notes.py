"""Locks, links, doorsteps and pins: saved, undoable, and open to one button or the keyboard."""

import pytest

from game.engine import Grid, Molecule
from game.engine.worksheet import Marks
from game.scenes.panels.marking import SUGGESTED_LINK, TOOL

# 21 goes to 18, 3 is absorbed, and 13 is reflected at the edge.
FIGURE = Molecule(Grid(), {(2, 3), (7, 3)})
MARBLE, CROSS, MAYBE, LINK, LOCK = range(5)


@pytest.fixture
def player(launch):
    return launch(molecule=FIGURE)


def test_nothing_stray_moves_a_locked_marble(player):
    player.keys("home space l")
    locked = player.game.marks
    assert locked.locked == locked.marbles == {(0, 0)}
    player.click(player.square((0, 0)))
    assert "locked" in player.screen
    player.click(player.square((0, 0)), button=3)
    player.drag(player.square((0, 0)), player.square((4, 4)))
    player.keys("home space x delete ctrl+backspace")
    assert player.game.marks == locked
    player.keys("l space")
    assert player.game.marks == Marks()


@pytest.mark.parametrize("by_mouse", [True, False])
def test_notes_are_saved_and_undone_one_by_one(launch, player, by_mouse):
    player.fire(3)
    player.settle()
    if by_mouse:
        player.place([(0, 0)])
        player.choose(TOOL, LOCK)
        player.place([(0, 0)])
        player.click(player.geometry.hole(3))
        player.choose(TOOL, LINK)
        player.place([(1, 0), (1, 1), (1, 1)])
    else:
        player.keys("home space l down down left p home down j right j j")
    link = frozenset({(1, 0), (1, 1)})
    noted = Marks({(0, 0)}, locked={(0, 0)}, links={link}, pins={3})
    player = launch("--continue")
    assert player.game.marks == noted
    player.keys("ctrl+z")
    assert (player.game.marks.links, player.game.marks.pins) == (set(), {3})
    player.keys("ctrl+z ctrl+z")
    assert player.game.marks == Marks({(0, 0)})
    player.keys("ctrl+y ctrl+y ctrl+y")
    assert player.game.marks == noted


def test_escape_calls_off_a_link_before_it_opens_the_menu(player):
    player.keys("home j right j escape j j")
    assert (player.game.marks.links, player.scene.dialog) == (set(), None)


@pytest.mark.parametrize("way", ["button", "key", "peg"])
def test_a_reflection_suggests_the_squares_beside_its_door(player, way):
    player.fire(3)
    player.settle()
    assert not player.shows(SUGGESTED_LINK)
    player.fire(13)
    player.settle()
    if way == "button":
        player.press(SUGGESTED_LINK)
    elif way == "key":
        player.keys("j")
    else:
        player.choose(TOOL, LINK)
        player.click(player.geometry.hole(13))
    assert player.game.marks.links == {frozenset({(7, 3), (7, 5)})}


def test_doorsteps_are_crossed_out_only_by_choice_and_in_one_step(player):
    player.fire(4)
    assert not player.game.marks.crosses
    player.context.change_settings(crosses_doorsteps=True)
    player.fire(3, 13)
    assert not player.game.marks.crosses
    player.fire(21)
    assert player.game.marks.crosses == {(row, 7) for row in (2, 3, 4, 5, 6, 7)}
    player.keys("ctrl+z")
    assert (player.game.marks.crosses, player.game.score) == (set(), 4)


def test_a_puzzle_s_doorsteps_are_crossed_out_once(launch):
    launch().context.change_settings(crosses_doorsteps=True)
    player = launch("--puzzle", "5")
    crosses = player.game.marks.crosses
    assert crosses and crosses.isdisjoint(player.game.setup.molecule.atoms)
    player.keys("ctrl+z f1 escape")
    assert not player.game.marks.crosses


def test_a_reflection_at_a_corner_suggests_its_one_square(launch):
    player = launch(molecule=Molecule(Grid(), {(1, 0)}))
    player.fire(1)
    player.settle()
    player.press(SUGGESTED_LINK)
    assert player.game.marks == Marks(maybes={(1, 0)})
