"""A run: box after box on one supply of energy. Each move gives a new, immutable `Run`."""

from enum import Enum, auto

from msgspec import Struct
from msgspec.structs import replace

from game.engine.game import Game
from game.engine.molecule import Molecule
from game.engine.moves import (
    CheckMarbles,
    Fire,
    GiveUp,
    IllegalMove,
    Move,
    Refusal,
    ToggleLock,
    ToggleMarble,
)
from game.engine.setup import Origin
from game.engine.shapes.shape import Square
from game.modes.run.boxes import CHARGES, FIRST_ENERGY, Box, Tool, offer_after, stage


class NewBox(Move, frozen=True):
    """Start the next box, with this molecule in it."""

    molecule: Molecule


class Elapse(Move, frozen=True):
    """Let seconds pass on the box's clock."""

    seconds: int


class TakeTool(Move, frozen=True):
    tool: Tool


class ToggleTracer(Move, frozen=True):
    """Turn the tracer on or off. The next ray uses one up, even if it was fired before."""


class Peek(Move, frozen=True):
    """Use up a peek to look under a square."""

    square: Square


class Sign(Move, frozen=True):
    """Put the player's name to a run that is over."""

    name: str


class Phase(Enum):
    DEALING = auto()
    SEEKING = auto()
    CHOOSING = auto()
    OVER = auto()


class Run(Struct, frozen=True):
    """The state of a run."""

    seed: int
    phase: Phase = Phase.DEALING
    boxes: tuple[Box, ...] = ()
    energy: int = FIRST_ENERGY
    multiplier: int = 1
    tools: tuple[Tool, ...] = ()
    """The tools in hand, with one entry for each use that is left."""
    is_tracing: bool = False
    name: str = ""

    @property
    def box(self) -> Box:
        return self.boxes[-1]

    @property
    def points(self) -> int:
        return sum(box.points for box in self.boxes)

    @property
    def offer(self) -> tuple[Tool, ...]:
        return offer_after(self.seed, len(self.boxes)) if self.phase is Phase.CHOOSING else ()

    def after(self, move: Move) -> "Run":
        """The run after a move. Raises IllegalMove, or ValueError for a place that is not there."""
        match self.phase, move:
            case Phase.DEALING, NewBox(molecule):
                setup = stage(len(self.boxes) + 1).variant.hiding(molecule, Origin.RUN)
                box = Box(Game.start(setup), self.multiplier)
                return replace(self, phase=Phase.SEEKING, boxes=(*self.boxes, box))
            case Phase.SEEKING, _:
                return self._seek(move)
            case Phase.CHOOSING, TakeTool(tool) if tool in self.offer:
                return replace(self._with_tool(tool), phase=Phase.DEALING)
            case Phase.OVER, Sign(name):
                return replace(self, name=name)
        raise IllegalMove(Refusal.NOT_HERE)

    def _seek(self, move: Move) -> "Run":
        box = self.box
        match move:
            case Elapse(seconds):
                return self._with(replace(box, seconds=box.seconds + seconds))
            case ToggleTracer() if Tool.TRACER in self.tools:
                return replace(self, is_tracing=not self.is_tracing)
            case Peek(square) if Tool.PEEK in self.tools:
                return self._peek(box.game.setup.grid.valid_square(square))
            case Fire(port):
                return self._fire(port)
            case CheckMarbles():
                return self._check()
            case GiveUp():
                return replace(self._playing(move), phase=Phase.OVER)
        return self._playing(move)

    def _fire(self, port: int) -> "Run":
        cost = self.box.game.known_ray(port) is None
        if cost > self.energy:
            raise IllegalMove(Refusal.NO_ENERGY)
        run = replace(self._playing(Fire(port)), energy=self.energy - cost)
        if not run.is_tracing or port in run.box.traced:
            return run
        traced = run.box.traced.union(run.box.game.setup.molecule.fire(port).ports)
        run = run._using(Tool.TRACER)._with(replace(run.box, traced=traced))
        return replace(run, is_tracing=False)

    def _peek(self, square: Square) -> "Run":
        """Look under a square, and put down or lift a marble to agree with what is seen."""
        box, game = self.box, self.box.game
        if square in box.peeked:
            raise IllegalMove(Refusal.PEEKED_ALREADY)
        run = self._using(Tool.PEEK)._with(replace(box, peeked=box.peeked | {square}))
        has_atom, has_marble = square in game.setup.molecule.atoms, square in game.marks.marbles
        if has_atom != has_marble and (has_marble or game.worksheet.in_tray):
            run = run._playing(ToggleLock(square)) if square in game.marks.locked else run
            return run._playing(ToggleMarble(square))
        return run

    def _check(self) -> "Run":
        run = self._playing(CheckMarbles())
        cost = run.box.game.penalty - self.box.game.penalty
        if run.box.game.is_solved:
            return replace(
                run,
                phase=Phase.CHOOSING,
                energy=run.energy + stage(len(run.boxes)).refill,
                multiplier=run.multiplier + run.box.is_solved_at_once,
                is_tracing=False,
            )
        if not cost:  # the same check was made, and paid for, before
            return run
        if Tool.SECOND_CHANCE in run.tools:
            return run._using(Tool.SECOND_CHANCE)
        if cost > run.energy:
            return replace(run.after(GiveUp()), energy=0)
        run = run._with(replace(run.box, multiplier=1))
        return replace(run, energy=run.energy - cost, multiplier=1)

    def _playing(self, move: Move) -> "Run":
        return self._with(replace(self.box, game=self.box.game.after(move)))

    def _with(self, box: Box) -> "Run":
        return replace(self, boxes=(*self.boxes[:-1], box))

    def _with_tool(self, tool: Tool) -> "Run":
        if tool is Tool.BATTERY:
            return replace(self, energy=self.energy + CHARGES[tool])
        return replace(self, tools=self.tools + (tool,) * CHARGES[tool])

    def _using(self, tool: Tool) -> "Run":
        nth = self.tools.index(tool)
        return replace(self, tools=self.tools[:nth] + self.tools[nth + 1 :])
