"""Relics: the rules that last a run."""

from collections import Counter
from functools import cache
from itertools import pairwise
from math import dist

from game.engine.atom_counts import most
from game.engine.game import Check, Game
from game.engine.moves import Peek, Trace
from game.engine.rays import Ray
from game.engine.setup import PENALTY
from game.engine.shapes.shape import Shape
from game.modes.run.rule import Effects, RunRule, Tool
from game.modes.run.twists import RAYS_AN_ATOM
from game.solver.table import beside_the_door


class Relic(RunRule, frozen=True):
    pass


class Mirror(Relic, frozen=True):
    def after_ray(self, game: Game, ray: Ray) -> Effects:
        return [1] if ray.is_reflected else []


class Arrow(Relic, frozen=True):
    def after_ray(self, game: Game, ray: Ray) -> Effects:
        grid = game.setup.grid
        is_opposite = ray.exit and grid.line(ray.exit) == grid.line(ray.entry)[::-1]
        return [1] if is_opposite and ray.is_deflected else []


class Boomerang(Relic, frozen=True):
    def after_ray(self, game: Game, ray: Ray) -> Effects:
        sides = {_side_of(game.setup.grid, port) for port in ray.ports}
        return [4] if ray.is_deflected and len(sides) == 1 else []


class FourWinds(Relic, frozen=True):
    def after_ray(self, game: Game, ray: Ray) -> Effects:
        *earlier, latest = (_side_of(game.setup.grid, each.entry) for each in game.own_rays)
        return [2] if len(set(earlier)) == 3 and latest not in earlier else []


class Cornerstone(Relic, frozen=True):
    def fare(self, game: Game, port: int) -> int:
        corners = _corner_ports(game.setup.grid)
        return -(port in corners and corners.isdisjoint(ray.entry for ray in game.own_rays))


class Zipper(Relic, frozen=True):
    def fare(self, game: Game, port: int) -> int:
        ports = [*(ray.entry for ray in game.own_rays), port]
        *earlier, is_beside = [False, *(abs(a - b) == 1 for a, b in pairwise(ports))]
        return -(is_beside and sum(earlier) < 2)


class Oracle(Relic, frozen=True):
    def after_ray(self, game: Game, ray: Ray) -> Effects:
        fits = not game.to_place and all(map(game.guess.explains, game.rays))
        return [1] if fits else []


class Thrift(Relic, frozen=True):
    def after_solving(self, game: Game) -> Effects:
        spare = RAYS_AN_ATOM * most(game.setup.atom_count) - len(game.rays)
        return [min(spare, 2)] if spare > 0 and len(game.checks) == 1 else []


class SafetyNet(Relic, frozen=True):
    def penalty(self, game: Game, check: Check) -> int:
        return 0 if game.checks else -PENALTY


class Lantern(Relic, frozen=True):
    def after_ray(self, game: Game, ray: Ray) -> Effects:
        is_first = ray.is_absorbed and sum(each.is_absorbed for each in game.own_rays) == 1
        return [Trace(ray.entry)] if is_first else []


class Prism(Relic, frozen=True):
    def after_ray(self, game: Game, ray: Ray) -> Effects:
        return [Trace(ray.entry)] if ray.is_deflected else []


class Keyhole(Relic, frozen=True):
    def after_ray(self, game: Game, ray: Ray) -> Effects:
        return map(Peek, sorted(beside_the_door(game.setup.grid, ray)))


class Loupe(Relic, frozen=True):
    def after_peek(self, game: Game, has_atom: bool) -> Effects:
        return [1] if has_atom else []

    def after_solving(self, game: Game) -> Effects:
        return [Tool.PEEK]


class Spool(Relic, frozen=True):
    def after_solving(self, game: Game) -> Effects:
        return [Tool.TRACER]


class Dynamo(Relic, frozen=True):
    def after_trace(self, game: Game) -> Effects:
        return [1]


RELICS = (
    Mirror(),
    Arrow(),
    Boomerang(),
    FourWinds(),
    Cornerstone(),
    Zipper(),
    Oracle(),
    Thrift(),
    SafetyNet(),
    Lantern(),
    Prism(),
    Keyhole(),
    Loupe(),
    Spool(),
    Dynamo(),
)


def _side_of(grid: Shape, port: int) -> int:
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
