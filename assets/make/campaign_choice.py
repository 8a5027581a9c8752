"""Make candidates for a slot of the campaign, and score them."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

from assets.make.campaign_plan import Plan, Slot
from assets.make.campaign_study import Study, effort_of, first_guess, first_guesses, kind_of
from game.engine.chance import draw
from game.engine.molecule import Molecule
from game.engine.rays import Ray
from game.solver.deduction.reasoning import PLAIN_GRADE
from game.solver.evidence import Evidence
from game.solver.growing import finishes
from game.solver.puzzles import attempt, thinned
from game.solver.reports import Puzzle

_MOST_DRAWS = 50_000
_LESSON_CANDIDATES = 150
_LESSON_CARDS = range(2, 7)


def candidates(plan: Plan, slot: Slot, count: int) -> list[Study]:
    studies = map(Study, islice((_traps if slot.traps else _puzzles)(plan, slot), count))
    return [
        study
        for study in studies
        if study.is_explained and not (slot.traps and study.falls_at_first_sight)
    ]


def for_lesson(plan: Plan) -> list[Study]:
    studies = _fit(plan, plan.lesson, candidates(plan, plan.lesson, _LESSON_CANDIDATES))
    return [study for study in studies if plan.lesson.traps or len(study.cards) in _LESSON_CARDS]


def for_slot(plan: Plan, slot: Slot) -> list[Study]:
    return _fit(plan, slot, candidates(plan, slot, plan.candidates))


def score(plan: Plan, slot: Slot, study: Study, earlier: Sequence[Study]) -> float:
    """Higher is better. `earlier` holds the chapter's lesson and its puzzles so far."""
    shown = sum(plan.shows(study, card) for card in study.cards)
    # A corner is a pleasure to meet again, but a count or a what-if should be the one key.
    idea = min(shown, 3) if slot.grade < PLAIN_GRADE else -1.5 * (shown - 1)
    off_the_curve = abs(study.effort - slot.effort) / slot.effort
    falls = len(earlier) > 1 and study.effort < earlier[-1].effort
    repeats = sum(study.plot == other.plot for other in earlier)
    echoes = sum(_alike(study, other) for other in earlier[-2:])
    return (
        idea
        + 2 * _insight(plan, study)
        + 0.5 * len(set(study.plot))
        - 0.7 * len(study.rays)
        - 12 * off_the_curve
        - 3 * falls
        - 10 * study.obviousness * (slot.grade >= PLAIN_GRADE)  # or a guess would skip the idea
        - 2 * repeats
        - 0.7 * echoes
    )


def _alike(one: Study, other: Study) -> int:
    """Whether they open alike, end alike, or have two atoms on the same squares."""
    shared = len(one.molecule.atoms & other.molecule.atoms)
    return (one.plot[0] == other.plot[0]) + (one.plot[-1] == other.plot[-1]) + (shared > 1)


def _insight(plan: Plan, study: Study) -> float:
    """Up to 1, where the idea finds the hardest atom and all the others come easily."""
    efforts = [sum(map(effort_of, stage)) for stage in study.stages]
    hardest = study.stages[efforts.index(max(efforts))]
    if not any(plan.shows(study, card) for card in hardest):
        return 0
    *_, second, first = sorted([0, *efforts])
    return 1 - second / first / 2


def _fit(plan: Plan, slot: Slot, studies: list[Study]) -> list[Study]:
    return [
        study
        for study in studies
        if any(plan.shows(study, card) for card in study.cards)
        and (slot.star is None or slot.star in map(study.kind, study.cards))
    ]


def _puzzles(plan: Plan, slot: Slot) -> Iterator[Puzzle]:
    """Unlike `puzzle`, this keeps to the chapter's kinds of ray, and drops the slot's best last."""
    grid, chance = plan.grid_of(slot), Random(f"{plan.id} {slot[:3]} {slot.star}")
    plain = min(slot.grade, PLAIN_GRADE)
    for _ in range(_MOST_DRAWS):
        molecule = draw(grid, slot.atom_count, chance)
        kinds = {ray: kind_of(molecule, ray) for ray in Evidence.complete_for(molecule).rays}
        if slot.star and slot.star not in kinds.values():
            continue
        rays = [ray for ray, kind in kinds.items() if kind in plan.kinds]
        rays.sort(key=lambda ray: (_worth(slot, molecule, ray), chance.random()))
        if slot.has_trap and first_guesses(grid, rays) <= molecule.atoms:
            continue
        if not finishes(molecule, rays, plain):
            continue
        rays = thinned(molecule, thinned(molecule, rays, plain), slot.grade)
        if not slot.is_met_by(molecule, rays):
            continue
        if slot.grade < PLAIN_GRADE or not finishes(molecule, rays, slot.grade - 1):
            yield Puzzle(molecule, tuple(sorted(rays, key=lambda ray: ray.entry)))


def _traps(plan: Plan, slot: Slot) -> Iterator[Puzzle]:
    grid, chance = plan.grid_of(slot), Random(f"{plan.id} {slot}")
    made = (
        attempt(grid, slot.atom_count, slot.grade, chance, slot.traps) for _ in range(_MOST_DRAWS)
    )
    return filter(None, made)


def _worth(slot: Slot, molecule: Molecule, ray: Ray) -> tuple[bool, bool, bool]:
    guess = first_guess(molecule.grid, ray)
    is_trap = slot.has_trap and guess is not None and guess not in molecule.atoms
    is_gift = slot.most_given is not None and guess in molecule.atoms
    return is_trap, kind_of(molecule, ray) is slot.star, not is_gift
