"""Every kind of seat, and those that a player alone can take on."""

from collections.abc import Callable
from functools import partial

from game.modes.match.friend import Friend
from game.modes.match.person import Person
from game.modes.match.rival import Rival
from game.modes.match.rules import Seat
from game.solver.players.decisions import Strength

AnySeat = Person | Rival | Friend
"""What a stored seat is read as."""

OPPONENTS: dict[str, Callable[..., Seat]] = {
    strength.value: partial(Rival, strength=strength) for strength in Strength
}
"""What makes each one's seat from a `name` and a `seed`, by what it is tallied as."""


def rival_after(seat: Seat | None) -> Strength | None:
    """The next stronger rival, if the seat is a rival and not the strongest."""
    order = list(Strength)
    stronger = order[order.index(seat.strength) + 1 :] if isinstance(seat, Rival) else []
    return next(iter(stronger), None)
