"""The rules of the three ways to play a puzzle, with no window."""

from random import Random

import pytest
from msgspec.structs import replace

from game.engine import Grid
from game.engine.codes.puzzles import Riddle, to_puzzle_code
from game.engine.codes.symbols import CodeError, CodeFault
from game.engine.moves import (
    CheckMarbles,
    Fire,
    GiveUp,
    IllegalMove,
    KeepPencil,
    Note,
    RubOutPencil,
    StartPencil,
    ToggleMarble,
    ToggleNote,
    Undo,
)
from game.modes.lid_on.dealing import Dealing
from game.modes.lid_on.seeking import ApplyHint, AskForHint, AskWhyNot
from game.modes.mode import Onwards
from game.modes.on_the_board.events import BoxOpened, RaysExplained
from game.modes.on_the_board.view import explained_in
from game.modes.puzzles import endless
from game.modes.puzzles.campaign import Campaign
from game.modes.puzzles.chapters import PUZZLE_COUNT, numbered, stops
from game.modes.puzzles.endless import SIZES, Endless, Feats, Series
from game.modes.puzzles.progress import Progress
from game.modes.puzzles.rules import Attempt, start_puzzle
from game.modes.tutorial.lessons import lessons
from game.modes.tutorial.mode import Tutorial
from game.modes.ways_in import from_records
from game.modes.ways_in.from_codes import begin_shared, playable
from game.storage.folder import FILE_NAME
from game.storage.formats import RANKED_KINDS
from tests.helpers.cases import placing
from tests.helpers.store import Store, run_sql

THREE = numbered(3)  # it has two atoms
FIRST, SECOND = map(ToggleMarble, sorted(THREE.level.molecule.atoms))
EMPTY = sorted(set(THREE.level.molecule.grid.squares) - THREE.level.molecule.atoms)
WRONG, ALSO_WRONG = map(ToggleMarble, EMPTY[:2])
SERIES = Series(SIZES[0], 1)


def solve(store, mode):
    missing = mode.game.setup.molecule.atoms - mode.game.marks.marbles
    return store.play(mode, *map(ToggleMarble, sorted(missing)))


def solve_numbers(store, *numbers):
    for number in numbers:
        solve(store, Campaign.at(store, numbered(number)))


def open_numbers(store):
    progress = Progress(store.records)
    return [stop.number for stop in stops() if progress.is_open(stop) and not stop.is_lesson]


def test_it_ends_by_itself_and_only_when_every_peg_is_explained(store):
    mode = store.play(Campaign.at(store, THREE), FIRST, WRONG)
    assert mode.view.solved is None
    mode.play(WRONG)
    assert mode.play(SECOND)[-1] == BoxOpened(is_solved=True, stars=3)
    assert store.records.standings(RANKED_KINDS) == []


@pytest.mark.parametrize("move", [Fire(1), CheckMarbles(), GiveUp()])
def test_nothing_more_can_be_learnt_from_the_box(store, move):
    mode = store.play(Campaign.at(store, THREE), FIRST, WRONG)
    with pytest.raises(IllegalMove):
        mode.play(move)
    assert mode.game.results == THREE.level.rays


@pytest.mark.parametrize(
    ("moves", "merits"),
    [
        ((), (True, True)),
        ((WRONG, Undo(), WRONG, WRONG), (True, True)),
        ((WRONG, WRONG, ALSO_WRONG, Undo()), (True, False)),
        ((StartPencil(), WRONG, ALSO_WRONG, RubOutPencil()), (True, True)),
        ((StartPencil(), WRONG, ALSO_WRONG, KeepPencil(), WRONG, ALSO_WRONG), (True, False)),
        ((AskForHint(),), (False, True)),
        ((AskWhyNot((1, 1)), WRONG, WRONG, ALSO_WRONG, Undo()), (False, False)),
    ],
)
def test_stars(store, moves, merits):
    mode = solve(store, store.play(Campaign.at(store, THREE), *moves))
    assert mode.view.solved.merits == merits
    assert Progress(store.records).stars == {THREE.level.id: 1 + sum(merits)}


def test_the_best_attempt_keeps_its_stars(store):
    solve_numbers(store, 3)
    solve(store, store.play(Campaign.at(store, THREE), AskForHint()))
    assert Progress(store.records).puzzle_stars == [3]


def test_three_stars_that_a_release_gave_for_trials_in_pencil_stay(tmp_path):
    with Store(tmp_path) as store:
        trials = StartPencil(), WRONG, ALSO_WRONG, RubOutPencil()
        row = solve(store, store.play(Campaign.at(store, THREE), *trials)).save.row
    run_sql(tmp_path / FILE_NAME, "UPDATE saves SET stars = 3")
    with Store(tmp_path) as store:
        assert from_records.open_row(store, row).view.solved.merits.stars == 3
        assert Progress(store.records).puzzle_stars == [3]


@pytest.mark.parametrize("stop", stops()[::6], ids=lambda stop: stop.level.id)
def test_hints_alone_finish_it_and_never_ask_for_a_ray(store, stop):
    mode = Campaign.at(store, stop)
    for _ in stop.level.molecule.atoms:
        if not mode.game.is_over:
            page = store.play(mode, AskForHint()).view.board.hint.page
            assert not any(card.picture.port_to_fire for card in page.advice.cards)
            store.play(mode, *[AskForHint()] * (len(page.advice.cards) - page.number), ApplyHint())
    assert mode.view.solved.merits == (False, True)


def test_a_few_are_always_open_and_half_a_chapter_opens_the_next(store):
    assert open_numbers(store) == [1, 2, 3]
    solve_numbers(store, 2, 3, 4, 5)
    assert open_numbers(store) == [1, 2, 3, 4, 5, 6, 7]
    solve_numbers(store, 6)
    assert open_numbers(store) == [1, 2, 3, 4, 5, 6, 7, 8, 11, 12, 13, 81, 82, 83]
    assert Progress(store.records).first_unsolved().number == 1


def test_the_tutorial_leads_through_every_lesson_and_puzzle_in_order(store):
    visited = []
    mode = store.play(Tutorial(store, index=len(lessons()) - 1), Onwards())
    while solve(store, mode).view.following:
        visited.append(mode.stop)
        mode = store.play(mode, Onwards())
    assert (*visited, mode.stop) == stops()
    assert Progress(store.records).puzzle_stars == [3] * PUZZLE_COUNT
    with pytest.raises(IllegalMove):
        mode.play(Onwards())


def test_an_unfinished_one_comes_back_from_the_map_and_from_continue(tmp_path):
    with Store(tmp_path) as store:
        game = store.play(Campaign.at(store, THREE), StartPencil(), WRONG).game
    with Store(tmp_path) as store:
        assert store.resume().game == Campaign.at(store, THREE).game == game


def test_a_kill_after_the_last_marble_loses_no_star(store):
    mode = store.play(Campaign.at(store, THREE), FIRST)
    mode.seeking.play(SECOND)
    assert store.arrive(store.resume()).view.solved.merits.stars == 3


@pytest.mark.parametrize(
    "damage", ["setup = '{}'", "setup = replace(setup, '\"ports\":[', '\"ports\":[99,')"]
)
def test_a_damaged_attempt_is_passed_over(tmp_path, damage):
    with Store(tmp_path) as store:
        store.play(Campaign.at(store, THREE), FIRST)
    run_sql(tmp_path / FILE_NAME, f"UPDATE saves SET {damage}")
    with Store(tmp_path) as store:
        assert not Campaign.at(store, THREE).game.marks.marbles
        assert store.notices


def test_the_next_endless_puzzle_is_ready_before_it_is_wanted(store):
    waiting = Endless.next_of(store, SERIES)
    assert isinstance(waiting, Dealing)
    first = store.arrive(waiting)
    (event,) = first.play(Onwards())
    assert isinstance(event.mode, Endless)
    assert event.mode.game.setup != first.game.setup


def test_the_count_and_the_best_time_without_hints(store):
    for seconds, moves in ((40, ()), (5, (AskForHint(),)), (70, ())):
        mode = store.play(Endless.next_of(store, SERIES), *moves)
        store.think(mode, seconds)
        solve(store, mode)
    assert endless.feats(store.records, SERIES) == Feats(solved=3, best_seconds=40)


def test_the_clock_stands_still_while_the_puzzle_is_put_away(store):
    mode = store.arrive(Endless.next_of(store, SERIES))
    store.think(mode, 20)
    mode.play(ToggleNote((0, 0), Note.MAYBE))
    store.now += 5000
    mode = store.resume()
    store.think(mode, 7)
    assert solve(store, mode).view.seconds == 27


@pytest.mark.parametrize(("gap", "counted"), [(4, 4), (3600, 0)], ids=["a stall", "sleep"])
@pytest.mark.parametrize("then", [0, 3])
def test_the_machine_s_sleep_is_not_counted(store, gap, counted, then):
    mode = store.arrive(Endless.next_of(store, SERIES))
    store.think(mode, 20)
    store.now += gap
    mode.tick(0)
    store.think(mode, then)
    assert solve(store, mode).view.seconds == 20 + counted + then


def test_every_puzzle_of_the_campaign_can_be_shared(store):
    for stop in stops():
        code = to_puzzle_code(Campaign.at(store, stop).view.riddle)
        assert playable(f"Try this: {code.lower()}!").molecule == stop.level.molecule


def test_a_friend_s_code_for_a_puzzle_of_the_campaign_earns_no_star_there(store):
    code = to_puzzle_code(Riddle(THREE.level.molecule.grid, 2, THREE.level.rays))
    assert solve(store, begin_shared(store, playable(code))).game.is_solved
    assert Progress(store.records).stars == {}


def test_clues_that_leave_several_answers_are_refused():
    with pytest.raises(CodeError) as refusal:
        playable(to_puzzle_code(Riddle(Grid(5, 5), 2, THREE.level.rays[:1])))
    assert refusal.value.fault is CodeFault.SEVERAL_ANSWERS


def test_a_hint_goes_before_the_making_of_the_next_endless_puzzle(store):
    waiting = Endless.next_of(store, SERIES)
    waiting.poll()
    store.jobs.poll()
    (event,) = waiting.poll()
    event.mode.poll()
    event.mode.play(AskForHint())
    store.jobs.poll()
    assert event.mode.poll() and store.made_ahead[SERIES].is_pending


def test_the_pencil_earns_no_tick_and_does_not_end_a_puzzle_until_it_is_kept(store):
    mode = store.play(Campaign.at(store, THREE), StartPencil())
    before = mode.view.board.explained
    events = [each for move in placing(THREE.level.molecule.atoms) for each in mode.play(move)]
    assert mode.view.board.explained == before and not mode.view.solved
    assert not any(isinstance(each, RaysExplained) for each in events)
    assert store.play(mode, KeepPencil()).view.solved.merits.stars == 3


def test_trying_squares_for_their_ticks_seldom_earns_the_third_star():
    """A player who puts each marble on squares at random, until it gains a tick."""
    chance, earned = Random(1), 0
    for stop in (each for each in stops() if not each.is_lesson):
        level, kept = stop.level, set()
        game = start_puzzle(
            level.molecule, len(level.molecule.atoms), (r.entry for r in level.rays)
        )
        attempt = Attempt()
        for square in chance.sample(game.setup.grid.squares, game.setup.grid.area):
            if len(kept) < len(level.molecule.atoms):
                tried = game.after(ToggleMarble(square))
                attempt = attempt.after(tried)
                if explained_in(tried) > explained_in(game):
                    game, kept = tried, kept | {square}
        earned += kept == level.molecule.atoms and attempt.taken_back(game) <= 1
    assert earned <= 2


def test_stars_that_were_stored_under_another_rule_stand(store):
    mode = store.play(Campaign.at(store, THREE), WRONG, WRONG, ALSO_WRONG, ALSO_WRONG)
    solve(store, mode).save.keep(replace(mode._summary(), stars=3))
    assert from_records.open_row(store, mode.save.row).view.solved.merits.stars == 3
