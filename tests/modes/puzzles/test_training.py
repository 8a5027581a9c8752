import pytest

from game.engine import Grid, Molecule
from game.engine.game import Game, Outcome
from game.engine.moves import CheckMarbles, Fire, GiveUp
from game.engine.setup import Lid, Origin, Setup, Variant
from game.modes.lid_on.seeking import AskForHint
from game.modes.mode import Onwards
from game.modes.puzzles.drills import drill_of
from game.modes.puzzles.missed_patterns import names_of, weakest
from game.modes.puzzles.training import Training, ratings
from game.modes.solo.streak import GameFacts
from game.solver.cards.card import Pattern
from game.solver.reports import Puzzle
from game.solver.training.choosing import patterns_proved, patterns_read, training_puzzle
from game.solver.training.missed import missed_in
from game.solver.training.ratings import Rating
from game.storage.formats import Stored
from game.storage.saves import Save, Summary
from tests.helpers.cases import placing

FALSE_CORNER = Molecule(Grid(6, 6), {(0, 2), (3, 0), (3, 5)})
WALKED_INTO = *map(Fire, (1, 2, 6, 24)), *placing([(2, 5), (0, 0), (0, 1)]), CheckMarbles()


def solve(store, mode):
    return store.play(mode, *placing(mode.game.setup.molecule.atoms))


def points(store):
    return [rating.points for rating in ratings(store.records, 9)]


def test_a_rating_moves_by_how_surprising_the_result_was():
    assert Rating().wanted == 909
    assert Rating().after(1100, True) == (1260, 1)
    assert Rating().after(909, True) == (1180, 1)
    assert Rating().after(909, False) == (860, 1)
    assert Rating(1100, 99).after(1100, False) == (1070, 100)


def test_a_clean_solve_raises_it_a_hint_lowers_it_and_a_look_does_neither(store):
    mode = store.play(solve(store, store.arrive(Training.go_on(store))), Onwards())
    start, risen = points(store)
    assert start == 1100 < risen
    mode = store.play(mode, Onwards())
    assert points(store) == [start, risen]
    mode = store.play(mode, AskForHint(), Onwards())
    assert points(store)[-1] == mode.view.before.points < risen


def test_two_stars_lower_it(store):
    mode = store.arrive(Training.go_on(store))
    molecule = mode.game.setup.molecule
    for square in sorted(set(molecule.grid.squares) - molecule.atoms)[:6]:
        store.play(mode, *placing([square, square]))
    assert solve(store, mode).view.solved.merits.stars == 2
    start, fallen = points(store)
    assert fallen == mode.view.after.points < start


@pytest.mark.parametrize("afterwards", ["nothing", "the next is made", "a game"])
def test_a_skipped_puzzle_stays_skipped_and_its_loss_stands(store, afterwards):
    skipped = store.play(Training.go_on(store), AskForHint())
    store.made_ahead.clear()
    (onwards,) = skipped.play(Onwards())
    if afterwards != "nothing":
        store.arrive(onwards.mode)
    if afterwards == "a game":
        store.begin(FALSE_CORNER)
    assert points(store)[-1] < 1100
    assert skipped.save.row not in [entry.row for entry in store.records.unfinished()]
    assert store.arrive(Training.go_on(store)).game.setup != skipped.game.setup


def test_leaving_a_puzzle_does_not_escape_it(store):
    game = store.play(Training.go_on(store), AskForHint()).game
    assert Training.go_on(store).game == game


@pytest.mark.parametrize("wanted", [800, 1000, 1200])
def test_the_next_puzzle_is_near_the_rating_that_is_wanted(wanted):
    assert abs(training_puzzle(wanted, (), seed=1).rating - wanted) <= 60


def test_a_missed_pattern_is_favoured():
    def zigzags(missed):
        made = (training_puzzle(880, missed, seed).puzzle for seed in range(6))
        return sum(Pattern.ZIGZAG in patterns_read(each) for each in made)

    assert zigzags([Pattern.ZIGZAG]) > zigzags([])


def test_a_trap_that_was_walked_into_is_a_weakness_and_an_early_check_is_none(store):
    mode = store.begin(FALSE_CORNER, *WALKED_INTO, GiveUp())
    assert Pattern.TRAP in missed_in(mode.game)
    assert weakest(store.records)[Pattern.TRAP] == 1
    early = Fire(6), *placing([(0, 0), (0, 1), (0, 2)]), CheckMarbles(), GiveUp()
    assert not missed_in(Game.start(Setup(FALSE_CORNER), early))


def test_the_weakest_patterns_are_the_three_missed_most_often(store):
    patterns = list(Pattern)[:5]
    for count in range(1, 6):
        summary = Summary(
            Variant(), Origin.DEALT, Outcome.GAVE_UP, facts=GameFacts(names_of(patterns[:count]))
        )
        Save.new(store.database, "solo", Stored(), [GiveUp()]).keep(summary)
    assert weakest(store.records) == dict(zip(patterns, (5, 4, 3), strict=False))


@pytest.mark.sweep
@pytest.mark.parametrize("pattern", Pattern)
def test_every_pattern_has_a_drill(store, pattern):
    game = store.arrive(drill_of(store, pattern)).game
    if pattern is Pattern.SEEN_PATH:
        assert game.setup.lid is Lid.GLASS
    elif pattern is Pattern.CHECK_COUNT:
        assert [check.wrong for check in game.checks] == [1]
    else:
        made = Puzzle(game.setup.molecule, game.rays)
        assert pattern in patterns_read(made) | patterns_proved(made)
