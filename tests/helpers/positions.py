"""Seeded positions of all sizes, for the explainer's tests."""

from random import Random

from game.engine import Grid
from game.engine.chance import draw
from game.engine.game import Check
from game.engine.setup import Lid
from game.solver.evidence import Evidence, paths_seen


def position(seed, sides=range(4, 9), most_atoms=4):
    """A molecule and some of its rays. One in three has a failed check, and one in five paths."""
    chance = Random(seed)
    grid = Grid(chance.choice(sides), chance.choice(sides))
    count = chance.randint(2, min(most_atoms, grid.max_atoms))
    molecule = draw(grid, count, chance)
    every_ray = Evidence.complete_for(molecule).rays
    is_glass = seed % 5 == 4
    rays = chance.sample(
        every_ray, count if is_glass else min(len(every_ray), 2 * count + seed % 4)
    )
    results = tuple(rays)
    if seed % 3 == 2:
        right = chance.sample(sorted(molecule.atoms), chance.randrange(count))
        wrong = chance.sample(sorted(set(grid.squares) - molecule.atoms), count - len(right))
        results += (Check(frozenset(right + wrong), len(right)),)
    paths = paths_seen(Lid.GLASS if is_glass else Lid.CLOSED, molecule, rays)
    return molecule, Evidence(grid, count, results, paths)
