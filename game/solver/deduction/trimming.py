"""Cut an argument down to the inferences that its claim needs."""

from collections.abc import Callable, Sequence

from game.solver.deduction.clues import Clues, Known
from game.solver.deduction.head_count import leftovers, meet_quota, zones
from game.solver.deduction.inference import Inference, Technique
from game.solver.deduction.one_ray import doorstep, follow, routes

A_BREAK = 0
"""The claim that what is known cannot be so. Any other claim is the square to be settled."""

_TECHNIQUES: dict[Technique, Callable[..., Inference | None]] = {
    Technique.DOORSTEP: doorstep,
    Technique.SIGHTING: meet_quota,
    Technique.FOLLOW: follow,
    Technique.ROUTES: routes,
    Technique.CHECK: meet_quota,
    Technique.ZONES: zones,
    Technique.LEFTOVERS: leftovers,
}


def trimmed(
    clues: Clues, known: Known, inferences: Sequence[Inference], claim: int
) -> list[Inference]:
    """The inferences that the claim needs. Each is left out in turn, and stays out if it can.

    That also merges inferences along one ray, since the later takes over the earlier's work.
    """
    kept = _replayed(clues, known, inferences, claim)
    assert kept, "the inferences must reach the claim"
    kept = _replayed(clues, known, _looked_at(kept, claim), claim) or kept
    for index in reversed(range(len(kept) - 1)):
        if index < len(kept) - 1:
            fewer = _replayed(clues, known, kept[:index] + kept[index + 1 :], claim)
            # All doorsteps share a card, so it is no gain to hand one's work to a later inference.
            if fewer and (
                kept[index].technique is not Technique.DOORSTEP or _work(fewer) == _work(kept)
            ):
                kept = fewer
    others = [inference for inference in kept if inference.technique is not Technique.DOORSTEP]
    if len(others) < len(kept):
        return _replayed(clues, known, others, claim) or kept
    return kept


def cut_short(inferences: Sequence[Inference], claim: int) -> list[Inference]:
    """The inferences, with each ray followed no further than a later one, or the claim, needs."""
    wanted, kept = claim, []
    for inference in reversed(inferences):
        if inference.technique is Technique.FOLLOW and inference.settles.squares & wanted:
            last = max(n for n, bit in enumerate(inference.parts) if bit & wanted)
            settles = inference.settles.without(sum(inference.parts[last + 1 :]))
            inference = inference._replace(settles=settles, parts=inference.parts[: last + 1])
        elif inference.chain:
            inference = inference._replace(chain=tuple(cut_short(inference.chain, A_BREAK)))
        wanted |= inference.looked
        kept.append(inference)
    return kept[::-1]


def refutation(supposed: Known, chain: Sequence[Inference]) -> Inference:
    looked = 0
    for inference in chain:
        looked |= inference.looked
    return Inference(Technique.WHAT_IF, (), supposed.opposite(), looked, chain=tuple(chain))


def _work(inferences: Sequence[Inference]) -> list[object]:
    """What a reader has to go through, besides the doorsteps."""
    return [
        (inference.parts, inference.dead_ends, _work(inference.chain))
        for inference in inferences
        if inference.technique is not Technique.DOORSTEP
    ]


def _looked_at(inferences: list[Inference], claim: int) -> list[Inference]:
    """The inferences, less those whose squares no later one looks at."""
    wanted, kept = claim, []
    for inference in reversed(inferences):
        if inference.is_broken or inference.settles.squares & wanted:
            kept.append(inference)
            wanted |= inference.looked
    return kept[::-1]


def _replayed(
    clues: Clues, known: Known, inferences: Sequence[Inference], claim: int
) -> list[Inference] | None:
    """The same techniques on the same clues, up to the claim. None if they do not reach it."""
    done = []
    for old in inferences:
        if inference := _again(clues, known, old):
            done.append(inference)
            if inference.is_broken or inference.settles.squares & claim:
                return done
            known = known.plus(inference.settles)
    return None


def _again(clues: Clues, known: Known, inference: Inference) -> Inference | None:
    if inference.technique is not Technique.WHAT_IF:
        return _TECHNIQUES[inference.technique](clues, known, *inference.clues)
    if inference.settles.squares & known.squares or not clues.left(known):
        return None
    supposed = inference.settles.opposite()
    chain = _replayed(clues, known.plus(supposed), inference.chain, A_BREAK)
    return refutation(supposed, chain) if chain else None
