"""What ranks, best scores and the daily streak."""

from datetime import timedelta

import pytest

from game.engine import Grid
from game.engine.game import Outcome
from game.engine.moves import CheckMarbles, Fire, GiveUp, SeeHint
from game.engine.ranking import Unranked
from game.engine.setup import Challenge, Lid, Origin, Scoring, Variant
from game.modes.solo.streak import streak
from game.modes.ways_in import from_records
from game.solver import deal
from game.storage.formats import RANKED_KINDS
from game.storage.records import Standing
from tests.helpers.cases import FAIR, placing, solved
from tests.helpers.store import TODAY

WIN = *placing(FAIR.atoms), CheckMarbles()
DAILY = {"origin": Origin.DAILY, "day": TODAY}


def standings(store):
    return store.records.standings(RANKED_KINDS)


def streak_on(store, day=TODAY):
    return streak(store.records.first_attempts(), day)


@pytest.mark.parametrize(
    ("moves", "origin", "why"),
    [
        ([SeeHint(), *WIN], Origin.DEALT, Unranked.HINTS),
        ([*placing(FAIR.atoms), GiveUp()], Origin.DEALT, None),
        (WIN, Origin.CODE, Unranked.CODE),
        (WIN, Origin.SEED, Unranked.SEED),
    ],
)
def test_games_that_never_rank(store, moves, origin, why):
    mode = store.begin(FAIR, *moves, origin=origin)
    assert (store.entry(mode).ranks, mode.view.is_new_best, mode.view.unranked) == (
        False,
        False,
        why,
    )
    assert [(each.best, each.played) for each in standings(store)] == [(None, 1)]


def test_a_daily_first_seen_by_its_code_neither_ranks_nor_extends_the_streak(store):
    store.begin(FAIR, GiveUp(), origin=Origin.CODE)
    view = store.begin(FAIR, *WIN, **DAILY).view
    assert (view.unranked, view.week.streak, streak_on(store)) == (Unranked.SEEN, 0, 0)
    assert standings(store) == [Standing(Variant(), None, 2, 1)]


def test_peeking_in_a_second_game_unranks_the_first(store):
    mode = store.begin(FAIR, Fire(1))
    store.begin(FAIR, GiveUp(), origin=Origin.CODE)
    store.play(mode, *WIN)
    assert (store.entry(mode).ranks, mode.view.unranked) == (False, Unranked.SEEN)


def test_peeking_in_a_second_window_does_not_extend_the_streak(store):
    mine = store.begin(FAIR, Fire(1), **DAILY)
    peek = store.resume()
    mine.play(Fire(2))
    peek.play(GiveUp())
    store.play(mine, *WIN)
    assert streak_on(store) == 0


def test_a_fresh_deal_ranks_even_if_chance_repeats_a_molecule(store):
    first, second = store.begin(FAIR, Fire(1)), store.begin(FAIR, *WIN)
    store.play(first, *WIN)
    assert store.entry(first).ranks and store.entry(second).ranks


def test_a_new_best_must_beat_the_old_and_is_news_only_once(store):
    games = [
        solved(deal(Grid(), 4, n), map(Fire, range(1, rays + 1)))
        for n, rays in enumerate((3, 4, 3, 2))
    ]
    modes = list(map(store.add, games))
    assert [(m.view.is_new_best, m.view.best) for m in modes] == [
        (True, 3),
        (False, 3),
        (False, 3),
        (True, 2),
    ]
    assert not from_records.open_row(store, modes[-1].save.row).view.is_new_best


def test_standings_are_kept_apart_and_in_order_of_difficulty(store):
    variants = [
        Variant(Grid(5, 5), 3),
        Variant(Grid(12, 12), 2),
        Variant(lid=Lid.GLASS),
        Variant(),
        Variant(scoring=Scoring.BOARD_GAME),
        Variant(atom_count=5),
    ]
    for seed, variant in enumerate(reversed(variants)):
        store.add(solved(deal(*variant.size, seed), scoring=variant.scoring, lid=variant.lid))
    assert [standing.variant for standing in standings(store)] == variants


def test_the_streak(store):
    first = TODAY - timedelta(4)
    for days in (0, 2, 3, 4):
        store.today = lambda days=days: first + timedelta(days)
        store.add(solved(deal(Grid(), 5, days), origin=Origin.DAILY, day=store.today()))
    assert [streak_on(store, first + timedelta(days)) for days in range(7)] == [1, 1, 1, 2, 3, 3, 0]


def test_only_the_first_attempt_at_a_daily_is_ever_opened(store):
    first = store.play(from_records.daily(store, TODAY), Fire(1))
    again = store.play(from_records.daily(store, TODAY), GiveUp())
    assert again.game.rays == first.game.rays
    assert from_records.daily(store, TODAY).view.debrief.game.outcome is Outcome.GAVE_UP
    assert (streak_on(store), store.records.history_length()) == (0, 1)


@pytest.mark.parametrize(("theirs", "is_a_win"), [(2, True), (1, True), (0, False)])
def test_only_a_better_score_of_a_friend_s_takes_the_joy_from_a_solve(store, theirs, is_a_win):
    mode = store.begin(FAIR, Fire(1), *WIN, challenge=Challenge(theirs, True, False))
    assert mode.view.is_a_win == is_a_win
