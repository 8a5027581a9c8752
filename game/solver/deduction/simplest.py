"""The simplest inference of grades 1 to 3 that applies."""

from collections.abc import Iterable

from game.solver.deduction.clues import Clues, Known
from game.solver.deduction.head_count import leftovers, meet_quota, zones
from game.solver.deduction.inference import Inference
from game.solver.deduction.one_ray import follow, routes


def simplest(clues: Clues, known: Known, top_grade: int = 3) -> Inference | None:
    inference = _first(meet_quota(clues, known, clue) for clue in clues.sightings)
    inference = inference or _first(follow(clues, known, end) for end in clues.ends)
    if not inference and top_grade >= 2 and clues.left(known):
        found = filter(None, (routes(clues, known, end) for end in clues.ends))
        inference = min(found, key=_difficulty, default=None)
    if not inference and top_grade >= 3:
        inference = (
            _first(meet_quota(clues, known, clue) for clue in clues.checks)
            or leftovers(clues, known)
            or zones(clues, known, *clues.ends, *clues.sightings, *clues.checks)
        )
    return inference


def _first(inferences: Iterable[Inference | None]) -> Inference | None:
    return next(filter(None, inferences), None)


def _difficulty(inference: Inference) -> tuple[int, bool]:
    return len(inference.parts), not inference.settles.atoms
