"""What the solver says. These are plain values, so the window can hold them without numpy."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from game.engine.grid import Square
from game.engine.rays import Ray
from game.engine.state import Result


class Forecast(NamedTuple):
    """What a ray can be expected to tell."""

    bits: float
    worth: float
    """Bits for each point that it is expected to cost."""
    absorbed: float
    reflected: float
    """The chances of those results."""


@dataclass(frozen=True)
class Analysis:
    """Of its fields, `layouts`, `odds`, `best_port` and `exact` are public."""

    layouts: int
    odds: Mapping[Square, float]
    best_port: int | None
    exact: bool
    forecasts: Mapping[int, Forecast]

    @property
    def is_certain(self) -> bool:
        """One molecule is left, or only twins, any of which wins."""
        return self.exact and self.layouts > 0 and self.best_port is None


class Deduction(NamedTuple):
    square: Square
    holds_atom: bool
    reason: tuple[Result, ...]
    """Results that prove it, of which none can be dropped."""


class Advice(NamedTuple):
    analysis: Analysis
    deduction: Deduction | None


class Shot(NamedTuple):
    """One ray of a reviewed game."""

    ray: Ray
    before: Analysis
    after: Analysis

    @property
    def rating(self) -> float:
        """The ray's expected worth, as a share of the best then open. Luck plays no part."""
        if self.before.best_port is None:
            return 0
        best = self.before.forecasts[self.before.best_port].worth
        return min(1, self.before.forecasts[self.ray.entry].worth / best) if best else 0

    @property
    def could_tell_nothing(self) -> bool:
        return self.before.exact and not self.before.forecasts[self.ray.entry].bits


class Line(NamedTuple):
    """A game as the solver sees it: its own, or the player's."""

    start: Analysis
    shots: tuple[Shot, ...]
    one_chance_in: float | None = None
    """Set if the game was won by a check that could have failed."""

    @property
    def analyses(self) -> list[Analysis]:
        """The position after no rays, one ray, and so on."""
        return [self.start, *(shot.after for shot in self.shots)]

    @property
    def certain_after(self) -> int | None:
        """The number of rays after which the answer was certain, if it ever was."""
        return next((n for n, analysis in enumerate(self.analyses) if analysis.is_certain), None)
