"""The ray rules recast as a table, for following a ray through atoms that are not all known.

A ray's *state* is its place and heading. From each state it makes a straight *run*, looking at
squares in a fixed order; the first atom that it sees decides its next state. Turning back needs
no rule here: it is a turn on the spot followed by another. States up to the port count are
results: 0 is absorbed, and any other is the port where the ray came out.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.engine.rays import Ray
from game.engine.shapes.square import Grid, Heading, Position

ABSORBED = 0


class Run(NamedTuple):
    looks: tuple[tuple[int, int], ...]
    """(square index, the next state if an atom is there), in the order looked at."""
    end: int
    """The result if the run meets no atom."""


class RunTable:
    """Runs are worked out on first use, so that a quick deal pays only for those it needs."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.last_result = len(grid.ports)
        self._starts = [grid.entrance(port) for port in grid.ports]
        self._starts += [(square, heading) for square in grid.squares for heading in Heading]
        self.moving_states = range(self.last_result + 1, self.last_result + 1 + len(self._starts))
        self._states = dict(zip(self._starts, self.moving_states, strict=True))
        self._runs: dict[int, Run] = {}

    def start(self, port: int) -> int:
        return self.last_result + port

    def run(self, state: int) -> Run:
        if state not in self._runs:
            self._runs[state] = self._work_out(*self._starts[state - self.last_result - 1])
        return self._runs[state]

    def _work_out(self, position: Position, heading: Heading) -> Run:
        grid, ahead = self.grid, heading.step(position)
        if exit_port := grid.port_at(ahead):
            return Run((), exit_port)
        looks = [(grid.index(ahead), ABSORBED)]
        for side, away in ((heading.left, heading.right), (heading.right, heading.left)):
            if (diagonal := side.step(ahead)) in grid:
                turned = grid.port_at(position) or self._states[position, away]
                looks.append((grid.index(diagonal), turned))
        rest = self.run(self._states[ahead, heading])
        return Run((*looks, *rest.looks), rest.end)


@lru_cache(maxsize=4)
def run_table(grid: Grid) -> RunTable:
    return RunTable(grid)


def result_of(ray: Ray) -> int:
    return ray.exit or ABSORBED


def bits_of(mask: int) -> Iterator[int]:
    """Each set bit of a mask of squares, as a mask of its own."""
    while mask:
        bit = mask & -mask
        yield bit
        mask ^= bit
