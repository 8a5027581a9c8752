"""The moments at which a twist or a relic can act, and what it can ask about each."""

from collections import Counter
from collections.abc import Callable
from enum import Enum
from functools import cache, lru_cache
from math import dist
from typing import NamedTuple

from game.engine.atom_counts import most
from game.engine.game import Check, Game
from game.engine.paths import Path
from game.engine.rays import Ray
from game.engine.setup import Variant
from game.engine.shapes.shape import RayEvent, Shape, Square


class When(Enum):
    """The moments at which a part can act. The last four are those of the count-up."""

    DEAL = "deal"
    FIRING = "firing"
    """A port is about to be paid for."""
    RAY = "ray"
    """A new ray has given its result."""
    TRACE = "trace"
    PEEK = "peek"
    FAILED_CHECK = "failed check"
    SOLVE = "solve"
    ATOM_COUNTED = "atom counted"
    RAY_COUNTED = "ray counted"
    ENERGY_COUNTED = "energy counted"
    TOTAL = "total"
    """All else has been counted, and each relic has its turn."""


COUNT_UP = When.ATOM_COUNTED, When.RAY_COUNTED, When.ENERGY_COUNTED, When.TOTAL


class Occasion(NamedTuple):
    """What a part is asked about: the game, and whatever belongs to the moment."""

    game: Game
    port: int = 0
    check: Check | None = None
    atom: Square | None = None
    paths: tuple[Path, ...] = ()
    """In the count-up, those of the rays that have run so far. Before it, nobody knows them."""
    energy: int = 0
    growth: int = 0
    """That of the relic which asks."""

    @property
    def grid(self) -> Shape:
        return self.game.setup.grid

    @property
    def ray(self) -> Ray:
        return self.paths[-1].ray if self.paths else self.game.rays[-1]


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


def _is_an_inner_port(it: Occasion) -> bool:
    """Whether it is neither a corner's port nor the next along its side."""
    at, corners = it.grid.anchor(it.port), _corner_ports(it.grid)
    return all(dist(at, it.grid.anchor(corner)) > 1.01 for corner in corners)


def _is_straight(it: Occasion) -> bool:
    line, end = it.grid.line, it.ray.exit
    return it.ray.is_deflected and end is not None and line(end) == line(it.ray.entry)[::-1]


def _is_back_on_its_side(it: Occasion) -> bool:
    return it.ray.is_deflected and len({side_of(it.grid, port) for port in it.ray.ports}) == 1


def _is_from_a_fourth_side(it: Occasion) -> bool:
    *earlier, latest = (side_of(it.grid, ray.entry) for ray in it.game.own_rays)
    return len(set(earlier)) == 3 and latest not in earlier


def _is_beside_the_last(it: Occasion) -> bool:
    return any(abs(it.port - ray.entry) == 1 for ray in it.game.own_rays[-1:])


def _is_on_the_side_of_the_last(it: Occasion) -> bool:
    side = side_of(it.grid, it.port)
    return any(side == side_of(it.grid, ray.entry) for ray in it.game.own_rays[-1:])


def _is_all_explained(it: Occasion) -> bool:
    return not it.game.to_place and all(map(it.game.guess.explains, it.game.rays))


def _has_hit_every_atom(it: Occasion) -> bool:
    hit = {path.waypoints[-1] for path in it.paths if path.ray.is_absorbed}
    return hit >= it.game.marks.marbles


def _turns(it: Occasion) -> int:
    return sum(step.event in (RayEvent.TURNED, RayEvent.TURNED_BACK) for step in it.paths[-1].steps)


@lru_cache(256)
def _squares(path: Path) -> frozenset[Square]:
    return frozenset(step.place for step in path.steps if isinstance(step.place, tuple))


def _crossings(it: Occasion) -> int:
    """How many earlier rays have passed through a square of this one."""
    *earlier, latest = map(_squares, it.paths)
    return sum(not latest.isdisjoint(each) for each in earlier)


Condition = Callable[[Occasion], bool]

_OF_A_RESULT: dict[str, Condition] = {
    "absorbed": lambda it: it.ray.is_absorbed,
    "reflected": lambda it: it.ray.is_reflected,
    "deflected": lambda it: it.ray.is_deflected,
    "straight": _is_straight,
    "own side": _is_back_on_its_side,
}

CONDITIONS: dict[When, dict[str, Condition]] = {
    When.FIRING: {
        "first half": lambda it: it.port <= len(it.grid.ports) // 2,
        "corner": lambda it: it.port in _corner_ports(it.grid),
        "inner": _is_an_inner_port,
        "beside the last": _is_beside_the_last,
        "side of the last": _is_on_the_side_of_the_last,
    },
    When.RAY: _OF_A_RESULT
    | {"fourth side": _is_from_a_fourth_side, "all explained": _is_all_explained},
    When.PEEK: {"atom": lambda it: bool(it.check and it.check.right)},
    When.SOLVE: {"first check": lambda it: len(it.game.checks) == 1},
    When.ATOM_COUNTED: {"under glass": lambda it: it.atom in it.game.setup.given_squares},
    When.RAY_COUNTED: _OF_A_RESULT
    | {
        "two turns": lambda it: _turns(it) >= 2,
        "traced": lambda it: any(it.ray == ray for ray, _ in it.game.tracings),
    },
    When.TOTAL: {
        "first check": lambda it: len(it.game.checks) == 1,
        "every atom hit": _has_hit_every_atom,
    },
}
"""What a part can be `on`, at each moment."""


class Per(Enum):
    """The things that an amount can go by."""

    ATOM = "atom"
    PORT = "port"
    RAY = "ray"
    """Any ray with a peg, also one that was there from the start."""
    OWN_RAY = "own ray"
    PENALTY = "penalty"
    SPARE_ENERGY = "spare energy"
    GROWTH = "growth"
    TURN = "turn"
    SQUARE = "square"
    CROSSING = "crossing"
    """These three are of the ray that is being counted."""


OF_A_PATH = Per.TURN, Per.SQUARE, Per.CROSSING

_COUNTS: dict[Per, Callable[[Occasion], int]] = {
    Per.RAY: lambda it: len(it.game.rays),
    Per.OWN_RAY: lambda it: len(it.game.own_rays),
    Per.PENALTY: lambda it: it.check.penalty if it.check else 0,
    Per.SPARE_ENERGY: lambda it: it.energy,
    Per.GROWTH: lambda it: it.growth,
    Per.TURN: _turns,
    Per.SQUARE: lambda it: len(_squares(it.paths[-1])),
    Per.CROSSING: _crossings,
}


def count_of(thing: Per, variant: Variant, occasion: Occasion | None) -> int:
    if thing is Per.ATOM:
        return most(variant.atom_count)
    if thing is Per.PORT:
        return len(variant.grid.ports)
    return _COUNTS[thing](occasion) if occasion else 0
