"""What a path through the glass lid says about the squares beside it."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.engine.game import Result
from game.engine.lid import Path
from game.engine.rays import Event, Step
from game.engine.shapes.square import Grid, Square


class Quota(NamedTuple):
    """Some squares hold from `least` to `most` atoms. Checks and seen paths come down to these."""

    result: Result
    squares: frozenset[Square]
    least: int
    most: int


def glances(grid: Grid, path: Path) -> Iterator[tuple[Step, Square, list[Square]]]:
    """Each step but the way out, with the square ahead of it and those diagonally ahead."""
    _, heading = grid.entrance(path.ray.entry)
    for step in path.steps:
        ahead = heading.step(step.position)
        if ahead not in grid:
            return
        diagonals = heading.left.step(ahead), heading.right.step(ahead)
        yield step, ahead, [square for square in diagonals if square in grid]
        heading = step.heading


@lru_cache(maxsize=256)
def quotas_of(grid: Grid, path: Path) -> tuple[Quota, ...]:
    """A molecule meets these if and only if it sends the ray along this path."""
    atoms: set[Square] = set()
    empty: set[Square] = set()
    either: set[Square] = set()
    for step, ahead, diagonals in glances(grid, path):
        if step.event is Event.ABSORBED:
            atoms.add(ahead)
            continue
        empty.add(ahead)
        if step.event is Event.REFLECTED_AT_EDGE:
            either.update(diagonals)
        elif step.event is Event.TURNED_BACK:
            atoms.update(diagonals)
        else:
            turned_from = step.heading.back.step(ahead)
            for square in diagonals:
                (atoms if square == turned_from else empty).add(square)
    quotas = (
        Quota(path.ray, frozenset(atoms), len(atoms), len(atoms)),
        Quota(path.ray, frozenset(empty), 0, 0),
        Quota(path.ray, frozenset(either), 1, len(either)),
    )
    return tuple(quota for quota in quotas if quota.squares)
