"""What holds for any run: its energy, points, tools and the top ten."""

import pickle

import pytest

from game.engine.moves import CheckMarbles, Fire, IllegalMove, Peek, Refusal, ToggleMarble, Undo
from game.engine.paths import path_of
from game.modes.lid_on.dealing import DealingView
from game.modes.lid_on.seeking import AskForHint, AskForOdds, AskWhyNot
from game.modes.mode import Onwards
from game.modes.on_the_board.events import BoxOpened
from game.modes.run.box import EnergyChange
from game.modes.run.moves import Choose, GiveName, ToggleTracer
from game.modes.run.rulebook import Tool
from game.modes.run.run import Phase
from game.modes.run.top_ten import top_ten
from game.modes.run.views import BoxArrived, EnergyChanged
from tests.helpers.runs import atoms_of, begin, give, marbles, result_of, solve_box, spend


def holding(store, tool):
    return give(begin(store), tool)


def fire_new(store, mode, count):
    for _ in range(count):
        store.play(mode, Fire(min(mode.run.fares())))


def refusal(mode, move):
    with pytest.raises(IllegalMove) as caught:
        mode.play(move)
    return caught.value.refusal


def test_energy_is_the_usual_score_spent(store):
    mode = store.play(begin(store), Fire(1), Fire(1))
    assert mode.view.energy == 14
    store.play(mode, marbles(mode, wrong=2), CheckMarbles(), CheckMarbles(), Undo())
    assert mode.view.energy == 4
    store.play(mode, marbles(mode), CheckMarbles())
    assert (mode.view.energy, mode.view.stage.refill) == (7, 3)


@pytest.mark.parametrize(("wrong", "phase"), [(0, Phase.CHOOSING), (1, Phase.OVER)])
def test_with_no_energy_there_is_one_last_check(store, wrong, phase):
    mode = begin(store)
    spend(store, mode, down_to=0)
    assert (mode.run.phase, refusal(mode, Fire(3))) == (Phase.SEEKING, Refusal.NO_ENERGY)
    store.play(mode, CheckMarbles())  # it was paid for already
    assert store.play(mode, marbles(mode, wrong), CheckMarbles()).run.phase is phase


def test_a_check_that_cannot_be_paid_for_takes_the_lid_off(store):
    mode = begin(store)
    spend(store, mode, down_to=9)
    store.play(mode, marbles(mode, wrong=2))
    assert mode.play(CheckMarbles()) == [BoxOpened(False), EnergyChanged(EnergyChange(-9))]
    assert (mode.view.is_over, mode.view.board.revealed) == (True, atoms_of(mode))


def test_the_last_box_pays_for_the_atoms_found_and_no_bonus(store):
    mode = begin(store)
    spend(store, mode, down_to=4)
    assert mode.view.points == 0
    assert store.play(mode, marbles(mode, wrong=1), CheckMarbles()).view.points == 100


def test_a_tracer_works_on_a_ray_that_was_fired_before(store):
    mode = store.play(holding(store, Tool.TRACER), Fire(1), ToggleTracer(), Fire(1))
    assert (len(mode.view.board.paths), mode.view.energy, mode.run.is_tracing) == (1, 14, False)
    assert store.play(mode, ToggleTracer(), Fire(1)).view.tools == (Tool.TRACER,)


def test_the_next_box_is_dealt_ahead(store):
    mode = begin(store)
    for _ in range(9):
        solve_box(store, mode)
    last = mode.run.box.game.setup.molecule
    for move in (marbles(mode), CheckMarbles(), Choose(0)):
        mode.play(move)
    mode.poll()  # and the coach has had no turn since
    assert (mode.view.number, mode.poll()) == (11, [BoxArrived(last)])


def test_a_deal_that_fails_can_be_asked_for_again(store, monkeypatch):
    monkeypatch.setattr("game.modes.lid_on.dealing.deal_if_quick", lambda *deal: None)
    store.jobs.is_broken = True
    mode = begin(store)
    assert isinstance(mode.view, DealingView) and mode.view.has_failed
    store.jobs.is_broken = False
    assert store.play(mode, Onwards()).run.phase is Phase.SEEKING


def test_points_multiply_while_boxes_are_solved_at_the_first_check(store):
    mode = solve_box(store, solve_box(store, begin(store, 7)))
    assert (mode.view.points, mode.view.multiplier) == (2 * 100 + 2 * 200 + 2 * 20 * 15, 3)
    solve_box(store, store.play(mode, marbles(mode, wrong=1), CheckMarbles()))
    assert (mode.view.points, mode.view.multiplier) == (1200 + 3 * 100 + 20 * 10, 1)


def test_a_tracer_shows_the_path_of_one_ray_and_no_atom(store):
    mode = store.play(holding(store, Tool.TRACER), Fire(1), ToggleTracer())
    assert not mode.view.board.paths
    first, second = [port for port in range(8, 20) if not mode.view.board.known_ray(port)][::3][:2]
    path = path_of(mode.run.box.game.setup.molecule, first).without_atoms()
    assert mode.play(Fire(first))[0].path == path
    assert mode.play(Fire(second))[0].path is None
    assert (mode.view.board.paths, mode.view.tools) == ((path,), (Tool.TRACER,))


def test_a_peek_tells_of_one_square(store):
    mode = holding(store, Tool.PEEK)
    atom, (empty, other) = min(atoms_of(mode)), sorted(marbles(mode, wrong=2).marbles)
    store.play(mode, ToggleMarble(empty), Peek(atom), Peek(empty))
    assert mode.view.board.marks.marbles == {atom}
    assert dict(mode.view.peeks) == {atom: True, empty: False}
    assert refusal(mode, Peek(atom)) is Refusal.PEEKED_ALREADY
    assert refusal(store.play(mode, Peek(other)), Peek((4, 4))) is Refusal.NOT_HERE


def test_only_a_stage_that_is_offered_can_be_taken_and_only_once(store):
    mode = begin(store)
    assert refusal(mode, Choose(0)) is Refusal.NOT_HERE
    store.play(mode, marbles(mode), CheckMarbles())
    assert refusal(mode, Choose(2)) is refusal(mode, Choose(-1)) is Refusal.NOT_HERE
    assert refusal(store.play(mode, Choose(0)), Choose(1)) is Refusal.NOT_HERE


@pytest.mark.parametrize("move", [AskForHint(), AskForOdds(), AskWhyNot((0, 0)), ToggleTracer()])
def test_there_is_no_help_but_the_tools_in_hand(store, move):
    assert refusal(begin(store), move) is Refusal.NOT_HERE


def test_the_view_holds_no_molecule_while_the_lid_is_on(store):
    mode = store.play(holding(store, Tool.TRACER), ToggleTracer(), Fire(3))
    assert b"Molecule" not in pickle.dumps(mode.view)
    assert b"Molecule" in pickle.dumps(mode.run.box.game.setup)  # or that could not fail


def test_the_table_holds_the_ten_best_with_the_last_name(store):
    places = []
    for nth in range(12):
        mode = begin(store)
        fire_new(store, mode, abs(nth - 3))
        places.append(result_of(store, solve_box(store, mode)).place)
        if nth == 1:
            store.play(mode, GiveName("Ana"))
    assert places == [1, 1, 1, 1, 3, 5, 7, 8, 9, 10, None, None]
    table = top_ten(store.records, "road")
    assert [each.points for each in table] == [500, 480, 480, 460, 460, 440, 440, 420, 400, 380]
    assert [each.facts.name for each in table] == ["Ana"] * 5 + [""] + ["Ana"] * 4


def test_seeded_runs_and_runs_that_could_peek_stay_off_the_table(store):
    assert result_of(store, solve_box(store, begin(store, 500))).aim.is_seeded
    honest = solve_box(store, begin(store))
    store.play(begin(store, honest.run.seed), Fire(1))
    assert result_of(store, honest).was_seen
    assert top_ten(store.records, "road") == ()


def test_again_starts_a_fresh_run(store):
    mode = begin(store, 500)
    assert len(result_of(store, solve_box(store, mode)).debriefs) == 2
    again = store.play(mode, Onwards())
    assert (again.view.number, again.view.energy) == (1, 15)
    assert again.run.seed != 500
