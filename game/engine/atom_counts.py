"""The atom count that a player is told: a number, or a range if the count is unknown."""

from random import Random

AtomCount = int | range
"""A range has at least two counts, such as `range(3, 7)` for 3 to 6."""


def between(least: int, greatest: int) -> AtomCount:
    return least if least == greatest else range(least, greatest + 1)


def counts_in(atom_count: AtomCount) -> range:
    return atom_count if isinstance(atom_count, range) else range(atom_count, atom_count + 1)


def fewest(atom_count: AtomCount) -> int:
    return atom_count.start if isinstance(atom_count, range) else atom_count


def most(atom_count: AtomCount) -> int:
    return atom_count[-1] if isinstance(atom_count, range) else atom_count


def unknown(atom_count: AtomCount) -> range | None:
    return atom_count if isinstance(atom_count, range) else None


def any_of(atom_count: AtomCount, chance: Random) -> int:
    """One of the counts, each as likely. A known one uses no chance, so seeds keep their deals."""
    if isinstance(atom_count, range):
        return atom_count[int(chance.random() * len(atom_count))]
    return atom_count


def written(atom_count: AtomCount) -> str:
    """Such as "4" or "3-6"."""
    if isinstance(atom_count, range):
        return f"{fewest(atom_count)}-{most(atom_count)}"
    return str(atom_count)
