import pytest

from game.engine import Grid, Molecule
from game.engine.moves import Fire, IllegalMove, Note, ToggleNote, Undo
from game.engine.setup import Lid
from game.modes.hints import Topic
from game.modes.seeking import ApplyHint, AskForHint, AskForOdds, AskWhyNot, EarlierHint
from game.solver import analyse
from game.solver.cards.card import Statement
from tests.helpers.cases import FAIR, placing

EVERY_PORT = tuple(map(Fire, Grid().ports))


def page(store, mode, *moves):
    shown = store.play(mode, *moves).view.board.hint
    return shown and shown.page


def all_pages(store, mode):
    return list(iter(lambda: page(store, mode, AskForHint()), None))


def topics(pages):
    return list(dict.fromkeys(each.topic for each in pages))


def test_a_mistake_comes_first_then_a_nudge_and_then_the_argument(store):
    pages = all_pages(store, store.begin(FAIR, *EVERY_PORT, *placing([(5, 5)])))
    assert topics(pages) == [Topic.MISTAKE, Topic.CARD, Topic.NUDGE]
    assert pages[0].picture.focus == (5, 5)
    assert pages[-1].picture.atoms & FAIR.atoms and pages[-1].number == pages[-1].count


def test_with_no_atom_to_deduce_it_gives_the_best_ray(store):
    (only,) = all_pages(store, store.begin(FAIR, Fire(3)))
    assert only.coaching.best_ray.port == analyse(Grid(), 4, [FAIR.fire(3)]).best_port


def test_pages_turn_both_ways(store):
    mode = store.begin(FAIR, *EVERY_PORT)
    nudge = page(store, mode, AskForHint())
    with pytest.raises(IllegalMove):
        mode.play(ApplyHint())
    assert (
        page(store, mode, AskForHint()) != nudge == page(store, mode, EarlierHint(), EarlierHint())
    )


def test_applying_hints_solves_the_game_whatever_the_marks_were(store):
    wrong = *placing([(5, 5), (1, 1), (6, 0), (3, 3)]), ToggleNote((0, 0), Note.CROSS)
    mode = store.begin(FAIR, *EVERY_PORT, *wrong)
    for _ in range(9):
        if page(store, mode, AskForHint()).topic is not Topic.ENOUGH:
            before = mode.game.marks
            after = store.play(mode, AskForHint(), ApplyHint()).game.marks
            assert mode.game.after(Undo()).marks == before != after
            continue
        break
    assert mode.game.marks.marbles == FAIR.atoms and not mode.game.marks.crosses & FAIR.atoms
    assert store.everything() == [mode.game]


def test_why_not_here(store):
    mode = store.begin(FAIR, Fire(3))
    both = page(store, mode, AskWhyNot((5, 5))), page(store, mode, AskForHint())
    assert [each.card.statement for each in both] == [Statement.FITS_WITH, Statement.FITS_WITHOUT]
    settled = page(store, mode, *EVERY_PORT, AskWhyNot((5, 5))).argument
    assert (settled.square, settled.holds_atom) == ((5, 5), False)


def test_the_odds_stay_while_they_are_true(store):
    mode = store.begin(FAIR, Fire(3))
    assert (
        page(store, mode, AskForOdds(), *placing([(1, 1)])).odds.odds
        == analyse(Grid(), 4, mode.game.rays).odds
    )
    assert page(store, mode, AskForOdds()) is None
    assert page(store, mode, AskForOdds(), Fire(5)) is None


@pytest.mark.parametrize(("lid", "layouts"), [(Lid.CLOSED, 8), (Lid.GLASS, 1)])
def test_the_odds_count_the_paths_seen_through_the_glass(store, lid, layouts):
    mode = store.begin(Molecule(Grid(), {(3, 4)}), Fire(4), lid=lid)
    assert page(store, mode, AskForOdds()).odds.layouts == layouts


def test_a_hint_counts_once_and_only_if_it_is_shown(store):
    mode, store.coach.is_broken = store.begin(FAIR, *EVERY_PORT), True
    assert page(store, mode, AskForHint()).topic is Topic.FAILED
    store.coach.is_broken = False
    mode.play(AskForHint())
    mode.play(Fire(3))
    assert (store.arrive(mode).game.hints, mode.view.board.hint) == (0, None)
    assert len(all_pages(store, mode)) > mode.game.hints == 1
