"""The routes by which a ray may have given its result, for the closed lid to show.

They are chosen from the result and the most atoms that there may be, so they give nothing away.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from math import comb, inf
from typing import NamedTuple

from game.engine.molecule import Molecule
from game.engine.paths import Path, path_of
from game.engine.rays import Ray
from game.engine.shapes.shape import Shape
from game.solver.ray_table import RayTable, ray_table_of, result_of, squares_of

MOST_ROUTES = 18
_ENOUGH = 10  # routes, after which none with more detours is looked for
_MOST_DETOURS = 6  # atoms met, beyond the fewest that could give the result
_MOST_FOUND = 50  # for each number of those


class Route(NamedTuple):
    path: Path
    atoms: int
    """How many it needs. The fewer, the likelier it is."""


@lru_cache(32)
def possible_routes(grid: Shape, atom_count: int, ray: Ray) -> tuple[Route, ...]:
    """The simplest routes, simplest first. There is only one if no other is possible."""
    ray_table = ray_table_of(grid)
    distances = _atoms_to_go(ray_table, result_of(ray))
    fewest, routes = distances[ray_table.start(ray.entry)], dict[object, Route]()
    for met in range(int(fewest), int(fewest) + _MOST_DETOURS + 1):
        cases = islice(
            _cases(ray_table, distances, ray_table.start(ray.entry), met, atom_count), _MOST_FOUND
        )
        counted = [(_molecules(grid, atom_count, *case), case[0]) for case in cases]
        for molecules, atoms in sorted(counted, reverse=True):
            if molecules and len(routes) < MOST_ROUTES:
                path = path_of(Molecule(grid, squares_of(grid, atoms)), ray.entry).without_atoms()
                routes.setdefault(path.waypoints, Route(path, atoms.bit_count()))
        if len(routes) >= _ENOUGH:
            break
    return tuple(sorted(routes.values(), key=lambda route: route.atoms))


def _molecules(grid: Shape, atom_count: int, atoms: int, empty: int) -> int:
    """How many molecules send the ray along a route, which needs these atoms and empty squares."""
    return comb(grid.area - (atoms | empty).bit_count(), atom_count - atoms.bit_count())


def _atoms_to_go(ray_table: RayTable, result: int) -> list[float]:
    """For each state, the fewest atoms that a ray must still meet to give the result."""
    distances = [0 if leg.end == result else inf for leg in ray_table.legs]
    reached, earlier = (
        [state for state, each in enumerate(distances) if not each],
        _earlier(ray_table),
    )
    for state in reached:  # breadth first: the list grows as it is read
        for before in earlier[state]:
            if distances[before] == inf:
                distances[before] = distances[state] + 1
                reached.append(before)
    return distances


@lru_cache(2)
def _earlier(ray_table: RayTable) -> list[set[int]]:
    """For each state, those from which one atom leads to it."""
    earlier: list[set[int]] = [set() for _ in ray_table.legs]
    for state, leg in enumerate(ray_table.legs):
        for _, _, onward in leg.looks:
            earlier[onward].add(state)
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
