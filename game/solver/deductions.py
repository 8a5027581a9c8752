"""Squares that the results settle, each with the results that prove it."""

from contextlib import suppress

from game.engine.setup import Scoring
from game.engine.worksheet import Marks
from game.solver.analysis import DOUBT, analyse_census
from game.solver.census import Census
from game.solver.evidence import Evidence
from game.solver.proofs import reason_for
from game.solver.reports import Advice, Analysis, Deduction
from game.solver.search import OverBudget

_CANDIDATES = 3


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
                if (reason := reason_for(evidence, square, holds_atom)) is not None:
                    proved.append(Deduction(square, holds_atom, reason))
        if proved:
            return min(proved, key=lambda deduction: len(deduction.reason))
    return None
