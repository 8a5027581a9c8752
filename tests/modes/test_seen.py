"""The one rule for what a player has seen: honest play loses no star, and a copy gains none."""

import shutil
from collections import Counter
from datetime import timedelta
from random import Random

import pytest

from game.engine import to_code
from game.engine.codes.molecules import to_challenge_code
from game.engine.codes.puzzles import to_puzzle_code
from game.engine.codes.runs import RunChallenge
from game.engine.game import Outcome
from game.engine.moves import CheckMarbles, Fire, GiveUp, Note, PlaceMarks, ToggleNote
from game.engine.setup import DAILY_VARIANT, Challenge, Lid, Origin, Setup, Variant
from game.modes.lid_on.seeking import AskForHint
from game.modes.match.for_a_friend import FriendsResult, remember_hiding
from game.modes.mode import Onwards
from game.modes.puzzles.endless import Endless, Series
from game.modes.puzzles.mode import PuzzleMode
from game.modes.puzzles.training import Training, ratings
from game.modes.run.mode import RunMode
from game.modes.run.rulebook import daily_seed
from game.modes.solo.daily import Daily
from game.modes.solo.mode import Solo
from game.modes.solo.streak import streak
from game.modes.ways_in import from_records
from game.modes.ways_in.from_codes import begin_shared, playable
from game.solver import puzzle
from game.solver.dealing import daily_key, deal_from
from game.solver.reports import Puzzle
from game.solver.training.ratings import RatedPuzzle
from game.storage.folder import FILE_NAME
from game.storage.formats import RANKED_KINDS
from tests.helpers.cases import DATA, FAIR, solved
from tests.helpers.runs import BUILDS, result_of, solve_box
from tests.helpers.store import TODAY, Store, run_sql

BOX = Variant()  # large enough that chance repeats no molecule


def daily_molecule(day=TODAY):
    return deal_from(*DAILY_VARIANT.size, daily_key(day))


def result_for(molecule, rays=3, **rules):
    return to_challenge_code(solved(molecule, map(Fire, range(1, rays + 1)), **rules))


def paste(store, text):
    return store.arrive(begin_shared(store, playable(text)))


def win(store, mode):
    store.play(mode, PlaceMarks(mode.game.setup.molecule.atoms, frozenset()))
    return mode if mode.game.is_over else store.play(mode, CheckMarbles())


@pytest.mark.parametrize("has_begun", [True, False])
def test_a_result_for_the_daily_opens_my_own_attempt_with_the_score_to_beat(store, has_begun):
    if has_begun:
        store.play(from_records.daily(store, TODAY), Fire(1), Fire(2))
    pasted = paste(store, result_for(daily_molecule()))
    assert (type(pasted), len(pasted.game.rays)) == (Daily, 2 * has_begun)
    again = store.arrive(from_records.daily(store, TODAY))
    assert again.view.challenge == pasted.view.challenge == Challenge(3, True, False)
    assert (win(store, again).view.week.streak, store.records.stars(RANKED_KINDS)) == (1, 3)
    assert len(store.everything()) == 1


def test_tomorrow_s_daily_from_a_friend_further_east_keeps_the_streak(store):
    tomorrow = TODAY + timedelta(1)
    win(store, store.arrive(from_records.daily(store, TODAY)))
    win(store, paste(store, result_for(daily_molecule(tomorrow))))
    assert streak(store.records.first_attempts(), tomorrow) == 2


@pytest.mark.parametrize("has_begun", [True, False])
def test_a_result_for_today_s_run_opens_my_own_attempt(store, has_begun):
    if has_begun:
        store.play(from_records.daily_run(store), Fire(1))
    pasted = paste(store, RunChallenge(daily_seed(TODAY), 0, 900, BUILDS.number).code)
    assert len(pasted.run.game.rays) == has_begun
    result = result_of(store, solve_box(store, store.arrive(from_records.daily_run(store))))
    assert (result.place, result.aim.to_beat) == (1, 900)
    later = paste(store, RunChallenge(daily_seed(TODAY), 0, 70, BUILDS.number).code).view
    assert (later.run, later.aim.to_beat, later.place) == (result.run, 70, 1)


def test_a_result_for_a_finished_box_shows_both_and_changes_nothing(store):
    mine = win(store, store.begin(FAIR, Fire(1), Fire(2)))
    shown = paste(store, result_for(FAIR, rays=5))
    assert (shown.game.score, shown.game.setup.challenge.score, shown.view.is_a_win) == (2, 5, True)
    assert store.everything() == [mine.game] and not shown.save.is_behind


def test_a_score_under_other_rules_is_not_one_to_beat(store):
    store.begin(FAIR, Fire(1))
    assert paste(store, result_for(FAIR, lid=Lid.GLASS)).view.challenge.had_other_rules
    assert not paste(store, result_for(FAIR)).view.challenge.had_other_rules


def test_a_result_for_a_molecule_that_i_hid_is_no_game(tmp_path):
    with Store(tmp_path) as store:
        remember_hiding(store, FAIR)
    with Store(tmp_path) as store:
        shown = paste(store, result_for(FAIR, rays=5))
        assert isinstance(shown, FriendsResult) and shown.view.result.score == 5 and shown.view.par
        assert store.everything() == [] and store.records.history_length() == 0
        assert paste(store, to_code(FAIR)).view.was_seen


def test_the_code_of_a_guess_cannot_be_used_to_test_it(store):
    mode = store.play(from_records.daily(store, TODAY), Fire(1))
    remember_hiding(store, mode.game.setup.molecule)
    assert not win(store, paste(store, to_code(mode.game.setup.molecule))).view.stars


def test_a_copy_that_has_shown_nothing_spoils_nothing(store):
    mine = store.begin(FAIR, Fire(1))
    store.begin(FAIR, ToggleNote((0, 0), Note.CROSS), origin=Origin.CODE)
    assert store.entry(win(store, mine)).ranks


def test_the_code_of_a_puzzle_in_training_opens_that_puzzle(store):
    mode = store.arrive(Training.go_on(store))
    win(store, store.play(paste(store, to_puzzle_code(mode.riddle)), AskForHint()))
    assert ratings(store.records, 1)[-1].points < 1100
    assert store.arrive(Training.go_on(store)).riddle != mode.riddle


@pytest.mark.parametrize("way", ["it stays in sight", "it is moves behind"])
def test_time_spent_in_any_window_counts(tmp_path, way):
    with Store(tmp_path) as first, Store(tmp_path) as second:
        mine = first.arrive(Endless.next_of(first, Series(BOX, 1)))
        mine.put_aside()
        first.database.catch_up()
        studied = second.resume()
        if way == "it is moves behind":
            mine.take_up()
            first.play(mine, ToggleNote((0, 0), Note.MAYBE))
            mine.put_aside()
            first.database.catch_up()
        second.think(studied, 600)
        second.play(studied, Onwards())
        second.database.catch_up()
        first.database.catch_up()
        mine.take_up()
        first.think(mine, 2)
        assert win(first, mine).view.seconds == 602


def test_a_daily_that_an_untouched_copy_spoilt_is_given_back(tmp_path):
    path = shutil.copy(DATA / "played-3.sqlite3", tmp_path / FILE_NAME)
    run_sql(path, "UPDATE saves SET seen = 1, ranks = 0 WHERE kind = 'daily'")
    spoilt = "(SELECT code FROM saves WHERE day = '2026-12-30')"
    run_sql(path, f"UPDATE saves SET code = {spoilt} WHERE origin = 'seed'")
    with Store(tmp_path) as store:
        assert streak(store.records.first_attempts(), TODAY) == 2


class Walk:
    """Two windows on one folder, used at random, beside a tally of what the player has learnt."""

    def __init__(self, windows, seed, cheats):
        self.windows, self.chance = windows, Random(seed)
        self.modes = dict.fromkeys(windows)
        self.store = windows[0]
        self.known = set()
        """The molecules and roads that the player has been shown outside their own attempt."""
        self.codes, self.endings = [], Counter()
        self.acts = {self.begin: 3, self.move: 4, self.paste: 3, self.switch: 3, self.finish: 2}
        self.acts |= {self.next_day: 0.4, self.go_on_over_there: 1}
        self.acts |= {self.copy: 1, self.race: 1} if cheats else {}
        for nth, store in enumerate(windows):
            store.new_seed = iter(range(seed * 1000 + nth * 500, 10**9)).__next__

    @property
    def mode(self):
        """What is in play in the window that has the focus."""
        mode = self.modes[self.store]
        return mode if mode and self.store.entry(mode).outcome is Outcome.PLAYING else None

    def step(self):
        self.chance.choices(list(self.acts), list(self.acts.values()))[0]()

    def show(self, mode):
        self.modes[self.store] = mode = self.store.arrive(mode)
        if isinstance(mode, RunMode):
            self.codes.append(RunChallenge(mode.run.seed, 0, 500, BUILDS.number).code)
        elif isinstance(mode, PuzzleMode):
            self.codes.append(to_puzzle_code(mode.riddle))
        else:
            self.codes += to_code(mode.game.setup.molecule), result_for(mode.game.setup.molecule)

    def begin(self):
        store = self.store
        ways = (
            lambda: from_records.daily(store, store.today()),
            lambda: from_records.daily_run(store),
            lambda: RunMode.begin(store),
            lambda: Solo.deal(store, BOX),
            lambda: Training.go_on(store),
            lambda: Endless.next_of(store, Series(BOX, 1)),
            lambda: from_records.latest_unfinished(store) or Solo.deal(store, BOX),
        )
        self.show(self.chance.choice(ways)())

    def paste(self):
        today = self.store.today()
        from_friends = (
            result_for(daily_molecule(today)),
            RunChallenge(daily_seed(today), 0, 9, BUILDS.number).code,
        )
        self.show(paste(self.store, self.chance.choice([*self.codes[-6:], *from_friends])))

    def switch(self):
        """As the app does when its window gets the focus."""
        self.store.database.catch_up()
        (self.store,) = (each for each in self.windows if each is not self.store)
        self.store.database.catch_up()
        if (mode := self.modes[self.store]) and mode.save.is_behind:
            self.show(from_records.open_row(self.store, mode.save.row))

    def go_on_over_there(self):
        """Make a move in the other window, in the same record, and come back to this one."""
        if mode := self.mode:
            self.switch()
            self.show(from_records.open_row(self.store, mode.save.row))
            self.move()
            self.switch()

    def next_day(self):
        day = self.store.today() + timedelta(1)
        for store in self.windows:
            store.today = lambda: day

    def move(self):
        if mode := self.mode:
            moves = [ToggleNote((0, self.chance.randrange(4)), Note.MAYBE)]
            moves += [] if isinstance(mode, PuzzleMode) else [Fire(self.chance.randint(1, 4))]
            self.store.play(mode, self.chance.choice(moves))

    def copy(self):
        """Look at the answer in a second record, which no way in the game would open."""
        if (mode := self.mode) is None:
            return
        if isinstance(mode, RunMode):
            self.store.play(RunMode.begin(self.store, mode.run.seed), GiveUp())
        elif isinstance(mode, PuzzleMode):
            win(self.store, PuzzleMode.begin(self.store, Puzzle(subject_of(mode), mode.game.rays)))
        else:
            self.store.keep(Setup(subject_of(mode), origin=Origin.CODE), [GiveUp()])
        self.known.add(subject_of(mode))

    def race(self):
        """Look at the answer in the other window, and move here before this one has heard."""
        if (mode := self.mode) is None:
            return
        self.store.database.catch_up()
        (other,) = (each for each in self.windows if each is not self.store)
        other.database.catch_up()
        first, second = self.chance.sample([self.store, other], 2)
        modes = {self.store: mode, other: from_records.open_row(other, mode.save.row)}
        for store in (first, second):
            if store is self.store:
                store.play(mode, ToggleNote((3, 3), Note.MAYBE))
            elif isinstance(mode, PuzzleMode):
                win(store, store.play(modes[store], AskForHint()))
            else:
                store.play(modes[store], GiveUp())
            store.database.catch_up()
        self.store.database.catch_up()
        self.known.add(subject_of(mode))

    def finish(self):
        if (mode := self.mode) is None:
            return
        store, rating = self.store, ratings(self.store.records, 1)[-1]
        if isinstance(mode, RunMode):
            result_of(store, solve_box(store, mode))
        else:
            win(store, mode)
        has_gained = store.entry(mode).ranks or ratings(store.records, 1)[-1].points > rating.points
        is_own = type(mode) in (Daily, Training, Endless) or store.entry(mode).origin in (
            Origin.DEALT,
            Origin.RUN,
        )
        is_honest = subject_of(mode) not in self.known
        assert is_own or not is_honest, "a code made a copy of something unfinished"
        assert has_gained == is_honest
        self.known.add(subject_of(mode))
        self.endings[type(mode), has_gained] += 1


def subject_of(mode):
    return mode.run.seed if isinstance(mode, RunMode) else mode.game.setup.molecule


@pytest.mark.parametrize("cheats", [False, True])
@pytest.mark.parametrize(
    "seed", [1, *(pytest.param(seed, marks=pytest.mark.sweep) for seed in range(2, 7))]
)
def test_random_walks_over_modes_pastes_and_two_windows(tmp_path, monkeypatch, seed, cheats):
    def quickly(_wanted, _weak, seed, _met):
        return RatedPuzzle(puzzle(*BOX.size, 1, seed), 1100)

    monkeypatch.setattr("game.jobs.remote.training_puzzle", quickly)
    with Store(tmp_path) as first, Store(tmp_path) as second:
        walk = Walk((first, second), seed, cheats)
        for _ in range(600):
            walk.step()
        assert first.notices == second.notices == []
    assert {kind for kind, has_gained in walk.endings if has_gained} >= {Daily, Solo, RunMode}
    assert not cheats or walk.endings[Daily, False] + walk.endings[Training, False]
