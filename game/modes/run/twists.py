"""Twists: the rules that hold for one box."""

from random import Random
from typing import ClassVar

from msgspec.structs import replace

from game.engine.atom_counts import between, most
from game.engine.chance import shuffled
from game.engine.game import Check, Game
from game.engine.rays import Ray
from game.engine.setup import Lid, Setup, Variant
from game.engine.shapes.hexagon import HexGrid
from game.engine.shapes.shape import Shape
from game.modes.run.rule import Effects, RunRule

RAYS_AN_ATOM = 2


class Twist(RunRule, frozen=True):
    pay: ClassVar[int]
    """What it adds to the energy that solving its box gives back."""


class Jammed(Twist, frozen=True):
    pay = 0

    def jam(self, grid: Shape, chance: Random) -> frozenset[int]:
        return frozenset(shuffled(grid.ports, chance)[: len(grid.ports) // 3])


class OldPegs(Twist, frozen=True):
    pay = -2

    def give(self, setup: Setup, chance: Random) -> Setup:
        rays = map(setup.molecule.fire, shuffled(setup.grid.ports, chance))
        distinct = dict.fromkeys(min(ray.ports) for ray in rays)
        return replace(setup, given_ports=tuple(distinct)[: most(setup.atom_count) - 1])


class UnknownCount(Twist, frozen=True):
    pay = 0

    def reshape(self, variant: Variant) -> Variant:
        count = most(variant.atom_count)
        return replace(variant, atom_count=between(count - 1, count + 1))


class Hexagon(Twist, frozen=True):
    pay = -1

    def reshape(self, variant: Variant) -> Variant:
        return replace(variant, grid=HexGrid(4 if variant.grid.area < 50 else 5))


class GlassStrip(Twist, frozen=True):
    pay = -1

    def give(self, setup: Setup, chance: Random) -> Setup:
        grid = setup.grid
        longest = max(len(grid.line(port)) for port in grid.ports)
        lines = (grid.line(port) for port in shuffled(grid.ports, chance))
        return replace(
            setup, given_squares=tuple(next(each for each in lines if len(each) == longest))
        )


class Toll(Twist, frozen=True):
    pay = 2

    def fare(self, game: Game, port: int) -> int:
        return int(port <= len(game.setup.grid.ports) // 2)


class Ration(Twist, frozen=True):
    pay = 1

    def rays_left(self, game: Game) -> int:
        return RAYS_AN_ATOM * most(game.setup.atom_count) - len(game.own_rays)


class ThinIce(Twist, frozen=True):
    pay = 1

    def penalty(self, game: Game, check: Check) -> int:
        return check.penalty


class Hungry(Twist, frozen=True):
    pay = 2

    def after_ray(self, game: Game, ray: Ray) -> Effects:
        return [-1] if ray.is_absorbed else []


class GlassLid(Twist, frozen=True):
    pay = 2

    def reshape(self, variant: Variant) -> Variant:
        return replace(variant, lid=Lid.GLASS)

    def fare(self, game: Game, port: int) -> int:
        return 1


TWISTS = (
    Jammed(),
    OldPegs(),
    UnknownCount(),
    Hexagon(),
    GlassStrip(),
    Toll(),
    Ration(),
    ThinIce(),
    Hungry(),
    GlassLid(),
)
