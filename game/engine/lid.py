"""The one place that decides how much of a real ray the player may see."""

from functools import lru_cache

from game.engine.molecule import Molecule
from game.engine.paths import Path, path_of
from game.engine.rays import Ray
from game.engine.setup import Lid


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
