"""A run of builds: its relics on offer, its bosses, and what it unlocks."""

from itertools import pairwise

import pytest
from msgspec.structs import replace

from game.engine import to_code
from game.engine.codes.runs import RunChallenge
from game.engine.codes.symbols import CodeError
from game.engine.moves import CheckMarbles, Fire, GiveUp, IllegalMove
from game.modes.mode import Onwards
from game.modes.run.collection import RelicCollection
from game.modes.run.mode import RunMode
from game.modes.run.moves import Choose, PassRelics, TakeRelic
from game.modes.run.rulebook import FOR_EVERYONE, Family, Outfit, Tool
from game.modes.run.run import Phase
from game.modes.run.stages import bosses_of, stages_for
from game.modes.run.top_ten import best_runs, top_ten
from game.modes.ways_in import from_records
from game.modes.ways_in.from_codes import begin_shared, playable
from game.text import run as run_text
from tests.helpers.runs import (
    BUILDS,
    begin,
    marbles,
    result_of,
    rule,
    show_off,
    solve_box,
    spend,
)
from tests.helpers.store import Store


def picking(store, seed=7, boxes=0):
    mode = begin(store, seed, book=BUILDS)
    for _ in range(boxes):
        solve_box(store, show_off(store, mode))
    return store.play(show_off(store, mode), marbles(mode), CheckMarbles())


def test_half_of_the_relics_are_there_from_the_start_in_every_family():
    for family in Family:
        own = [relic for relic in BUILDS.relics if relic.family is family]
        assert (len(own), sum(relic in BUILDS.lockable for relic in own)) == (6, 3)


def test_a_seed_keeps_its_road(store):
    mode = picking(store, boxes=2)
    assert [to_code(box.game.setup.molecule) for box in mode.run.boxes] == [
        "B552-5ARG-R0SY",
        "B662-5C9Y-6XT2",
        "B563-BA0Z-1P1X",
    ]
    assert [each.name for each in (*mode.run.rules, *mode.run.relics_on_offer)] == [
        "Costly glass",
        "Purse",
        "Arrow",
        "Corkscrew",
        "Keyhole",
        "Sponge",
    ]


def test_no_twist_comes_twice_running_and_the_two_bosses_differ():
    met = set()
    for seed in range(40):
        offers = [stages_for(BUILDS, seed, number) for number in range(1, 42)]
        twists = [[twist for stage in offer for twist in stage.twists] for offer in offers]
        assert [len(set(each)) for each in twists[:10]] == [0, 2, 2, 2, 1, 2, 2, 2, 2, 1]
        assert all(set(one).isdisjoint(other) for one, other in pairwise(twists))
        first, second = bosses_of(BUILDS, seed, 1).values()
        assert (first, second) == (*offers[4], *offers[9]) and first.boss != second.boss
        assert 0 < first.quota < second.quota < offers[14][0].quota
        for stage in (stage for offer in offers for stage in offer):
            stage.variant.grid.valid_atom_count(stage.variant.atom_count)
        met.update(*twists)
    assert met == {*BUILDS.twists, *BUILDS.bosses}


def test_a_harder_tier_asks_for_more():
    quotas = [stages_for(BUILDS.at_tier(tier), 3, 10)[0].quota for tier in range(6)]
    assert quotas == sorted(set(quotas))


def test_the_first_relic_is_picked_from_three_or_passed_for_energy(store):
    mode = begin(store, 7, book=BUILDS)
    spend(store, mode, down_to=5)
    run = store.play(mode, marbles(mode), CheckMarbles()).run
    assert len(run.relics_on_offer) == 3 and not run.offer
    assert run.after(TakeRelic(2)).relics == run.relics_on_offer[2:]
    assert (run.after(PassRelics()).energy, run.after(PassRelics()).relics) == (run.energy + 3, ())
    for move in (TakeRelic(3), TakeRelic(0, instead_of=0), Choose(0)):
        with pytest.raises(IllegalMove):
            run.after(move)


def test_a_sixth_relic_takes_the_place_of_one_which_loses_its_growth(store):
    held = tuple(map(rule, ("Pearl", "Mirror", "Ember", "Knot", "Purse")))
    run = replace(picking(store).run, relics=held, growth={held[0]: 150})
    assert set(run.relics_on_offer).isdisjoint(held)
    for move in (TakeRelic(0), TakeRelic(0, instead_of=5), TakeRelic(0, instead_of=-1)):
        with pytest.raises(IllegalMove):
            run.after(move)
    after = run.after(TakeRelic(1, instead_of=0))
    assert after.relics == (run.relics_on_offer[1], *held[1:])
    all_but_pearl = Outfit(locked=tuple(each for each in BUILDS.relics if each is not held[0]))
    again = replace(after, phase=Phase.PICKING, outfit=all_but_pearl).after(TakeRelic(0, 0))
    assert again.growth[held[0]] == 0


def test_the_dynamo_is_offered_only_to_one_who_can_trace(store):
    run = replace(picking(store).run, tools=())

    def is_offered(**changes):
        runs = (replace(run, seed=seed, **changes) for seed in range(60))
        return any(rule("Dynamo") in each.relics_on_offer for each in runs)

    assert not is_offered()
    assert is_offered(tools=(Tool.TRACER,)) and is_offered(relics=(rule("Lantern"),))


def test_a_boss_that_is_solved_with_too_few_points_ends_the_run_as_the_check_said(store):
    mode = begin(store, 7, book=BUILDS)
    for _ in range(4):
        store.play(mode, marbles(mode), CheckMarbles(), PassRelics(), Choose(0))
    view = store.play(mode, marbles(mode)).view
    assert view.shortfall > 1
    assert run_text.stake(view) == f"ends the run: {view.shortfall} points short"
    after = store.play(mode, CheckMarbles()).view
    assert after.is_over and after.points + view.shortfall == view.stage.quota
    assert f"wanted {view.shortfall} more points" in run_text.last_words(after)
    assert mode.run.boxes_passed == 4


def test_a_kill_gives_back_no_energy_and_rerolls_no_offer(store):
    mode = begin(store, 7, book=BUILDS)
    for number in range(4):
        pick = PassRelics() if number == 2 else TakeRelic(1)
        for move in (*map(Fire, list(mode.run.fares())[:2]), marbles(mode), CheckMarbles(), pick):
            mode.play(move)
            resumed = store.resume()
            assert (resumed.run, resumed.view) == (mode.run, mode.view)
        store.play(mode, Choose(0))


def test_a_run_unlocks_what_its_families_earned_and_the_next_is_offered_it(store):
    first = store.arrive(RunMode.begin_own(store))
    assert first.run.outfit == Outfit(None, BUILDS.lockable)
    for _ in range(6):
        solve_box(store, show_off(store, first))
    unlocked = result_of(store, first).unlocked
    assert {rule("Surveyor"), rule("Gambler")} < set(unlocked) and rule("Juggler") not in unlocked
    second = store.play(first, Onwards())
    assert set(second.run.outfit.locked) == set(BUILDS.lockable) - set(unlocked)
    assert result_of(store, second).unlocked == ()
    assert from_records.open_row(store, first.save.row).view.unlocked == unlocked


def test_a_kit_that_is_locked_cannot_be_taken(store):
    assert not RelicCollection.of(store.records, BUILDS).has(rule("Gambler"))
    assert RunMode.begin_own(store, kit=rule("Gambler")).run.outfit.kit is None


def test_a_code_gives_a_friend_the_same_kit_and_relics_and_today_s_run_gives_all(store, tmp_path):
    outfit = Outfit(rule("Stoker"), BUILDS.lockable[1::3])
    mode = solve_box(store, begin(store, book=BUILDS, outfit=outfit))
    text = run_text.shared_run(result_of(store, mode))
    with Store(tmp_path / "friend") as friend:
        again = solve_box(friend, friend.arrive(begin_shared(friend, playable(text))))
        assert friend.play(again, GiveUp()).run == mode.run
    daily = from_records.daily_run(store).run
    assert (daily.book, daily.outfit) == (BUILDS, FOR_EVERYONE)


def test_a_code_with_a_kit_that_does_not_exist_is_from_a_newer_version():
    with pytest.raises(CodeError, match="newer version"):
        playable(RunChallenge(5, 0, 900, rulebook=1, kit=9).code)


def test_each_rulebook_has_a_top_ten_of_its_own(store):
    old, new = begin(store), begin(store, book=BUILDS)
    assert [result_of(store, solve_box(store, each)).place for each in (old, new)] == [1, 1]
    assert len(top_ten(store.records, "builds")) == 1
    assert list(map(run_text.reach, best_runs(store.records))) == ["Box 2", "Earlier rules · Box 2"]
