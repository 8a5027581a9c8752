"""Misleading pegs: those that one atom would explain, though none of the molecule's does alone."""

from collections import defaultdict
from functools import lru_cache
from random import Random

from game.engine.chance import draw
from game.engine.molecule import Molecule
from game.engine.rays import Ray
from game.engine.shapes.shape import Shape
from game.solver.ray_table import ABSORBED, bits_of, mask_of, ray_table_of, result_of, squares_of

_MOVES_A_TRAP = 40


def misleading_molecule(grid: Shape, atom_count: int, traps: int, chance: Random) -> Molecule:
    """A molecule drawn at random, whose atoms are then moved so that more pegs mislead."""
    ray_table, lone_atoms = ray_table_of(grid), _lone_atoms(grid)

    def how_misleading_with(atoms: int) -> int:
        """A pair of pegs is met from both ends, and so counts twice."""
        ways = (
            lone_atoms.get((port, ray_table.fly(ray_table.start(port), atoms)[0]))
            for port in grid.ports
        )
        return sum(not squares & atoms for squares in ways if squares)

    atoms = mask_of(grid, draw(grid, atom_count, chance).atoms)
    best = how_misleading_with(atoms)
    for move in range(_MOVES_A_TRAP * traps):
        lifted = list(bits_of(atoms))[move % atom_count]
        moved = atoms ^ lifted | 1 << int(chance.random() * grid.area)
        if moved.bit_count() == atom_count and (now := how_misleading_with(moved)) >= best:
            atoms, best = moved, now
    return Molecule(grid, squares_of(grid, atoms))


def how_misleading(molecule: Molecule, ray: Ray) -> int:
    """Above 0 if a peg misleads, and below if it gives an atom away. A pair counts twice."""
    squares = _lone_atoms(molecule.grid).get((ray.entry, result_of(ray)), 0)
    is_true = squares & mask_of(molecule.grid, molecule.atoms)
    return 0 if not squares else -len(ray.ports) if is_true else len(ray.ports)


@lru_cache(maxsize=2)
def _lone_atoms(grid: Shape) -> dict[tuple[int, int], int]:
    """For a port and a result, the squares on which a lone atom would bend or reflect it so."""
    ray_table, squares = ray_table_of(grid), defaultdict[tuple[int, int], int](int)
    for port in grid.ports:
        untouched = ray_table.fly(ray_table.start(port), 0)[0]
        for index in range(grid.area):
            result = ray_table.fly(ray_table.start(port), 1 << index)[0]
            if result not in (untouched, ABSORBED):
                squares[port, result] |= 1 << index
    return dict(squares)
