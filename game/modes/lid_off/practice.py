"""Free play with the lid off. Nothing here is scored or stored."""

from random import Random

from msgspec.structs import replace

from game.engine.chance import draw
from game.engine.moves import Fire, Move
from game.engine.open_box import OpenBox
from game.engine.paths import Path, path_of
from game.engine.setup import Variant
from game.modes.lid_off.arranging import Arranging, Fairness, Shuffle, TwinWatch
from game.modes.mode import Event, Mode, Services
from game.modes.on_the_board.events import RaysPutAway
from game.modes.on_the_board.view import BoardInPlay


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


class PracticeView(BoardInPlay, frozen=True):
    fairness: Fairness
    goes_by_steps: bool
    waiting_port: int | None
    """The port whose ray is part of the way along."""


class Practice(Mode):
    def __init__(self, services: Services, variant: Variant) -> None:
        self._variant = variant
        self._chance = Random(services.new_seed())
        molecule = draw(variant.grid, variant.atom_count, self._chance)
        self._arranging = Arranging(OpenBox.start(variant.grid, variant.grid.area, molecule.atoms))
        self._watch = TwinWatch(services.jobs, molecule, variant.atom_count)
        self._goes_by_steps = self._shows_twin = False
        self._waiting: RayStepped | None = None

    @property
    def view(self) -> PracticeView:
        board = replace(self._arranging.board, twin=self._watch.twin if self._shows_twin else None)
        port = self._waiting.path.ray.entry if self._waiting else None
        return PracticeView(board, self._watch.fairness, self._goes_by_steps, port)

    def play(self, move: Move) -> list[Event]:
        before = self._arranging.box.molecule
        events = self._events_of(move)
        if (molecule := self._arranging.box.molecule) != before:
            self._shows_twin, self._waiting = False, None
            self._watch.follow(molecule)
        return events

    def poll(self) -> list[Event]:
        self._watch.poll()
        return []

    def _events_of(self, move: Move) -> list[Event]:
        arranging, variant = self._arranging, self._variant
        match move:
            case Fire(port) if self._goes_by_steps:
                return [self._take_step(port)]
            case ToggleSteps():
                self._goes_by_steps, waiting = not self._goes_by_steps, self._waiting
                rest = arranging.play(Fire(waiting.path.ray.entry)) if waiting else []
                return [self._put_rays_away(), *rest]
            case ToggleTwin():
                self._shows_twin = not self._shows_twin
                return []
            case FireAll():
                known = arranging.box.paths
                for port in variant.grid.ports:
                    arranging.box = arranging.box.after(Fire(port))
                new = tuple(path for path in arranging.box.paths if path not in known)
                return [self._put_rays_away(), RaysFired(new)]
            case Shuffle():
                return arranging.hold(draw(variant.grid, variant.atom_count, self._chance).atoms)
            case Clear() if arranging.box.rays:
                arranging.box = replace(arranging.box, fired=())
                return [self._put_rays_away()]
            case Clear():
                return [self._put_rays_away(), *arranging.hold(())]
        return arranging.play(move)

    def _take_step(self, port: int) -> RayStepped:
        """Take the port's ray one step further. Its peg comes only with the last step."""
        box, waiting = self._arranging.box, self._waiting
        path = path_of(box.molecule, port)
        reached = waiting.reached + 1 if waiting and waiting.path == path else 0
        if reached < len(path.waypoints) - 1:
            self._waiting = RayStepped(path, reached, is_new=False)
            return self._waiting
        self._waiting, self._arranging.box = None, box.after(Fire(port))
        return RayStepped(path, reached, is_new=self._arranging.box.rays != box.rays)

    def _put_rays_away(self) -> Event:
        self._waiting = None
        return RaysPutAway()
