"""Seeded positions of all sizes, for the coach's tests."""

from functools import cache
from random import Random

from game.engine import Grid
from game.engine.chance import draw
from game.engine.game import Check
from game.engine.paths import path_of
from game.engine.setup import Lid
from game.solver.deduction.clues import NOTHING, Known
from game.solver.evidence import Evidence, paths_seen
from game.solver.hints.inquiry import Inquiry
from game.solver.review.accounts import penalties, ray_costs
from tests.helpers.cases import every_molecule, fits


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


@cache
def small(seed):
    """A molecule, a position, and the atoms of every molecule that fits it, by brute force."""
    molecule, evidence = position(seed, range(4, 7), most_atoms=3)
    evidence = evidence._replace(results=evidence.results[seed % 4 :] or evidence.results)
    seen = {path.ray.entry: path for path in evidence.paths if path.ray in evidence.rays}
    evidence = evidence._replace(paths=tuple(seen.values()))
    layouts = [
        each.atoms
        for each in every_molecule(evidence.grid, evidence.atom_count)
        if all(fits(each, result) for result in evidence.results)
        and all(path_of(each, port).waypoints == path.waypoints for port, path in seen.items())
    ]
    return molecule, evidence, layouts


def whole_proof(evidence):
    """The cards that prove every certain atom, with each what-if unfolded."""
    inquiry = Inquiry(evidence)
    cards = inquiry.proof(NOTHING, Known(inquiry.clues.everything, 0))
    return tuple(each for card in cards for each in card.inner or [card])


def costs(setup, moves, line, par):
    """All the lines of a review's first tab."""
    return (*penalties(setup, moves), *ray_costs(setup, moves, line, par))
