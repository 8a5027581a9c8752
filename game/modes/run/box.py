"""One box of a run, and what the relics have earned in some boxes."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec import Struct

from game.engine.game import Game
from game.modes.run.count_up import Count, Payment
from game.modes.run.parts import Part
from game.modes.run.rulebook import Rule
from game.modes.run.stages import Stage


class EnergyChange(NamedTuple):
    """A change of energy, and any twist or relic that caused it. It is 0 if that gave none."""

    energy: int
    cause: Rule | None = None


class Box(Struct, frozen=True):
    """One box of a run: its game, and the points and energy that it took and gave."""

    stage: Stage
    game: Game
    multiplier: int
    points: int = 0
    """All that it paid when the lid came off."""
    counts: tuple[Count, ...] = ()
    """How those points came about."""
    is_passed: bool = False
    """Whether it was solved, with enough points if it is a boss's."""
    refill: int = 0
    energy_changes: tuple[EnergyChange, ...] = ()
    acted: tuple[Part, ...] = ()
    """The parts that have acted before the count-up, once for each time."""

    @property
    def is_solved_at_once(self) -> bool:
        return self.game.is_solved and len(self.game.checks) == 1

    @property
    def payments(self) -> list[Payment]:
        return [payment for count in self.counts for payment in count.payments]


def best_of(boxes: Iterable[Box]) -> Box:
    return max(boxes, key=lambda box: box.points)


class Earnings(NamedTuple):
    """What one relic has done."""

    points: int = 0
    energy: int = 0

    @staticmethod
    def of(rule: Rule, boxes: Iterable[Box]) -> "Earnings":
        paid, changes = list[Payment](), list[EnergyChange]()
        for box in boxes:
            paid += (each for each in box.payments if each.cause is rule)
            changes += (each for each in box.energy_changes if each.cause is rule)
        return Earnings(
            sum(each.points for each in paid),
            sum(each.energy for each in changes),
        )
