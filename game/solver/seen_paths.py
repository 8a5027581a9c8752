"""What a path through the glass lid says about the squares beside it."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from game.engine.game import Result
from game.engine.paths import Path
from game.engine.shapes.shape import Course, RayEvent, Shape, Square


class Quota(NamedTuple):
    """A claim that some squares hold `least` to `most` atoms. Checks and seen paths give these."""

    result: Result
    squares: frozenset[Square]
    least: int
    most: int


@lru_cache(maxsize=256)
def quotas_of(grid: Shape, path: Path) -> tuple[Quota, ...]:
    """The quotas that a molecule meets if and only if it sends the ray along this path."""
    atoms = empty = either = frozenset[Square]()
    course = grid.entry(path.ray.entry)
    for step, following in zip_longest(path.steps, path.steps[1:]):
        if step.event is RayEvent.CAME_OUT:
            break
        seen = Course(following.place, step.heading) if following else step.event
        ways = [(a, e) for a, e, outcome in _ways(grid, course, atoms, empty) if outcome == seen]
        atoms, empty = (frozenset.intersection(*each) for each in zip(*ways, strict=True))
        either = either.union(*(found - atoms for found, _ in ways))
        course = seen if isinstance(seen, Course) else course
    quotas = (
        Quota(path.ray, atoms, len(atoms), len(atoms)),
        Quota(path.ray, empty, 0, 0),
        Quota(path.ray, either, 1, len(either)),
    )
    return tuple(quota for quota in quotas if quota.squares)


def _ways(
    grid: Shape, course: Course, atoms: frozenset[Square], empty: frozenset[Square]
) -> Iterator[tuple[frozenset[Square], frozenset[Square], Course | RayEvent]]:
    """Each way that a ray's next step can go: the atoms and empty squares then, and its outcome."""
    for square, then in grid.looks(course):
        if square in empty:
            continue
        if isinstance(then, RayEvent):
            yield atoms | {square}, empty, then
        else:
            yield from _ways(grid, then, atoms | {square}, empty)
        if square in atoms:
            return
        empty |= {square}
    yield atoms, empty, grid.onward(course)
