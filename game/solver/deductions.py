"""Squares that the results settle, each with the results that prove it."""

from contextlib import suppress
from math import inf

from game.engine.grid import Square
from game.engine.setup import Scoring
from game.engine.state import Result
from game.engine.worksheet import Marks
from game.solver.analysis import DOUBT, analyse_census
from game.solver.census import Census
from game.solver.evidence import Evidence
from game.solver.reports import Advice, Analysis, Deduction
from game.solver.search import Budget, OverBudget, fitting

_CANDIDATES = 3
_PROOF_WORK = 4_000  # for each candidate, where the solver need not be exact


def advise(evidence: Evidence, marks: Marks, scoring: Scoring) -> Advice:
    analysis = analyse_census(Census.of(evidence), scoring)
    return Advice(analysis, _deduce(evidence, marks, analysis))


def _deduce(evidence: Evidence, marks: Marks, analysis: Analysis) -> Deduction | None:
    """The most useful kind of deduction that the player has not marked, with a short reason.

    The odds only suggest squares. Each is then proved, so an estimate never becomes a claim.
    """
    full = [square for square, odds in analysis.odds.items() if odds >= 1 - DOUBT]
    empty = [square for square, odds in analysis.odds.items() if odds <= DOUBT]
    unmarked = [square for square in empty if square not in marks.crosses | marks.marbles]
    doorsteps = evidence.doorsteps()
    for squares, holds_atom in (
        ([square for square in empty if square in marks.marbles], False),
        ([square for square in full if square not in marks.marbles], True),
        ([square for square in unmarked if not evidence.mask([square]) & doorsteps], False),
        ([square for square in unmarked if evidence.mask([square]) & doorsteps], False),
    ):
        proved = []
        for square in squares[:_CANDIDATES]:
            with suppress(OverBudget):
                if (reason := _reason(evidence, square, holds_atom)) is not None:
                    proved.append(Deduction(square, holds_atom, reason))
        if proved:
            return min(proved, key=lambda deduction: len(deduction.reason))
    return None


def _reason(evidence: Evidence, square: Square, holds_atom: bool) -> tuple[Result, ...] | None:
    """Results that prove the claim, of which none can be dropped. None if it is not proved."""
    budget = Budget(inf if evidence.is_small else _PROOF_WORK)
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
