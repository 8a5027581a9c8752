"""One inference after another, always by the simplest technique that applies."""

from collections.abc import Iterator
from math import inf

from game.solver.deduction.clues import NOTHING, Clues, Known
from game.solver.deduction.head_count import leftovers
from game.solver.deduction.inference import Inference
from game.solver.deduction.one_ray import doorstep
from game.solver.deduction.simplest import simplest
from game.solver.deduction.what_if import what_if
from game.solver.search import Budget

TOP_GRADE = 4
PLAIN_GRADE = 3
"""The highest that needs no what-if."""


def reason(
    clues: Clues,
    top_grade: int = TOP_GRADE,
    known: Known = NOTHING,
    *,
    hopes: Known | None = None,
    goal: Known = NOTHING,
    budget: Budget | None = None,
) -> Iterator[Inference]:
    """Yield inferences until every atom is found or no technique applies.

    What-ifs try to prove only `hopes`, and `goal` before the rest. Nothing can be proved against
    a molecule that fits, so giving its squares as hopes saves work and loses no inference.
    Raises OverBudget if they use up `budget`, and ValueError if the clues turn out to clash.
    """
    hopes = hopes or Known(clues.everything, clues.everything)
    goal, budget = goal.shared_with(hopes), budget or Budget(inf)
    # A seen path says all that its doorsteps would, so they are skipped.
    for end in () if clues.sightings else clues.ends:
        if clues.left(known) and (inference := doorstep(clues, known, end)):
            known = known.plus(inference.settles)
            yield inference
    while clues.left(known):
        inference = simplest(clues, known, top_grade)
        if not inference and top_grade >= TOP_GRADE:
            inference = what_if(clues, known, goal, budget)
            inference = inference or what_if(clues, known, hopes.without(goal.squares), budget)
        if not inference:
            return
        if inference.is_broken:
            raise ValueError(f"the results contradict each other, at {inference.results}")
        known = known.plus(inference.settles)
        yield inference


def reason_out(clues: Clues, known: Known, inferences: Iterator[Inference]) -> Iterator[Inference]:
    """The inferences, and then, if they find the last atom, that all else is empty."""
    for inference in inferences:
        known = known.plus(inference.settles)
        yield inference
    if not clues.left(known) and (rest := leftovers(clues, known)):
        yield rest
