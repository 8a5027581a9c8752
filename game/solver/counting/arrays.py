"""The table of legs as numpy arrays, and the masks of squares that go with it."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.engine.shapes.shape import Shape
from game.solver.ray_table import ABSORBED, ray_table_of

Array = NDArray[Any]


class TableArrays:
    """The table of legs as arrays. Each width comes from the grid, so no grid can overflow it.

    An entry packs the rank of a look within its leg above the state that it leads to, so the
    smallest entry over some atoms belongs to the first of them that the ray meets.
    """

    def __init__(self, grid: Shape) -> None:
        ray_table = ray_table_of(grid)
        self.start, self.last_result = ray_table.start, ray_table.last_result
        self.words = -(-grid.area // 64)
        self.stride = 64 * self.words
        self.square_type = np.min_scalar_type(grid.area - 1)
        self.states = len(ray_table.legs)
        self._state_bits = (self.states - 1).bit_length()
        self._ranks = max(len(leg.looks) for leg in ray_table.legs) + 1

        entry_type = np.min_scalar_type((self._ranks << self._state_bits) - 1)
        self.no_atom = np.zeros(self.states, entry_type)
        """For each state, the entry of a leg that meets no atom."""
        self.entries = np.zeros((self.states, self.stride), entry_type)
        """For each state and square, the entry if that square holds the only atom."""
        for state, (_, _, end, looks) in enumerate(ray_table.legs):
            self.entries[state] = self.no_atom[state] = self._ranks - 1 << self._state_bits | end
            for rank, (bit, _, next_state) in enumerate(looks):
                self.entries[state, bit.bit_length() - 1] = rank << self._state_bits | next_state
        self.by_square = np.ascontiguousarray(self.entries.T)

        before = self.entries[:, None, :] >> self._state_bits < np.arange(self._ranks)[:, None]
        turns = self.next_state(self.entries) != ABSORBED
        self.passed = pack(before.reshape(-1, self.stride))
        """For each `place`, the squares that the leg has looked at before it."""
        beside = pack((before & turns[:, None, :]).reshape(-1, self.stride))
        self.passed_words = np.ascontiguousarray(np.vstack((self.passed, beside)).T)
        """The masks of `passed`, followed by those of `beside`, with a row for each 64-bit word."""
        self.up_to = pack(np.tri(self.stride, dtype=bool))
        """For each square, the mask of it and all before it in row order."""

    def next_state(self, entry: Array) -> Array:
        return (entry & (1 << self._state_bits) - 1).astype(np.intp)

    def place(self, state: Array, entry: Array) -> Array:
        """The number of a look, counting through each look of each leg in order."""
        place: Array = state * self._ranks + (entry >> self._state_bits)
        return place

    def mask(self, squares: int) -> Array:
        return np.frombuffer(squares.to_bytes(8 * self.words, "little"), "<u8")


def pack(flags: Array) -> Array:
    return np.packbits(flags, axis=1, bitorder="little").view("<u8")


def unpack(masks: Array) -> Array:
    flags = np.unpackbits(masks.view(np.uint8).ravel(), bitorder="little").view(bool)
    return flags.reshape(len(masks), 64 * masks.shape[1])


def count(masks: Array) -> Array:
    counts = np.bitwise_count(masks)
    total: Array = counts[:, 0].astype(np.intp)
    for word in range(1, masks.shape[1]):
        total += counts[:, word]
    return total
