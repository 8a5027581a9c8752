"""The search's proof that a square is settled."""

from math import inf

from game.engine.grid import Square
from game.engine.state import Result
from game.solver.evidence import Evidence
from game.solver.search import Budget, fitting

_PROOF_WORK = 4_000  # for each claim, where the solver need not be exact


def proof_budget(evidence: Evidence) -> Budget:
    return Budget(inf if evidence.is_small else _PROOF_WORK)


def reason_for(evidence: Evidence, square: Square, holds_atom: bool) -> tuple[Result, ...] | None:
    """Results that prove the claim, of which none can be dropped. None if it is false.

    Raises OverBudget if the work runs out.
    """
    budget = proof_budget(evidence)
    bit = evidence.mask([square])
    atoms, empty = (0, bit) if holds_atom else (bit, 0)

    def is_proof(results: tuple[Result, ...]) -> bool:
        counterexamples = fitting(evidence._replace(results=results), budget, atoms, empty)
        return next(counterexamples, None) is None

    for result in evidence.results:
        if is_proof((result,)):
            return (result,)
    reason = evidence.results
    if not is_proof(reason):
        return None
    for result in reversed(evidence.results):
        fewer = tuple(other for other in reason if other != result)
        if is_proof(fewer):
            reason = fewer
    return reason
