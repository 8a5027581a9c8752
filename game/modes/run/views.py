"""What the player may know of a run: while it lasts, and at its end."""

from typing import NamedTuple

from game.engine.game import Result
from game.engine.setup import PENALTY, Variant
from game.engine.shapes.shape import Square
from game.modes.debrief import Debrief
from game.modes.knowledge import board_of
from game.modes.mode import View
from game.modes.run.boxes import Tool, stage
from game.modes.run.rules import Run
from game.modes.run.table import Placing
from game.modes.views import Board, BoardInPlay

LOW_ENERGY = PENALTY
"""The energy below which one wrong marble ends the run."""


class Clock(NamedTuple):
    """A box's time, and the bonus that it is still worth."""

    seconds_left: int
    seconds_allowed: int
    bonus: int


class Prize(NamedTuple):
    """What the box that has just been opened paid. The view's totals include it."""

    points_an_atom: int
    bonus: int
    multiplier: int
    """The multiplier that this box was paid at."""
    refill: int


class RunView(BoardInPlay, frozen=True):
    number: int
    variant: Variant
    results: tuple[Result, ...]
    energy: int
    points: int
    multiplier: int
    clock: Clock
    tools: tuple[Tool, ...]
    refill: int
    """The energy that solving this box gives back."""
    prize: Prize | None
    offer: tuple[Tool, ...]
    is_seeded: bool
    best: int
    """The best score of the earlier runs, or 0."""
    peeks: tuple[tuple[Square, bool], ...]
    """The squares that have been looked under, and whether each holds an atom."""
    is_tracing: bool
    """Whether the next ray will show its path, even from a port that has a peg."""

    @staticmethod
    def of(run: Run, is_paused: bool = False, is_seeded: bool = False, best: int = 0) -> "RunView":
        box, number, game = run.box, len(run.boxes), run.box.game
        variant, refill, won = game.setup.variant, stage(number).refill, game.is_solved
        prize = Prize(
            box.points_an_atom, box.bonus if won else 0, box.multiplier, refill if won else 0
        )
        cover = Board(variant.grid, variant.lid, is_covered=True)
        peeked = () if is_paused else sorted(box.peeked)
        return RunView(
            cover if is_paused else board_of(game, box.traced),
            number,
            variant,
            () if is_paused else game.results,
            run.energy,
            run.points,
            run.multiplier,
            Clock(box.seconds_left, box.seconds_allowed, box.bonus),
            run.tools,
            refill,
            prize if game.is_over else None,
            run.offer,
            is_seeded,
            best,
            tuple((square, square in game.setup.molecule.atoms) for square in peeked),
            run.is_tracing,
        )

    @property
    def is_over(self) -> bool:
        return self.prize is not None and not self.offer

    @property
    def is_low(self) -> bool:
        return self.energy < LOW_ENERGY


class RunResult(View, frozen=True):
    """The view of a run that is over, in which nothing is hidden any more."""

    run: Run
    debriefs: tuple[Debrief, ...]
    """A debrief for each box."""
    is_seeded: bool
    was_seen: bool
    table: tuple[Placing, ...]
    place: int | None
    """Its place on the table, from 1, or None if it has none."""
