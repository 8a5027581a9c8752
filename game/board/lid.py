"""The one place that decides how much of a real ray the player may see."""

from functools import lru_cache

from game.board.flights import Dive, Flight, Look, Path, path_of
from game.engine.molecule import Molecule
from game.engine.rays import Ray
from game.engine.setup import Lid

_PAUSE_BEFORE_PREDICTION = 0.3
_PREDICTION_PACE = 0.06


def flights_for(
    lid: Lid, molecule: Molecule, guess: Molecule, port: int, start: float
) -> list[Flight | Dive]:
    """What travels when `port` is fired. The real ray comes first."""
    path = resting_path(lid, molecule, guess, port, is_fired=True)
    if lid is not Lid.CLOSED:
        return [Flight(path, start)]
    dive = Dive(molecule.fire(port), start)
    return [dive, Flight(path, dive.end + _PAUSE_BEFORE_PREDICTION, _PREDICTION_PACE)]


def resting_path(lid: Lid, molecule: Molecule, guess: Molecule, port: int, is_fired: bool) -> Path:
    """What is drawn for a port that was just fired, or is being pointed at."""
    if lid is Lid.OFF:
        return path_of(molecule, port)
    if lid is Lid.GLASS and is_fired:
        return path_of(molecule, port, Look.UNDER_GLASS)
    return path_of(guess, port, Look.PREDICTION)


@lru_cache(2)
def explained(
    lid: Lid, molecule: Molecule, guess: Molecule, rays: tuple[Ray, ...]
) -> frozenset[int]:
    """The entries of the rays for which the marbles give all that the player has seen."""
    if not rays:
        return frozenset()
    earlier, last = explained(lid, molecule, guess, rays[:-1]), rays[-1]  # cached, after a new ray
    predicted = path_of(guess, last.entry, Look.PREDICTION)
    seen = resting_path(lid, molecule, guess, last.entry, is_fired=True)
    is_explained = predicted.ray == last and predicted.points == seen.points
    return earlier | {last.entry} if is_explained else earlier
