"""Seeds, and molecules that are drawn at random."""

from collections.abc import Iterable
from random import Random
from typing import TypeVar

from game.engine.atom_counts import AtomCount, any_of
from game.engine.molecule import Molecule
from game.engine.shapes.shape import Shape

MAX_SEED = 2**64 - 1

Item = TypeVar("Item")


def fresh_seed() -> int:
    return Random().getrandbits(64)


def draw(grid: Shape, atom_count: AtomCount, chance: Random) -> Molecule:
    # Of Random's methods, only random() is promised to repeat across Python versions.
    squares, count = list(grid.squares), any_of(atom_count, chance)
    atoms = [squares.pop(int(chance.random() * len(squares))) for _ in range(count)]
    return Molecule(grid, atoms)


def shuffled(items: Iterable[Item], chance: Random) -> list[Item]:
    return sorted(items, key=lambda _: chance.random())
