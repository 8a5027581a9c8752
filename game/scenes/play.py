"""The play screen: input becomes a mode's moves, its events are animated, its view is drawn."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

from game.board.drawing import draw_board, draw_piece_in_hand
from game.board.painter import Painter
from game.board.tabletop import Tabletop
from game.engine.moves import (
    DragMarble,
    IllegalMove,
    KeepPencil,
    Move,
    Note,
    NoteSquares,
    Refusal,
    ToggleMarble,
)
from game.engine.rays import Ray
from game.engine.setup import Lid
from game.engine.shapes.shape import Shape
from game.modes.lid_on.seeking import PutHintAway
from game.modes.mode import Event, Mode
from game.modes.on_the_board.events import PlaceSuggested, RayFired
from game.modes.on_the_board.view import BoardInPlay
from game.scenes.context import Context
from game.scenes.panels.panel import Panel
from game.scenes.scene import Scene
from game.system.intents import Hover, Intent, Key, Press, Release, Shortcut
from game.widgets.actions import KEYS, Action
from game.widgets.requests import Dialog, Request, Transition, transition_after
from game.widgets.sheet import Sheet

Shown = TypeVar("Shown", bound=BoardInPlay)


class PlayScene(Scene, Generic[Shown]):
    """A board and a panel. For a mode's own events, override `animate` and `draw_on_the_lid`."""

    arrows_move_focus = False

    def __init__(
        self,
        context: Context,
        mode: Mode,
        view: Shown,
        panel: Callable[[Shown, Tabletop, Context], Panel],
    ) -> None:
        super().__init__(context)
        self.mode, self.view, self._make_panel = mode, view, panel
        is_bare = context.settings.bare and mode.follows_settings
        self.table = Tabletop(view.board.grid, self.time, is_bare, context.is_newcomer())
        self._may_move_cursor = True
        """Whether a hint may move the cursor: not if the player has acted while waiting for it."""
        self._show([PlaceSuggested(self.view.board.target or self.view.board.grid.squares[0])])

    @property
    def grid(self) -> Shape:
        return self.table.grid

    def intercepts(self, intent: Intent, sheet: Sheet) -> bool:
        self.table.point_in_log(intent, sheet)
        return intent is Key.BACK and (self.table.input.call_off() or self._puts_hint_away())

    def on(self, intent: Intent, sheet: Sheet) -> Request:
        self._may_move_cursor &= isinstance(intent, Hover | Release)
        if isinstance(intent, Key | Shortcut):
            panel = self._panel()
            if choice := panel.choice_for(intent):
                why_not = choice.why_disabled
                return partial(self.context.notices.mention, why_not) if why_not else choice.request
            if intent == KEYS[Action.TRY] and self.view.board.inked is not None:
                return KeepPencil()  # the key that begins Try also ends it
            if intent in panel.keys and not self.table.input.digits:
                return panel.keys[intent]
        if self.table.input.takes_the_keyboard(intent):
            self.focus.move_to(None)
        if self.view.board.revealed is not None:
            return self.time.skip if isinstance(intent, Press) else None
        if move := self.peg_move(intent, sheet):
            return move
        try:
            if intent == KEYS[Action.HINT]:  # no button has taken it
                raise IllegalMove(Refusal.NO_HINTS)
            return self._moving_a_lone_marble(
                self.table.move_for(intent, sheet, self.view.board.marks)
            )
        except IllegalMove as error:
            self.table.refuse(error)
            return None

    def perform(self, request: Request) -> Transition | None:
        if isinstance(request, Dialog):
            self.table.input.let_go()
        return super().perform(request)

    def play(self, move: Move) -> Transition | None:
        try:
            events = self.mode.play(move)
        except IllegalMove as error:
            self.table.refuse(error)
            return None
        self.table.news, self.table.refusal, self._may_move_cursor = events, None, True
        transition = self._show(events)
        if not transition:
            fired = [event.ray for event in events if isinstance(event, RayFired) and event.is_new]
            self._cross_doorsteps(fired)
        return transition

    def refresh(self) -> Transition | None:
        transition = self._show(self.mode.poll())
        board = self.view.board
        if not (transition or board.can_fire or board.can_undo or board.can_redo):
            self._cross_doorsteps(board.rays)  # a puzzle's rays are fired before it begins
        return transition

    def update(self, seconds: float) -> Transition | None:
        super().update(seconds)
        events = self.mode.tick(seconds)
        self.has_ticked |= bool(events)
        return self._show(events) if events else None

    def set_in_sight(self, is_in_sight: bool) -> None:
        if is_in_sight:
            self.mode.take_up()
        else:
            self.mode.put_aside()
        self._show([])

    def draw(self, sheet: Sheet) -> None:
        self.draw_board(sheet)
        self._panel().draw(sheet, self.open_menu)
        draw_piece_in_hand(sheet, self.table, self.view.board)

    def draw_board(self, sheet: Sheet) -> None:
        draw_board(sheet, self.table, self.view.board, self.draw_on_the_lid)

    def draw_on_the_lid(self, painter: Painter) -> None:
        """Draw whatever a mode adds on the lid, under the marks."""

    def animate(self, event: Event) -> None:
        self.table.animate(event, self.view.board)

    def open_menu(self) -> Dialog:
        return self._panel().as_menu(self.context)

    def peg_move(self, intent: Intent, sheet: Sheet) -> Move | None:
        return self.table.peg_move(intent, sheet, self.view.board)

    def _moving_a_lone_marble(self, move: Move | None) -> Move | None:
        """If there is only one marble, and it is down, picking another square moves it there."""
        board = self.view.board
        match move, list(board.marks.marbles):
            case ToggleMarble(square), [lone] if board.piece_count == 1 and square != lone:
                return DragMarble(lone, square)
        return move

    def _cross_doorsteps(self, rays: Sequence[Ray]) -> None:
        """Cross out their doorsteps, if the player has asked for that. It is a move, to undo."""
        board = self.view.board
        is_wanted = self.context.settings.crosses_doorsteps and self.mode.follows_settings
        if rays and is_wanted and board.lid is not Lid.OFF and board.revealed is None:
            squares = self.table.crosses_on_their_way = board.doorsteps(rays)
            if squares:
                self.mode.play(NoteSquares(squares, Note.CROSS))
                self._show([])

    def _puts_hint_away(self) -> bool:
        if has_hint := self.view.board.hint is not None:
            self.play(PutHintAway())
        return has_hint

    def _show(self, events: Sequence[Event]) -> Transition | None:
        if transition := transition_after(events):
            return transition
        view, self.needs_ticks = self.mode.view, self.mode.needs_ticks
        if isinstance(view, type(self.view)):  # if not, the mode has moved on to another scene
            self.view = view
        for event in events:
            if not isinstance(event, PlaceSuggested):
                self.animate(event)
            elif self._may_move_cursor and self.context.uses_keyboard:
                self.table.input.point_at(event.place)
        return None

    def _panel(self) -> Panel:
        return self._make_panel(self.view, self.table, self.context)
