from functools import reduce

import pytest

from game.engine import Grid, HexGrid, Molecule, Ray, to_code
from game.engine.game import Game, Outcome
from game.engine.moves import (
    CheckMarbles,
    CrossLine,
    DragMarble,
    Fire,
    GiveUp,
    IllegalMove,
    KeepPencil,
    Note,
    NoteSquares,
    Redo,
    Refusal,
    RubOutPencil,
    SeeHint,
    StartPencil,
    ToggleMarble,
    ToggleNote,
    Undo,
)
from game.engine.open_box import OpenBox
from game.engine.ranking import stars
from game.engine.setup import Lid, Scoring, Setup, Variant
from game.engine.targets import target
from game.engine.worksheet import Marks
from game.modes.match.rules import Match, StartRound
from tests.helpers.cases import FAIR, TWIN_A, TWIN_B, people, placing, solved

TWO = Molecule(Grid(), {(2, 3), (7, 3)})
ONE_WRONG = placing({(2, 3), (0, 0)})


def play(*moves, molecule=TWO, scoring=Scoring.STANDARD):
    return Game.start(Setup(molecule, scoring), moves)


@pytest.mark.parametrize(("scoring", "score"), [(Scoring.STANDARD, 3), (Scoring.BOARD_GAME, 4)])
def test_rays_cost_by_the_scoring_and_a_pegged_port_is_free(scoring, score):
    game = play(Fire(21), Fire(3), Fire(11), Fire(18), Fire(21), Fire(3), scoring=scoring)
    assert game.rays == (Ray(21, 18), Ray(3, None), Ray(11, 11))
    assert game.score == score
    assert game.known_ray(18) == Ray(18, 21)


def test_a_wrong_check_costs_five_a_marble_once_and_play_goes_on():
    game = play(*ONE_WRONG, CheckMarbles(), Undo(), Redo(), CheckMarbles())
    assert (game.score, game.outcome, game.known_check().right) == (5, Outcome.PLAYING, 1)
    won = game.after(DragMarble((0, 0), (7, 3))).after(CheckMarbles())
    assert (won.score, won.outcome) == (5, Outcome.SOLVED)


def test_the_board_game_has_one_check():
    game = play(*ONE_WRONG, CheckMarbles(), scoring=Scoring.BOARD_GAME)
    assert (game.score, game.outcome) == (5, Outcome.LOST)


def test_giving_up_costs_five_for_each_atom_without_a_marble():
    assert play(GiveUp()).score == 10
    assert play(*ONE_WRONG, GiveUp()).score == 5
    right = play(*placing(TWO.atoms), GiveUp())
    assert (right.score, right.is_solved) == (0, False)


def test_marbles_on_a_twin_win():
    game = play(*placing(TWIN_B.atoms), CheckMarbles(), molecule=TWIN_A)
    assert (game.score, game.is_solved, game.answer) == (0, True, TWIN_B)


def test_undo_takes_back_marks_but_no_ray_check_or_hint():
    game = play(*ONE_WRONG, Fire(1), SeeHint(), CheckMarbles(), Undo(), Undo())
    assert (game.marks.marbles, game.score, game.hints) == (frozenset(), 6, 1)


def test_a_square_holds_one_mark_and_a_line_is_crossed_around_marbles():
    game = play(ToggleNote((0, 1), Note.MAYBE), ToggleMarble((0, 2)), CrossLine(1))
    assert game.marks == Marks({(0, 2)}, {(0, col) for col in range(8) if col != 2}, set())
    assert game.after(CrossLine(24)).marks == Marks({(0, 2)}, set(), set())
    assert (0, 0) not in game.after(ToggleMarble((0, 0))).marks.crosses


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ([CheckMarbles()], Refusal.MARBLES_LEFT),
        ([*ONE_WRONG, ToggleMarble((5, 5))], Refusal.TRAY_EMPTY),
        ([*ONE_WRONG, DragMarble((0, 0), (2, 3))], Refusal.SQUARE_TAKEN),
        ([DragMarble((0, 0), (2, 3))], Refusal.NOTHING_TO_MOVE),
        ([Fire(1), Undo()], Refusal.NOTHING_TO_UNDO),
        ([*ONE_WRONG, Undo(), CrossLine(1), Redo()], Refusal.NOTHING_TO_REDO),
        ([GiveUp(), Fire(1)], Refusal.GAME_OVER),
    ],
)
def test_an_illegal_move_says_why(moves, cause):
    with pytest.raises(IllegalMove) as caught:
        play(*moves)
    assert caught.value.refusal is cause


def test_with_the_lid_off_pegs_follow_the_atoms():
    bench = OpenBox.start(Grid(), 64, TWO.atoms).after(Fire(21)).after(Fire(18))
    assert bench.rays == (Ray(21, 18),)
    assert bench.after(ToggleMarble((7, 3))).rays == (Ray(21, 13), Ray(18, 7))


def with_round(match, game):
    return reduce(Match.after, (StartRound(to_code(FAIR)), *game.moves), match)


@pytest.mark.parametrize(("second_rays", "leader"), [(1, 0), (2, None), (3, 1)])
def test_players_swap_and_the_lower_total_wins(second_rays, leader):
    match = Match(people("Ann", "Bo"), Variant())
    assert (match.hider, match.seeker) == people("Ann", "Bo")
    match = with_round(match, solved(FAIR, map(Fire, (1, 2))))
    assert (match.hider, match.seeker, match.is_over) == (*people("Bo", "Ann"), False)
    match = with_round(match, solved(FAIR, map(Fire, range(1, second_rays + 1))))
    assert (match.is_over, match.leader) == (True, leader)


def test_giving_up_a_round_cannot_beat_solving_one():
    match = Match(people("Ann", "Bo"), Variant())
    gave_up = Game.start(Setup(FAIR), [*placing(FAIR.atoms), GiveUp()])
    match = with_round(match, gave_up)
    match = with_round(match, solved(FAIR, map(Fire, range(1, 9))))
    assert (match.scores(1), match.leader) == ([0], 0)


def test_a_run_of_notes_is_one_step_and_goes_around_marbles():
    run = frozenset((0, col) for col in range(4))
    game = play(ToggleMarble((0, 1)), NoteSquares(run, Note.CROSS))
    assert game.marks == Marks({(0, 1)}, run - {(0, 1)}, set())
    assert game.after(NoteSquares(run, None)).marks == game.after(Undo()).marks == Marks({(0, 1)})


def test_marks_made_in_a_try_are_kept_or_dropped_together():
    before = play(ToggleMarble((0, 1)))
    trying = play(
        ToggleMarble((0, 1)), StartPencil(), DragMarble((0, 1), (4, 4)), CrossLine(1), Fire(3)
    )
    kept, dropped = trying.after(KeepPencil()), trying.after(RubOutPencil())
    assert (trying.worksheet.inked, kept.worksheet.inked, dropped.worksheet.inked) == (
        before.marks,
        None,
        None,
    )
    assert (kept.marks, dropped.marks, dropped.score) == (trying.marks, before.marks, 1)
    assert dropped.after(Undo()).worksheet.inked == before.marks
    assert dropped.after(Undo()).marks == trying.marks


def test_the_targets_are_never_lowered():
    sizes = {(4, 1): 2, (6, 3): 6, (8, 4): 9, (8, 5): 12, (10, 6): 15, (12, 8): 21}
    assert {(n, atoms): target(Variant(Grid(n, n), atoms)) for n, atoms in sizes} == sizes
    others = Variant(HexGrid(), 5), Variant(Grid(), range(3, 7)), Variant(Grid(16, 16), 12)
    assert list(map(target, others)) == [9, 11, 31]
    kinds = [Variant(scoring=each, lid=lid) for lid in (Lid.CLOSED, Lid.GLASS) for each in Scoring]
    assert list(map(target, kinds)) == [9, 13, 5, 8]


@pytest.mark.parametrize(("score", "earned"), [(0, 3), (9, 3), (10, 2), (12, 2), (13, 1)])
def test_stars_go_by_the_target_of_nine(score, earned):
    assert stars(score, Variant()) == earned
