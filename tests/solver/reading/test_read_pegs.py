import pytest

from game.engine import Grid, Molecule, Ray
from game.solver import read_pegs
from game.solver.reading.read_pegs import readings_of
from tests.helpers.positions import small


def test_kept_readings_add_up_to_a_molecule_that_fits_and_traps_are_false():
    traps = unseen = 0
    for _, evidence, layouts in map(small, range(120)):
        kept = frozenset()
        for reading in readings_of(evidence):
            assert reading.atoms and not reading.atoms & kept
            with_it = kept | reading.atoms
            assert any(with_it <= atoms for atoms in layouts) != reading.is_trap
            assert reading.ray is None or Molecule(evidence.grid, with_it).explains(reading.ray)
            kept = kept if reading.is_trap else with_it
            traps, unseen = traps + reading.is_trap, unseen + (reading.ray is None)
        assert kept in layouts
    assert traps and unseen


def test_a_corner_is_read_by_one_turn():
    (reading,) = read_pegs(Grid(), 1, [Ray(4, 12)])
    assert (reading.ray, reading.atoms, reading.is_trap) == (Ray(4, 12), {(2, 4)}, False)


def test_it_prefers_an_atom_that_explains_two_pegs():
    first = next(read_pegs(Grid(), 2, [Ray(13, 13), Ray(17, None)]))
    assert first.atoms in ({(7, 3)}, {(7, 5)})
    first = next(read_pegs(Grid(), 2, [Ray(3, 3), Ray(5, 5)]))
    assert first.atoms == {(3, 0)}


def test_the_order_of_the_rays_does_not_matter():
    _, evidence, _ = small(7)
    grid, count, rays = evidence.grid, evidence.atom_count, evidence.rays
    assert list(read_pegs(grid, count, rays)) == list(read_pegs(grid, count, reversed(rays)))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((Grid(), 1, [Ray(1, None), Ray(8, None)]), "contradict"),
        ((Grid(), 4, [Ray(1, None), Ray(1, 1)]), "contradict"),
        ((Grid(), 0, []), "atom count"),
        ((Grid(), 4, [Ray(33, None)]), "port"),
        (("8x8", 4, []), "Grid"),
    ],
)
def test_a_bad_argument_is_refused_at_the_call(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        read_pegs(*arguments)
