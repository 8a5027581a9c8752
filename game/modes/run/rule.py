"""The one way in which twists and relics hook into a run."""

from collections.abc import Iterable
from enum import Enum
from random import Random

from msgspec import Struct

from game.engine.game import Check, Game
from game.engine.moves import Peek, Trace
from game.engine.rays import Ray
from game.engine.setup import Setup, Variant
from game.engine.shapes.shape import Shape


class Tool(Enum):
    """A thing to spend. The last two are only in classic runs."""

    TRACER = "tracer"
    PEEK = "peek"
    SECOND_CHANCE = "second chance"
    BATTERY = "battery"


Effects = Iterable[int | Trace | Peek | Tool]
"""Energy won or lost, something shown for free, or a tool's use. Each can set off more rules."""


class RunRule(Struct, frozen=True):
    """A twist or a relic. It overrides the hooks that it needs, and knows no other rule.

    Before the deal, the first three hooks shape the box. The rest are given the game in play.
    """

    def reshape(self, variant: Variant) -> Variant:
        return variant

    def jam(self, grid: Shape, chance: Random) -> frozenset[int]:
        return frozenset()

    def give(self, setup: Setup, chance: Random) -> Setup:
        return setup

    def rays_left(self, game: Game) -> int | None:
        return None

    def fare(self, game: Game, port: int) -> int:
        """What it adds to the energy that firing a port takes."""
        return 0

    def after_ray(self, game: Game, ray: Ray) -> Effects:
        return ()

    def after_trace(self, game: Game) -> Effects:
        return ()

    def after_peek(self, game: Game, has_atom: bool) -> Effects:
        return ()

    def penalty(self, game: Game, check: Check) -> int:
        """What it adds to the energy that a failed check takes. `game` is as it was before."""
        return 0

    def after_solving(self, game: Game) -> Effects:
        return ()
