"""Count molecules without listing them, by splitting them into disjoint cases.

A case is some atoms, some squares known to be empty, and the remaining atoms anywhere else, so
it stands for C(unknown squares, atoms left) molecules. Following a ray through a case splits it
only where the ray looks at an unknown square. All cases are stepped together in numpy arrays.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import comb
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.engine.grid import Grid
from game.solver.runs import run_table

Array = NDArray[Any]

# A table entry packs the place of a look within its run above the state that it leads to,
# so the smallest entry over a case's atoms belongs to the first atom that the ray meets.
_STATE_BITS = 10
_STATE_MASK = (1 << _STATE_BITS) - 1


class Cases(NamedTuple):
    """Cases that have the same number of atoms placed."""

    atoms: Array
    """Square indices, one row for each placed atom and one column for each case."""
    known: Array
    """One mask of full and empty squares for each case. It has no words once all are placed."""
    scale: Array
    """1, unless the case also stands in for others that were dropped to keep within a cap."""

    @property
    def size(self) -> int:
        return len(self.scale)

    def take(self, rows: Array) -> "Cases":
        return Cases(self.atoms.take(rows, 1), self.known.take(rows, 0), self.scale.take(rows))

    def joined(self, other: "Cases") -> "Cases":
        if not (self.size and other.size):
            return self if self.size else other
        return Cases(
            np.concatenate((self.atoms, other.atoms), axis=1),
            np.concatenate((self.known, other.known)),
            np.concatenate((self.scale, other.scale)),
        )


Layers = Sequence[Cases]
"""Cases by the number of atoms placed, from none to all."""


class _Flight(NamedTuple):
    cases: Cases
    shot: Array
    """Which of the ports being followed each case's ray came from."""
    state: Array


class _Forks(NamedTuple):
    """Runs that passed unknown squares, any of which may be the first atom."""

    row: Array
    state: Array
    known: Array
    unknown: Array


class Splitter:
    """Follows rays through cases, for one grid and atom count."""

    def __init__(self, grid: Grid, atom_count: int) -> None:
        self.grid, self.atom_count = grid, atom_count
        self.words = -(-grid.area // 64)
        self._table = table = run_table(grid)
        self._stride = 64 * self.words
        longest = 3 * max(grid.rows, grid.cols)
        self._ranks = longest + 1

        entries = np.zeros((table.moving_states.stop, self._stride), np.uint16)
        for state in table.moving_states:
            looks, end = table.run(state)
            entries[state] = longest << _STATE_BITS | end
            for rank, (square, next_state) in enumerate(looks):
                entries[state, square] = rank << _STATE_BITS | next_state
        self._entries = entries.ravel()
        before = entries[:, None, :] >> _STATE_BITS < np.arange(self._ranks)[:, None]
        self._looked_before = _pack(before.reshape(-1, self._stride))
        self._choices = np.array(
            [[comb(free, left) for free in range(grid.area + 1)] for left in range(atom_count + 1)],
            np.float64,  # exact: the largest, C(144, 10), is below 2**53
        )

    def mask(self, squares: int) -> Array:
        return np.frombuffer(squares.to_bytes(8 * self.words, "little"), "<u8")

    def no_cases(self) -> list[Cases]:
        return [
            Cases(
                np.zeros((placed, 0), np.uint8),
                np.zeros((0, self.words if placed < self.atom_count else 0), "<u8"),
                np.zeros(0),
            )
            for placed in range(self.atom_count + 1)
        ]

    def every_molecule(self, empty: int) -> Layers:
        whole = Cases(np.zeros((0, 1), np.uint8), self.mask(empty)[None, :], np.ones(1))
        return [whole, *self.no_cases()[1:]]

    def listed(self, atoms: Array, scale: float = 1) -> Layers:
        """Whole molecules as cases, from one column of square indices for each."""
        count = atoms.shape[1]
        whole = Cases(atoms.astype(np.uint8), np.zeros((count, 0), "<u8"), np.full(count, scale))
        return [*self.no_cases()[:-1], whole]

    def weights(self, cases: Cases) -> Array:
        """How many molecules each case stands for."""
        left = self.atom_count - len(cases.atoms)
        if not left:
            return cases.scale
        weights: Array = self._choices[left].take(self.grid.area - _count(cases.known))
        return weights * cases.scale

    def unknown_squares(self, cases: Cases) -> Array:
        """One row of flags for each case."""
        return _unpack(~cases.known)[:, : self.grid.area]

    def follow(
        self, layers: Layers, ports: Sequence[int], sampler: "Sampler"
    ) -> Iterator[tuple[Cases, Array, Array]]:
        """Split the cases by each port's result.

        Yields, for each layer: the new cases, their port's index in `ports`, and their results.
        """
        starts = np.array([self._table.start(port) for port in ports])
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
            arriving = forks and self._branch(flight, forks, sampler)
            yield flight

    def _fly(self, flight: _Flight) -> _Forks | None:
        """Take each ray to its end as if it meets no further atom. Updates `flight` in place."""
        cases, forks = flight.cases, []
        rows = np.flatnonzero(flight.state > self._table.last_result)
        state = flight.state.take(rows)
        while len(rows):
            base = state * self._stride
            if len(cases.atoms):
                entry = self._entries.take(base + cases.atoms[0].take(rows))
                for atoms in cases.atoms[1:]:
                    np.minimum(entry, self._entries.take(base + atoms.take(rows)), out=entry)
            else:
                entry = self._entries.reshape(-1, self._stride)[state].max(axis=1)
            if cases.known.size:
                looked = self._looked_before.take(state * self._ranks + (entry >> _STATE_BITS), 0)
                known = cases.known.take(rows, 0)
                forks.append((rows, state, known, looked & ~known))
                cases.known[rows] = known | looked
            flight.state[rows] = state = (entry & _STATE_MASK).astype(np.intp)
            moving = np.flatnonzero(state > self._table.last_result)
            rows, state = rows.take(moving), state.take(moving)
        return _Forks(*map(np.concatenate, zip(*forks, strict=True))) if forks else None

    def _branch(self, flight: _Flight, forks: _Forks, sampler: "Sampler") -> _Flight:
        """One new case for each unknown square that a run passed, with an atom there."""
        cases = flight.cases
        scale = cases.scale.take(forks.row)
        children = _count(forks.unknown)
        if children.sum() > sampler.cap:
            kept, scale = sampler.thin(scale, children)
            forks = _Forks(*(column.take(kept, 0) for column in forks))

        fork, square = np.divmod(np.flatnonzero(_unpack(forks.unknown)), self._stride)
        row, state = forks.row.take(fork), forks.state.take(fork)
        entry = self._entries.take(state * self._stride + square)
        atoms = np.empty((len(cases.atoms) + 1, len(row)), np.uint8)
        atoms[:-1], atoms[-1] = cases.atoms.take(row, 1), square
        if len(atoms) < self.atom_count:
            up_to_atom = state * self._ranks + (entry >> _STATE_BITS) + 1
            known = forks.known.take(fork, 0) | self._looked_before.take(up_to_atom, 0)
        else:
            known = np.zeros((len(row), 0), "<u8")
        next_state = (entry & _STATE_MASK).astype(np.intp)
        return _Flight(Cases(atoms, known, scale.take(fork)), flight.shot.take(row), next_state)

    def settle(self, layers: Layers, square: int) -> Layers:
        """Split the cases that do not know `square` into one with an atom there and one without."""
        bit, settled = self.mask(1 << square), []
        arriving = self.no_cases()[0]
        for layer in layers[:-1]:
            marked = layer._replace(known=layer.known | bit)
            settled.append(marked.joined(arriving))
            unsure = marked.take(np.flatnonzero(~(layer.known & bit).any(axis=1)))
            atoms = np.vstack((unsure.atoms, np.full(unsure.size, square, np.uint8)))
            known = unsure.known if len(atoms) < self.atom_count else unsure.known[:, :0]
            arriving = Cases(atoms, known, unsure.scale)
        return [*settled, layers[-1].joined(arriving)]


class Sampler:
    """Keeps the work under a cap by dropping cases at random, without bias in the totals."""

    def __init__(self, cap: float, seed: int = 0) -> None:
        self.cap = cap
        self.has_dropped = False
        self.chance = np.random.default_rng(seed)

    def thin(self, weights: Array, costs: Array | int = 1) -> tuple[Array, Array]:
        """The rows to keep, likelier the heavier they are, and their new weights."""
        self.has_dropped = True
        odds = weights * (self.cap / (weights * costs).sum())
        for _ in range(2):  # odds above 1 waste some of the cap, which the others can use
            odds *= self.cap / (np.minimum(odds, 1) * costs).sum()
        kept = np.flatnonzero(self.chance.random(len(odds)) < odds)
        return kept, weights.take(kept) / np.minimum(odds.take(kept), 1)


def _pack(flags: Array) -> Array:
    return np.packbits(flags, axis=1, bitorder="little").view("<u8")


def _unpack(masks: Array) -> Array:
    flags = np.unpackbits(masks.view(np.uint8).ravel(), bitorder="little").view(bool)
    return flags.reshape(len(masks), 64 * masks.shape[1])


def _count(masks: Array) -> Array:
    counts = np.bitwise_count(masks)
    total: Array = counts[:, 0].astype(np.intp)
    for word in range(1, masks.shape[1]):
        total += counts[:, word]
    return total


splitter_for = lru_cache(maxsize=2)(Splitter)
