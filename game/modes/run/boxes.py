"""What a run is made of: its boxes, what they pay, and the tools.

A stored run is replayed with these figures, so changing one after a release needs a new kind.
"""

from enum import Enum
from random import Random
from typing import NamedTuple

from msgspec import Struct

from game.engine.atom_counts import most
from game.engine.game import Game
from game.engine.setup import Variant
from game.engine.shapes.shape import Square
from game.engine.shapes.square import Grid

FIRST_ENERGY = 20
ATOM_POINTS = 100
SECONDS_AN_ATOM = 30
BONUS_A_SECOND = 5
OFFERED = 3


class Tool(Enum):
    TRACER = "tracer"
    PEEK = "peek"
    SECOND_CHANCE = "second chance"
    BATTERY = "battery"


CHARGES = {Tool.TRACER: 2, Tool.PEEK: 3, Tool.SECOND_CHANCE: 1, Tool.BATTERY: 2}
"""How many uses each tool gives when taken. A battery's go straight into the energy."""


class Stage(NamedTuple):
    """The size of one box of a run, and its reward in energy."""

    variant: Variant
    refill: int
    """The energy that solving it gives back."""


_STAGES = tuple(
    Stage(Variant(Grid(rows, cols), atom_count), refill)
    for rows, cols, atom_count, refill in (
        (5, 5, 2, 4),
        (6, 6, 3, 4),
        (7, 7, 4, 4),
        (8, 8, 4, 4),
        (8, 8, 5, 4),
        (8, 9, 5, 4),
        (9, 9, 5, 4),
        (9, 10, 5, 4),
        (10, 10, 5, 3),
        (10, 10, 6, 2),
    )
)


def stage(number: int) -> Stage:
    """The stage of a box, counting from 1. The last size goes on for ever."""
    return _STAGES[min(number, len(_STAGES)) - 1]


def deal_key(seed: int, number: int) -> str:
    return f"run {seed} box {number}"


def offer_after(seed: int, number: int) -> tuple[Tool, ...]:
    # Of Random's methods, only random() is promised to repeat across Python versions.
    chance = Random(f"run {seed} offer {number}")
    drawn = sorted(Tool, key=lambda _: chance.random())[:OFFERED]
    return tuple(tool for tool in Tool if tool in drawn)


class Box(Struct, frozen=True):
    """One game of a run, with its clock and what the tools have shown of it."""

    game: Game
    multiplier: int
    seconds: int = 0
    traced: frozenset[int] = frozenset()
    """The ports of the rays that showed their paths."""
    peeked: frozenset[Square] = frozenset()

    @property
    def seconds_allowed(self) -> int:
        return SECONDS_AN_ATOM * most(self.game.setup.atom_count)

    @property
    def seconds_left(self) -> int:
        return max(0, self.seconds_allowed - self.seconds)

    @property
    def bonus(self) -> int:
        return BONUS_A_SECOND * self.seconds_left

    @property
    def points_an_atom(self) -> int:
        return ATOM_POINTS * self.multiplier

    @property
    def points(self) -> int:
        """The points that it pays when the lid comes off. Only a solved box pays its bonus."""
        game = self.game
        found = len(game.marks.marbles & game.answer.atoms) if game.is_over else 0
        return self.points_an_atom * found + self.bonus * game.is_solved

    @property
    def is_solved_at_once(self) -> bool:
        return self.game.is_solved and len(self.game.checks) == 1
