"""Reach a claim that needs what-ifs, with as few of them as a little searching can find."""

from contextlib import suppress

from game.solver.deduction.clues import NOTHING, Clues, Known
from game.solver.deduction.inference import Inference
from game.solver.deduction.reasoning import reason, reason_out
from game.solver.deduction.trimming import trimmed
from game.solver.search import Budget, OverBudget

_WORK = 40_000
_SHORTCUT_WORK = 3_000


def towards(clues: Clues, known: Known, claims: Known, hopes: Known) -> list[Inference]:
    """Steps of which the last settles one of the claims. Empty if none are found."""
    best: list[Inference] = []
    with suppress(OverBudget):
        best = _attempt(clues, known, claims, hopes, Budget(_WORK))
        budget = Budget(_SHORTCUT_WORK)
        # What-ifs are found in no useful order, so try to do without each earlier one.
        for spare in [inference.settles for inference in best[:-1] if inference.chain]:
            used = claims
            for inference in best:
                used = used.plus(inference.settles) if inference.chain else used
            if spare.squares & used.squares:
                other = _attempt(clues, known, claims, used.without(spare.squares), budget)
                best = other if other and _length(other) < _length(best) else best
    return best


def _attempt(
    clues: Clues, known: Known, claims: Known, hopes: Known, budget: Budget
) -> list[Inference]:
    inferences = []
    reasoning = reason(clues, known=known, hopes=hopes, goal=claims, budget=budget)
    for inference in reason_out(clues, known, reasoning):
        inferences.append(inference)
        if (reached := claims.shared_with(inference.settles)) != NOTHING:
            return trimmed(clues, known, inferences, reached.squares)
    return []


def _length(inferences: list[Inference]) -> int:
    return sum(1 + len(inference.chain) for inference in inferences)
