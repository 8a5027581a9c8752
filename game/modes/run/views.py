"""What the player may know of a run: while it lasts, and at its end."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from game.engine.game import Result
from game.engine.setup import PENALTY, Variant
from game.modes.debrief import Debrief
from game.modes.knowledge import board_of
from game.modes.run.boxes import Tool, stage
from game.modes.run.rules import Run
from game.modes.views import Board, BoardInPlay
from game.storage.records import Entry

LOW_ENERGY = PENALTY
"""Below this, one wrong marble ends the run."""


class Clock(NamedTuple):
    seconds_left: int
    seconds_allowed: int
    bonus: int


class Prize(NamedTuple):
    """What the box that has just been opened paid. The view's totals include it."""

    points_an_atom: int
    bonus: int
    multiplier: int
    """As it was for this box."""
    refill: int


@dataclass(frozen=True)
class RunView(BoardInPlay):
    number: int
    variant: Variant
    results: tuple[Result, ...]
    energy: int
    points: int
    multiplier: int
    clock: Clock
    tools: tuple[Tool, ...]
    refill: int
    """What solving this box gives back."""
    prize: Prize | None
    offer: tuple[Tool, ...]
    is_seeded: bool
    best: int
    """Of the runs before, or 0."""

    @staticmethod
    def of(run: Run, is_paused: bool = False, is_seeded: bool = False, best: int = 0) -> "RunView":
        box, number, game = run.box, len(run.boxes), run.box.game
        variant, refill, won = game.setup.variant, stage(number).refill, game.is_solved
        prize = Prize(box.points_an_atom, box.bonus * won, box.multiplier, refill * won)
        return RunView(
            Board(variant.grid, variant.lid, is_covered=True) if is_paused else _board_of(run),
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
        )

    @property
    def is_over(self) -> bool:
        return self.prize is not None and not self.offer

    @property
    def is_low(self) -> bool:
        return self.energy < LOW_ENERGY


class Placing(NamedTuple):
    """A line of the table of runs."""

    entry: Entry
    name: str
    box: int

    @staticmethod
    def of(entry: Entry) -> "Placing":
        match entry.details:
            case {"name": str(name), "box": int(box)}:
                return Placing(entry, name, box)
        return Placing(entry, "", 0)

    @property
    def points(self) -> int:
        return self.entry.score or 0


@dataclass(frozen=True)
class RunResult:
    """The view of a run that is over, in which nothing is hidden any more."""

    run: Run
    debriefs: tuple[Debrief, ...]
    """One for each box."""
    is_seeded: bool
    was_seen: bool
    table: tuple[Placing, ...]
    place: int | None
    """On the table, from 1."""


def _board_of(run: Run) -> Board:
    box = run.box
    atoms = box.game.setup.molecule.atoms
    peeks = tuple((square, square in atoms) for square in sorted(box.peeked))
    return replace(board_of(box.game, box.traced), peeks=peeks, is_tracing=run.is_tracing)
