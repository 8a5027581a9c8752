"""How far a person gets with the pegs: reading on, and going back when stuck."""

from collections.abc import Iterator
from heapq import heappop, heappush, nlargest
from random import Random
from typing import NamedTuple

from game.solver.deduction.clues import Known
from game.solver.players.decisions import Strength
from game.solver.reading.reader import Reader

_HUNCHES_TRIED = 3  # at each position


class Manner(NamedTuple):
    """How a model player thinks."""

    patience: int
    """How many times it will go back, at one look at the board."""
    haste: float
    """How far it misjudges a hunch's appeal."""
    is_careful: bool
    """Whether it aims its rays well, and looks for a second answer before it checks."""


MANNERS = {
    Strength.NOVICE: Manner(patience=0, haste=1.8, is_careful=False),
    Strength.REGULAR: Manner(patience=8, haste=0.4, is_careful=True),
}
"""The Ace has none, since it counts every molecule."""


def lines_of_thought(reader: Reader, manner: Manner, seed: int) -> Iterator[int]:
    """The atoms at the end of each line of readings. Each line goes back to the closest call."""
    forks, met, lines = [(0.0, reader.seen)], set[int](), 0
    while forks and lines <= manner.patience:
        regret, atoms = heappop(forks)
        while atoms not in met:
            met.add(atoms)
            if not (tempting := _tempting(reader, atoms, manner.haste, seed)):
                lines += 1
                yield atoms
                break
            (best_appeal, best), *others = tempting
            for appeal, new in others:
                heappush(forks, (regret + best_appeal - appeal, atoms | new))
            atoms |= best


def _tempting(reader: Reader, atoms: int, haste: float, seed: int) -> list[tuple[float, int]]:
    """The best few hunches' appeal as it is misjudged, and their atoms."""
    # Seeded by the atoms, so that a player does not change its mind without a new reason.
    misjudged = (
        (hunch.appeal + Random(hunch.atoms << 64 | seed).gauss(0, haste), hunch.atoms)
        for hunch in reader.hunches(Known(atoms))[: 3 * _HUNCHES_TRIED]
    )
    return nlargest(_HUNCHES_TRIED, misjudged)
