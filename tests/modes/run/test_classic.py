"""The rules of a classic run, which stored runs and RUN codes keep."""

import pickle

import pytest

from game.engine import Grid, to_code
from game.engine.codes.pasted import RunSeed
from game.engine.codes.symbols import CodeError
from game.engine.moves import CheckMarbles, Fire, IllegalMove, Peek, Refusal, ToggleMarble, Undo
from game.engine.paths import path_of
from game.modes.dealing import DealingView
from game.modes.events import BoxOpened
from game.modes.from_codes import playable
from game.modes.kinds import Kind
from game.modes.mode import Onwards, Pause
from game.modes.run.boxes import Jolt
from game.modes.run.events import BoxArrived, Jolted
from game.modes.run.mode import RunMode
from game.modes.run.moves import Choose, Sign, ToggleTracer
from game.modes.run.rule import Tool
from game.modes.run.rulebooks import CLASSIC
from game.modes.run.run import Phase
from game.modes.run.table import table_of
from game.modes.seeking import AskForHint, AskForOdds, AskWhyNot
from game.solver import twins
from game.storage.saves import Record, Save
from game.text.run import shared_run
from tests.helpers.runs import (
    atoms_of,
    begin,
    marbles,
    offer_after,
    result_of,
    seed_offering,
    solve_box,
    spend,
)

TICK = 1 / 120
PINNED_BOXES = ["B552-CMJB-PYGK", "B663-VYF0-MYB9", "B774-JF8A-YGN1"]
PINNED_OFFERS = [["peek", "second chance", "battery"], ["peek", "second chance", "battery"]]
PINNED_MOVES = [
    ["marble", [1, 1]],
    ["marble", [3, 1]],
    ["check"],
    ["take", "peek"],
    ["box", "B663-VYF0-MYB9"],
    ["peek", [0, 0]],
    ["fire", 2],
    ["give up"],
    ["name", "Ana"],
]


def holding(store, tool):
    return solve_box(store, begin(store, seed_offering(tool)), tool)


def start_the_clock(store, mode):
    return store.play(mode, ToggleMarble((0, 0)), Undo())


def wait(mode, seconds):
    return [event for _ in range(round(seconds / TICK) + 1) for event in mode.tick(TICK)]


def refusal(mode, move):
    with pytest.raises(IllegalMove) as caught:
        mode.play(move)
    return caught.value.refusal


def test_energy_is_the_usual_score_spent(store):
    mode = store.play(begin(store), Fire(1), Fire(1))
    assert mode.view.energy == 19
    store.play(mode, marbles(mode, wrong=2), CheckMarbles(), CheckMarbles(), Undo())
    assert mode.view.energy == 9
    store.play(mode, marbles(mode), CheckMarbles())
    assert (mode.view.energy, mode.view.stage.refill) == (13, 4)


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
    assert mode.play(CheckMarbles()) == [BoxOpened(False), Jolted(Jolt(-9))]
    assert (mode.view.is_over, mode.view.board.revealed) == (True, atoms_of(mode))


def test_the_last_box_pays_for_the_atoms_found_and_no_bonus(store):
    mode = begin(store)
    spend(store, mode, down_to=4)
    assert mode.view.points == 0
    assert store.play(mode, marbles(mode, wrong=1), CheckMarbles()).view.points == 100


def test_a_tracer_works_on_a_ray_that_was_fired_before(store):
    mode = store.play(holding(store, Tool.TRACER), Fire(1), ToggleTracer(), Fire(1))
    assert (len(mode.view.board.paths), mode.view.energy, mode.run.is_tracing) == (1, 23, False)
    assert store.play(mode, ToggleTracer(), Fire(1)).view.tools == (Tool.TRACER,)


def test_boxes_grow_and_are_fair_while_the_refill_shrinks(store):
    mode = begin(store)
    for _ in range(10):
        solve_box(store, mode)
    molecules = [box.game.setup.molecule for box in mode.run.boxes]
    sizes = [(each.grid.area, len(each.atoms)) for each in molecules]
    assert sizes == sorted(sizes) and (sizes[0], sizes[-2:]) == ((25, 2), [(100, 6)] * 2)
    assert not any(next(twins(each), None) for each in molecules)
    refills = [CLASSIC.offer(1, number)[0].refill for number in range(1, 40)]
    assert refills == sorted(refills, reverse=True) and refills[0] > refills[-1]


def test_the_next_box_is_dealt_ahead(store):
    mode = begin(store)
    for _ in range(9):
        solve_box(store, mode)
    last = mode.run.box.game.setup.molecule
    for move in (marbles(mode), CheckMarbles(), Choose(0)):
        mode.play(move)
    mode.poll()  # and the coach has had no turn since
    assert (mode.view.number, mode.poll()) == (11, [BoxArrived(last)])


def test_a_deal_that_fails_can_be_asked_for_again(store):
    mode, store.coach.is_broken = begin(store), True
    while not isinstance(mode.view, DealingView):
        solve_box(store, mode)
    assert mode.view.has_failed
    store.coach.is_broken = False
    assert store.play(mode, Onwards()).run.phase is Phase.SEEKING


def test_points_multiply_while_boxes_are_solved_at_the_first_check(store):
    mode = start_the_clock(store, begin(store, seed_offering(Tool.PEEK, Tool.PEEK, Tool.PEEK)))
    wait(mode, 10)
    solve_box(store, mode, Tool.PEEK)
    assert (mode.view.points, mode.view.multiplier) == (2 * 100 + 5 * 50, 2)
    wait(mode, 200)
    assert (mode.view.seconds_left, mode.view.energy) == (0, 24)
    solve_box(store, mode, Tool.PEEK)
    assert (mode.view.points, mode.view.multiplier) == (450 + 3 * 200, 3)
    solve_box(store, store.play(mode, marbles(mode, wrong=1), CheckMarbles()), Tool.PEEK)
    assert (mode.view.points, mode.view.multiplier) == (1050 + 4 * 100 + 5 * 120, 1)


def test_only_the_first_box_s_clock_waits_for_a_move(store):
    mode = begin(store, seed_offering(Tool.PEEK))
    assert wait(mode, 5) == []
    solve_box(store, mode, Tool.PEEK)
    assert len(wait(mode, 5)) == 5


def test_a_pause_stops_the_clock_and_hides_the_board(store):
    mode = store.play(begin(store), Fire(1), ToggleMarble((0, 0)))
    wait(mode, 2)
    view = store.play(mode, Pause()).view
    assert (view.board.rays, view.board.marks.marbles, view.fares) == ((), frozenset(), {})
    assert not mode.needs_ticks and wait(mode, 5) == []
    assert store.play(mode, Pause()).view == view
    view = store.play(mode, Fire(3)).view
    assert (len(view.board.rays), view.seconds_left, mode.needs_ticks) == (1, 58, True)


def test_the_clock_is_saved_every_few_seconds_and_only_while_it_drains(store):
    mode = start_the_clock(store, begin(store))
    assert len(wait(mode, 8)) == 8
    assert store.resume().view.seconds_left == 54
    wait(mode, 500)
    assert len(list(mode.save.record.moves)) == 3 + 60 // 3


def test_a_tracer_shows_the_path_of_one_ray_and_no_atom(store):
    mode = store.play(holding(store, Tool.TRACER), Fire(1), ToggleTracer())
    assert not mode.view.board.paths
    first, second = [port for port in range(8, 20) if not mode.view.board.known_ray(port)][::4][:2]
    path = path_of(mode.run.box.game.setup.molecule, first).without_atoms()
    assert mode.play(Fire(first))[0].path == path
    assert mode.play(Fire(second))[0].path is None
    assert (mode.view.board.paths, mode.view.tools) == ((path,), (Tool.TRACER,))


def test_a_peek_tells_of_one_square(store):
    mode = holding(store, Tool.PEEK)
    atom, (empty, other, *_) = min(atoms_of(mode)), sorted(marbles(mode, wrong=3).marbles)
    store.play(mode, ToggleMarble(empty), Peek(atom), Peek(empty))
    assert mode.view.board.marks.marbles == {atom}
    assert dict(mode.view.peeks) == {atom: True, empty: False}
    assert refusal(mode, Peek(atom)) is Refusal.PEEKED_ALREADY
    assert refusal(store.play(mode, Peek(other)), Peek((5, 5))) is Refusal.NOT_HERE


def test_a_second_chance_pays_for_one_wrong_check(store):
    mode = holding(store, Tool.SECOND_CHANCE)
    store.play(mode, marbles(mode, wrong=3), CheckMarbles())
    assert (mode.view.energy, mode.view.multiplier, mode.view.tools) == (24, 2, ())
    assert store.play(mode, marbles(mode, wrong=1), CheckMarbles()).view.energy == 19


def test_a_battery_charges_at_once(store):
    view = holding(store, Tool.BATTERY).view
    assert (view.energy, view.tools) == (26, ())


def test_only_a_tool_that_is_offered_can_be_taken_and_only_once(store):
    mode = begin(store)
    assert refusal(mode, Choose(0)) is Refusal.NOT_HERE
    store.play(mode, marbles(mode), CheckMarbles())
    assert refusal(mode, Choose(3)) is refusal(mode, Choose(-1)) is Refusal.NOT_HERE
    assert refusal(store.play(mode, Choose(0)), Choose(1)) is Refusal.NOT_HERE


@pytest.mark.parametrize("move", [AskForHint(), AskForOdds(), AskWhyNot((0, 0)), ToggleTracer()])
def test_there_is_no_help_but_the_tools_in_hand(store, move):
    assert refusal(begin(store), move) is Refusal.NOT_HERE


def test_the_view_holds_no_molecule_while_the_lid_is_on(store):
    mode = store.play(holding(store, Tool.TRACER), ToggleTracer(), Fire(3))
    assert b"Molecule" not in pickle.dumps(mode.view)
    assert b"Molecule" in pickle.dumps(mode.run.box.game.setup)  # or that could not fail


def test_a_seed_keeps_its_boxes_and_offers_however_it_is_played(store):
    plain, other = begin(store, 7), store.play(begin(store, 7), Fire(1), Fire(2))
    for mode, nth in ((plain, 0), (other, 2)):
        for number in (1, 2):
            solve_box(store, mode, offer_after(7, number)[nth])
        assert [to_code(box.game.setup.molecule) for box in mode.run.boxes] == PINNED_BOXES
    assert [[tool.value for tool in offer_after(7, n)] for n in (1, 2)] == PINNED_OFFERS


def test_it_resumes_paused_and_just_as_it_was_at_every_step(store):
    mode = begin(store, seed_offering(Tool.PEEK, Tool.TRACER))
    for step in (
        lambda: store.play(mode, Fire(1), marbles(mode), CheckMarbles()),
        lambda: mode.play(Choose(offer_after(mode.run.seed, 1).index(Tool.PEEK))),
        lambda: store.play(mode, Peek((0, 0))),
        lambda: solve_box(store, mode, Tool.TRACER),
        lambda: (wait(mode, 2), store.play(mode, ToggleTracer(), Fire(4))),
    ):
        step()
        resumed = store.resume()
        assert resumed.run == mode.run and not resumed.needs_ticks
    assert resumed.view.board.is_covered and resumed.view.seconds_left == mode.view.seconds_left


def test_a_stored_run_keeps_its_score(store):
    moves = [["box", PINNED_BOXES[0]], ["fire", 3], ["clock", 7], *PINNED_MOVES]
    save = Save.new(store.database, Record("run", {"seed": 7, "is_seeded": True}, moves))
    run = RunMode(store, save).run
    assert (run.points, run.energy, run.name, run.phase) == (465, 22, "Ana", Phase.OVER)


def test_a_stored_clock_cannot_pass_its_box_s_time(store):
    moves = [["box", PINNED_BOXES[0]], ["clock", 61]]
    save = Save.new(store.database, Record("run", {"seed": 7, "is_seeded": True}, moves))
    with pytest.raises(ValueError, match="from 0 to 60"):
        RunMode(store, save)


def test_the_table_holds_the_ten_best_with_the_last_name(store):
    places = []
    for nth in range(12):
        mode = start_the_clock(store, begin(store))
        wait(mode, abs(nth - 3))
        places.append(result_of(store, solve_box(store, mode)).place)
        if nth == 1:
            store.play(mode, Sign("Ana"))
    assert places == [1, 1, 1, 1, 3, 5, 7, 8, 9, 10, None, None]
    table = table_of(store.records, Kind.RUN)
    assert [each.points for each in table] == [500, 495, 495, 490, 490, 485, 485, 480, 475, 470]
    assert [each.name for each in table] == ["Ana"] * 5 + [""] + ["Ana"] * 4


def test_seeded_runs_and_runs_that_could_peek_stay_off_the_table(store):
    assert result_of(store, solve_box(store, begin(store, 500))).aim.is_seeded
    honest = solve_box(store, begin(store))
    store.play(begin(store, honest.run.seed), Fire(1))
    assert result_of(store, honest).was_seen
    assert table_of(store.records, Kind.RUN) == ()


def test_again_starts_a_fresh_run(store):
    mode = begin(store, 500)
    assert len(result_of(store, solve_box(store, mode)).debriefs) == 2
    again = store.play(mode, Onwards())
    assert (again.view.number, again.view.energy, again.needs_ticks) == (1, 15, False)
    assert again.run.seed != 500


def test_a_shared_result_starts_the_same_run(store):
    text = shared_run(result_of(store, solve_box(store, begin(store, 4200))))
    assert text == "Black Box · Run · Box 2 · 500 points\n🔥❌\nSeed: RUN-4200"
    for pasted in (text, f"beat this!\r\n{text}.", " run–4200 ", "Run 4200", "ＲＵＮ-４２００"):
        assert playable(pasted) == RunSeed(4200)
    assert playable("Run 5 was fun. Code: B882-1FJZ-G3WX").grid == Grid()
    with pytest.raises(CodeError, match="so large a seed"):
        playable(f"RUN-{2**64}")
