from random import Random

import pytest

from game.engine import Grid, Ray
from game.engine.setup import Scoring
from game.engine.state import Check
from game.engine.worksheet import Marks
from game.solver import deal
from game.solver.deductions import advise
from game.solver.evidence import Evidence
from tests.cases import every_molecule, fits


def deduce(evidence, marks):
    return advise(evidence, marks, Scoring.ARCADE).deduction


def marked(marks, deduction):
    if deduction.holds_atom:
        return marks.with_marble(deduction.square)
    return marks.without(deduction.square)._replace(crosses=marks.crosses | {deduction.square})


@pytest.mark.parametrize(("grid", "atom_count"), [(Grid(5, 5), 3), (Grid(4, 6), 3), (Grid(), 2)])
def test_every_reason_proves_its_claim_and_needs_all_its_results(grid, atom_count):
    chance, everything = Random(2), every_molecule(grid, atom_count)
    for _ in range(4):
        hidden, guess = chance.sample(everything, 2)
        rays = {frozenset(ray.ports): ray for ray in map(hidden.fire, chance.sample(grid.ports, 4))}
        results = (*rays.values(), Check(guess.atoms, len(guess.atoms & hidden.atoms)))
        fitting = {result: {m for m in everything if fits(m, result)} for result in results}

        def settled(square, given, fitting=fitting):
            left = set(everything).intersection(*(fitting[result] for result in given))
            return len({square in molecule.atoms for molecule in left}) == 1

        marks = Marks()
        while deduction := deduce(Evidence(grid, atom_count, results), marks):
            square, holds_atom, reason = deduction
            assert holds_atom == (square in hidden.atoms)
            assert settled(square, reason)
            assert not any(settled(square, set(reason) - {dropped}) for dropped in reason)
            marks = marked(marks, deduction)
        assert marks.marbles | marks.crosses == {s for s in grid.squares if settled(s, results)}


def test_a_marble_that_cannot_be_right_comes_first():
    evidence = Evidence(Grid(), 1, (Ray(4, 11),))
    assert deduce(evidence, Marks()) == ((2, 3), True, (Ray(4, 11),))
    assert deduce(evidence, Marks(frozenset({(6, 6)}))) == ((6, 6), False, (Ray(4, 11),))


def test_a_deduction_is_true_even_where_the_counts_are_estimates():
    molecule = deal(Grid(12, 12), 8, seed=2)
    evidence = Evidence(molecule.grid, 8, tuple(map(molecule.fire, range(1, 48, 7))))
    analysis, deduction = advise(evidence, Marks(), Scoring.ARCADE)
    assert not analysis.exact
    assert deduction.holds_atom == (deduction.square in molecule.atoms)
