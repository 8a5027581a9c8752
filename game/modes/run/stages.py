"""A stage: one box of a run as it is offered, before it is dealt."""

from functools import cached_property
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from game.engine.molecule import Molecule
from game.engine.setup import Origin, Setup, Variant
from game.modes.run.relics import Relic
from game.modes.run.rule import Tool
from game.modes.run.twists import Twist

CHARGES = {Tool.TRACER: 2, Tool.PEEK: 3, Tool.SECOND_CHANCE: 1, Tool.BATTERY: 2}
"""How many uses each tool gives when it is won. A battery's go straight into the energy."""


class Stage(Struct, frozen=True, dict=True):
    key: str
    """What deals its molecule, and places its twists."""
    variant: Variant
    refill: int
    """The energy that solving it gives back."""
    twists: tuple[Twist, ...] = ()
    reward: Relic | Tool | None = None
    """What else solving it wins."""
    gift: Tool | None = None
    """What choosing it wins, at once."""

    @cached_property
    def jammed(self) -> frozenset[int]:
        chance = Random(f"{self.key} jam")
        return frozenset().union(*(each.jam(self.variant.grid, chance) for each in self.twists))

    def hiding(self, molecule: Molecule) -> Setup:
        setup = replace(self.variant.hiding(molecule, Origin.RUN), jammed=self.jammed)
        for twist in self.twists:
            setup = twist.give(setup, Random(f"{self.key} give"))
        return setup
