"""Free play with the lid off, which is also where a game or a puzzle is set for someone else."""

from random import Random

from msgspec.structs import replace

from game.engine.atom_counts import counts_in
from game.engine.chance import draw
from game.engine.molecule import Molecule
from game.engine.moves import Fire, Move
from game.engine.open_box import OpenBox
from game.engine.paths import Path, path_of
from game.engine.setup import Origin, Variant
from game.modes.lid_off.arranging import (
    CloseLid,
    Fairness,
    LiftAll,
    Workbench,
    hideable,
)
from game.modes.lid_off.puzzle_making import PuzzleMaking
from game.modes.match.for_a_friend import remember_hiding
from game.modes.mode import Event, Mode, Next, Services
from game.modes.on_the_board.events import RaysPutAway
from game.modes.on_the_board.view import BoardInPlay
from game.modes.solo.mode import Solo


class RaysFired(Event, frozen=True):
    """Many rays were fired at once, all of them new."""

    paths: tuple[Path, ...]


class RayStepped(Event, frozen=True):
    """A ray that is taken step by step has gone one step further."""

    path: Path
    reached: int
    """How many steps it has taken."""
    is_new: bool


class ToggleSteps(Move, frozen=True):
    pass


class ToggleTwin(Move, frozen=True):
    pass


class FireAll(Move, frozen=True):
    pass


class Clear(Move, frozen=True):
    """Clear the pegs, or the atoms if there are no pegs."""


class MakePuzzle(Move, frozen=True):
    pass


class PracticeView(BoardInPlay, frozen=True):
    fairness: Fairness
    goes_by_steps: bool
    waiting_port: int | None
    """The port whose ray is part of the way along."""


class Practice(Mode):
    def __init__(self, services: Services, variant: Variant) -> None:
        self._services, self._variant = services, variant
        molecule = draw(*variant.size, Random(services.new_seed()))
        box = OpenBox.start(variant.grid, variant.grid.area, molecule.atoms)
        self._bench = Workbench(services, variant, box)
        self._goes_by_steps = self._shows_twin = False
        self._waiting: RayStepped | None = None

    @property
    def view(self) -> PracticeView:
        board = replace(self._bench.board, twin=self._bench.twin if self._shows_twin else None)
        port = self._waiting.path.ray.entry if self._waiting else None
        return PracticeView(board, self._bench.fairness, self._goes_by_steps, port)

    def play(self, move: Move) -> list[Event]:
        before = self._bench.box.molecule
        events = self._events_of(move)
        if self._bench.box.molecule != before:
            self._shows_twin, self._waiting = False, None
        return events

    def poll(self) -> list[Event]:
        self._bench.poll()
        return []

    def _events_of(self, move: Move) -> list[Event]:
        bench, variant = self._bench, self._variant
        match move:
            case Fire(port) if self._goes_by_steps:
                return [self._take_step(port)]
            case ToggleSteps():
                self._goes_by_steps, waiting = not self._goes_by_steps, self._waiting
                rest = bench.play(Fire(waiting.path.ray.entry)) if waiting else []
                return [self._put_rays_away(), *rest]
            case ToggleTwin():
                self._shows_twin = not self._shows_twin
                return []
            case FireAll():
                known = bench.box.paths
                for port in variant.grid.ports:
                    bench.box = bench.box.after(Fire(port))
                new = tuple(path for path in bench.box.paths if path not in known)
                return [self._put_rays_away(), RaysFired(new)]
            case CloseLid():
                return [Next(self._close_the_lid(hideable(bench.box)))]
            case MakePuzzle():
                hideable(bench.box)
                return [self._put_rays_away(), Next(PuzzleMaking(self._services, bench, self))]
            case Clear() if bench.box.rays:
                bench.box = replace(bench.box, fired=())
                return [self._put_rays_away()]
            case Clear():
                return [self._put_rays_away(), *bench.play(LiftAll())]
        return bench.play(move)

    def _close_the_lid(self, molecule: Molecule) -> Mode:
        """The seeker is told of an unknown count only if that is chosen, and true."""
        told, count = self._variant.atom_count, len(molecule.atoms)
        variant = replace(self._variant, atom_count=told if count in counts_in(told) else count)
        remember_hiding(self._services, molecule)
        return Solo.begin(self._services, variant.hiding(molecule, Origin.ARRANGED))

    def _take_step(self, port: int) -> RayStepped:
        """Take the port's ray one step further. Its peg comes only with the last step."""
        box, waiting = self._bench.box, self._waiting
        path = path_of(box.molecule, port)
        reached = waiting.reached + 1 if waiting and waiting.path == path else 0
        if reached < len(path.waypoints) - 1:
            self._waiting = RayStepped(path, reached, is_new=False)
            return self._waiting
        self._waiting, self._bench.box = None, box.after(Fire(port))
        return RayStepped(path, reached, is_new=self._bench.box.rays != box.rays)

    def _put_rays_away(self) -> Event:
        self._waiting = None
        return RaysPutAway()
