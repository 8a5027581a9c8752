"""The menu and its forms: the title over a board that plays by itself, beside a panel."""

from collections.abc import Callable
from random import Random

from pygame import Rect

from game.board.flights import Flight, path_of
from game.board.view import BoardView
from game.engine.molecule import Molecule
from game.engine.rays import Ray
from game.engine.setup import Lid
from game.graphics import theme
from game.graphics.fonts import Face
from game.graphics.layout import Column
from game.scenes.context import Context
from game.scenes.scene import GAME_NAME, Scene
from game.scenes.transitions import Go, Transition
from game.solver.dealing import draw
from game.system.intents import Intent, Key
from game.widgets.buttons import button
from game.widgets.sheet import Sheet

_RAYS_A_MOLECULE = 7
_PAUSE = 0.5
_PACE = 0.11
_UNWATCHED = 60.0  # seconds without input, after which the board rests and costs no power


class LobbyScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._chance = Random(51)  # opens with winding rays on the default grid
        self._rests_at = _UNWATCHED
        self._start_demonstration()

    def draw_panel(self, sheet: Sheet) -> None:
        raise NotImplementedError

    def draw_exits(
        self, sheet: Sheet, column: Column, label: str, go: Callable[[], Transition | None]
    ) -> None:
        """The foot of a form."""
        back = column.take_bottom(30)
        button(sheet, column.take_bottom(40), label, go, Key.ACCEPT, is_primary=True)
        button(sheet, back, "Back", lambda: Go.MENU, Key.BACK)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not (self.time.is_running or self.time.is_instant or self.time.now > self._rests_at):
            self._fire_next()

    def handle(self, intent: Intent) -> Transition | None:
        self._rests_at = self.time.now + _UNWATCHED
        self.time.run_until(self.time.now + 0.05)
        return super().handle(intent)

    def draw(self, sheet: Sheet) -> None:
        variant = self.context.settings.variant
        if (variant.grid, variant.atom_count) != (self._molecule.grid, len(self._molecule.atoms)):
            self._start_demonstration()
        stage = Column(sheet.layout, sheet.layout.stage)
        banner = stage.take(82, gap=4)
        view = self._view
        view.draw_table(sheet, Lid.OFF, stage.rest)
        for ray in self._rays:
            view.draw_path(
                path_of(self._molecule, ray.entry), 0.75 if ray == self._rays[-1] else 0.33
            )
        view.draw_atoms(self._molecule.atoms)
        view.draw_flights()
        view.draw_pegs(self._rays)
        _draw_title(sheet, banner.move_to(bottom=view.layout.frame.top - sheet.px(4)))
        self.draw_panel(sheet)

    def _start_demonstration(self) -> None:
        variant = self.context.settings.variant
        self._view = BoardView(variant.grid, self.time)
        self._molecule: Molecule = draw(variant.grid, variant.atom_count, self._chance)
        self._rays: list[Ray] = []
        self._fire_next()

    def _fire_next(self) -> None:
        """Of some ports, the one whose ray goes furthest."""
        if len(self._rays) == _RAYS_A_MOLECULE:
            self._start_demonstration()
            return
        pegged = {port for ray in self._rays for port in ray.ports}
        ports = [port for port in self._molecule.grid.ports if port not in pegged]
        paths = [
            path_of(self._molecule, port) for port in self._chance.sample(ports, len(ports) // 3)
        ]
        path = max(paths, key=lambda path: len(path.steps))
        flight = Flight(path, self.time.now, _PACE)
        self._rays.append(path.ray)
        self._view.launch([flight], is_new=True, is_silent=True)
        self.time.run_until(flight.end + _PAUSE)


def _draw_title(sheet: Sheet, banner: Rect) -> None:
    column = Column(sheet.layout, banner)
    strip = column.take(56, gap=0)
    sheet.text(
        GAME_NAME, strip.move(sheet.px(1), sheet.px(3)), 54, (4, 14, 11), Face.TITLE, "center"
    )
    sheet.lettering.pop()  # that was only the shadow
    sheet.heading(GAME_NAME, strip, 54, "center")
    sheet.text(
        "Eric Solomon’s game of hidden atoms", column.take(22), 15, theme.INK, align="center"
    )
