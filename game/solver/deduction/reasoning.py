"""Step after step, always by the simplest technique that applies."""

from collections.abc import Iterator
from math import inf

from game.solver.deduction.clues import NOTHING, Clues, Known
from game.solver.deduction.follow import doorstep
from game.solver.deduction.head_count import leftovers
from game.solver.deduction.inference import Inference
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
    """Yield steps until every atom is found or no technique applies.

    What-ifs try to prove only `hopes`, and `goal` before the rest. Nothing can be proved against
    a molecule that fits, so giving its squares as hopes saves work and loses no step.
    Raises OverBudget if they use up `budget`, and ValueError if the clues turn out to clash.
    """
    hopes = hopes or Known(clues.everything, clues.everything)
    goal, budget = goal.shared_with(hopes), budget or Budget(inf)
    # A seen path says all that its doorsteps would, so they are skipped.
    for end in () if clues.sightings else clues.ends:
        if clues.left(known) and (step := doorstep(clues, known, end)):
            known = known.plus(step.settles)
            yield step
    while clues.left(known):
        step = simplest(clues, known, top_grade)
        if not step and top_grade >= TOP_GRADE:
            step = what_if(clues, known, goal, budget)
            step = step or what_if(clues, known, hopes.without(goal.squares), budget)
        if not step:
            return
        if step.is_broken:
            raise ValueError(f"the results contradict each other, at {step.results}")
        known = known.plus(step.settles)
        yield step


def reason_out(clues: Clues, known: Known, steps: Iterator[Inference]) -> Iterator[Inference]:
    """The steps, and then, if they find the last atom, that all else is empty."""
    for step in steps:
        known = known.plus(step.settles)
        yield step
    if not clues.left(known) and (rest := leftovers(clues, known)):
        yield rest
