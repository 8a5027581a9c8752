from statistics import mean

import pytest

from game.engine import Grid, Ray
from game.engine.game import Check
from game.engine.setup import Lid, Scoring, Setup
from game.solver import analyse, deal, puzzle
from game.solver.evidence import Evidence
from game.solver.players.decisions import Motive, Strength
from game.solver.players.playing import decide, play_out


def test_a_stronger_player_scores_less_and_only_the_novice_checks_early():
    games = {
        strength: [play_out(strength, Setup(deal(Grid(), 4, seed)), seed) for seed in range(16)]
        for strength in Strength
    }
    assert all(game.is_solved for each in games.values() for game in each)
    novice, regular, jobs = (mean(game.score for game in each) for each in games.values())
    assert novice > 11 > regular > 8 > jobs > 6
    failed = [sum(len(game.checks) > 1 for game in each) for each in games.values()]
    assert failed[0] >= 3 > failed[1] >= failed[2] == 0


@pytest.mark.parametrize("strength", Strength)
@pytest.mark.parametrize("lid", [Lid.CLOSED, Lid.GLASS])
@pytest.mark.parametrize("scoring", Scoring)
def test_each_finishes_a_crowded_box_and_fires_no_port_twice(strength, lid, scoring):
    game = play_out(strength, Setup(deal(Grid(4, 5), 4, seed=3), scoring, lid), seed=1)
    assert game.is_solved or scoring.has_one_check
    assert len([move for move in game.moves if hasattr(move, "port")]) == len(game.rays)


def test_the_regular_confirms_a_marble_that_rests_on_one_peg():
    evidence = Evidence(Grid(), 1, (Ray(21, 13),))
    decision = decide(Strength.REGULAR, evidence, Scoring.STANDARD, seed=1)
    assert (decision.marbles, decision.motive) == ({(2, 3)}, Motive.CONFIRMS)
    assert decide(Strength.NOVICE, evidence, Scoring.STANDARD, seed=1).port is None


def test_a_failed_check_makes_the_novice_careful_and_a_peek_does_not():
    evidence, missed = Evidence(Grid(), 1, (Ray(21, 13),)), frozenset({(0, 0)})
    after_a_check, after_a_peek = (
        decide(
            Strength.NOVICE, evidence.plus(Check(missed, 0, is_peek=is_peek)), Scoring.STANDARD, 1
        )
        for is_peek in (False, True)
    )
    assert (after_a_check.motive, after_a_peek.motive) == (Motive.CONFIRMS, Motive.GUESSES)


def test_traps_catch_the_novice_more_often_than_the_regular():
    puzzles = [puzzle(Grid(6, 6), 3, 2, seed, traps=1) for seed in range(10)]
    novice, regular, jobs = (
        sum(
            decide(strength, each.evidence, Scoring.STANDARD, 1).marbles == each.molecule.atoms
            for each in puzzles
        )
        for strength in Strength
    )
    assert novice < regular <= jobs == 10


def test_the_coach_puts_marbles_only_where_an_atom_is_likely():
    rays = (Ray(1, 29),)  # along the edge, so its atom is certain
    decision = decide(Strength.ACE, Evidence(Grid(), 4, rays), Scoring.STANDARD, seed=1)
    likely = {square for square, odds in analyse(Grid(), 4, rays).odds.items() if odds > 0.5}
    assert decision.port and decision.marbles == likely == {(1, 4)}
