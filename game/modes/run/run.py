"""A run: box after box on one supply of energy. Each move gives a new, immutable `Run`."""

from collections.abc import Callable
from enum import Enum, auto

from msgspec import Struct
from msgspec.structs import replace

from game.engine.game import Check, Game
from game.engine.molecule import Molecule
from game.engine.moves import (
    CheckMarbles,
    Fire,
    GiveUp,
    IllegalMove,
    Move,
    Peek,
    Refusal,
    ToggleLock,
    ToggleMarble,
    Trace,
)
from game.engine.setup import Lid
from game.engine.shapes.shape import Square
from game.modes.run.boxes import Box, Jolt
from game.modes.run.moves import Choose, Elapse, NewBox, Sign, ToggleTracer
from game.modes.run.relics import Relic
from game.modes.run.rule import Effects, RunRule, Tool
from game.modes.run.rulebooks import Rulebook
from game.modes.run.stages import CHARGES, Stage


class Phase(Enum):
    DEALING = auto()
    SEEKING = auto()
    CHOOSING = auto()
    OVER = auto()


class Run(Struct, frozen=True):
    """The state of a run."""

    book: Rulebook
    seed: int
    stage: Stage
    """The one in play, or about to be dealt."""
    energy: int
    phase: Phase = Phase.DEALING
    boxes: tuple[Box, ...] = ()
    multiplier: int = 1
    relics: tuple[Relic, ...] = ()
    tools: tuple[Tool, ...] = ()
    """The tools in hand, with one entry for each use that is left."""
    is_tracing: bool = False
    name: str = ""

    @staticmethod
    def start(book: Rulebook, seed: int) -> "Run":
        return Run(book, seed, book.offer(seed, 1)[0], book.first_energy)

    @property
    def box(self) -> Box:
        return self.boxes[-1]

    @property
    def game(self) -> Game:
        return self.box.game

    @property
    def points(self) -> int:
        return sum(box.points for box in self.boxes)

    @property
    def is_won(self) -> bool:
        goal = self.book.goal
        return goal is not None and sum(box.game.is_solved for box in self.boxes) >= goal

    @property
    def next_stages(self) -> tuple[Stage, ...]:
        return self.book.offer(self.seed, len(self.boxes) + 1)

    @property
    def offer(self) -> tuple[Stage, ...]:
        return self.next_stages if self.phase is Phase.CHOOSING else ()

    @property
    def rules(self) -> tuple[RunRule, ...]:
        return *self.stage.twists, *self.relics

    @property
    def rays_left(self) -> int | None:
        limits = (rule.rays_left(self.game) for rule in self.rules)
        return min((limit for limit in limits if limit is not None), default=None)

    def fares(self) -> dict[int, int]:
        """The energy that each port takes, of those that have no peg and are not jammed."""
        game = self.game
        ports = (p for p in game.setup.grid.ports if p not in game.setup.jammed)
        return {port: self._fare(port) for port in ports if not game.known_ray(port)}

    def cost_of(self, check: Check) -> int:
        """The energy that the next check takes, if it fails like this."""
        return check.penalty + sum(rule.penalty(self.game, check) for rule in self.rules)

    def after(self, move: Move) -> "Run":
        """The run after a move. Raises IllegalMove, or ValueError for a place that is not there."""
        match self.phase, move:
            case Phase.DEALING, NewBox(molecule):
                return self._deal(molecule)
            case Phase.SEEKING, _:
                return self._seek(move)
            case Phase.CHOOSING, Choose(nth) if 0 <= nth < len(self.offer):
                stage = self.offer[nth]
                return replace(self._winning(stage.gift), phase=Phase.DEALING, stage=stage)
            case Phase.CHOOSING, GiveUp():
                return replace(self, phase=Phase.OVER)
            case Phase.OVER, Sign(name):
                return replace(self, name=name)
        raise IllegalMove(Refusal.NOT_HERE)

    def _deal(self, molecule: Molecule) -> "Run":
        book, game = self.book, Game.start(self.stage.hiding(molecule))
        box = Box(self.stage, game, self.multiplier, book.atom_points, book.seconds_for(self.stage))
        return replace(self, phase=Phase.SEEKING, boxes=(*self.boxes, box))

    def _seek(self, move: Move) -> "Run":
        match move:
            case Elapse(seconds):
                return self._with(seconds_left=max(0, self.box.seconds_left - seconds))
            case ToggleTracer() if Tool.TRACER in self.tools:
                return replace(self, is_tracing=not self.is_tracing)
            case Peek(square) if Tool.PEEK in self.tools:
                return self._using(Tool.PEEK)._peek(square)
            case Peek() | Trace():
                raise IllegalMove(Refusal.NOT_HERE)
            case Fire(port):
                return self._fire(port)
            case CheckMarbles():
                return self._check()
            case GiveUp():
                return replace(self._playing(move), phase=Phase.OVER)
        return self._playing(move)

    def _fare(self, port: int) -> int:
        return max(0, 1 + sum(rule.fare(self.game, port) for rule in self.rules))

    def _fire(self, port: int) -> "Run":
        run = self._playing(Fire(port))
        if not self.game.known_ray(port):
            if self.rays_left == 0:
                raise IllegalMove(Refusal.NO_RAYS_LEFT)
            if (fare := self._fare(port)) > self.energy:
                can_fire = min(self.fares().values()) <= self.energy
                raise IllegalMove(Refusal.TOO_DEAR if can_fire else Refusal.NO_ENERGY, fare=fare)
            ray = run.game.rays[-1]
            run = run._jolted(-fare)._reacting(lambda rule, game: rule.after_ray(game, ray))
        if run.is_tracing and run.game.lid_over(port) is Lid.CLOSED:
            return replace(run._using(Tool.TRACER)._trace(port), is_tracing=False)
        return run

    def _trace(self, port: int) -> "Run":
        return self._playing(Trace(port))._reacting(lambda rule, game: rule.after_trace(game))

    def _peek(self, square: Square) -> "Run":
        """Look under a square, and put down or lift a marble to agree with what is seen."""
        run, game = self._playing(Peek(square)), self.game
        has_atom, has_marble = run.game.peeks[square], square in game.marks.marbles
        if has_atom != has_marble and (has_marble or game.worksheet.in_tray):
            run = run._playing(ToggleLock(square)) if square in game.marks.locked else run
            run = run._playing(ToggleMarble(square))
        return run._reacting(lambda rule, game: rule.after_peek(game, has_atom))

    def _check(self) -> "Run":
        run = self._playing(CheckMarbles())
        if run.game.is_solved:
            return run._paid()
        if run.game.checks == self.game.checks:  # the same check was made, and paid for, before
            return run
        if Tool.SECOND_CHANCE in run.tools:
            return run._using(Tool.SECOND_CHANCE)
        cost = self.cost_of(run.game.checks[-1])
        if cost > run.energy:
            return run._jolted(-cost).after(GiveUp())
        return replace(run._jolted(-cost)._with(multiplier=1), multiplier=1) if cost else run

    def _paid(self) -> "Run":
        """The run once its box has been solved."""
        book, box = self.book, self.box
        bonus = book.bonus_a_second * box.seconds_left + book.bonus_an_energy * self.energy
        refill = max(self.stage.refill, book.least_energy - self.energy)
        run = self._jolted(refill)
        run = run._with(bonus=bonus, refill=run.energy - self.energy)
        run = run._reacting(lambda rule, game: rule.after_solving(game))._winning(self.stage.reward)
        multiplier = run.multiplier + box.is_solved_at_once
        return replace(run, phase=Phase.CHOOSING, multiplier=multiplier, is_tracing=False)

    def _reacting(self, hook: Callable[[RunRule, Game], Effects]) -> "Run":
        """The run after the effects that each rule, in turn, answers a hook with."""
        run = self
        for rule in self.rules:
            for effect in hook(rule, self.game):
                match effect:
                    case int(energy):
                        run = run._jolted(energy, rule)
                    case Tool():
                        run = replace(run._jolted(0, rule), tools=(*run.tools, effect))
                    case Trace(port) if run.game.lid_over(port) is Lid.CLOSED:
                        run = run._jolted(0, rule)._trace(port)
                    case Peek(square) if square not in run.game.peeks:
                        run = run._jolted(0, rule)._peek(square)
        return run

    def _jolted(self, change: int, cause: RunRule | None = None) -> "Run":
        energy = int(max(0, min(self.energy + change, self.book.most_energy)))
        run = self._with(jolts=(*self.box.jolts, Jolt(energy - self.energy, cause)))
        return replace(run, energy=energy)

    def _winning(self, prize: Relic | Tool | None) -> "Run":
        if isinstance(prize, Relic):
            return replace(self, relics=(*self.relics, prize))
        if prize is Tool.BATTERY:
            return replace(self, energy=self.energy + CHARGES[prize])
        return replace(self, tools=self.tools + (prize,) * CHARGES[prize]) if prize else self

    def _using(self, tool: Tool) -> "Run":
        nth = self.tools.index(tool)
        return replace(self, tools=self.tools[:nth] + self.tools[nth + 1 :])

    def _playing(self, move: Move) -> "Run":
        return self._with(game=self.game.after(move))

    def _with(self, **changes: object) -> "Run":
        """The run with these changes to its box."""
        return replace(self, boxes=(*self.boxes[:-1], replace(self.box, **changes)))
