"""What the player may know of a run: its views, and its own events."""

from collections.abc import Mapping
from typing import NamedTuple

from game.engine.codes.runs import HARDEST_TIER
from game.engine.game import Check
from game.engine.molecule import Molecule
from game.engine.setup import PENALTY
from game.engine.shapes.shape import Square
from game.modes.lid_on.debrief import Debrief
from game.modes.mode import Event, View
from game.modes.on_the_board.view import BoardInPlay, board_of
from game.modes.run.rulebook import Relic, Rulebook, Tool
from game.modes.run.run import EnergyChange, Run
from game.modes.run.stages import Stage
from game.modes.run.top_ten import Placing

LOW_ENERGY = PENALTY
"""The energy below which one wrong marble ends the run."""

_ONE_WRONG_MARBLE = Check(frozenset({(0, 0)}), right=0)


class Aim(NamedTuple):
    """What a run is played against."""

    is_seeded: bool = False
    """Whether its seed was given, which keeps it out of the top ten."""
    to_beat: int | None = None
    """A friend's points."""
    best: int = 0
    """The best points of the earlier runs."""


class Prize(NamedTuple):
    """What the box that has just been opened paid. The view's totals include it."""

    points_an_atom: int
    bonus: int
    refill: int
    multiplier: int
    """The multiplier that this box was paid at."""


class RunView(BoardInPlay, frozen=True):
    book: Rulebook
    aim: Aim
    number: int
    stage: Stage
    energy: int
    points: int
    multiplier: int
    relics: tuple[Relic, ...]
    tools: tuple[Tool, ...]
    is_tracing: bool
    """Whether the next ray will show its path, even from a port that has a peg."""
    fares: Mapping[int, int]
    rays_left: int | None
    stake: int
    """The energy that one wrong marble would take."""
    peeks: Mapping[Square, bool]
    """The squares that have been looked under, and whether each holds an atom."""
    strip: tuple[Square, ...]
    """Those of them that lie under a strip of glass."""
    prize: Prize | None
    offer: tuple[Stage, ...]
    shows_offer: bool

    @staticmethod
    def of(run: Run, aim: Aim, shows_offer: bool) -> "RunView":
        box, game = run.box, run.game
        return RunView(
            board_of(game),
            run.book,
            aim,
            len(run.boxes),
            box.stage,
            run.energy,
            run.points,
            run.multiplier,
            run.relics,
            run.tools,
            run.is_tracing,
            run.fares(),
            run.rays_left,
            run.cost_of(_ONE_WRONG_MARBLE),
            game.peeks,
            game.setup.given_squares,
            Prize(run.points_an_atom, box.bonus, box.refill, box.multiplier)
            if game.is_over
            else None,
            run.offer,
            shows_offer,
        )

    @property
    def is_over(self) -> bool:
        return self.prize is not None and not self.offer

    @property
    def has_just_won(self) -> bool:
        return bool(self.offer) and self.number == self.book.goal

    @property
    def can_fire(self) -> bool:
        return self.rays_left != 0 and any(fare <= self.energy for fare in self.fares.values())


class RunResult(View, frozen=True):
    """The view of a run that is over, in which nothing is hidden any more."""

    run: Run
    aim: Aim
    debriefs: tuple[Debrief, ...]
    """A debrief for each box."""
    was_seen: bool
    top_ten: tuple[Placing, ...]
    place: int | None
    """Its place in the top ten, from 1, or None if it has none."""

    @property
    def next_tier(self) -> int:
        """The tier of the run that follows: one harder after a win."""
        return min(HARDEST_TIER, self.run.book.tier + self.run.is_won)


class BoxArrived(Event, frozen=True):
    last: Molecule | None
    """What lay in the box whose place it takes."""


class Peeked(Event, frozen=True):
    square: Square
    has_atom: bool


class TracerReady(Event, frozen=True):
    pass


class EnergyChanged(Event, frozen=True):
    change: EnergyChange


class MultiplierRose(Event, frozen=True):
    multiplier: int
