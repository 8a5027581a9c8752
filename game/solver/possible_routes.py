"""The routes by which a ray may have given its result, for the closed lid to show.

They are chosen from what the player has seen and marked, so they give nothing away.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from math import comb, inf
from typing import NamedTuple

from game.engine.atom_counts import AtomCount, counts_in, most
from game.engine.molecule import Molecule
from game.engine.paths import Path, path_of
from game.engine.rays import Ray
from game.engine.shapes.shape import Shape, Square
from game.solver.ray_table import RayTable, mask_of, ray_table_of, result_of, squares_of

MOST_ROUTES = 18
_ENOUGH = 10  # routes, after which none with more detours is looked for
_MOST_DETOURS = 6  # atoms met, beyond the fewest that could give the result
_MOST_FOUND = 50  # for each number of those


class Route(NamedTuple):
    path: Path
    atoms: int
    """How many it needs. The fewer, the simpler it is."""


@lru_cache(32)
def possible_routes(
    grid: Shape, atom_count: AtomCount, ray: Ray, empty: frozenset[Square] = frozenset()
) -> tuple[Route, ...]:
    """The simplest routes that need no atom on an `empty` square, simplest first.

    There is only one if no other is possible.
    """
    ray_table, kept_off = ray_table_of(grid), mask_of(grid, empty)
    start, distances = ray_table.start(ray.entry), _atoms_to_go(ray_table, result_of(ray), kept_off)
    if distances[start] == inf:
        return ()
    fewest, routes = int(distances[start]), dict[object, Route]()
    for met in range(fewest, fewest + _MOST_DETOURS + 1):
        cases = _cases(ray_table, distances, start, met, most(atom_count), empty=kept_off)
        counted = [
            (_molecules(grid, atom_count, *case), case[0]) for case in islice(cases, _MOST_FOUND)
        ]
        for molecules, atoms in sorted(counted, reverse=True):
            if molecules and len(routes) < MOST_ROUTES:
                path = path_of(Molecule(grid, squares_of(grid, atoms)), ray.entry).without_atoms()
                routes.setdefault(path.waypoints, Route(path, atoms.bit_count()))
        if len(routes) >= _ENOUGH:
            break
    return tuple(sorted(routes.values(), key=lambda route: route.atoms))


def _molecules(grid: Shape, atom_count: AtomCount, atoms: int, empty: int) -> int:
    """How many molecules send the ray along a route, which needs these atoms and empty squares."""
    free, used = grid.area - (atoms | empty).bit_count(), atoms.bit_count()
    return sum(comb(free, count - used) for count in counts_in(atom_count) if count >= used)


def _atoms_to_go(ray_table: RayTable, result: int, empty: int) -> list[float]:
    """For each state, the fewest atoms that a ray must still meet to give the result."""
    distances = [0 if leg.end == result else inf for leg in ray_table.legs]
    reached = [state for state, each in enumerate(distances) if not each]
    earlier = _earlier(ray_table)
    for state in reached:  # breadth first: the list grows as it is read
        for before, squares in earlier[state].items():
            if distances[before] == inf and squares & ~empty:
                distances[before] = distances[state] + 1
                reached.append(before)
    return distances


@lru_cache(2)
def _earlier(ray_table: RayTable) -> list[dict[int, int]]:
    """For each state, those from which one atom leads to it, with the squares where it could be."""
    earlier: list[dict[int, int]] = [defaultdict(int) for _ in ray_table.legs]
    for state, leg in enumerate(ray_table.legs):
        for bit, _, onward in leg.looks:
            earlier[onward][state] |= bit
    return earlier


def _cases(
    ray_table: RayTable,
    distances: list[float],
    state: int,
    to_meet: int,
    left: int,
    atoms: int = 0,
    empty: int = 0,
) -> Iterator[tuple[int, int]]:
    """The atoms and empty squares of each route that gives the result at its `to_meet`th atom."""
    leg = ray_table.legs[state]
    if not to_meet:
        if not leg.squares & atoms:
            yield atoms, empty | leg.squares
        return
    for bit, so_far, onward in leg.looks:
        is_new = not bit & atoms
        if distances[onward] < to_meet and not bit & empty and (left or not is_new):
            passed = empty | so_far & ~bit
            yield from _cases(
                ray_table, distances, onward, to_meet - 1, left - is_new, atoms | bit, passed
            )
        if not is_new:
            return
