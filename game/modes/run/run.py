"""A run: box after box on one supply of energy. Each move gives a new, immutable `Run`."""

from collections.abc import Iterator
from enum import Enum, auto
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from game.engine.chance import shuffled
from game.engine.codes.molecules import from_code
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
from game.modes.run.box import Box, EnergyChange
from game.modes.run.count_up import CountUp
from game.modes.run.moves import Choose, Earn, GiveName, NewBox, PassRelics, TakeRelic, ToggleTracer
from game.modes.run.occasions import Occasion, When
from game.modes.run.parts import Gives, Part
from game.modes.run.rulebook import FOR_EVERYONE, Outfit, Relic, Rule, Rulebook, Tool
from game.modes.run.stages import Stage, stages_for
from game.solver.ray_table import beside_the_door


class Phase(Enum):
    DEALING = auto()
    SEEKING = auto()
    PICKING = auto()
    """A relic is being picked."""
    CHOOSING = auto()
    """The next stage is being chosen."""
    OVER = auto()


class Run(Struct, frozen=True):
    """The state of a run."""

    book: Rulebook
    seed: int
    stage: Stage
    """The one in play, or about to be dealt."""
    energy: int
    outfit: Outfit = FOR_EVERYONE
    phase: Phase = Phase.DEALING
    boxes: tuple[Box, ...] = ()
    multiplier: int = 1
    relics: tuple[Relic, ...] = ()
    tools: tuple[Tool, ...] = ()
    """The tools in hand, with one entry for each use that is left."""
    growth: dict[Rule, int] = {}
    """What each relic has grown by, since it was taken."""
    is_tracing: bool = False
    name: str = ""

    @staticmethod
    def start(book: Rulebook, seed: int, outfit: Outfit = FOR_EVERYONE) -> "Run":
        return Run(book, seed, stages_for(book, seed, 1)[0], book.energy, outfit)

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
    def boxes_passed(self) -> int:
        return sum(box.is_passed for box in self.boxes)

    @property
    def is_won(self) -> bool:
        return self.boxes_passed >= self.book.goal

    @property
    def is_between_boxes(self) -> bool:
        return self.phase in (Phase.PICKING, Phase.CHOOSING)

    @property
    def next_stages(self) -> tuple[Stage, ...]:
        return stages_for(self.book, self.seed, len(self.boxes) + 1)

    @property
    def offer(self) -> tuple[Stage, ...]:
        return self.next_stages if self.phase is Phase.CHOOSING else ()

    @property
    def relics_on_offer(self) -> tuple[Relic, ...]:
        """They follow from the seed and from what is held, so nothing rerolls them."""
        if self.phase is not Phase.PICKING:
            return ()
        chance = Random(f"{self.book.name} {self.seed} relics {len(self.boxes)}")
        relics = filter(self._could_use, shuffled(self.book.relics, chance))
        return tuple(relics)[: self.book.relics_on_offer]

    @property
    def has_room(self) -> bool:
        return len(self.relics) != self.book.most_relics

    @property
    def rules(self) -> tuple[Rule, ...]:
        return *self.stage.twists, *filter(None, [self.outfit.kit]), *self.relics

    @property
    def rays_left(self) -> int | None:
        ration = self.stage.ration
        return None if ration is None else ration - len(self.game.own_rays)

    def fares(self) -> dict[int, int]:
        """The energy that each port takes, of those that have no peg and are not jammed."""
        game = self.game
        ports = (p for p in game.setup.grid.ports if p not in game.setup.jammed)
        return {port: self._fare(port) for port in ports if not game.known_ray(port)}

    def cost_of(self, check: Check) -> int:
        """The energy that the next check takes, if it fails like this."""
        return check.penalty + self._cost(When.FAILED_CHECK, Occasion(self.game, check=check))

    def supposing(self, molecule: Molecule) -> "Run":
        """The run as it would be if its box held this molecule."""
        return self._with(
            game=replace(self.game, setup=replace(self.game.setup, molecule=molecule))
        )

    def after(self, move: Move) -> "Run":
        """The run after a move. Raises IllegalMove, or ValueError for a place that is not there."""
        match self.phase, move:
            case Phase.DEALING, NewBox(code):
                box = Box(
                    self.stage, Game.start(self.stage.hiding(from_code(code))), self.multiplier
                )
                return replace(self, phase=Phase.SEEKING, boxes=(*self.boxes, box))
            case Phase.SEEKING, _:
                return self._seek(move)
            case Phase.CHOOSING, Choose(nth) if 0 <= nth < len(self.offer):
                return replace(self, phase=Phase.DEALING, stage=self.offer[nth])
            case Phase.PICKING, TakeRelic(nth, instead_of) if 0 <= nth < len(self.relics_on_offer):
                return self._taking(self.relics_on_offer[nth], instead_of)
            case Phase.PICKING, PassRelics():
                return replace(self._add_energy(self.book.energy_for_passing), phase=Phase.CHOOSING)
            case Phase.PICKING | Phase.CHOOSING | Phase.OVER, Earn(points):
                return self._with(points=points)
            case Phase.PICKING | Phase.CHOOSING, GiveUp():
                return replace(self, phase=Phase.OVER)
            case Phase.OVER, GiveName(name):
                return replace(self, name=name)
        raise IllegalMove(Refusal.NOT_HERE)

    def _could_use(self, relic: Relic) -> bool:
        """Whether it is unlocked and not held, and does not wait for traces that cannot come."""
        can_trace = Tool.TRACER in self.tools or any(
            rule.gives(Gives.TRACE, Gives.TRACER) for rule in self.rules
        )
        needs_traces = any(part.when is When.TRACE for part in relic.parts)
        is_free = relic not in self.outfit.locked and relic not in self.relics
        return is_free and (can_trace or not needs_traces)

    def _taking(self, relic: Relic, instead_of: int | None) -> "Run":
        if instead_of not in ([None] if self.has_room else range(len(self.relics))):
            raise IllegalMove(Refusal.NOT_HERE)
        relics = [*self.relics, relic]
        if instead_of is not None:
            relics[instead_of] = relics.pop()
        growth = self.growth | {relic: 0}
        return replace(self, phase=Phase.CHOOSING, relics=tuple(relics), growth=growth)

    def _seek(self, move: Move) -> "Run":
        match move:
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
                return replace(self._playing(move)._counted(), phase=Phase.OVER)
        return self._playing(move)

    def _fare(self, port: int) -> int:
        return max(0, 1 + self._cost(When.FIRING, Occasion(self.game, port)))

    def _fire(self, port: int) -> "Run":
        run = self._playing(Fire(port))
        if not self.game.known_ray(port):
            if self.rays_left == 0:
                raise IllegalMove(Refusal.NO_RAYS_LEFT)
            if (fare := self._fare(port)) > self.energy:
                can_fire = min(self.fares().values()) <= self.energy
                raise IllegalMove(Refusal.TOO_DEAR if can_fire else Refusal.NO_ENERGY, fare=fare)
            run = self._acting(When.FIRING, port)._playing(Fire(port))
            run = run._add_energy(-fare)._acting(When.RAY, port)
        if run.is_tracing and run.game.lid_over(port) is Lid.CLOSED:
            return replace(run._using(Tool.TRACER)._trace(port), is_tracing=False)
        return run

    def _trace(self, port: int) -> "Run":
        return self._playing(Trace(port))._acting(When.TRACE, port)

    def _peek(self, square: Square) -> "Run":
        """Look under a square, and put down or lift a marble to agree with what is seen."""
        run, game = self._playing(Peek(square)), self.game
        has_atom, has_marble = run.game.peeks[square], square in game.marks.marbles
        if has_atom != has_marble and (has_marble or game.worksheet.in_tray):
            run = run._playing(ToggleLock(square)) if square in game.marks.locked else run
            run = run._playing(ToggleMarble(square))
        return run._acting(When.PEEK, check=Check.peek(square, game.setup.molecule.atoms))

    def _check(self) -> "Run":
        run = self._playing(CheckMarbles())
        if run.game.is_solved:
            return run._paid()
        if run.game.checks == self.game.checks:  # the same check was made, and paid for, before
            return run
        cost = self.cost_of(check := run.game.checks[-1])
        run = run._acting(When.FAILED_CHECK, check=check)
        if cost > run.energy:
            return run._add_energy(-cost).after(GiveUp())
        return replace(run._add_energy(-cost)._with(multiplier=1), multiplier=1) if cost else run

    def _paid(self) -> "Run":
        """The run once its box has been solved."""
        run = self._counted()
        if run.points < self.stage.quota:
            return replace(run, phase=Phase.OVER)
        refill = max(self.stage.refill, self.book.least_energy - self.energy)
        run = run._with(is_passed=True)._add_energy(refill)
        run = run._with(refill=run.energy - self.energy)._acting(When.SOLVE)
        match self.stage.reward:
            case Relic() as relic:
                run = replace(run, relics=(*run.relics, relic))
            case Tool() as tool:
                run = run._gaining(tool, self.book.uses[tool])
        multiplier = run.multiplier + (self.book.has_a_multiplier and self.box.is_solved_at_once)
        phase = Phase.PICKING if self.book.relics_on_offer else Phase.CHOOSING
        return replace(run, phase=phase, multiplier=multiplier, is_tracing=False)

    def _counted(self) -> "Run":
        """The run with its open box counted up. An unsolved one pays only for its atoms."""
        is_solved = self.game.is_solved
        count_up = CountUp(self.game, self.rules if is_solved else self.stage.twists, self.growth)
        count_up.count_atoms(self.book.atom_points * self.box.multiplier)
        if is_solved:
            count_up.count_rays()
            count_up.count_energy(self.energy, self.book.points_an_energy * self.energy)
            count_up.give_each_rule_its_turn()
        counts = tuple(count_up.counts)
        run = self._with(counts=counts, points=sum(count.points for count in counts))
        return replace(run, growth=dict(count_up.growth))

    def _due(self, when: When, occasion: Occasion) -> Iterator[tuple[Rule, Part]]:
        """The parts that act on an occasion, in the order of their twists and relics."""
        for rule in self.rules:
            for part in rule.parts:
                if part.is_due(when, occasion) and self.box.acted.count(part) < part.times:
                    yield rule, part

    def _cost(self, when: When, occasion: Occasion) -> int:
        costs = (part for _, part in self._due(when, occasion) if part.gives is Gives.COST)
        return sum(part.size(self.stage.variant, occasion) for part in costs)

    def _acting(self, when: When, port: int = 0, check: Check | None = None) -> "Run":
        """The run after each part that is due has acted. What one gives can set off others."""
        run, occasion = self, Occasion(self.game, port, check)
        for rule, part in self._due(when, occasion):
            run = run._with(acted=(*run.box.acted, part))
            size = part.size(self.stage.variant, occasion)
            match part.gives:
                case Gives.ENERGY if size:
                    run = run._add_energy(size, rule)
                case Gives.COST if size < 0 and when is When.FAILED_CHECK:
                    run = run._add_energy(0, rule)
                case Gives.TRACER | Gives.PEEK:
                    run = run._add_energy(0, rule)._gaining(Tool(part.gives.value), size)
                case Gives.TRACE if run.game.lid_over(port) is Lid.CLOSED:
                    run = run._add_energy(0, rule)._trace(port)
                case Gives.PEEK_BESIDE_THE_PORT:
                    squares = beside_the_door(occasion.grid, occasion.ray)
                    for square in sorted(squares.difference(run.game.peeks)):
                        run = run._add_energy(0, rule)._peek(square)
        return run

    def _add_energy(self, change: int, cause: Rule | None = None) -> "Run":
        energy = max(0, min(self.energy + change, self.book.energy))
        made = EnergyChange(energy - self.energy, cause)
        run = self._with(energy_changes=(*self.box.energy_changes, made))
        return replace(run, energy=energy)

    def _gaining(self, tool: Tool, uses: int) -> "Run":
        return replace(self, tools=self.tools + (tool,) * uses)

    def _using(self, tool: Tool) -> "Run":
        nth = self.tools.index(tool)
        return replace(self, tools=self.tools[:nth] + self.tools[nth + 1 :])

    def _playing(self, move: Move) -> "Run":
        return self._with(game=self.game.after(move))

    def _with(self, **changes: object) -> "Run":
        """The run with these changes to its box."""
        return replace(self, boxes=(*self.boxes[:-1], replace(self.box, **changes)))
