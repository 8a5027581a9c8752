"""Grade 4: suppose a square full or empty, and follow that up until a result cannot happen."""

from game.solver.deduction.clues import Clues, Known
from game.solver.deduction.inference import Inference
from game.solver.deduction.simplest import simplest
from game.solver.deduction.trimming import A_BREAK, refutation, trimmed
from game.solver.ray_table import bits_of
from game.solver.search import Budget

MOST_INFERENCES = 4
_MOST_TRIED = 16  # most inferences turn out to have no part in the break, and are trimmed away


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
        for supposed, pencilled, inferences in trials:
            budget.spend(len(clues.ends) + len(clues.sightings) + len(clues.checks))
            inference = simplest(clues, pencilled)
            if inference and not inference.is_broken:
                going.append(
                    (supposed, pencilled.plus(inference.settles), (*inferences, inference))
                )
            elif inference:
                chain = trimmed(clues, known.plus(supposed), (*inferences, inference), A_BREAK)
                if len(chain) - 1 <= MOST_INFERENCES:
                    return refutation(supposed, chain)
        trials = going
    return None
