"""The parts that twists and relics are made of: when one acts, on what, and what it gives."""

from collections import Counter
from collections.abc import Callable
from enum import Enum
from functools import cache
from math import dist, floor, inf
from typing import NamedTuple

from msgspec import Struct

from game.engine.atom_counts import most
from game.engine.game import Check, Game
from game.engine.rays import Ray
from game.engine.setup import Variant
from game.engine.shapes.shape import Shape


class When(Enum):
    """The moments at which a part can act."""

    DEAL = "deal"
    FIRING = "firing"
    """A port is about to be paid for."""
    RAY = "ray"
    """A new ray has given its result."""
    TRACE = "trace"
    PEEK = "peek"
    FAILED_CHECK = "failed check"
    SOLVE = "solve"


class Gives(Enum):
    """What a part does. `stages.py` carries out those of the deal, and `run.py` the others."""

    HEXAGON = "hexagon"
    GLASS_LID = "glass lid"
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


class Occasion(NamedTuple):
    """What a part is asked about: the game, and any port or check of the moment."""

    game: Game
    port: int = 0
    check: Check | None = None

    @property
    def grid(self) -> Shape:
        return self.game.setup.grid

    @property
    def ray(self) -> Ray:
        return self.game.rays[-1]


def side_of(grid: Shape, port: int) -> int:
    """Which side of the rim a port is on: the one that it lies nearest to."""

    def detour(side: int) -> float:
        start, end, at = grid.rim[side - 1], grid.rim[side], grid.anchor(port)
        return round(dist(start, at) + dist(at, end) - dist(start, end), 6)

    return min(range(len(grid.rim)), key=detour)


@cache
def _corner_ports(grid: Shape) -> frozenset[int]:
    """The ports of the squares that have the most of them."""
    firsts = {port: grid.line(port)[0] for port in grid.ports}
    counts = Counter(firsts.values())
    return frozenset(port for port in firsts if counts[firsts[port]] == max(counts.values()))


def _is_straight(it: Occasion) -> bool:
    line, end = it.grid.line, it.ray.exit
    return it.ray.is_deflected and end is not None and line(end) == line(it.port)[::-1]


def _is_back_on_its_side(it: Occasion) -> bool:
    return it.ray.is_deflected and len({side_of(it.grid, port) for port in it.ray.ports}) == 1


def _is_from_a_fourth_side(it: Occasion) -> bool:
    *earlier, latest = (side_of(it.grid, ray.entry) for ray in it.game.own_rays)
    return len(set(earlier)) == 3 and latest not in earlier


def _is_beside_the_last(it: Occasion) -> bool:
    return any(abs(it.port - ray.entry) == 1 for ray in it.game.own_rays[-1:])


def _is_all_explained(it: Occasion) -> bool:
    return not it.game.to_place and all(map(it.game.guess.explains, it.game.rays))


_CONDITIONS: dict[tuple[When, str], Callable[[Occasion], bool]] = {
    (When.FIRING, "first half"): lambda it: it.port <= len(it.grid.ports) // 2,
    (When.FIRING, "corner"): lambda it: it.port in _corner_ports(it.grid),
    (When.FIRING, "beside the last"): _is_beside_the_last,
    (When.RAY, "absorbed"): lambda it: it.ray.is_absorbed,
    (When.RAY, "reflected"): lambda it: it.ray.is_reflected,
    (When.RAY, "deflected"): lambda it: it.ray.is_deflected,
    (When.RAY, "straight"): _is_straight,
    (When.RAY, "own side"): _is_back_on_its_side,
    (When.RAY, "fourth side"): _is_from_a_fourth_side,
    (When.RAY, "all explained"): _is_all_explained,
    (When.PEEK, "atom"): lambda it: bool(it.check and it.check.right),
    (When.SOLVE, "first check"): lambda it: len(it.game.checks) == 1,
}
"""What a part can be `on`, at each moment."""


class Per(Enum):
    """The things that an amount can go by."""

    ATOM = "atom"
    PORT = "port"
    RAY = "ray"
    PENALTY = "penalty"


class Part(Struct, frozen=True, eq=False, forbid_unknown_fields=True):
    """One thing that a twist or a relic does."""

    when: When
    gives: Gives
    on: str = ""
    """The condition on which it acts, if any."""
    times: float = inf
    """How often it can act in one box."""
    amount: int = 0
    per: dict[Per, float] = {}
    """What is added to the amount for each atom, port and so on. The sum is rounded down."""
    within: tuple[float, float] = (-inf, inf)

    def __post_init__(self) -> None:
        if self.on and (self.when, self.on) not in _CONDITIONS:
            raise ValueError(f"no part can be on {self.on!r} at {self.when.value!r}")

    def is_on(self, occasion: Occasion) -> bool:
        return not self.on or _CONDITIONS[self.when, self.on](occasion)

    def size(self, variant: Variant, occasion: Occasion | None = None) -> int:
        counts = {
            Per.ATOM: most(variant.atom_count),
            Per.PORT: len(variant.grid.ports),
            Per.RAY: len(occasion.game.rays) if occasion else 0,
            Per.PENALTY: occasion.check.penalty if occasion and occasion.check else 0,
        }
        size = self.amount + sum(counts[thing] * each for thing, each in self.per.items())
        return floor(min(max(size, self.within[0]), self.within[1]))
