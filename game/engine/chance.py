"""Seeds, and molecules that are drawn at random."""

from random import Random

from game.engine.molecule import Molecule
from game.engine.shapes.shape import Shape

MAX_SEED = 2**64 - 1


def fresh_seed() -> int:
    return Random().getrandbits(64)


def draw(grid: Shape, atom_count: int, chance: Random) -> Molecule:
    # Of Random's methods, only random() is promised to repeat across Python versions.
    squares = list(grid.squares)
    atoms = [squares.pop(int(chance.random() * len(squares))) for _ in range(atom_count)]
    return Molecule(grid, atoms)
