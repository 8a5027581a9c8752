"""The energy gauge, whose cells shatter when they are spent."""

from collections.abc import Iterator
from random import Random

from pygame import Rect

from game.engine.setup import PENALTY
from game.graphics import boxes, polygons, theme
from game.graphics.theme import Colour
from game.graphics.timeline import Timeline
from game.modes.run.box import EnergyChange
from game.modes.run.rulebook import Rule
from game.modes.run.views import LOW_ENERGY
from game.widgets.sheet import Sheet

_SHATTER, _FLARE = 0.7, 1.2  # seconds
_SHARDS = 6
_SHARD_SHAPES = ((0, 0), (1, 0.3), (0.3, 1)), ((1, 0), (0.8, 1), (0, 0.6))
_AMBER = (255, 200, 80)


class Gauge:
    """The energy on show: the changes in one box, each with the time at which it is to be seen."""

    def __init__(self, time: Timeline) -> None:
        self.time = time
        self._timed: list[tuple[float, EnergyChange]] = []

    def add(self, start: float, change: EnergyChange) -> None:
        self._timed = sorted([*self._timed, (start, change)], key=lambda each: each[0])
        if change.energy < 0 or change.cause:
            self.time.cue("shatter" if change.energy < 0 else "star", start)
        self.time.run_until(start + (_FLARE if change.cause else _SHATTER))

    def shown(self, energy: int) -> int:
        """The energy to show now, given what it will be once every change has been seen."""
        return max(0, energy - sum(j.energy for at, j in self._timed if at > self.time.shown))

    def flare_of(self, rule: Rule) -> float:
        ages = (
            self.time.progress(at, _FLARE) for at, change in self._timed if change.cause == rule
        )
        return max((1 - age for age in ages if age), default=0)

    def shattering(self, energy: int) -> Iterator[tuple[int, float]]:
        """The index of each cell that is flying apart, and how far it has got."""
        for start, change in reversed(self._timed):
            if 0 < (progress := self.time.progress(start, _SHATTER)) < 1:
                yield from ((cell, progress) for cell in range(energy, energy - change.energy))
            energy -= change.energy


def colour_of(energy: int) -> Colour:
    return theme.BAD if energy < LOW_ENERGY else _AMBER if energy < 2 * PENALTY else theme.GOOD


def draw_cells(sheet: Sheet, groove: Rect, energy: int, sockets: int, gauge: Gauge) -> None:
    """Draw a socket for each unit of energy, in groups that each pay for a wrong marble."""
    pitch, shown = groove.width / (sockets + 0.4 * ((sockets - 1) // PENALTY)), gauge.shown(energy)

    def cell(nth: int) -> Rect:
        left = groove.left + round(pitch * (nth + 0.4 * (nth // PENALTY)))
        return groove.move_to(left=left, width=max(1, int(pitch) - sheet.px(1)))

    for nth in range(sockets):
        sheet.box(cell(nth), colour_of(shown) if nth < shown else theme.RAISED, radius=1)
    for nth, progress in () if gauge.time.is_calm else gauge.shattering(energy):
        _draw_shards(sheet, cell(min(nth, sockets - 1)), colour_of(nth + 1), progress, Random(nth))


def _draw_shards(sheet: Sheet, cell: Rect, colour: Colour, progress: float, chance: Random) -> None:
    sheet.canvas.put(boxes.box(cell.size, 1, theme.WHITE), cell.topleft, max(0, 1 - 5 * progress))
    for nth in range(_SHARDS):
        side = sheet.px(6 + 2 * (nth % 3))
        shard = polygons.polygon((side, side), _SHARD_SHAPES[nth % 2], colour)
        across, up = chance.uniform(-45, 45) * progress, chance.uniform(20, 110) * progress
        at = cell.centerx + sheet.px(across), cell.centery + sheet.px(130 * progress**2 - up)
        sheet.canvas.centre(shard, at, min(1, 3 * (1 - progress)))
