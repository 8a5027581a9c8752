"""The two kinds of run, as data: the road, and the classic run that has no end.

A stored run is replayed with these figures, and with the twists and relics as they are. So
changing any of them after a release needs a new kind.
"""

from collections.abc import Callable, Sequence
from datetime import date
from functools import lru_cache
from itertools import islice
from math import inf
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.atom_counts import most
from game.engine.chance import shuffled
from game.engine.setup import Variant
from game.engine.shapes.square import Grid
from game.modes.kinds import Kind
from game.modes.run.relics import RELICS, Relic
from game.modes.run.rule import Tool
from game.modes.run.stages import Stage
from game.modes.run.twists import TWISTS, Twist

SEEDS = 10**9  # few enough digits to read out; the daily runs' seeds come after these
GOAL, BOSS_EVERY = 10, 5
FULL_ENERGY, LEAST_ENERGY, CELLS_A_STEP = 15, 5, 1


class Rulebook(NamedTuple):
    """The rules of one kind of run, at one step of difficulty."""

    kind: Kind
    offer: Callable[[int, int], tuple[Stage, ...]]
    """For a seed and a box's number, the stages to choose from."""
    first_energy: int
    most_energy: float = inf
    least_energy: int = 0
    """What the gauge is brought up to after a box, so that the next is no blind guess."""
    atom_points: int = 100
    seconds_an_atom: int = 0
    bonus_a_second: int = 0
    bonus_an_energy: int = 0
    goal: int | None = None
    """How many boxes win it."""
    step: int = 0

    def seconds_for(self, stage: Stage) -> int:
        return self.seconds_an_atom * most(stage.variant.atom_count)


def road(step: int = 0) -> Rulebook:
    energy, points = FULL_ENERGY - CELLS_A_STEP * step, 100 + 25 * step
    return Rulebook(
        Kind.ROAD,
        _road_offer,
        energy,
        energy,
        LEAST_ENERGY,
        points,
        bonus_an_energy=20,
        goal=GOAL,
        step=step,
    )


def daily_seed(day: date) -> int:
    return SEEDS + day.toordinal()


def day_of(seed: int) -> date | None:
    return date.fromordinal(seed - SEEDS) if 0 < seed - SEEDS <= date.max.toordinal() else None


# Rows, columns, atoms, and the energy that solving it gives back before its twists' pay.
_SMALL = (5, 6, 3, 3), (6, 6, 3, 3)
_MIDDLING = (7, 7, 3, 2), (6, 7, 4, 3), (7, 7, 4, 3)
_LARGE = (8, 8, 4, 3), (7, 8, 4, 3), (7, 7, 5, 4)
_ROAD = (
    ((5, 5, 2, 3),),
    _SMALL,
    _SMALL,
    _MIDDLING,
    ((7, 7, 5, 5),),
    _MIDDLING,
    _LARGE,
    _LARGE,
    _LARGE,
    ((8, 8, 5, 5),),
)
_BEYOND = (8, 8, 5, 3), (8, 9, 5, 3)
_PAYS_A_RELIC = 1, 2, 4, 5, 7, 10, 12


@lru_cache(32)
def _road_offer(seed: int, number: int) -> tuple[Stage, ...]:
    chance = Random(f"road {seed} offer {number}")
    sizes = shuffled(_ROAD[number - 1] if number <= GOAL else _BEYOND, chance)
    twist_count = 0 if number == 1 else 2 if number % BOSS_EVERY == 0 else 1
    twists, rewards = iter(_twists(seed, number)), _rewards(seed, number, chance)
    stages = []
    for nth in range(1 if number == 1 else 2):
        rows, cols, atom_count, refill = sizes[nth % len(sizes)]
        variant, own = Variant(Grid(rows, cols), atom_count), tuple(islice(twists, twist_count))
        for twist in own:
            variant, refill = twist.reshape(variant), refill + twist.pay
        key = f"road {seed} box {number} choice {nth}"
        stages.append(Stage(key, variant, max(1, refill), own, rewards[nth]))
    return tuple(stages)


def _twists(seed: int, number: int) -> list[Twist]:
    """A box's twists, in order. Two boxes in a row draw from opposite ends of one shuffle."""
    pair, is_second = divmod(number, 2)
    return shuffled(TWISTS, Random(f"road {seed} twists {pair}"))[:: -1 if is_second else 1]


def _rewards(seed: int, number: int, chance: Random) -> Sequence[Relic | Tool]:
    if number not in _PAYS_A_RELIC:
        return shuffled((Tool.TRACER, Tool.PEEK), chance)
    first = 2 * _PAYS_A_RELIC.index(number)  # no relic is offered twice
    return shuffled(RELICS, Random(f"road {seed} relics"))[first : first + 2]


_CLASSIC_BOXES = (
    *((5, 5, 2, 4), (6, 6, 3, 4), (7, 7, 4, 4), (8, 8, 4, 4), (8, 8, 5, 4)),
    *((8, 9, 5, 4), (9, 9, 5, 4), (9, 10, 5, 4), (10, 10, 5, 3), (10, 10, 6, 2)),
)


def _classic_offer(seed: int, number: int) -> tuple[Stage, ...]:
    """The same box three times, each with another tool. The last size goes on for ever."""
    rows, cols, atom_count, refill = _CLASSIC_BOXES[:number][-1]
    stage = Stage(f"run {seed} box {number}", Variant(Grid(rows, cols), atom_count), refill)
    drawn = shuffled(Tool, Random(f"run {seed} offer {number - 1}"))[:3]
    return tuple(replace(stage, gift=t) for t in Tool if t in drawn) if number > 1 else (stage,)


CLASSIC = Rulebook(Kind.RUN, _classic_offer, 20, seconds_an_atom=30, bonus_a_second=5)
