"""Find molecules that fit the evidence, or prove that there are none. Plain Python, no numpy.

The search adds one atom at a time. A result that the atoms so far do not explain needs another
atom among the squares its ray looks at, so those squares are the only branches; and if more such
results have no square in common than there are atoms left, the branch is dead.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain, combinations
from math import inf

from game.engine.game import Result
from game.engine.molecule import Molecule
from game.engine.rays import Ray
from game.engine.shapes.shape import Square
from game.solver.evidence import Evidence
from game.solver.ray_table import RayTable, bits_of, ray_table_of, result_of, squares_of

Test = Callable[[int], tuple[bool, int]]
"""A test of a mask of atoms: whether they explain a result, and the squares that matter."""

Trial = tuple[bool, int, Test]
"""What a test said of the atoms so far, and the test itself."""


class OverBudget(Exception):
    """The search used up its work before it had an answer."""


class Budget:
    """The work left. It is counted, not timed, so the same question gets the same answer."""

    def __init__(self, work: float) -> None:
        self.work = work

    def spend(self, work: int) -> None:
        self.work -= work
        if self.work < 0:
            raise OverBudget


def fitting(
    evidence: Evidence, budget: Budget, atoms: int = 0, empty: int = 0, links: Sequence[int] = ()
) -> Iterator[Molecule]:
    """Every molecule that fits, once each, and those with fewer atoms first.

    The masks are of squares assumed full, assumed empty, and assumed to have an atom among them.
    """
    grid, empty = evidence.grid, empty | evidence.cleared()
    if atoms & empty:
        return
    unknown = (1 << grid.area) - 1 & ~(atoms | empty)
    tests: list[Test] = [partial(_test_quota, link, 1, grid.area) for link in links]
    trials = [(*test(atoms), test) for test in chain(_tests(evidence), tests)]
    for left in (count - atoms.bit_count() for count in evidence.counts):
        for mask in _extend(atoms, unknown, left, trials, budget) if left >= 0 else ():
            yield Molecule(grid, squares_of(grid, mask))


def _extend(
    atoms: int, unknown: int, left: int, trials: list[Trial], budget: Budget
) -> Iterator[int]:
    needs = [seen & unknown for explained, seen, _ in trials if not explained]
    if needs:
        branches = _narrowest(needs, left)
    else:
        branches = 0
        for _, seen, _ in trials:
            branches |= seen & unknown
        for unseen in combinations(bits_of(unknown & ~branches), left):
            yield atoms + sum(unseen)
        if not left:
            return

    for bit in bits_of(branches):
        budget.spend(1)
        unknown ^= bit
        more = atoms | bit
        revised = []
        for trial in trials:
            if trial[1] & bit:
                trial = (*trial[2](more), trial[2])
            if not (trial[0] or (left > 1 and trial[1] & unknown)):
                break
            revised.append(trial)
        else:
            yield from _extend(more, unknown, left - 1, revised, budget)


def _narrowest(needs: list[int], left: int) -> int:
    """Squares of which one must be an atom, if `left` atoms are to meet every need; else 0."""
    needs.sort(key=int.bit_count)
    groups: list[int] = []
    taken = 0
    for need in needs:
        if not need & taken:
            if not need or len(groups) == left:
                return 0
            groups.append(need)
            taken |= need
    if len(groups) < left:
        return groups[0]
    # Each group takes exactly one atom, so a need that touches only one group narrows it.
    for need in needs:
        if not need & taken:
            return 0
        for index, group in enumerate(groups):
            if need & taken == need & group:
                groups[index] = group & need
                taken ^= group & ~need
                break
    return min(groups, key=int.bit_count)


def _tests(evidence: Evidence) -> Iterator[Test]:
    for ray in evidence.rays:
        for port in ray.ports:
            yield _ray_test(ray_table_of(evidence.grid), ray.seen_from(port))
    for quota in evidence.quotas(evidence.results):
        yield partial(_test_quota, evidence.mask(quota.squares), quota.least, quota.most)


def _ray_test(ray_table: RayTable, ray: Ray) -> Test:
    legs, last_result = ray_table.legs, ray_table.last_result
    start, wanted = ray_table.start(ray.entry), result_of(ray)

    def test(atoms: int) -> tuple[bool, int]:
        """`RayTable.fly`, cut down to what the search needs, since every deal waits on it."""
        state, seen = start, 0
        while state > last_result:
            squares, _, state, looks = legs[state]
            if atoms & squares:
                for bit, squares, state in looks:  # noqa: B007 (they outlive the loop)
                    if atoms & bit:
                        break
            seen |= squares
        return state == wanted, seen

    return test


def _test_quota(squares: int, least: int, most: int, atoms: int) -> tuple[bool, int]:
    found = (atoms & squares).bit_count()
    return least <= found <= most, squares if found <= most else 0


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
