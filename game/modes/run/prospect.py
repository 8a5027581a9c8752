"""What a box would pay if the marbles are right. It follows from the marbles alone."""

from typing import NamedTuple

from game.engine.moves import CheckMarbles, Fire
from game.modes.run.parts import Gives
from game.modes.run.run import Phase, Run


class Prospect(NamedTuple):
    """The points of a check, and of each ray for show."""

    points: int
    """What a check would pay now."""
    gains: dict[int, int]
    """What a ray from each port would add to that, less what its energy would have paid."""


def prospect(run: Run) -> Prospect | None:
    """None while the marbles cannot be checked, or are known to be wrong."""
    game = run.game
    if run.phase is not Phase.SEEKING or game.to_place or game.known_check():
        return None
    supposed = run.supposing(game.guess)
    points = _paid(supposed)
    can_pay = (port for port, fare in run.fares().items() if fare <= run.energy)
    pays_for_rays = any(rule.gives(Gives.POINTS, Gives.PERCENT) for rule in run.rules)
    ports = can_pay if pays_for_rays and run.rays_left != 0 else ()
    return Prospect(points, {port: _paid(supposed.after(Fire(port))) - points for port in ports})


def _paid(run: Run) -> int:
    return run.after(CheckMarbles()).box.points
