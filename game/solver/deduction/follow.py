"""Grade 1: follow one ray, and settle each square where only one choice keeps its result."""

from game.solver.deduction.clues import NOTHING, Clues, End, Known
from game.solver.deduction.inference import Inference, Technique


def doorstep(clues: Clues, known: Known, end: End) -> Inference | None:
    """The first move of a follow. It is a step of its own because players see it at a glance."""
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
