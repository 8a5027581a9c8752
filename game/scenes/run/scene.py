"""The play scene of a run, which adds its own events and pieces to the board's."""

from game.board.drawing import draw_cheers
from game.board.painter import Painter
from game.engine.molecule import Molecule
from game.engine.moves import Move
from game.graphics.timeline import LONG_AGO
from game.modes.events import CheckFailed
from game.modes.mode import Event, Mode, Onwards
from game.modes.run.events import BoxArrived, MultiplierRose, Peeked, Signal, Signalled
from game.modes.run.views import RunView
from game.scenes.context import Context
from game.scenes.play import PlayScene
from game.scenes.run.panel import run_panel
from game.scenes.run.pieces import draw_change_of_box, draw_peepholes
from game.scenes.run.scoreboard import PAYOUT
from game.system.intents import Intent, Press
from game.text.language import signed
from game.widgets.requests import CloseDialog, Dialog, Request, Transition
from game.widgets.sheet import Sheet

_SLIDE_IN = 0.55  # seconds
_RISES = 6
_SOUNDS = {Signal.LAST_SECONDS: "tick", Signal.ENERGY_LOW: "warning", Signal.TOOL_READY: "ping"}


class RunScene(PlayScene[RunView]):
    def __init__(self, context: Context, mode: Mode, view: RunView) -> None:
        self._arrived_at = LONG_AGO
        self._last_box: Molecule | None = None
        """The molecule of the box that slides out as this one slides in."""
        super().__init__(context, mode, view, run_panel)

    def animate(self, event: Event) -> None:
        time, table = self.time, self.table
        match event:
            case BoxArrived(last):
                self._arrived_at, self._last_box = time.now, last
                time.cue("slide", time.now)
                time.cue("tock", time.now + _SLIDE_IN)
            case Peeked(square, has_atom):
                table.motion.cheer([square], time.now)
                time.cue("star" if has_atom else "tock", time.now)
            case Signalled(signal) if signal in _SOUNDS:
                time.cue(_SOUNDS[signal], max(time.now, table.latest.end if table.latest else 0))
            case MultiplierRose(multiplier) if table.opening:
                pitch = min(multiplier - 2, _RISES - 1)
                time.cue(f"rise-{pitch}", table.opening.verdict_at + PAYOUT)
            case CheckFailed(check, is_repeat=False):
                super().animate(event)
                is_forgiven = Signalled(Signal.CHECK_FORGIVEN) in table.news
                table.cost = "0" if is_forgiven else signed(-check.penalty)
            case _:
                super().animate(event)

    def open_menu(self) -> Dialog:
        menu = super().open_menu()
        self.pause()
        return menu

    def perform(self, request: Request) -> Transition | None:
        """Lift the cover when the menu closes, unless another screen or question follows."""
        is_back = isinstance(request, CloseDialog) and isinstance(request.then, Move | None)
        if is_back and self.view.board.is_covered:
            self.play(Onwards())
        return super().perform(request)

    def peg_move(self, intent: Intent, sheet: Sheet) -> Move | None:
        """With the tracer on, a click on a peg traces its ray instead."""
        is_tracing = self.view.is_tracing and isinstance(intent, Press)
        return None if is_tracing else super().peg_move(intent, sheet)

    def draw_board(self, sheet: Sheet) -> None:
        board, slid = self.view.board, self.time.progress(self._arrived_at, _SLIDE_IN)
        if slid < 1 and not (self.time.is_calm or board.is_covered or self.table.opening):
            painter = Painter(sheet, board.grid, self.table.motion)
            draw_change_of_box(painter, board.lid, self._last_box, slid)
        else:
            super().draw_board(sheet)

    def draw_on_the_lid(self, painter: Painter) -> None:
        draw_peepholes(painter, self.view)
        draw_cheers(painter, frozenset(dict(self.view.peeks)) - self.view.board.marks.marbles)
