"""Practice and the tutorial."""

import pytest

from game.engine import Grid, Ray
from game.engine.moves import CheckMarbles, DragMarble, Fire, IllegalMove, ToggleMarble
from game.engine.setup import Variant
from game.modes.lid_off.arranging import Fairness, Shuffle
from game.modes.lid_off.practice import Clear, FireAll, Practice, ToggleSteps, ToggleTwin
from game.modes.mode import Onwards
from game.modes.puzzles.chapters import stops
from game.modes.tutorial.lessons import lessons
from game.modes.tutorial.mode import Backwards, Tutorial
from tests.helpers.cases import FAIR, TWIN_A, TWIN_B, placing


def practice(store, atoms):
    return store.play(Practice(store, Variant()), Clear(), *placing(atoms))


def test_pegs_follow_the_atoms_and_nothing_is_stored(store):
    mode = store.play(practice(store, [(2, 3), (7, 3)]), Fire(21))
    assert mode.view.board.rays == (Ray(21, 18),)
    assert store.play(mode, DragMarble((7, 3), (6, 4))).view.board.rays == (Ray(21, None),)
    rays = store.play(mode, FireAll()).view.board.rays
    assert {port for ray in rays for port in ray.ports} == set(Grid().ports)
    board = store.play(mode, Clear(), Shuffle()).view.board
    assert (board.rays, len(board.marks.marbles), store.everything()) == ((), 4, [])


def test_by_steps_the_peg_comes_with_the_last(store):
    mode = store.play(practice(store, [(2, 3)]), ToggleSteps())
    reached = []
    while not mode.view.board.rays:
        (event,) = mode.play(Fire(3))
        reached.append((event.reached, mode.view.waiting_port))
    assert reached == [(0, 3), (1, 3), (2, 3), (3, 3), (4, None)]


def test_practice_tells_whether_a_molecule_is_fair(store):
    mode = practice(store, TWIN_A.atoms)
    assert (mode.view.fairness, mode.view.board.twin) == (Fairness.HAS_TWIN, None)
    assert store.play(mode, ToggleTwin()).view.board.twin == TWIN_B
    assert store.play(mode, Clear(), *placing(FAIR.atoms)).view.fairness is Fairness.FAIR


def test_the_atoms_are_fixed_until_a_lesson_is_done(store):
    mode = Tutorial(store)
    with pytest.raises(IllegalMove):
        mode.play(ToggleMarble((0, 0)))
    assert not store.play(mode, Fire(5)).view.is_done
    assert (0, 0) in store.play(
        mode, Fire(2), Fire(14), Fire(14), ToggleMarble((0, 0))
    ).view.board.marks.marbles


def test_every_lesson_can_be_finished(store):
    mode = Tutorial(store)
    for number, lesson in enumerate(lessons(), 1):
        assert (mode.view.number, mode.view.is_done) == (number, False)
        while move := mode.view.wanted:  # a second wrong prediction fires the ray
            store.play(mode, move)
        if lesson.find:
            assert mode.view.board.revealed is None
            store.play(
                mode,
                *placing(lesson.molecule.atoms - mode.view.board.marks.marbles),
                CheckMarbles(),
            )
        assert mode.view.is_done and not store.everything()
        assert store.play(mode, Backwards()).view.number == max(1, number - 1)
        mode = store.play(mode, Onwards())
    assert mode.view.stop is stops()[0] and len(store.settings.lessons_done) == len(lessons())
