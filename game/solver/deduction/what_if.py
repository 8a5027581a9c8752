"""Grade 4: suppose a square full or empty, and follow that up until a result cannot happen."""

from game.solver.deduction.clues import Clues, Known
from game.solver.deduction.inference import Inference
from game.solver.deduction.simplest import simplest
from game.solver.deduction.trimming import A_BREAK, refutation, trimmed
from game.solver.ray_table import bits_of
from game.solver.search import Budget

MOST_STEPS = 4
_MOST_TRIED = 16  # most steps turn out to have no part in the break, and are trimmed away


def what_if(clues: Clues, known: Known, hopes: Known, budget: Budget) -> Inference | None:
    """Prove one of `hopes`. All suppositions advance together, so a short chain is found first."""
    hopes = hopes.without(known.squares)
    suppositions = [Known(0, bit) for bit in bits_of(hopes.atoms)]
    suppositions += [Known(bit, 0) for bit in bits_of(hopes.empty)]
    trials: list[tuple[Known, Known, tuple[Inference, ...]]] = [
        (supposed, known.plus(supposed), ()) for supposed in suppositions
    ]
    for _ in range(_MOST_TRIED):
        going = []
        for supposed, pencilled, steps in trials:
            budget.spend(len(clues.ends) + len(clues.sightings) + len(clues.checks))
            step = simplest(clues, pencilled)
            if step and not step.is_broken:
                going.append((supposed, pencilled.plus(step.settles), (*steps, step)))
            elif step:
                chain = trimmed(clues, known.plus(supposed), (*steps, step), A_BREAK)
                if len(chain) - 1 <= MOST_STEPS:
                    return refutation(supposed, chain)
        trials = going
    return None
