"""The parts that twists and relics are made of: when one acts, on what, and what it gives."""

from enum import Enum
from math import floor, inf

from msgspec import Struct

from game.engine.setup import Variant
from game.modes.run.occasions import CONDITIONS, COUNT_UP, OF_A_PATH, Occasion, Per, When, count_of


class Gives(Enum):
    """What a part does. `_GIFTS` says when it can, and so which file carries it out."""

    HEXAGON = "hexagon"
    GLASS_LID = "glass lid"
    MORE_ATOMS = "more atoms"
    RANGE_OF_ATOMS = "range of atoms"
    JAMMED_PORTS = "jammed ports"
    OLD_PEGS = "old pegs"
    STRIP_OF_GLASS = "strip of glass"
    RATION = "ration"
    COST = "cost"
    """So much more energy for the ray, or for the failed check."""
    ENERGY = "energy"
    TRACE = "trace"
    PEEK_BESIDE_THE_PORT = "peek beside the port"
    TRACER = "tracer"
    PEEK = "peek"
    """So many uses of that tool."""
    POINTS = "points"
    PERCENT = "percent"
    """A share of the box's points on top, which is added at the relic's turn."""
    GROWTH = "growth"
    """A figure that the relic keeps for the whole run, and that its parts can go by."""
    REPEAT = "repeat"
    """The thing is counted so many more times."""
    NOTHING = "nothing"
    """The thing is not counted."""


_IN_PLAY = When.RAY, When.TRACE, When.PEEK, When.SOLVE

_GIFTS = {
    (When.DEAL,): (  # stages.py
        Gives.HEXAGON,
        Gives.GLASS_LID,
        Gives.MORE_ATOMS,
        Gives.RANGE_OF_ATOMS,
        Gives.JAMMED_PORTS,
        Gives.OLD_PEGS,
        Gives.STRIP_OF_GLASS,
        Gives.RATION,
    ),
    (When.FIRING, When.FAILED_CHECK): (Gives.COST,),  # run.py, as are the next two
    _IN_PLAY: (Gives.ENERGY, Gives.TRACER, Gives.PEEK),
    (When.RAY,): (Gives.TRACE, Gives.PEEK_BESIDE_THE_PORT),
    COUNT_UP: (Gives.POINTS, Gives.PERCENT, Gives.GROWTH, Gives.REPEAT, Gives.NOTHING),
}


class Part(Struct, frozen=True, eq=False, forbid_unknown_fields=True):
    """One thing that a twist or a relic does."""

    when: When
    gives: Gives
    on: str = ""
    """The condition on which it acts, if any."""
    times: float = inf
    """Its charges: how often it can act in one box, before the count-up."""
    amount: int = 0
    per: dict[Per, float] = {}
    """What is added to the amount for each atom, port and so on. The sum is rounded down."""
    within: tuple[float, float] = (-inf, inf)

    def __post_init__(self) -> None:
        if self.on and self.on not in CONDITIONS.get(self.when, ()):
            raise ValueError(f"no part can be on {self.on!r} at {self.when.value!r}")
        if not any(self.when in whens and self.gives in gifts for whens, gifts in _GIFTS.items()):
            raise ValueError(f"no part can give {self.gives.value!r} at {self.when.value!r}")
        if self.when is not When.RAY_COUNTED and not self.per.keys().isdisjoint(OF_A_PATH):
            raise ValueError(f"no part can go by a ray's path at {self.when.value!r}")

    def is_due(self, when: When, occasion: Occasion) -> bool:
        return when is self.when and (not self.on or CONDITIONS[when][self.on](occasion))

    def size(self, variant: Variant, occasion: Occasion | None = None) -> int:
        added = (count_of(thing, variant, occasion) * each for thing, each in self.per.items())
        return floor(min(max(self.amount + sum(added), self.within[0]), self.within[1]))
