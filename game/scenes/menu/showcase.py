"""A board that plays by itself, with the lid off."""

from random import Random

from pygame import Rect

from game.board.animation.motion import Motion
from game.board.painter import Painter
from game.board.rays import styles
from game.board.rays.flights import Flight
from game.engine.chance import draw
from game.engine.paths import Path, path_of
from game.engine.setup import Lid, Variant
from game.graphics.timeline import Timeline
from game.widgets.sheet import Sheet

_RAYS_A_MOLECULE = 7
_PAUSE = 0.5
_PACE = 0.11
_UNWATCHED = 60.0  # seconds without input, after which it rests and costs no power


class Showcase:
    """The menu's board, which fires rays through random molecules."""

    def __init__(self, variant: Variant, time: Timeline) -> None:
        self._time = time
        self._chance = Random(51)  # a seed whose first rays wind well on the default grid
        self._rests_at = _UNWATCHED
        self._start(variant)

    def wake(self, variant: Variant) -> None:
        self._rests_at = self._time.now + _UNWATCHED
        self._time.run_until(self._time.now + 0.05)
        if variant.size != self._variant.size:
            self._start(variant)

    def play_on(self) -> None:
        time = self._time
        if time.is_running or time.is_instant or time.is_calm or time.now > self._rests_at:
            return
        if len(self._paths) == _RAYS_A_MOLECULE or not self._open_ports():
            self._start(self._variant)
        else:
            self._fire()

    def draw(self, sheet: Sheet, room: Rect) -> Rect:
        """Draw the board in `room`, and return the rect of its frame."""
        painter = Painter(sheet, self._variant.grid, self._motion, room)
        painter.draw_on_felt(Lid.OFF)
        painter.draw_paths(self._paths[:-1], styles.REAL, 0.33)
        painter.draw_paths(self._paths[-1:], styles.REAL, 0.75)
        painter.draw_atoms(self._molecule.atoms)
        painter.draw_flights()
        painter.draw_pegs(path.ray for path in self._paths)
        return painter.layout.frame

    def _start(self, variant: Variant) -> None:
        self._variant, self._motion = variant, Motion(variant.grid, self._time)
        self._molecule = draw(variant.grid, variant.atom_count, self._chance)
        self._paths: list[Path] = []
        self._fire()

    def _open_ports(self) -> list[int]:
        pegged = {port for path in self._paths for port in path.ray.ports}
        return [port for port in self._variant.grid.ports if port not in pegged]

    def _fire(self) -> None:
        """Fire the longest ray from a random few of the unused ports."""
        ports = self._open_ports()
        some = self._chance.sample(ports, max(1, len(ports) // 3))
        path = max((path_of(self._molecule, port) for port in some), key=lambda p: len(p.steps))
        flight = Flight(path, styles.REAL, self._time.now, _PACE)
        self._paths.append(path)
        self._motion.launch(flight, is_new=True, is_silent=True)
        self._time.run_until(flight.end + _PAUSE)
