"""The simplest step of grades 1 to 3 that applies."""

from collections.abc import Iterable

from game.solver.deduction.clues import Clues, Known
from game.solver.deduction.follow import follow
from game.solver.deduction.head_count import leftovers, meet_quota, zones
from game.solver.deduction.inference import Inference
from game.solver.deduction.routes import routes


def simplest(clues: Clues, known: Known, top_grade: int = 3) -> Inference | None:
    step = _first(meet_quota(clues, known, clue) for clue in clues.sightings)
    step = step or _first(follow(clues, known, end) for end in clues.ends)
    if not step and top_grade >= 2 and clues.left(known):
        found = filter(None, (routes(clues, known, end) for end in clues.ends))
        step = min(found, key=_difficulty, default=None)
    if not step and top_grade >= 3:
        step = (
            _first(meet_quota(clues, known, clue) for clue in clues.checks)
            or leftovers(clues, known)
            or zones(clues, known, *clues.ends, *clues.sightings, *clues.checks)
        )
    return step


def _first(steps: Iterable[Inference | None]) -> Inference | None:
    return next(filter(None, steps), None)


def _difficulty(step: Inference) -> tuple[int, bool]:
    return len(step.parts), not step.settles.atoms
