from datetime import date, timedelta

import pytest

from game.engine import Grid
from game.engine.moves import Action, Fire
from game.engine.setup import Lid, Origin, Scoring, Setup, Variant
from game.engine.state import Game
from game.solver import deal
from tests.cases import FAIR, placing, solved
from tests.storage.store import Store


@pytest.fixture
def store(tmp_path):
    with Store(tmp_path) as store:
        yield store


NEVER_RANK = {
    "assisted": solved(moves=[Action.HINT]),
    "given up": Game.start(Setup(FAIR), [*placing(FAIR.atoms), Action.GIVE_UP]),
    "from a code": solved(origin=Origin.CODE),
    "from a seed": solved(origin=Origin.SEED),
}


@pytest.mark.parametrize("why", NEVER_RANK)
def test_games_that_never_rank(store, why):
    entry = store.records.entry(store.saves.begin(NEVER_RANK[why]).row)
    assert not entry.ranks and not store.records.is_new_best(entry)
    assert [(each.best, each.played) for each in store.records.standings()] == [(None, 1)]


def test_a_molecule_already_seen_does_not_rank(store):
    store.saves.begin(solved(moves=[Fire(1), Fire(2)]))
    store.saves.begin(solved(origin=Origin.DAILY, day=date(2027, 1, 1)))
    assert store.records.standings() == [(Variant(), 2, 2, 2)]


def test_peeking_in_a_second_game_unranks_the_first(store):
    save = store.begin(FAIR, Fire(1))
    store.begin(FAIR, Action.GIVE_UP, origin=Origin.CODE)
    store.play(save, *placing(FAIR.atoms), Action.CHECK)
    assert not store.records.entry(save.row).ranks


def test_a_new_best_must_beat_the_old(store):
    news = []
    for seed, rays in enumerate((3, 4, 3, 2)):
        game = solved(deal(Grid(), 4, seed), map(Fire, range(1, rays + 1)))
        assert game.score == rays
        news.append(store.records.is_new_best(store.records.entry(store.saves.begin(game).row)))
    assert news == [True, False, False, True]


def test_standings_are_kept_apart_and_in_order_of_difficulty(store):
    variants = [
        Variant(Grid(5, 5), 3),
        Variant(Grid(12, 12), 2),
        Variant(lid=Lid.GLASS),
        Variant(),
        Variant(scoring=Scoring.BOARD_GAME),
        Variant(atom_count=5),
    ]
    for seed, (grid, atom_count, scoring, lid) in enumerate(reversed(variants)):
        store.saves.begin(solved(deal(grid, atom_count, seed), scoring=scoring, lid=lid))
    assert [standing.variant for standing in store.records.standings()] == variants


def test_the_streak(store):
    first = date(2026, 12, 28)
    for days in (0, 2, 3, 4):
        molecule = deal(Grid(), 5, days)
        store.saves.begin(solved(molecule, origin=Origin.DAILY, day=first + timedelta(days)))
    streaks = [store.records.streak(first + timedelta(days)) for days in range(7)]
    assert streaks == [1, 1, 1, 2, 3, 3, 0]


def test_a_fresh_deal_ranks_even_if_chance_repeats_a_molecule(store):
    first = store.begin(FAIR, Fire(1))
    second = store.saves.begin(solved())
    store.play(first, *placing(FAIR.atoms), Action.CHECK)
    assert store.records.entry(first.row).ranks and store.records.entry(second.row).ranks


def test_peeking_in_a_second_window_does_not_extend_the_streak(store):
    day = date(2027, 1, 1)
    mine = store.begin(FAIR, Fire(1), origin=Origin.DAILY, day=day)
    peek = store.saves.open(mine.row)
    store.play(mine, Fire(2))
    store.play(peek, Action.GIVE_UP)
    store.play(mine, *placing(FAIR.atoms), Action.CHECK)
    assert store.records.streak(day) == 0
