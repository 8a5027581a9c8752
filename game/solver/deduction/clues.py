"""The evidence in the form that the techniques use. Sets of squares are bit masks."""

from typing import NamedTuple

from game.engine.atom_counts import most
from game.engine.game import Result
from game.engine.rays import Ray
from game.solver.evidence import Evidence
from game.solver.ray_table import ray_table_of, result_of


class Known(NamedTuple):
    """The squares known to hold an atom, and those known to be empty."""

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

    def holds_in(self, molecule: int) -> bool:
        return molecule & self.squares == self.atoms and not self.atoms & self.empty

    def opposite(self) -> "Known":
        return Known(self.empty, self.atoms)


NOTHING = Known()


class End(NamedTuple):
    """A ray, to be followed from one of its pegs. Rays run the same way backwards."""

    result: Ray
    ray: Ray
    """The same ray, as fired from this end."""
    start: int
    wanted: int


class QuotaClue(NamedTuple):
    """A quota, with its squares as a mask."""

    result: Result
    squares: int
    least: int
    most: int


Clue = End | QuotaClue


class Clues:
    """The evidence as clues: each end of each ray, each seen path, and each check.

    They are sorted, so that the order in which rays were fired changes no explanation.
    """

    def __init__(self, evidence: Evidence) -> None:
        self.grid, self.fewest = evidence.grid, evidence.counts.start
        self.most = most(evidence.atom_count)
        self.everything = (1 << self.grid.area) - 1
        self.ray_table = ray_table = ray_table_of(self.grid)
        ends = {port: ray for ray in evidence.rays for port in ray.ports}
        self.ends = [
            End(ray, ray.seen_from(port), ray_table.start(port), result_of(ray.seen_from(port)))
            for port, ray in sorted(ends.items())
        ]
        self.paths = {path.ray: path for path in evidence.paths}
        quotas = [
            QuotaClue(quota.result, evidence.mask(quota.squares), quota.least, quota.most)
            for quota in evidence.quotas(evidence.results)
        ]
        quotas.sort(key=lambda quota: (quota.least, quota.squares))
        self.sightings = [quota for quota in quotas if isinstance(quota.result, Ray)]
        self.checks = [quota for quota in quotas if not isinstance(quota.result, Ray)]

    def left(self, known: Known) -> int:
        """How many more atoms there can be. If the count is known, that many there are."""
        return self.most - known.atoms.bit_count()

    def owed(self, known: Known) -> int:
        """How many more atoms there must be."""
        return max(0, self.fewest - known.atoms.bit_count())

    def is_settled(self, known: Known) -> bool:
        """Whether no further atom can be anywhere."""
        return not self.left(known) or known.squares == self.everything
