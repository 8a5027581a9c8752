"""Making puzzles: clues that leave one answer, which the techniques of a grade can reach."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from random import Random

from game.engine.arguments import whole_number
from game.engine.chance import MAX_SEED, draw, fresh_seed
from game.engine.codes.puzzles import Riddle
from game.engine.codes.symbols import CodeError, CodeFault
from game.engine.molecule import Molecule
from game.engine.rays import Ray
from game.engine.shapes.shape import Shape, Square, valid_grid
from game.solver.deduction.clues import NOTHING, Clues, Known
from game.solver.deduction.reasoning import PLAIN_GRADE, TOP_GRADE, reason
from game.solver.deduction.routes import MOST_TURNS
from game.solver.evidence import Evidence
from game.solver.reading.lures import alluring, lure_of
from game.solver.reading.read_pegs import read_pegs
from game.solver.reports import Puzzle
from game.solver.search import Budget, OverBudget, fitting

MOST_TRAPS = 4
_MOST_DRAWS, _MOST_DRAWS_WITH_TRAPS = 5_000, 1_000
_TRIES_AN_ATOM = 10
_ANSWER_WORK, _SECOND_ANSWER_WORK = 15_000, 20_000


def puzzle(
    grid: Shape, atom_count: int = 4, grade: int = 2, seed: int | None = None, traps: int = 0
) -> Puzzle:
    """A puzzle that needs `grade`, has no clue to spare, and has at least so many traps.

    A seed gives the same one everywhere.
    """
    atom_count = valid_grid(grid).valid_atom_count(atom_count)
    grade = whole_number(grade, "the grade", 1, TOP_GRADE)
    seed = fresh_seed() if seed is None else whole_number(seed, "the seed", 0, MAX_SEED)
    name = f"the number of traps, with an atom count of {atom_count},"
    traps = whole_number(traps, name, 0, min(atom_count - 1, MOST_TRAPS))
    size = f"{grid} with an atom count of {atom_count}"
    if grade not in (grades := grades_for(grid, atom_count)):
        offered = ", ".join(map(str, grades))
        raise ValueError(f"{size} cannot give a puzzle of grade {grade}, only of {offered}")
    chance = Random(f"puzzle {grade} {seed}")
    for _ in range(_MOST_DRAWS_WITH_TRAPS if traps else _MOST_DRAWS):
        if made := attempt(grid, atom_count, grade, chance, traps):
            return made
    wanted = f"of grade {grade} with {traps} traps or more" if traps else f"of grade {grade}"
    raise ValueError(f"seed {seed} gives no puzzle {wanted} on {size}")


def grades_for(grid: Shape, atom_count: int) -> tuple[int, ...]:
    """The grades that `puzzle` makes at this size."""
    is_lone = valid_grid(grid).valid_atom_count(atom_count) == 1
    # A lone atom needs a what-if only on a side with more turns than a route may try.
    longest = max(len(grid.line(port)) for port in grid.ports)
    return (1, 2, 3) if is_lone and longest <= MOST_TURNS else (1, 2, 3, 4)


def attempt(
    grid: Shape, atom_count: int, grade: int, chance: Random, traps: int = 0
) -> Puzzle | None:
    """Draw one molecule and thin out its results. None if that leaves another grade, or few traps.

    Seeds must keep their puzzles, so all that is asked of the explainer is whether it finishes.
    """
    plain = min(grade, PLAIN_GRADE)
    molecule = (
        alluring(grid, atom_count, traps, chance)
        if traps
        else _grown(grid, atom_count, plain, chance)
    )
    if not molecule:
        return None
    rays = sorted(Evidence.complete_for(molecule).rays, key=lambda _: chance.random())
    if traps:
        if not finishes(molecule, rays, plain):
            return None
        rays.sort(key=partial(lure_of, molecule))  # so that the lures are the last to go
    rays = thinned(molecule, rays, plain)
    if grade > plain and has_traps(molecule, rays, traps):
        rays = thinned(molecule, rays, grade)  # what-ifs are slow, so they get only what is left
    if not has_traps(molecule, rays, traps):
        return None
    if any(finishes(molecule, rays, lower) for lower in range(1, grade)):
        return None
    return Puzzle(molecule, tuple(sorted(rays, key=lambda ray: ray.entry)))


def has_traps(molecule: Molecule, rays: Sequence[Ray], least: int) -> bool:
    if not least:
        return True
    with suppress(ValueError):  # on a crowded board the reader may not find the answer in time
        readings = read_pegs(molecule.grid, len(molecule.atoms), rays)
        return sum(reading.is_trap for reading in readings) >= least
    return False


def _grown(grid: Shape, atom_count: int, grade: int, chance: Random) -> Molecule | None:
    """A molecule that `grade` finishes from every port.

    It is grown an atom at a time, since on a crowded board few that are drawn whole would do.
    """
    atoms: frozenset[Square] = frozenset()
    for _ in range(_TRIES_AN_ATOM * atom_count):
        molecule = Molecule(grid, atoms | draw(grid, 1, chance).atoms)
        if finishes(molecule, Evidence.complete_for(molecule).rays, grade):
            atoms = molecule.atoms
        if len(atoms) == atom_count:
            return molecule
    return None


def answer_to(riddle: Riddle) -> Molecule:
    """The one molecule that fits. Raises CodeError if there is none, or more, or no telling."""
    evidence = Evidence(riddle.grid, riddle.atom_count, riddle.rays)
    try:
        known = settled(Clues(evidence), PLAIN_GRADE)
    except ValueError as error:
        raise CodeError(CodeFault.NO_ANSWER) from error
    try:
        answers = list(islice(fitting(evidence, Budget(_ANSWER_WORK), *known), 2))
    except OverBudget:
        raise CodeError(CodeFault.TOO_HARD) from None
    if len(answers) != 1:
        raise CodeError(CodeFault.SEVERAL_ANSWERS if answers else CodeFault.NO_ANSWER)
    return answers[0]


def finishes(molecule: Molecule, rays: Sequence[Ray], grade: int) -> bool:
    """Whether the techniques up to `grade` find every atom, which proves the answer unique."""
    evidence = Evidence(molecule.grid, len(molecule.atoms), tuple(rays))
    clues = Clues(evidence)
    known = settled(clues, min(grade, PLAIN_GRADE))
    if (
        clues.left(known)
        and grade == TOP_GRADE
        and not _has_second_answer(molecule, evidence, known)
    ):
        atoms = evidence.mask(molecule.atoms)
        known = settled(clues, grade, known, Known(atoms, clues.everything & ~atoms))
    return not clues.left(known)


def settled(clues: Clues, grade: int, known: Known = NOTHING, hopes: Known | None = None) -> Known:
    """All that the techniques up to `grade` reach."""
    for step in reason(clues, grade, known, hopes=hopes):
        known = known.plus(step.settles)
    return known


def thinned(molecule: Molecule, rays: Sequence[Ray], grade: int) -> list[Ray]:
    """The rays, less each one, first to last, that the techniques up to `grade` can spare."""
    kept, needed = list(rays), 0
    # Go round until none can go: dropping a clue can bring a zone or a chain into reach.
    while needed < len(kept):
        ray = kept.pop(0)
        if finishes(molecule, kept, grade):
            needed = 0
        else:
            kept.append(ray)
            needed += 1
    return kept


def _has_second_answer(molecule: Molecule, evidence: Evidence, known: Known) -> bool:
    """Whether another molecule is found to fit. If so, what-ifs would only fail, and slowly."""
    with suppress(OverBudget):
        return any(
            each != molecule for each in fitting(evidence, Budget(_SECOND_ANSWER_WORK), *known)
        )
    return False
