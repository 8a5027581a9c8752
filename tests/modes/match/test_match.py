import pickle

import pytest

from game.engine import Grid
from game.engine.moves import CheckMarbles, DragMarble, Fire, GiveUp, IllegalMove, Refusal
from game.engine.setup import Variant
from game.modes.lid_off.arranging import CloseLid
from game.modes.lid_on.seeking import AskForHint
from game.modes.match.mode import MatchMode
from game.modes.match.rival import Rival
from game.modes.match.rules import Match
from game.modes.match.views import HandOver
from game.modes.mode import Onwards
from game.solver.players.decisions import Strength
from tests.helpers.cases import FAIR, TWIN_A, TWIN_B, people, placing, solved

ATOMS = {(0, 0), (1, 4), (2, 2)}


def begin(store, **choices):
    return MatchMode.begin(store, Match(people("Ana", "Ben"), Variant(Grid(), 3), **choices))


def hidden(store, mode, atoms=ATOMS):
    return store.play(mode, Onwards(), *placing(atoms), CloseLid())


def refusal(mode, move):
    with pytest.raises(IllegalMove) as caught:
        mode.play(move)
    return caught.value.refusal


@pytest.mark.parametrize(
    ("rounds", "leader"),
    [
        (((1, CheckMarbles()), (2, CheckMarbles())), 1),
        (((2, CheckMarbles()), (1, CheckMarbles())), 0),
        (((2, CheckMarbles()), (2, CheckMarbles())), None),
        (((0, GiveUp()), (3, CheckMarbles())), 0),
    ],
)
def test_a_match_and_its_rematch(store, rounds, leader):
    mode = begin(store)
    for (rays, ending), hider in zip(rounds, ("Ana", "Ben"), strict=True):
        assert (mode.view.round.hider, mode.view.is_hidden) == (hider, False)
        seeking = Onwards(), *map(Fire, range(1, rays + 1)), *placing(ATOMS), ending
        mode = store.play(hidden(store, mode), *seeking, Onwards())
    assert mode.view.match.leader == leader
    assert store.everything() == [mode.match, *mode.match.rounds]
    assert store.play(mode, Onwards()).view.round.hider == "Ben"


@pytest.mark.parametrize("seat", [0, 1])
def test_a_rematch_swaps_the_rival_s_seat_with_its_name(seat):
    seats = (Rival("Novice", Strength.NOVICE, 1), *people("You"))[:: -1 if seat else 1]
    again = Match(seats, Variant()).rematch(seed=2)
    assert (again.seats[1 - seat], again.you) == (Rival("Novice", Strength.NOVICE, 2), seat)


@pytest.mark.parametrize(("rays", "to_beat"), [((3, 1, 1), 3), ((1, 2, 1), 0), ((1, 3, 1), None)])
def test_the_last_seeker_is_told_the_score_to_beat_while_a_draw_can_be_had(rays, to_beat):
    rounds = tuple(solved(FAIR, map(Fire, range(1, count + 1))) for count in rays)
    challenge = Match(people("Ana", "Ben"), Variant(), 4, rounds=rounds).to_beat
    assert (challenge and challenge.score) == to_beat


def test_the_hand_over_holds_nothing_of_the_board(store):
    first, second = (hidden(store, begin(store), ATOMS ^ {(0, 0), (0, n)}).view for n in (1, 2))
    assert isinstance(first, HandOver) and pickle.dumps(first) == pickle.dumps(second)


def test_hiding_a_twin_is_cheating(store):
    mode = store.play(begin(store), Onwards())
    assert refusal(mode, CloseLid()) is Refusal.ATOMS_LEFT
    store.play(mode, *placing(TWIN_A.atoms))
    assert (mode.view.board.twin, refusal(mode, CloseLid())) == (TWIN_B, Refusal.HAS_TWIN)
    mode.play(DragMarble((3, 0), (3, 3)))
    assert mode.play(CloseLid()) == []  # the solver has yet to pass it
    assert store.arrive(mode).view.is_hidden


def test_with_superposition_any_twin_wins(store):
    mode = hidden(store, begin(store, allows_twins=True), TWIN_A.atoms)
    debrief = store.play(mode, Onwards(), *placing(TWIN_B.atoms), CheckMarbles()).view.debrief
    assert (debrief.game.is_solved, debrief.twin) == (True, TWIN_B)


def test_hints_are_a_choice_and_off_by_default(store):
    mode = store.play(hidden(store, begin(store)), Onwards())
    assert refusal(mode, AskForHint()) is Refusal.NO_HINTS
    mode = store.play(hidden(store, begin(store, allows_hints=True)), Onwards(), AskForHint())
    assert mode.view.tally.hints == 1


def test_it_resumes_at_the_hand_over_from_any_stage(store):
    store.play(begin(store), Onwards(), *placing([(1, 4)]))
    hiding = store.play(store.resume(), Onwards())
    assert hiding.view.board.marks.marbles == {(1, 4)}
    seeking = store.play(hiding, *placing(ATOMS - {(1, 4)}), CloseLid(), Onwards(), Fire(3))
    assert isinstance(store.resume().view, HandOver)
    assert store.play(store.resume(), Onwards()).view == seeking.view
