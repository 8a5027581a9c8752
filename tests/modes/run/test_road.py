"""The road: its offers, its end, its codes, and what a kill leaves."""

from datetime import timedelta

import pytest

from game.engine import to_code
from game.engine.codes.pasted import held_in
from game.engine.codes.runs import RunChallenge
from game.engine.codes.symbols import SYMBOLS, CodeError
from game.engine.game import Outcome
from game.engine.moves import CheckMarbles, Fire, GiveUp
from game.modes.mode import Onwards
from game.modes.run.moves import Choose
from game.modes.run.rulebook import Relic
from game.modes.run.stages import stages_for
from game.modes.run.top_ten import hardest_open_tier, top_ten
from game.modes.ways_in import from_records
from game.modes.ways_in.from_codes import begin_shared, playable
from game.text.run import headline, shared_run
from tests.helpers.runs import ROAD, begin, marbles, result_of, solve_box, spend
from tests.helpers.store import TODAY, Store


def won(store, mode):
    for _ in range(9):
        solve_box(store, mode)
    return store.play(mode, marbles(mode), CheckMarbles())


def test_each_offer_is_a_real_choice_and_the_bosses_have_two_twists():
    met = set()
    for seed in range(60):
        offers = [stages_for(ROAD, seed, number) for number in range(1, 22)]
        counts = [{len(stage.twists) for stage in offer} for offer in offers[:10]]
        assert counts == [{0}, {1}, {1}, {1}, {2}, {1}, {1}, {1}, {1}, {2}]
        for first, second in offers[1:]:
            assert first.reward != second.reward and not {*first.twists} & {*second.twists}
        stages = [stage for offer in offers for stage in offer]
        relics = [stage.reward for stage in stages if isinstance(stage.reward, Relic)]
        assert len(relics) == len(set(relics))
        assert all(
            stage.variant.grid.valid_atom_count(stage.variant.atom_count) for stage in stages
        )
        met |= {*relics, *(twist for stage in stages for twist in stage.twists)}
    assert met == {*ROAD.relics, *ROAD.twists}


def test_a_seed_keeps_its_road(store):
    mode = solve_box(store, solve_box(store, begin(store, 7)))
    assert [to_code(box.game.setup.molecule) for box in mode.run.boxes] == [
        "B552-3SEC-P3Y2",
        "B562-0J5T-11AD",
        "B663-CQHB-TSED",
    ]
    assert [rule.name for rule in mode.run.rules] == ["Ration", "Arrow", "Prism"]


def test_points_energy_and_the_reward(store):
    mode = store.play(begin(store, 7), Fire(1), Fire(2), Fire(3), Fire(4))
    left = mode.run.energy
    assert left < 13 and not mode.run.relics
    view = store.play(mode, marbles(mode), CheckMarbles()).view
    assert (view.points, view.energy) == (200 + 20 * left, left + 3)
    assert view.relics[0].rule is view.stage.reward and not view.shows_offer
    assert store.play(mode, Onwards()).view.shows_offer


def test_the_gauge_holds_no_more_than_it_began_with(store):
    assert solve_box(store, begin(store, 7, tier=2)).run.energy == 13


def test_no_box_begins_with_less_than_five_energy(store):
    mode = begin(store, 7)
    spend(store, mode, down_to=0)
    assert solve_box(store, mode).run.energy == 5


def test_a_winner_can_stop_and_start_one_tier_harder(store):
    mode = won(store, begin(store))
    assert mode.view.has_just_won and hardest_open_tier(store.records) == 1
    result = result_of(store, mode)
    assert (result.place, store.entry(mode).outcome) == (1, Outcome.SOLVED)
    assert store.play(mode, Onwards()).view.energy == 14


def test_a_winner_who_goes_on_keeps_the_win(store):
    mode = store.play(won(store, begin(store)), Onwards(), Choose(1))
    assert mode.view.number == 11
    assert headline(result_of(store, mode)) == "You win the run!"


def test_a_kill_gives_back_no_energy_and_rerolls_no_offer(store):
    mode = begin(store)
    for _ in range(6):
        ports = list(mode.run.fares())[:2]
        for move in (*map(Fire, ports), marbles(mode), CheckMarbles(), Choose(1)):
            mode.play(move)
            resumed = store.resume().run
            assert (resumed, resumed.offer) == (mode.run, mode.run.offer)
        store.arrive(mode)


def test_the_daily_run_is_one_attempt_a_day_and_the_same_for_all(store):
    mode = solve_box(store, store.arrive(from_records.daily_run(store)))
    assert from_records.daily_run(store).run == mode.run and mode.run.seed == 1_000_739_982
    assert result_of(store, mode).place == 1
    assert from_records.daily_run(store).view.place == 1
    store.today = lambda: TODAY + timedelta(1)
    assert from_records.daily_run(store).run.seed == mode.run.seed + 1


def test_a_shared_result_carries_the_run_and_the_points_to_beat(store, tmp_path):
    mode = solve_box(store, begin(store, tier=1))
    text = shared_run(result_of(store, mode))
    assert text.startswith("Black Box · Run · Tier 2 · Box 2 · 530 points\n🔥❌\nCode: R3")
    for pasted in (text, f"beat this! {text.lower()}.", text.replace("-", " – ")):
        assert playable(pasted) == RunChallenge(mode.run.seed, 1, 530)
    for boxes, verdict in enumerate(("Your friend wins", "A draw", "You beat your friend!")):
        with Store(tmp_path / str(boxes)) as friend:
            again = friend.arrive(begin_shared(friend, playable(text)))
            for _ in range(boxes):
                solve_box(friend, again)
            assert headline(friend.play(again, GiveUp()).view) == verdict
            assert top_ten(friend.records, "road") == ()


def test_a_daily_run_s_result_names_its_day(store):
    mode = solve_box(store, store.arrive(from_records.daily_run(store)))
    text = shared_run(result_of(store, mode))
    assert text.startswith("Black Box · 2027-01-01 · Run") and playable(text).seed == mode.run.seed


def test_every_slip_in_a_code_is_caught():
    code = RunChallenge(123_456_789, 5, 48_200).code
    for nth, symbol in (
        (n, s) for n in range(len(code)) for s in SYMBOLS if code[n] not in (s, "-")
    ):
        with pytest.raises(CodeError):
            held_in(code[:nth] + symbol + code[nth + 1 :])
