import subprocess
import sys
from math import inf

import pytest

from game.engine import Grid, Ray
from game.solver import deal, explain
from game.solver.deduction.clues import NOTHING, Clues, Known
from game.solver.deduction.inference import Technique
from game.solver.deduction.reasoning import reason
from game.solver.evidence import Evidence
from game.solver.ray_table import bits_of
from game.solver.search import Budget, fitting
from tests.helpers.cases import ROOT
from tests.helpers.positions import position


def is_impossible(evidence, known):
    if known.atoms.bit_count() > evidence.atom_count:
        return True
    return next(fitting(evidence, Budget(inf), *known), None) is None


def check_steps(evidence, known, steps):
    """The search knows nothing of the techniques, and is given only what each step cites."""
    for step in steps:
        cited = evidence._replace(results=step.results)
        assert not step.settles.squares & known.squares
        if step.is_broken:
            assert is_impossible(cited, known)
        elif step.chain:
            assert len(step.chain) <= 5 and step.chain[-1].is_broken
            assert not any(inner.chain for inner in step.chain)
            check_steps(evidence, known.plus(step.settles.opposite()), step.chain)
        else:
            for bit in bits_of(step.settles.squares):
                denial = step.settles.without(~bit).opposite()
                assert is_impossible(cited, known.plus(denial))
        if step.technique is Technique.ROUTES:
            assert len(step.parts) <= 4
        known = known.plus(step.settles)


def test_every_step_follows_from_what_it_cites():
    positions = [position(seed) for seed in range(60)]
    positions += [position(seed, range(9, 13), most_atoms=3) for seed in range(8)]
    rules = set()
    for _, evidence in positions:
        steps = list(reason(Clues(evidence)))
        check_steps(evidence, NOTHING, steps)
        rules |= {step.technique for step in steps}
    assert rules >= set(Technique) - {Technique.LEFTOVERS}


def test_as_many_squares_as_atoms_are_atoms():
    clues = Clues(Evidence(Grid(4, 4), 2))
    (step,) = reason(clues, known=Known(0, clues.everything ^ 0b101))
    assert (step.technique, step.settles) == (Technique.LEFTOVERS, Known(0b101, 0))


@pytest.mark.parametrize(("grid", "count"), [(Grid(), 5), (Grid(4, 12), 4), (Grid(12, 12), 7)])
def test_every_port_s_result_leads_to_the_molecule(grid, count):
    molecule = deal(grid, count, seed=1)
    steps = list(explain(grid, count, map(molecule.fire, grid.ports)))
    assert frozenset().union(*(step.atoms for step in steps)) == molecule.atoms
    assert not any(step.empty & molecule.atoms for step in steps)
    assert steps[-1].atoms


def test_a_public_step_follows_from_its_own_rays():
    techniques, lengths = set(), set()
    for seed in range(40):
        _, evidence = position(seed)
        grid, count, known = evidence.grid, evidence.atom_count, NOTHING
        for step in explain(grid, count, evidence.rays):
            settles = Known(evidence.mask(step.atoms), evidence.mask(step.empty))
            denial = settles.without(settles.squares - 1 & settles.squares).opposite()
            assert is_impossible(Evidence(grid, count, step.rays), known.plus(denial))
            assert all(set(inner.rays) <= set(step.rays) for inner in step.chain)
            assert len(step.chain) <= (4 if step.technique == "what if" else 0)
            known = known.plus(settles)
            techniques.add(step.technique)
            lengths.add(len(step.chain))
    assert techniques == {"follow", "routes", "counting", "what if"}
    assert max(lengths) == 4


def test_a_top_grade_keeps_out_harder_techniques():
    allowed = {Technique.DOORSTEP, Technique.SIGHTING, Technique.FOLLOW}
    for grade, added in enumerate([(), [Technique.ROUTES], [Technique.CHECK, Technique.ZONES]], 1):
        allowed.update(added)
        used = {step.technique for n in range(60) for step in reason(Clues(position(n)[1]), grade)}
        assert used == allowed


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (((8, 8), 4, []), "expected a Grid"),
        ((Grid(), 0, []), "atom count"),
        ((Grid(), 4, None), "collection of Ray"),
        ((Grid(), 4, [(1, 2)]), "expected a Ray"),
        ((Grid(), 4, [Ray(33, None)]), "from 1 to 32"),
        ((Grid(), 4, [Ray(1, 5), Ray(5, None)]), "contradict each other at 5"),
        ((Grid(), 1, [Ray(1, None), Ray(8, None)]), "no molecule"),
        ((Grid(12, 12), 10, [Ray(1, 2)]), "no molecule"),
    ],
)
def test_a_bad_argument_is_refused_at_the_call(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        explain(*arguments)


def test_explaining_and_wording_load_no_numpy():
    script = (
        "import sys, game.text.hints; from game.engine import *; "
        "from game.solver import explain; "
        "print(len(list(explain(Grid(), 4, [Ray(3, 22)]))) > 0, 'numpy' in sys.modules)"
    )
    output = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)
    assert output.split() == ["True", "False"]
