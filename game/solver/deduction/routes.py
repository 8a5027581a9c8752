"""Grade 2: list a ray's few ways to its result, and settle what they agree on."""

from functools import reduce

from game.solver.deduction.clues import NOTHING, Clues, End, Known
from game.solver.deduction.inference import Inference, Technique
from game.solver.ray_table import ABSORBED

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
