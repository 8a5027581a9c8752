"""Moves in, events out, and nothing hidden in either the events or the view."""

import pickle

import pytest

from game.engine import Grid, Molecule, Ray
from game.engine.game import Check, Outcome
from game.engine.moves import (
    CheckMarbles,
    CrossLine,
    DragMarble,
    Fire,
    GiveUp,
    IllegalMove,
    ToggleMarble,
    Undo,
)
from game.engine.setup import Lid, Origin, Variant
from game.modes.lid_on.debrief import Finished
from game.modes.lid_on.seeking import AskForHint
from game.modes.mode import Next, Onwards
from game.modes.on_the_board import events
from game.modes.solo.mode import Solo
from game.solver import deal
from tests.helpers.cases import FAIR, placing

NEARLY = FAIR.atoms - {(0, 0)} | {(5, 5)}


def test_each_move_has_its_event(store):
    mode, none = store.begin(FAIR, *placing(NEARLY)), frozenset()
    assert mode.play(Fire(3)) == [events.RayFired(Ray(3, None), None, is_new=True)]
    assert mode.play(Fire(3)) == [events.RayFired(Ray(3, None), None, is_new=False)]
    assert mode.play(CrossLine(2)) == mode.play(Undo()) == [events.NotesChanged()]
    for is_repeat in (False, True):
        assert mode.play(CheckMarbles()) == [events.CheckFailed(Check(NEARLY, 3), is_repeat)]
    assert events.PiecesMoved({(0, 0)} | none, {(5, 5)} | none) in mode.play(
        DragMarble((5, 5), (0, 0))
    )
    assert mode.play(CheckMarbles())[-2:] == [events.BoxOpened(is_solved=True), Next(mode)]
    assert isinstance(mode.view, Finished)


def test_an_illegal_move_changes_and_stores_nothing(store):
    mode = store.begin(FAIR, Fire(1))
    before = mode.game
    with pytest.raises(IllegalMove):
        mode.play(CheckMarbles())
    assert store.everything() == [mode.game] == [before]


@pytest.mark.parametrize(
    ("lid", "first", "second"),
    [
        (Lid.CLOSED, {(3, 0), (7, 7), (0, 7)}, {(3, 7), (7, 7), (0, 6)}),
        (Lid.GLASS, {(2, 0), (7, 7), (0, 7)}, {(4, 0), (7, 6), (0, 0)}),
    ],
)
def test_two_molecules_that_look_alike_give_the_very_same_bytes(store, lid, first, second):
    """Pickling reaches all that a view or an event refers to, however deep."""

    def everything_shown(atoms):
        mode = store.begin(Molecule(Grid(), atoms), lid=lid)
        shown = [mode.play(move) for move in (Fire(4), *placing([(5, 5)]), AskForHint())]
        return pickle.dumps((shown, store.arrive(mode).view))

    assert everything_shown(first) == everything_shown(second)


@pytest.mark.parametrize(("lid", "explained"), [(Lid.CLOSED, {4}), (Lid.GLASS, set())])
def test_a_tick_answers_for_all_that_the_player_has_seen(store, lid, explained):
    mode = store.begin(Molecule(Grid(), {(3, 1)}), *placing([(3, 6)]), Fire(4), lid=lid)
    assert mode.view.board.explained == explained


def test_a_seed_deals_its_molecule_and_a_new_game_gives_up_the_old(store):
    mode = store.play(Solo.deal(store, Variant(Grid(10, 10), 3), seed=5), Fire(1))
    assert (mode.game.setup.molecule, mode.view.origin) == (deal(Grid(10, 10), 3, 5), Origin.SEED)
    following = store.play(mode, Onwards())
    assert store.entry(mode).outcome is Outcome.GAVE_UP
    assert (following.view.variant, following.view.origin) == (
        mode.game.setup.variant,
        Origin.DEALT,
    )


def test_a_deal_that_failed_can_be_tried_again(store):
    store.jobs.is_broken = True
    mode = store.arrive(Solo.deal(store, Variant(Grid(10, 10), 3)))
    assert mode.view.has_failed
    store.jobs.is_broken = False
    assert isinstance(store.play(mode, Onwards()), Solo)


def test_par_is_stored_once_it_is_known(store):
    mode = store.begin(FAIR, GiveUp())
    debrief = mode.view.debrief
    debrief.poll()
    assert store.entry(mode).par is None
    store.arrive(mode)
    debrief.poll()
    assert store.entry(mode).par == debrief.par == len(debrief.solver.answer.shots)


def test_a_marble_tells_which_rays_it_has_come_to_explain(store):
    mode = store.begin(FAIR, Fire(3), Fire(1))
    assert mode.play(ToggleMarble((2, 3)))[1:] == [events.RaysExplained((Ray(3, None),))]
    assert mode.play(ToggleMarble((6, 6)))[1:] == []


def test_a_ray_contradicts_the_marbles_only_once_they_are_all_down(store):
    mode = store.begin(FAIR, Fire(1), *placing(NEARLY - {(5, 5)}))
    assert mode.view.board.contradicted == ()
    assert store.play(mode, ToggleMarble((5, 5))).view.board.contradicted == (Ray(1, None),)
