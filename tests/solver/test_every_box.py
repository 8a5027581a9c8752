"""The hexagon, an unknown count and large grids, against plain brute force."""

from collections import Counter, defaultdict
from functools import cache
from math import comb
from random import Random

import pytest

from game.engine import Grid, HexGrid, to_code
from game.engine.atom_counts import counts_in
from game.engine.game import Check, Game
from game.engine.moves import CheckMarbles, Fire, PlaceMarks
from game.engine.setup import Scoring, Setup
from game.solver import analyse, deal, puzzle, twins
from game.solver.counting.census import Census
from game.solver.deduction.clues import Clues
from game.solver.deduction.reasoning import PLAIN_GRADE, TOP_GRADE
from game.solver.evidence import Evidence
from game.solver.growing import finishes, settled
from game.solver.players.decisions import Strength
from game.solver.players.playing import play_out
from tests.helpers.cases import every_molecule

SMALL = [(HexGrid(3), 4), (HexGrid(3), range(1, 4)), (Grid(4, 5), range(2, 5))]
each_small_box = pytest.mark.parametrize(("grid", "told"), SMALL, ids=str)


@cache
def answers(grid, told):
    """What each molecule answers at every port."""
    molecules = (each for count in counts_in(told) for each in every_molecule(grid, count))
    return {each: tuple(each.fire(port).exit for port in grid.ports) for each in molecules}


@each_small_box
def test_twins_and_deals_agree_with_brute_force(grid, told):
    groups = defaultdict(set)
    for molecule, exits in answers(grid, told).items():
        groups[exits].add(molecule)
    unfair = [group for group in groups.values() if len(group) > 1]
    for first, *others in unfair[:: len(unfair) // 25 + 1]:
        assert set(twins(first, told)) == set(others)
    dealt = [deal(grid, told, seed) for seed in range(30)]
    assert all(groups[answers(grid, told)[each]] == {each} for each in dealt)
    assert {len(each.atoms) for each in dealt} == set(counts_in(told))


@each_small_box
@pytest.mark.parametrize("seed", range(6))
def test_counts_odds_and_proofs_agree_with_brute_force(grid, told, seed):
    chance, everything = Random(seed), list(answers(grid, told))
    moves = [*map(Fire, chance.sample(grid.ports, 1 + seed))]
    if seed % 2:
        moves += PlaceMarks(chance.choice(everything).atoms, frozenset()), CheckMarbles()

    def played(molecule):
        game = Game.start(Setup(molecule, atom_count=told))
        for move in moves:
            game = game.after(move)
        return Evidence.seen_in(game)

    evidence = played(chance.choice(everything))
    alike = (each for each in everything if all(map(each.explains, evidence.rays)))
    fit = [each for each in alike if played(each) == evidence]
    # Each count is as likely as any other, and its molecules share that chance.
    weights = {each: 1 / comb(grid.area, len(each.atoms)) for each in fit}
    odds = [
        sum(weights[each] for each in fit if square in each.atoms) / sum(weights.values())
        for square in grid.squares
    ]
    census = Census.of(evidence)
    assert (census.exact, census.layouts) == (True, len(fit))
    assert census.odds().tolist() == pytest.approx(odds)
    proved = settled(Clues(evidence), TOP_GRADE)
    for atoms in (evidence.mask(each.atoms) for each in fit):
        assert atoms & proved.atoms == proved.atoms and not atoms & proved.empty


@each_small_box
def test_a_puzzle_has_one_answer(grid, told):
    made = puzzle(grid, told, grade=3, seed=1)
    fit = [each for each in answers(grid, told) if all(map(each.explains, made.rays))]
    assert fit == [made.molecule]


@pytest.mark.parametrize("scoring", Scoring)
@pytest.mark.parametrize("size", [(HexGrid(4), 4), (Grid(6, 6), range(2, 5))], ids=str)
def test_every_model_player_finishes(size, scoring):
    for seed in range(3):
        setup = Setup(deal(*size, seed), scoring, atom_count=size[1])
        games = {strength: play_out(strength, setup, seed) for strength in Strength}
        assert games[Strength.ACE].is_solved and games[Strength.ACE].penalty == 0
        assert scoring.has_one_check or all(game.is_solved for game in games.values())


def test_a_large_deal_can_be_deduced_and_is_counted_as_an_estimate():
    molecule = deal(Grid(16, 16), 9, seed=1)
    rays = Evidence.complete_for(molecule).rays
    assert finishes(molecule, rays, PLAIN_GRADE) and not list(twins(molecule))
    early = analyse(molecule.grid, 9, rays[:2])
    assert not early.exact and not early.is_certain
    assert analyse(molecule.grid, 9, rays).is_certain


@pytest.mark.parametrize(
    ("size", "code"),
    [
        ((HexGrid(), 6), "NB50-6600-97Q3-JV84-SK6G"),
        ((Grid(), range(3, 7)), "B884-X7XD-DNC3"),
        ((Grid(13, 16), 9), "NBDG-9900-44ST-04P6-K1FA-21RA"),
    ],
    ids=str,
)
def test_a_seed_keeps_its_molecule(size, code):
    assert to_code(deal(*size, seed=1)) == code


def test_a_sample_draws_each_count_as_often_though_few_molecules_have_the_lowest():
    sample = Census.of(Evidence(Grid(4, 5), range(1, 4))).sample_masks()
    drawn = Counter(atoms.bit_count() for atoms in sample)
    assert [drawn[count] / len(sample) for count in (1, 2, 3)] == pytest.approx([1 / 3] * 3, 0.01)


def test_a_check_that_fell_short_rules_out_the_marbles_by_themselves():
    grid, told, marbles = Grid(4, 5), range(2, 5), frozenset({(0, 0), (2, 2)})
    census = Census.of(Evidence(grid, told, (Check(marbles, 2, is_short=True),)))
    assert census.layouts == sum(marbles < each.atoms for each in answers(grid, told))
