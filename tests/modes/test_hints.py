import pytest

from game.engine import Grid, Molecule
from game.engine.moves import Fire, IllegalMove, Note, StartPencil, ToggleNote, Undo
from game.engine.setup import Lid
from game.modes.lid_on.seeking import (
    ApplyHint,
    AskForHint,
    AskForMore,
    AskForOdds,
    AskWhyNot,
    EarlierHint,
)
from game.modes.on_the_board.hint_pages import Topic
from game.solver import analyse
from game.solver.cards.card import Statement
from game.solver.hints.answers import Lead
from game.text.hints import page_text
from tests.helpers.cases import FAIR, HARD, HARD_PORTS, placing

EVERY_PORT = tuple(map(Fire, Grid().ports))


def page(store, mode, *moves):
    shown = store.play(mode, *moves).view.board.hint
    return shown and shown.page


def all_pages(store, mode):
    return list(iter(lambda: page(store, mode, AskForHint()), None))


def topics(pages):
    return list(dict.fromkeys(each.topic for each in pages))


def test_a_mistake_comes_before_anything_else(store):
    pages = all_pages(store, store.begin(FAIR, *EVERY_PORT, *placing([(5, 5)])))
    assert topics(pages) == [Topic.LEAD, Topic.CARD]
    assert pages[0].picture.ringed == {(5, 5)} <= pages[0].shown.empty


def test_a_nudge_lights_the_pegs_that_its_cards_use(store):
    nudge, *cards = all_pages(store, store.begin(FAIR, *EVERY_PORT))
    assert nudge.topic is Topic.NUDGE and cards[-1].picture.atoms & FAIR.atoms
    assert set(nudge.picture.ports) == {port for each in cards for port in each.picture.ports}


def test_with_no_atom_to_deduce_it_gives_the_best_ray(store):
    (only,) = all_pages(store, store.begin(FAIR, Fire(3)))
    assert only.picture.port_to_fire == analyse(Grid(), 4, [FAIR.fire(3)]).best_port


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
    while (advice := page(store, mode, AskForHint()).advice).lead:
        before = mode.game.marks
        after = store.play(mode, *[AskForHint()] * len(advice.cards), ApplyHint()).game.marks
        assert mode.game.after(Undo()).marks == before != after
    assert mode.game.marks.marbles == FAIR.atoms and not mode.game.marks.crosses & FAIR.atoms
    assert store.everything() == [mode.game]


def test_crosses_that_cannot_all_be_right_are_lifted_together(store):
    lines = (ToggleNote((row, col), Note.CROSS) for row in (1, 2, 3) for col in range(8))
    mode = store.begin(FAIR, Fire(3), ToggleNote((7, 7), Note.CROSS), *lines)
    assert page(store, mode, AskForHint()).advice.lead is Lead.WRONG_MARKS
    assert store.play(mode, ApplyHint()).game.marks.crosses == {(1, 0), (3, 0), (7, 7)}
    assert store.everything() == [mode.game]


def test_mark_it_marks_only_what_the_cards_so_far_have_shown(store):
    mode = store.begin(HARD, *map(Fire, HARD_PORTS))
    while not (card := page(store, mode, AskForHint(), AskForHint()).card).claim:
        store.play(mode, ApplyHint())
    before = mode.game.marks
    first = page(store, mode, AskForMore())
    assert first.count > 3 and mode.game.hints == len(before.marbles) + 1
    after = store.play(mode, ApplyHint()).game.marks
    assert after.crosses - before.crosses == first.picture.empty - before.crosses
    assert after.marbles == before.marbles and card.claim <= HARD.atoms


def test_a_what_if_is_one_card_until_it_is_opened(store):
    mode = store.begin(Molecule(Grid(5, 5), {(0, 0), (0, 1)}), Fire(3), Fire(1))
    folded = page(store, mode, AskWhyNot((3, 1)))
    assert (folded.card.statement, folded.count) == (Statement.FOLDED, 1)
    opened = page(store, mode, AskForMore())
    assert (opened.card.statement, opened.count) == (Statement.SUPPOSE_ATOM, 3)


def test_why_not_here(store):
    mode = store.begin(FAIR, Fire(3))
    both = page(store, mode, AskWhyNot((5, 5))), page(store, mode, AskForHint())
    assert [each.card.statement for each in both] == [Statement.FITS_WITH, Statement.FITS_WITHOUT]
    settled = page(store, mode, *EVERY_PORT, AskWhyNot((5, 5)))
    assert page_text(settled).startswith("The ringed square is empty.")
    assert (5, 5) in {settled.picture.focus, *settled.picture.ringed}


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
    mode, store.jobs.is_broken = store.begin(FAIR, *EVERY_PORT), True
    assert page(store, mode, AskForHint()).topic is Topic.FAILED
    store.jobs.is_broken = False
    mode.play(AskForHint())
    mode.play(Fire(3))
    assert (store.arrive(mode).game.hints, mode.view.board.hint) == (0, None)
    assert len(all_pages(store, mode)) > mode.game.hints == 1


@pytest.mark.parametrize("is_in_pencil", [False, True])
def test_a_proof_starts_from_a_marble_in_ink_and_never_from_one_in_pencil(store, is_in_pencil):
    guess = {(2, 3)}
    mode = store.begin(FAIR, *EVERY_PORT, *[StartPencil()] * is_in_pencil, *placing(guess))
    first = page(store, mode, AskWhyNot((7, 3))).advice.cards[0]
    assert first.picture.known_atoms == (set() if is_in_pencil else guess)
