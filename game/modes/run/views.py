"""What the player may know of a run: its views, and its own events."""

from collections.abc import Iterator, Mapping
from math import inf
from typing import NamedTuple

from game.engine.atom_counts import most
from game.engine.codes.runs import HARDEST_TIER
from game.engine.game import Check
from game.engine.molecule import Molecule
from game.engine.setup import PENALTY
from game.engine.shapes.shape import Square
from game.modes.lid_on.debrief import Debrief
from game.modes.mode import Event, View
from game.modes.on_the_board.view import BoardInPlay, board_of
from game.modes.run.box import Earnings, EnergyChange
from game.modes.run.count_up import Count
from game.modes.run.prospect import Prospect, prospect
from game.modes.run.rulebook import Kit, Relic, Rule, Rulebook, Tool
from game.modes.run.run import Phase, Run
from game.modes.run.stages import Stage, bosses_of
from game.modes.run.top_ten import Placing

LOW_ENERGY = PENALTY
"""The energy below which one wrong marble ends the run."""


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

    counts: tuple[Count, ...]
    refill: int
    multiplier: int
    """The multiplier that this box was paid at."""


class Holding(NamedTuple):
    """A relic or a kit that the player holds."""

    rule: Rule
    earnings: Earnings
    growth: int
    charges: tuple[bool, ...]
    """Whether each of its uses in this box is still there."""


def holdings_of(run: Run) -> tuple[Holding, ...]:
    def charges(rule: Rule) -> Iterator[bool]:
        acted = run.box.acted if run.phase is Phase.SEEKING else ()
        for part in (each for each in rule.parts if each.times < inf):
            yield from (nth < part.times - acted.count(part) for nth in range(int(part.times)))

    return tuple(
        Holding(rule, Earnings.of(rule, run.boxes), run.growth.get(rule, 0), (*charges(rule),))
        for rule in (*filter(None, [run.outfit.kit]), *run.relics)
    )


def _fatal_marbles(run: Run) -> int | None:
    counts = range(1, most(run.game.setup.atom_count) + 1)
    return next((count for count in counts if _stake(run, count) > run.energy), None)


def _stake(run: Run, wrong_marbles: int) -> int:
    return run.cost_of(Check(frozenset(run.game.setup.grid.squares[:wrong_marbles]), right=0))


class RunView(BoardInPlay, frozen=True, kw_only=True):
    book: Rulebook
    aim: Aim
    number: int
    stage: Stage
    bosses: Mapping[int, Stage]
    energy: int
    points: int
    multiplier: int
    holdings: tuple[Holding, ...]
    has_room: bool
    """Whether another relic can be taken without letting one go."""
    tools: tuple[Tool, ...]
    is_tracing: bool
    """Whether the next ray will show its path, even from a port that has a peg."""
    fares: Mapping[int, int]
    rays_left: int | None
    stake: int
    """The energy that one wrong marble would take."""
    fatal_marbles: int | None
    """The fewest wrong marbles that would end the run, if there are so many."""
    prospect: Prospect | None
    peeks: Mapping[Square, bool]
    """The squares that have been looked under, and whether each holds an atom."""
    prize: Prize | None
    is_over: bool
    relics_on_offer: tuple[Relic, ...]
    offer: tuple[Stage, ...]
    shows_offer: bool

    @staticmethod
    def of(run: Run, aim: Aim, shows_offer: bool) -> "RunView":
        box, game = run.box, run.game
        return RunView(
            board_of(game),
            book=run.book,
            aim=aim,
            number=len(run.boxes),
            stage=box.stage,
            bosses=bosses_of(run.book, run.seed, len(run.boxes) + shows_offer),
            energy=run.energy,
            points=run.points,
            multiplier=run.multiplier,
            holdings=holdings_of(run),
            has_room=run.has_room,
            tools=run.tools,
            is_tracing=run.is_tracing,
            fares=run.fares(),
            rays_left=run.rays_left,
            stake=_stake(run, 1),
            fatal_marbles=_fatal_marbles(run),
            prospect=prospect(run),
            peeks=game.peeks,
            prize=Prize(box.counts, box.refill, box.multiplier) if game.is_over else None,
            is_over=run.phase is Phase.OVER,
            relics_on_offer=run.relics_on_offer,
            offer=run.offer,
            shows_offer=shows_offer,
        )

    @property
    def relics(self) -> tuple[Holding, ...]:
        return tuple(each for each in self.holdings if isinstance(each.rule, Relic))

    @property
    def has_just_won(self) -> bool:
        return self.prize is not None and not self.is_over and self.number == self.book.goal

    @property
    def next_boss(self) -> Stage | None:
        number = self.number + self.shows_offer
        return next((stage for at, stage in self.bosses.items() if at >= number), None)

    @property
    def shortfall(self) -> int:
        """How many points a boss would miss if the marbles are right, or did miss."""
        gain = self.prospect.points if self.prospect else 0
        return max(0, self.stage.quota - self.points - gain)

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
    unlocked: tuple[Relic | Kit, ...]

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
