from collections import Counter, defaultdict
from datetime import date
from random import Random

import pytest

from game.engine import Grid, Molecule, to_code
from game.engine.chance import draw
from game.solver import deal, dealing, twins
from game.solver.dealing import daily_key, deal_from
from tests.helpers.cases import every_molecule, load


def groups_by_brute_force(grid, atom_count):
    groups = defaultdict(set)
    for molecule in every_molecule(grid, atom_count):
        groups[tuple(molecule.fire(port).exit for port in grid.ports)].add(molecule)
    return groups.values()


def test_known_groups_of_twins():
    for case in load("twins.json"):
        group = {Molecule(Grid(), atoms) for atoms in case}
        for molecule in group:
            assert Counter(twins(molecule)) == Counter(group - {molecule})


@pytest.mark.parametrize(("grid", "atom_count"), [(Grid(4, 4), 4), (Grid(4, 6), 3)])
def test_twins_agree_with_brute_force(grid, atom_count):
    for group in groups_by_brute_force(grid, atom_count):
        for molecule in group:
            assert set(twins(molecule)) == group - {molecule}


def test_twins_stops_at_its_stated_limit_where_the_search_is_endless():
    with pytest.raises(ValueError, match=r"25 atoms on 20×20 reached its limit of 100,000 steps"):
        list(twins(draw(Grid(20, 20), 25, Random(1))))


def test_the_twins_that_are_given_count_towards_the_limit(monkeypatch):
    """A wall of atoms hides the middle, where the others can lie in thousands of ways."""
    monkeypatch.setattr(dealing, "TWIN_WORK", 500)
    wall = {(row, col) for row, col in Grid().squares if {row, col} & {0, 7}}
    molecule, found = Molecule(Grid(), wall | {(2, 2), (3, 3), (4, 4)}), []
    with pytest.raises(ValueError, match="there may be more"):
        found.extend(twins(molecule))
    assert 0 < len(found) <= 250 and all(map(molecule.answers_like, found))


@pytest.mark.sweep
def test_forty_molecules_of_three_atoms_have_a_twin():
    # Turning and mirroring keep twins, so one search answers for up to eight molecules.
    def images(atoms):
        for _ in range(4):
            atoms = frozenset((col, 7 - row) for row, col in atoms)
            yield from (atoms, frozenset((col, row) for row, col in atoms))

    searched, unfair = set(), set()
    for molecule in every_molecule(Grid(), 3):
        if molecule.atoms not in searched:
            searched.update(images(molecule.atoms))
            if any(twins(molecule)):
                unfair.update(images(molecule.atoms))
    assert len(unfair) == 40


def test_every_allowed_size_is_dealt_fair():
    for rows in range(4, 13):
        for cols in range(4, 13):
            grid = Grid(rows, cols)
            molecule = deal(grid, grid.max_atoms, seed=rows * cols)
            assert len(molecule.atoms) == grid.max_atoms
            assert not any(twins(molecule))


def test_every_fair_molecule_is_equally_likely():
    fair = {group.pop() for group in groups_by_brute_force(Grid(4, 4), 2) if len(group) == 1}
    counts = Counter(deal(Grid(4, 4), 2, seed) for seed in range(30 * len(fair)))
    assert set(counts) == fair
    chi_square = sum((count - 30) ** 2 / 30 for count in counts.values())
    assert chi_square < len(fair) + 3 * (2 * len(fair)) ** 0.5


def test_a_seed_gives_the_same_deal_everywhere():
    assert to_code(deal(Grid(), 4, seed=1)) == "B884-CW02-TJDC"
    assert to_code(deal(Grid(), 5, seed=2**64 - 1)) == "B885-X2FR-W1EQ-YTN1"
    assert to_code(deal(Grid(12, 12), 10, seed=3)) == "BCCA-NCX7-ZQRC-K77N-2WZT"
    assert to_code(deal_from(Grid(), 5, daily_key(date(2027, 1, 1)))) == "B885-BT2E-N044-52B6"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((Grid(), 9, 1), "from 1 to 8, not 9"),
        ((Grid(), 0, 1), "from 1 to 8"),
        ((Grid(), 4, "one"), "seed must be a whole number"),
        (((8, 8), 4, 1), "expected a Grid"),
    ],
)
def test_bad_arguments_name_their_cause(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        deal(*arguments)
