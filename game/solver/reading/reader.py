"""The reader: which readings of the pegs a person would think of, and how tempting each is.

A *reading* is the fewest new atoms that explain one peg, given the atoms placed so far. The reader
knows no more than the evidence, and so cannot tell a true reading from a trap.
"""

from collections.abc import Iterator
from functools import reduce
from math import log2
from operator import or_
from typing import NamedTuple

from game.engine.game import Check
from game.engine.rays import Ray
from game.solver.deduction.clues import Clues, Known
from game.solver.evidence import Evidence
from game.solver.ray_table import result_of

MOST_NEW_ATOMS = 2  # a longer route is not seen at a glance
_COST_OF_AN_ATOM = 2
_COST_OF_A_CHOICE = 0.5  # for each doubling of the ways to read a peg
_WORTH_OF_A_CHECK = 1  # for each atom under the marbles of a check that lacks one


class Hunch(NamedTuple):
    """A reading that has not been tested. Its squares are masks."""

    ray: Ray
    atoms: int
    """The atoms that it adds."""
    clear: int
    """The other squares that the ray looks at. It takes this route only if they are empty."""
    also: tuple[Ray, ...]
    """The other rays that it comes to explain."""
    spoils: tuple[Ray, ...]
    """The rays that were explained, and no longer are."""
    appeal: float

    @property
    def route(self) -> Known:
        return Known(self.atoms, self.clear)


class Reader:
    """Reads the pegs of one position."""

    def __init__(self, evidence: Evidence) -> None:
        clues = Clues(evidence)
        self._ray_table, self._most, self._checks = clues.ray_table, clues.most, clues.checks
        self.cleared = evidence.cleared()
        """The squares that a person sees to be empty at once."""
        peeks = (
            each for each in clues.checks if isinstance(each.result, Check) and each.result.is_peek
        )
        shown = *clues.sightings, *peeks
        self.seen = reduce(
            or_,
            (each.squares for each in shown if each.least == each.squares.bit_count()),
            0,
        )
        """The atoms that peeks, and the bends of seen paths, show."""
        self.rays = sorted(evidence.rays, key=lambda ray: min(ray.ports))
        self._sightings = {
            ray: [quota for quota in clues.sightings if quota.result == ray] for ray in self.rays
        }

    def explains(self, ray: Ray, atoms: int) -> bool:
        result, _, _ = self._ray_table.fly(self._ray_table.start(ray.entry), atoms)
        return result == result_of(ray) and all(
            quota.least <= (atoms & quota.squares).bit_count() <= quota.most
            for quota in self._sightings[ray]
        )

    def unexplained(self, atoms: int) -> list[Ray]:
        return [ray for ray in self.rays if not self.explains(ray, atoms)]

    def looked_at(self, ray: Ray, atoms: int) -> int:
        return self._ray_table.fly(self._ray_table.start(ray.entry), atoms)[1]

    def hunches(self, known: Known) -> list[Hunch]:
        """The readings that come to mind, the most tempting first."""
        hunches = (each for ray in self.unexplained(known.atoms) for each in self.ways(ray, known))
        return _best_first([hunch for hunch in hunches if hunch.appeal > -_COST_OF_AN_ATOM])

    def ways(self, ray: Ray, known: Known) -> list[Hunch]:
        """All the readings of one peg."""
        known = known.plus(Known(0, self.cleared))
        return list(self._weighed(ray, known.atoms, self.simplest(ray, known)))

    def hunches_within(self, molecule: int, atoms: int) -> list[Hunch]:
        """Each unexplained peg's route through a molecule that fits and has `atoms`, best first."""
        hunches: list[Hunch] = []
        for ray in self.unexplained(atoms):
            hunches += self._weighed(
                ray, atoms, [self.looked_at(ray, molecule) & molecule & ~atoms]
            )
        return _best_first(hunches)

    def simplest(self, ray: Ray, known: Known, most: int = MOST_NEW_ATOMS) -> list[int]:
        """Each set of the fewest new atoms that explains a peg, if `most` are enough."""
        start, left = self._ray_table.start(ray.entry), self._most - known.atoms.bit_count()
        for count in range(1, min(most, left) + 1):
            tries = self._tries(start, *known, count)
            if found := [
                atoms & ~known.atoms
                for atoms in tries
                if self.explains(ray, atoms) and self.passes_the_checks(atoms)
            ]:
                return found
        return []

    def _tries(self, state: int, atoms: int, empty: int, count: int) -> Iterator[int]:
        """The atoms of each way to put `count` more where a ray meets them."""
        while True:
            state, bit, turned, _ = self._ray_table.advance(state, atoms, empty)
            if not bit:
                return
            if count == 1:
                yield atoms | bit
            else:
                yield from self._tries(turned, atoms | bit, empty, count - 1)
            empty |= bit

    def passes_the_checks(self, atoms: int) -> bool:
        return all(
            (atoms & check.squares).bit_count() <= check.most
            and (atoms & ~check.squares).bit_count() <= self._most - check.least
            for check in self._checks
        )

    def _weighed(self, ray: Ray, atoms: int, ways: list[int]) -> Iterator[Hunch]:
        """The hunches for one peg. The fewer ways there are to read it, the more it tells."""
        before = [
            (each, self.explains(each, atoms), self.looked_at(each, atoms)) for each in self.rays
        ]
        for new in ways:
            changed = [
                (each, was_explained)
                for each, was_explained, looked in before
                if each != ray
                and (looked & new or self._sightings[each])
                and self.explains(each, atoms | new) != was_explained
            ]
            also = tuple(each for each, was_explained in changed if not was_explained)
            spoils = tuple(each for each, was_explained in changed if was_explained)
            appeal = (
                sum(map(_weight, (ray, *also)))
                - sum(map(_weight, spoils))
                + _WORTH_OF_A_CHECK * sum((new & c.squares).bit_count() for c in self._checks)
                - _COST_OF_AN_ATOM * new.bit_count()
                - _COST_OF_A_CHOICE * log2(len(ways))
            )
            clear = self.looked_at(ray, atoms | new) & ~(atoms | new)
            yield Hunch(ray, new, clear, also, spoils, round(appeal, 6))


def _weight(ray: Ray) -> int:
    """How much it counts to explain a result. An absorption is easily explained by chance."""
    return 4 if ray.is_deflected else 2 if ray.is_reflected else 1


def _best_first(hunches: list[Hunch]) -> list[Hunch]:
    """By appeal, and with each set of atoms only once, for the peg that tells most of it."""
    best: dict[int, Hunch] = {}
    for hunch in sorted(hunches, key=lambda hunch: (-hunch.appeal, -_weight(hunch.ray))):
        best.setdefault(hunch.atoms, hunch)
    return list(best.values())
