"""The techniques that look at one ray.

Grade 1 follows it, and settles each square where only one choice keeps its result. Grade 2 lists
its few ways to that result, and settles what they agree on.
"""

from functools import reduce

from game.solver.deduction.clues import NOTHING, Clues, End, Known
from game.solver.deduction.inference import Inference, Technique
from game.solver.ray_table import ABSORBED


def doorstep(clues: Clues, known: Known, end: End) -> Inference | None:
    """What a ray's first step shows. It stands alone because players see it at a glance."""
    if end.ray.is_absorbed:
        return None
    ahead, beside = clues.ray_table.doorstep(end.ray.entry)
    empty = ahead | beside if end.ray.is_deflected else ahead
    new = empty & ~known.empty
    return Inference(Technique.DOORSTEP, (end,), Known(0, new), empty) if new else None


def follow(clues: Clues, known: Known, end: End) -> Inference | None:
    atoms, empty = known
    advance, wanted = clues.ray_table.advance, end.wanted
    if not clues.left(known):
        result, looked, _ = clues.ray_table.fly(end.start, atoms)
        if result == wanted:
            return None
        return Inference(Technique.FOLLOW, (end,), NOTHING, looked | atoms, uses_count=True)

    found = []
    state, bit, turned, looked = advance(end.start, atoms, empty)
    while bit and atoms.bit_count() < clues.most:
        result, unknown, _, seen = advance(turned, atoms | bit, empty)
        if not unknown and result != wanted:
            empty |= bit
        else:
            result, unknown, _, seen = advance(state, atoms, empty | bit)
            if unknown or result == wanted:
                break
            atoms |= bit
        found.append(bit)
        state, bit, turned, further = advance(state, atoms, empty)
        looked |= seen | further
    if not found and (bit or state == wanted):
        return None
    settles = Known(atoms ^ known.atoms, empty ^ known.empty)
    return Inference(Technique.FOLLOW, (end,), settles, looked, tuple(found))


MOST_ROUTES = 4
MOST_TURNS = 8


def routes(clues: Clues, known: Known, end: End) -> Inference | None:
    ways: list[Known] = []
    dead_ends: list[int] = []
    turns = looked = 0
    uses_count = False
    forks = [(end.start, *known)]
    while forks:
        state, atoms, empty = forks.pop()
        if atoms.bit_count() == clues.most:
            empty, uses_count = clues.everything & ~atoms, True
        while True:
            state, bit, turned, seen = clues.ray_table.advance(state, atoms, empty)
            looked |= seen
            if not bit:
                break
            turns += turned != ABSORBED
            if turns > MOST_TURNS:
                return None
            if turned != ABSORBED or end.wanted == ABSORBED:
                forks.append((turned, atoms | bit, empty))
            empty |= bit
        if state != end.wanted:
            dead_ends.append(atoms & ~known.atoms)
        elif len(ways) == MOST_ROUTES:
            return None
        else:
            ways.append(Known(atoms, empty).without(known.squares))

    agreed = reduce(Known.shared_with, ways) if ways else NOTHING
    if ways and agreed == NOTHING:
        return None
    if uses_count:
        looked |= known.atoms
    parts = tuple(way.atoms for way in reversed(ways))
    return Inference(Technique.ROUTES, (end,), agreed, looked, parts, uses_count, tuple(dead_ends))
