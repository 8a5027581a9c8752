"""A scene whose board takes moves."""

from functools import partial

from pygame import Rect

from game.board import overlays
from game.board.input import BoardInput, Drag
from game.board.pegs import Explained
from game.board.ray_log import RayLog
from game.board.view import BoardView
from game.engine.grid import Grid, Position
from game.engine.moves import Action, CrossLine, IllegalMove, Move, ToggleNote
from game.engine.rays import Ray
from game.engine.worksheet import Marks, Worksheet
from game.graphics import theme
from game.graphics.canvas import Point
from game.graphics.layout import Column
from game.scenes.context import Context
from game.scenes.scene import Scene
from game.scenes.transitions import Transition
from game.system.intents import DIRECTIONS, Intent, Key, Scroll, Typed
from game.widgets.buttons import button
from game.widgets.dialog import Dialog
from game.widgets.sheet import Sheet

_PAGING: dict[Intent, int] = {Key.PAGE_UP: -3, Key.PAGE_DOWN: 3}


class BoardScene(Scene):
    arrows_move_focus = False
    enter_on_a_port = "fires it"

    def __init__(self, context: Context, grid: Grid) -> None:
        super().__init__(context)
        self.view = BoardView(grid, self.time)
        self.input = BoardInput(grid)
        self.log = RayLog()
        self.refusal = ""
        """Why the last move could not be made."""

    @property
    def marks(self) -> Marks:
        """The pieces that the player can move."""
        return Marks()

    def play(self, move: Move) -> Transition | None:
        """May raise IllegalMove."""
        raise NotImplementedError

    def attempt(self, move: Move) -> Transition | None:
        self.refusal, before = "", self.marks
        try:
            transition = self.play(move)
        except IllegalMove as error:
            self._refuse(error)
            return None
        self._show_change(before, move)
        return transition

    def intercepts(self, intent: Intent) -> bool:
        if intent is Key.BACK and (self.input.digits or self.input.drag):
            self.input.digits, self.input.drag = "", None
            return True
        return False

    def on(self, intent: Intent) -> Transition | None:
        if lines := intent.lines if isinstance(intent, Scroll) else _PAGING.get(intent):
            self.log.scroll(lines)
            return None
        is_digit = isinstance(intent, Typed) and intent.text.isdecimal()
        if is_digit or intent in DIRECTIONS or intent is Key.FIRST:
            self.focus = None
        try:
            move = self.input.handle(intent, self.view.layout, self.marks)
        except IllegalMove as error:
            self._refuse(error)
            return None
        return self.attempt(move) if move else None

    def offer_cursor(self, position: Position) -> None:
        """Put the keyboard's cursor there, unless the mouse is in use."""
        if self.context.uses_keyboard:
            self.input.point_at(position)

    def ask(self, dialog: Dialog) -> None:
        self.input.digits, self.input.drag = "", None
        super().ask(dialog)

    @property
    def pointed_port(self) -> int | None:
        """On the board or in the log."""
        logged = None if self.input.by_keyboard else self.log.ray_at(self.pointer)
        return logged.entry if logged else self.input.pointed_port

    @property
    def on_squares(self) -> str:
        """The start of an instruction, for the mouse or the keyboard, whichever is in use."""
        return "Use the arrows and Space" if self.context.uses_keyboard else "Click a square"

    @property
    def resting_marks(self) -> Marks:
        drag = self.input.drag
        return self.marks.without(drag.source) if drag and drag.source else self.marks

    def lit_ports(self, rays: tuple[Ray, ...]) -> tuple[int, ...]:
        """The port pointed at, and its peg's partner."""
        port = self.pointed_port
        if port is None:
            return ()
        return next((r.ports for r in rays if port in r.ports and self.view.has_landed(r)), (port,))

    def pick_up_from_tray(self, point: Point) -> None:
        self.input.drag = Drag(None, point)

    def in_tray(self, worksheet: Worksheet) -> int:
        return worksheet.in_tray - bool(self.input.drag and self.input.drag.source is None)

    def draw_cursor(self, rays: tuple[Ray, ...]) -> None:
        """Only one thing is ever ringed in white: the one that Space or a click would act on."""
        port, pointed = None if self.focus else self.pointed_port, self.input.pointed
        self.view.light_ports(set(self.lit_ports(rays)) - {port}, theme.BRASS)
        if port:
            self.view.light_ports([port])
        elif pointed and pointed in self.view.grid and not self.focus:
            self.view.outline(pointed, theme.WHITE if self.input.by_keyboard else theme.DIM)
        if self.input.digits:
            prompt = f"Port {self.input.digits}: Enter {self.enter_on_a_port}"
            overlays.draw_tag(self.view, prompt, self.view.layout.lid.center, theme.INK, 0.42)

    def draw_log(
        self, sheet: Sheet, column: Column, rays: tuple[Ray, ...], explained: Explained = None
    ) -> None:
        landed = tuple(filter(self.view.has_landed, rays))
        if explained is not None:  # so that a ray still in flight changes nothing here
            explained &= {ray.entry for ray in landed}
        self.log.draw(sheet, column, landed, self.lit_ports(landed), explained)

    def draw_undo_buttons(self, sheet: Sheet, rects: list[Rect], worksheet: Worksheet) -> None:
        for rect, action, key, history in zip(
            rects,
            (Action.UNDO, Action.REDO),
            (Key.UNDO, Key.REDO),
            (worksheet.past, worksheet.future),
            strict=True,
        ):
            why_not = None if history else f"Nothing to {action.value} on the board."
            label = action.value.capitalize()
            button(sheet, rect, label, partial(self.attempt, action), key, why_disabled=why_not)

    def _refuse(self, error: IllegalMove) -> None:
        self.refusal = str(error)
        self.context.play_sound("tick")

    def _show_change(self, before: Marks, move: Move) -> None:
        after = self.marks
        for square in after.marbles - before.marbles:
            self.view.drop(square)
        if after != before and not after.marbles - before.marbles:
            is_pencil = isinstance(move, ToggleNote | CrossLine)
            self.context.play_sound("scratch" if is_pencil else "tick")
