"""Cut an argument down to the steps that its claim needs."""

from collections.abc import Callable, Sequence

from game.solver.deduction.clues import Clues, Known
from game.solver.deduction.follow import doorstep, follow
from game.solver.deduction.head_count import leftovers, meet_quota, zones
from game.solver.deduction.inference import Inference, Technique
from game.solver.deduction.routes import routes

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


def trimmed(clues: Clues, known: Known, steps: Sequence[Inference], claim: int) -> list[Inference]:
    """The steps that the claim needs. Each is left out in turn, and stays out if it can.

    That also merges steps along one ray, since the later one takes over the earlier one's work.
    """
    kept = _replayed(clues, known, steps, claim)
    assert kept, "the steps must reach the claim"
    kept = _replayed(clues, known, _looked_at(kept, claim), claim) or kept
    for index in reversed(range(len(kept) - 1)):
        if index < len(kept) - 1:
            fewer = _replayed(clues, known, kept[:index] + kept[index + 1 :], claim)
            # All doorsteps share a card, so it is no gain to hand the work of one to a later step.
            if fewer and (
                kept[index].technique is not Technique.DOORSTEP or _work(fewer) == _work(kept)
            ):
                kept = fewer
    others = [step for step in kept if step.technique is not Technique.DOORSTEP]
    if len(others) < len(kept):
        return _replayed(clues, known, others, claim) or kept
    return kept


def cut_short(steps: Sequence[Inference], claim: int) -> list[Inference]:
    """The steps, with each ray followed no further than a later step, or the claim, needs."""
    wanted, kept = claim, []
    for step in reversed(steps):
        if step.technique is Technique.FOLLOW and step.settles.squares & wanted:
            last = max(n for n, bit in enumerate(step.parts) if bit & wanted)
            settles = step.settles.without(sum(step.parts[last + 1 :]))
            step = step._replace(settles=settles, parts=step.parts[: last + 1])
        elif step.chain:
            step = step._replace(chain=tuple(cut_short(step.chain, A_BREAK)))
        wanted |= step.looked
        kept.append(step)
    return kept[::-1]


def refutation(supposed: Known, chain: Sequence[Inference]) -> Inference:
    looked = 0
    for step in chain:
        looked |= step.looked
    return Inference(Technique.WHAT_IF, (), supposed.opposite(), looked, chain=tuple(chain))


def _work(steps: Sequence[Inference]) -> list[object]:
    """What a reader has to go through, besides the doorsteps."""
    return [
        (step.parts, step.dead_ends, _work(step.chain))
        for step in steps
        if step.technique is not Technique.DOORSTEP
    ]


def _looked_at(steps: list[Inference], claim: int) -> list[Inference]:
    """The steps, less those whose squares no later one looks at."""
    wanted, kept = claim, []
    for step in reversed(steps):
        if step.is_broken or step.settles.squares & wanted:
            kept.append(step)
            wanted |= step.looked
    return kept[::-1]


def _replayed(
    clues: Clues, known: Known, steps: Sequence[Inference], claim: int
) -> list[Inference] | None:
    """The same techniques on the same clues, up to the claim. None if they do not reach it."""
    done = []
    for old in steps:
        if step := _again(clues, known, old):
            done.append(step)
            if step.is_broken or step.settles.squares & claim:
                return done
            known = known.plus(step.settles)
    return None


def _again(clues: Clues, known: Known, step: Inference) -> Inference | None:
    if step.technique is not Technique.WHAT_IF:
        return _TECHNIQUES[step.technique](clues, known, *step.clues)
    if step.settles.squares & known.squares or not clues.left(known):
        return None
    supposed = step.settles.opposite()
    chain = _replayed(clues, known.plus(supposed), step.chain, A_BREAK)
    return refutation(supposed, chain) if chain else None
