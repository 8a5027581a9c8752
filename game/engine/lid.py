"""The one place that decides how much of a real ray the player may see."""

from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from game.engine.molecule import Molecule
from game.engine.rays import Event, Ray, Step, result
from game.engine.setup import Lid


@dataclass(frozen=True)
class Path:
    """A ray, and the way that it took."""

    ray: Ray
    steps: tuple[Step, ...] = field(hash=False)

    @cached_property
    def points(self) -> tuple[tuple[float, float], ...]:
        """One for each step, and then the way into an atom, or to the edge and back."""
        points: list[tuple[float, float]] = [step.position for step in self.steps]
        last = self.steps[-1]
        if last.event is Event.ABSORBED:
            points.append(last.heading.step(last.position))
        elif last.event is Event.REFLECTED_AT_EDGE:
            (row, col), (down, across) = last.position, last.heading.back.offset
            points += [(row + 0.52 * down, col + 0.52 * across), last.position]
        return tuple(points)

    def without_atoms(self) -> "Path":
        """As seen through glass: where the ray went, but not what sent it there."""
        return Path(self.ray, tuple(step._replace(atoms=()) for step in self.steps))


def path_of(molecule: Molecule, port: int) -> Path:
    steps = tuple(molecule.trace(port))
    return Path(result(molecule.grid, port, steps[-1]), steps)


def seen_path(lid: Lid, molecule: Molecule, port: int) -> Path | None:
    """What firing `port` shows besides the result. A closed lid shows nothing."""
    if lid is Lid.CLOSED:
        return None
    path = path_of(molecule, port)
    return path.without_atoms() if lid is Lid.GLASS else path


@lru_cache(64)  # after each move, every ray is judged again
def is_explained(guess: Molecule, ray: Ray, seen: Path | None) -> bool:
    """Whether the marbles give all that the player saw of a ray, which earns its pegs a tick."""
    if seen is None:
        return guess.explains(ray)
    return path_of(guess, ray.entry).without_atoms() == seen.without_atoms()
