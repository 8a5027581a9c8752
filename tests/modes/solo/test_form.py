"""Form, stars and the calendar."""

from datetime import timedelta

import pytest

from game.engine import Grid
from game.engine.codes.molecules import from_code
from game.engine.codes.pasted import code_in
from game.engine.moves import CheckMarbles, Fire, GiveUp, SeeHint
from game.engine.setup import Origin, Variant
from game.modes.solo.form import Form
from game.modes.solo.par_keeper import ParKeeper
from game.modes.solo.streak import streak
from game.modes.ways_in import from_records
from game.storage.formats import RANKED_KINDS
from game.text.sharing import shared_result
from tests.helpers.cases import FAIR, placing
from tests.helpers.store import TODAY

PAR = 3
ENTRIES = [port for port in Grid().ports if port == min(FAIR.fire(port).ports)]
WIN = *placing(FAIR.atoms), CheckMarbles()


def played(store, rays, *ending, **setup):
    mode = store.begin(FAIR, *map(Fire, ENTRIES[:rays]), *ending, **setup)
    store.records.keep_par(mode.save.row, PAR)
    return mode


def form(store):
    return Form.of(store.records, Variant())


def test_form_is_the_mean_of_the_last_twenty_deals(store):
    for rays in (8, *[5] * 15, *[1] * 5):
        played(store, rays, *WIN)
    played(store, 8, *WIN, origin=Origin.CODE)
    assert form(store).mean == (15 * 2 - 5 * 2) / 20
    assert form(store).trend == pytest.approx(1 - (5 + 15 * 2) / 16)
    assert store.records.stars(RANKED_KINDS) == 21 * 3  # each is within the target


def test_walking_away_counts_until_the_game_is_finished(store):
    left = played(store, 4)
    assert form(store).over_par == ()  # it is still the game in play
    played(store, 0)
    assert form(store).over_par == (4 + 5 * 4 - PAR,)
    assert store.records.standings(RANKED_KINDS)[0].played == 1
    store.play(left, *WIN)
    assert form(store).over_par == (4 - PAR,)


def test_a_look_at_the_answer_does_not_better_the_form(store):
    played(store, 5, *WIN)
    mode = played(store, 1)
    store.begin(FAIR, GiveUp(), origin=Origin.CODE)
    store.play(mode, *WIN)
    assert form(store).over_par == (2,)


def test_neither_giving_up_nor_a_hint_is_a_way_out(store):
    played(store, 5, *WIN)
    played(store, 1, SeeHint(), *WIN)
    played(store, 8, SeeHint(), *WIN)
    played(store, 2, GiveUp())
    assert form(store).over_par == (2, 5, 19)


def test_par_is_worked_out_later_for_games_that_were_left(store):
    left, won = store.begin(FAIR, Fire(1)), store.begin(FAIR, *WIN)
    keeper = ParKeeper(store)
    keeper.poll()
    while store.jobs.poll():
        keeper.poll()
    assert store.entry(left).par == store.entry(won).par > 0


def test_a_past_day_keeps_its_molecule_and_does_not_mend_the_streak(store):
    def solve(day):
        mode = store.arrive(from_records.daily(store, day))
        return store.play(mode, *placing(mode.game.setup.molecule.atoms), CheckMarbles())

    before, missed = TODAY - timedelta(2), TODAY - timedelta(1)
    store.today = lambda: before
    solve(before)
    store.today = lambda: missed
    on_the_day = store.play(from_records.daily(store, missed), Fire(1)).game.setup.molecule
    store.today = lambda: TODAY
    solve(TODAY)
    late = solve(missed)
    assert (late.game.setup.molecule, late.view.is_late) == (on_the_day, True)
    assert from_records.daily(store, missed).view.is_late
    assert streak(store.records.first_attempts(), TODAY) == 1
    assert on_the_day.grid == Grid()


def test_a_shared_result_tells_the_story_and_pastes_back(store):
    wrong = placing(FAIR.atoms - {(0, 0)} | {(5, 5)})
    mend = *placing([(5, 5)]), *placing([(0, 0)])
    mode = store.begin(
        FAIR,
        Fire(1),
        Fire(2),
        Fire(2),
        *wrong,
        CheckMarbles(),
        SeeHint(),
        Fire(3),
        *mend,
        CheckMarbles(),
    )
    text = shared_result(mode.view)
    assert text.splitlines()[2:4] == ["⚡⚡ ✅✅✅❌", "⚡💡 ✅✅✅✅"]
    assert from_code(code_in(text)) == FAIR
