"""Count molecules without listing them, by splitting them into disjoint cases.

A case is some atoms, some squares known to be empty, and the remaining atoms anywhere else, so
it stands for C(unknown squares, atoms left) molecules. Following a ray through a case splits it
only where the ray looks at an unknown square. All cases are stepped together in numpy arrays.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import comb, inf
from typing import NamedTuple

import numpy as np

from game.engine.atom_counts import most
from game.engine.shapes.shape import Shape
from game.solver.counting.arrays import Array, TableArrays, count, unpack
from game.solver.evidence import Evidence
from game.solver.search import OverBudget


class Cases(NamedTuple):
    """Cases that have the same number of atoms placed."""

    atoms: Array
    """Square indices, one row for each placed atom and one column for each case."""
    known: Array
    """One mask of full and empty squares for each case. It has no words once all are placed."""
    scale: Array
    """Each case's weight: 1, unless it also stands for others dropped to keep within a cap."""

    @property
    def size(self) -> int:
        return len(self.scale)

    def take(self, rows: Array) -> "Cases":
        return Cases(self.atoms.take(rows, 1), self.known.take(rows, 0), self.scale.take(rows))

    def joined(self, *others: "Cases") -> "Cases":
        parts = [part for part in (self, *others) if part.size] or [self]
        if len(parts) == 1:
            return parts[0]
        atoms, known, scale = zip(*parts, strict=True)
        return Cases(np.hstack(atoms), np.concatenate(known), np.concatenate(scale))


Layers = Sequence[Cases]
"""Cases by the number of atoms placed, from none to all."""


class _Flight(NamedTuple):
    """Cases, each with a ray that is being followed through it."""

    cases: Cases
    shot: Array
    """Which of the ports being followed each case's ray came from."""
    state: Array


class _Forks(NamedTuple):
    """Legs that passed unknown squares, any of which may be the first atom."""

    row: Array
    state: Array
    known: Array
    unknown: Array


class Splitter:
    """Follows rays through cases, for one grid and atom count."""

    def __init__(self, grid: Shape, atom_count: int) -> None:
        self.grid, self.atom_count = grid, atom_count
        self.arrays = _arrays_for(grid)
        self._choices = np.array(
            [[comb(free, left) for free in range(grid.area + 1)] for left in range(atom_count + 1)],
            np.float64,
        )

    def no_cases(self) -> list[Cases]:
        return [self._cases(np.zeros((placed, 0))) for placed in range(self.atom_count + 1)]

    def every_molecule(self, empty: int) -> Layers:
        whole = self._cases(np.zeros((0, 1)))
        whole.known[:] = self.arrays.mask(empty)
        return [whole, *self.no_cases()[1:]]

    def listed(self, atoms: Array, scale: float = 1) -> Layers:
        """Whole molecules as cases, from one column of square indices for each."""
        return [*self.no_cases()[:-1], self._cases(atoms, scale)]

    def _cases(self, atoms: Array, scale: float = 1) -> Cases:
        placed, size = atoms.shape
        known = np.zeros((size, self.arrays.words if placed < self.atom_count else 0), "<u8")
        return Cases(atoms.astype(self.arrays.square_type), known, np.full(size, scale, float))

    def with_atom(self, cases: Cases, squares: Array, known: Array) -> Cases:
        """Each case with one more atom, and its new mask of known squares."""
        atoms = np.vstack((cases.atoms, squares.astype(cases.atoms.dtype)))
        if len(atoms) == self.atom_count:
            known = known[:, :0]
        return cases._replace(atoms=atoms, known=known)

    def weights(self, cases: Cases) -> Array:
        """How many molecules each case stands for."""
        left = self.atom_count - len(cases.atoms)
        if not left:
            return cases.scale
        weights: Array = self._choices[left].take(self.grid.area - count(cases.known))
        return weights * cases.scale

    def possible(self, cases: Cases) -> Cases:
        """The cases, less those that have no room for their remaining atoms."""
        return cases.take(np.flatnonzero(self.weights(cases)))

    def unknown_squares(self, cases: Cases) -> Array:
        """Flags for the unknown squares, in one row for each case."""
        return unpack(~cases.known)[:, : self.grid.area]

    def follow(
        self, layers: Layers, ports: Sequence[int], cap: float = inf
    ) -> Iterator[tuple[Cases, Array, Array]]:
        """Split the cases by each port's result.

        Yields, for each layer: the new cases, their port's index in `ports`, and their results.
        Raises OverBudget if a layer would gain more than `cap` cases.
        """
        starts = np.array([self.arrays.start(port) for port in ports])
        arriving = None
        for layer in layers:
            shot = np.arange(len(ports)).repeat(layer.size)
            copies = layer.take(np.tile(np.arange(layer.size), len(ports)))
            flight = _Flight(copies, shot, starts.take(shot))
            if arriving:
                flight = _Flight(
                    copies.joined(arriving.cases),
                    np.concatenate((shot, arriving.shot)),
                    np.concatenate((flight.state, arriving.state)),
                )
            forks = self._fly(flight)
            arriving = forks and self._branch(flight, forks, cap)
            yield flight

    def next_atoms(self, cases: Cases, states: Array) -> tuple[Cases, Array, Array]:
        """Split each case by the first new atom that a ray of its own meets, if it meets one.

        Returns the new cases, the rows that they came from, and the ray's states after the atom.
        """
        copies = cases._replace(known=cases.known.copy())
        flight = _Flight(copies, np.arange(cases.size), states.copy())
        forks = self._fly(flight)
        assert forks, "there must be a case, with an atom left to place"
        return self._branch(flight, forks, inf)

    def _fly(self, flight: _Flight) -> _Forks | None:
        """Take each ray to its end as if it meets no further atom. Updates `flight` in place."""
        cases, arrays, forks = flight.cases, self.arrays, []
        rows = np.flatnonzero(flight.state > arrays.last_result)
        state = flight.state.take(rows)
        while len(rows):
            base, entry = state * arrays.stride, arrays.no_atom.take(state)
            for atoms in cases.atoms:
                np.minimum(entry, arrays.entries.take(base + atoms.take(rows)), out=entry)
            if cases.known.size:
                looked = arrays.passed.take(arrays.place(state, entry), 0)
                known = cases.known.take(rows, 0)
                forks.append((rows, state, known, looked & ~known))
                cases.known[rows] = known | looked
            flight.state[rows] = state = arrays.next_state(entry)
            moving = np.flatnonzero(state > arrays.last_result)
            rows, state = rows.take(moving), state.take(moving)
        return _Forks(*map(np.concatenate, zip(*forks, strict=True))) if forks else None

    def _branch(self, flight: _Flight, forks: _Forks, cap: float) -> _Flight:
        """One new case for each unknown square that a leg passed, with an atom there."""
        arrays = self.arrays
        if count(forks.unknown).sum() > cap:
            raise OverBudget
        fork, square = np.divmod(np.flatnonzero(unpack(forks.unknown)), arrays.stride)
        row, state = forks.row.take(fork), forks.state.take(fork)
        entry = arrays.entries.take(state * arrays.stride + square)
        known = forks.known.take(fork, 0) | arrays.passed.take(arrays.place(state, entry) + 1, 0)
        cases = self.with_atom(flight.cases.take(row), square, known)
        return _Flight(cases, flight.shot.take(row), arrays.next_state(entry))

    def clear(self, layers: Layers, squares: int) -> Layers:
        """The part of the cases that has no atom on a mask of squares."""
        mask, cleared = self.arrays.mask(squares), []
        is_barred = unpack(mask[None, :])[0]
        for layer in layers:
            kept = layer.take(np.flatnonzero(~is_barred[layer.atoms].any(axis=0)))
            cleared.append(kept._replace(known=kept.known | mask[: kept.known.shape[1]]))
        return cleared

    def settle(self, layers: Layers, square: int) -> Layers:
        """Split the cases that do not know `square` into one with an atom there and one without."""
        bit, settled = self.arrays.mask(1 << square), []
        arriving = self.no_cases()[0]
        for layer in layers[:-1]:
            marked = layer._replace(known=layer.known | bit)
            settled.append(marked.joined(arriving))
            unsure = marked.take(np.flatnonzero(~(layer.known & bit).any(axis=1)))
            arriving = self.with_atom(unsure, np.full(unsure.size, square), unsure.known)
        return [*settled, layers[-1].joined(arriving)]


_arrays_for = lru_cache(maxsize=2)(TableArrays)
_splitter_for = lru_cache(maxsize=16)(Splitter)


def splitter_of(evidence: Evidence) -> Splitter:
    """The splitter for evidence whose count is known."""
    return _splitter_for(evidence.grid, most(evidence.atom_count))
