"""The evidence in the form that the techniques use. Sets of squares are bit masks."""

from functools import lru_cache
from typing import NamedTuple

from game.engine.game import Result
from game.engine.rays import Ray
from game.engine.shapes.square import Grid, Square
from game.solver.evidence import Evidence
from game.solver.table import ABSORBED, bits_of, result_of, run_table


class Known(NamedTuple):
    atoms: int = 0
    empty: int = 0

    @property
    def squares(self) -> int:
        return self.atoms | self.empty

    def plus(self, other: "Known") -> "Known":
        return Known(self.atoms | other.atoms, self.empty | other.empty)

    def shared_with(self, other: "Known") -> "Known":
        return Known(self.atoms & other.atoms, self.empty & other.empty)

    def without(self, squares: int) -> "Known":
        return Known(self.atoms & ~squares, self.empty & ~squares)

    def opposite(self) -> "Known":
        return Known(self.empty, self.atoms)


NOTHING = Known()


class End(NamedTuple):
    """A ray, to be followed from one of its pegs. Rays run the same way backwards."""

    result: Ray
    ray: Ray
    """As fired from this end."""
    start: int
    wanted: int


class Tally(NamedTuple):
    """A quota, with its squares as a mask."""

    result: Result
    squares: int
    least: int
    most: int


Clue = End | Tally


class _Run(NamedTuple):
    squares: int
    beside: int
    """Those where an atom would turn the ray."""
    end: int
    looks: tuple[tuple[int, int], ...]


class Clues:
    """They are sorted, so that the order in which rays were fired changes no explanation."""

    def __init__(self, evidence: Evidence) -> None:
        self.grid, self.atom_count = evidence.grid, evidence.atom_count
        self.everything = (1 << self.grid.area) - 1
        table = run_table(self.grid)
        self._last_result, self._runs = table.last_result, _runs_of(self.grid)
        self.start = table.start
        ends = {port: ray for ray in evidence.rays for port in ray.ports}
        self.ends = [
            End(ray, ray.seen_from(port), table.start(port), result_of(ray.seen_from(port)))
            for port, ray in sorted(ends.items())
        ]
        self.paths = {path.ray: path for path in evidence.paths}
        tallies = [
            Tally(quota.result, evidence.mask(quota.squares), quota.least, quota.most)
            for quota in evidence.quotas(evidence.results)
        ]
        tallies.sort(key=lambda tally: (tally.least, tally.squares))
        self.sightings = [tally for tally in tallies if isinstance(tally.result, Ray)]
        self.checks = [tally for tally in tallies if not isinstance(tally.result, Ray)]

    def left(self, known: Known) -> int:
        return self.atom_count - known.atoms.bit_count()

    def advance(self, state: int, atoms: int, empty: int) -> tuple[int, int, int, int]:
        """Run a ray through settled squares, up to the first unknown one.

        Returns its state or result, that square or 0, its state if an atom is there, and the
        squares that it looked at.
        """
        looked, runs = 0, self._runs
        while state > self._last_result:
            squares, _, end, looks = runs[state]
            if squares & empty == squares:
                state, looked = end, looked | squares
                continue
            for bit, turned in looks:
                looked |= bit
                if bit & atoms:
                    state = turned
                    break
                if not bit & empty:
                    return state, bit, turned, looked
        return state, 0, 0, looked

    def fly(self, state: int, atoms: int) -> tuple[int, int, int]:
        """Run a ray as if there were no other atoms.

        Returns its result, the squares that it looked at, and those that it first saw beside it.
        """
        looked = turning = 0
        while state > self._last_result:
            squares, beside, state, looks = self._runs[state]
            if squares & atoms:
                squares = 0
                for bit, turned in looks:
                    squares |= bit
                    if bit & atoms:
                        state = turned
                        break
            turning |= squares & beside & ~looked
            looked |= squares
        return state, looked, turning


@lru_cache(maxsize=4)
def _runs_of(grid: Grid) -> dict[int, _Run]:
    table, runs = run_table(grid), {}
    for state in table.moving_states:
        run = table.run(state)
        looks = tuple((1 << square, turned) for square, turned in run.looks)
        beside = sum(bit for bit, turned in looks if turned != ABSORBED)
        runs[state] = _Run(sum(bit for bit, _ in looks), beside, run.end, looks)
    return runs


@lru_cache(maxsize=256)
def doorstep_of(grid: Grid, port: int) -> tuple[int, int]:
    """The square in front of a port, and those on either side of that one."""
    table = run_table(grid)
    looks = table.run(table.start(port)).looks
    return 1 << looks[0][0], sum(1 << square for square, turned in looks if turned == port)


def square_of(grid: Grid, bit: int) -> Square:
    return divmod(bit.bit_length() - 1, grid.cols)


def squares_of(grid: Grid, mask: int) -> frozenset[Square]:
    return frozenset(square_of(grid, bit) for bit in bits_of(mask))
