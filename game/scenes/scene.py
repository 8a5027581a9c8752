"""What all scenes share: a clock, controls, and a dialog."""

from typing import cast

from game.engine.moves import Move
from game.engine.shapes.shape import Place, Shape
from game.graphics.canvas import Point
from game.graphics.layout import Layout
from game.graphics.timeline import Timeline
from game.modes.mode import Mode
from game.scenes.context import Context
from game.storage.settings import Speed
from game.system.intents import (
    DIRECTIONS,
    Hover,
    Intent,
    Key,
    Operate,
    Press,
    Release,
    Scroll,
    Swipe,
    Tap,
    Typed,
)
from game.text import keys
from game.text.common import GAME_NAME
from game.text.prompts import Device
from game.widgets.commands import BACK, MUTE, RULES, Command
from game.widgets.controls import Control, ControlRole, State
from game.widgets.dialog import draw_dialog
from game.widgets.focus import Focus, Pressed
from game.widgets.keypad import LETTER
from game.widgets.requests import (
    Begin,
    Choice,
    CloseDialog,
    Dialog,
    Go,
    LookUp,
    Play,
    Request,
    Resume,
    Review,
    Transition,
    transition_after,
)
from game.widgets.sheet import Sheet
from game.widgets.slips import draw_what_had_no_room
from game.widgets.taps import Taps

_RATES = {Speed.SLOW: 0.55, Speed.NORMAL: 1.0, Speed.FAST: 2.0, Speed.INSTANT: 0.0}

_WITHOUT_A_BOARD: dict[Intent, Intent] = {Key.NEXT_PORT: Key.NEXT, Key.PREVIOUS_PORT: Key.PREVIOUS}


class Scene:
    """The base of every screen."""

    mode: Mode
    """The way to play that takes its moves, if it shows one."""
    arrows_move_focus = True
    introduces_signs = False
    """True if it explains each sign on its board that the player has not met."""
    needs_ticks = False
    """True if it must be updated even while nothing is animated."""
    has_ticked = False
    """True if such an update has changed what it shows."""

    def __init__(self, context: Context, title: str | None = GAME_NAME) -> None:
        """Set the scene up. With no title, the window keeps the one that it has."""
        self.context, self.title = context, title
        self.time = Timeline(
            lambda: _RATES[context.settings.speed], context.play_sound, context.settings.less_motion
        )
        self.focus = Focus()
        self.dialog: Dialog | None = None
        self._taps = Taps()

    def draw(self, sheet: Sheet) -> None:
        """Draw a frame. It must change nothing: a frame can be drawn twice, or not at all."""
        raise NotImplementedError

    def on(self, intent: Intent, sheet: Sheet) -> Request:
        """Handle input that no control took. It may return a request, for `perform`."""
        return None

    def intercepts(self, intent: Intent, sheet: Sheet) -> Request:
        """Take input before the controls do, by returning a request for it."""
        return None

    @property
    def grid(self) -> Shape | None:
        """The shape that its words and the rules page speak of, if any."""
        return None

    @property
    def grids_ahead(self) -> tuple[Shape, ...]:
        """The shapes whose tables it may soon need, to be made in idle frames."""
        return (self.grid,) if self.grid else ()

    def play(self, move: Move) -> Transition | None:
        return transition_after(self.mode.play(move))

    def refresh(self) -> Transition | None:
        """Catch up: called on arriving, and when the coach, the date or the data file has news."""
        return None

    def update(self, seconds: float) -> Transition | None:
        self.time.advance(seconds)
        return None

    def set_in_sight(self, is_in_sight: bool) -> None:
        """Note whether it can be seen: False when it is covered, minimised or left."""
        self.time.is_calm = self.context.settings.less_motion

    def arranged(self, layout: Layout) -> Layout:
        """The window's layout, as this screen wants it."""
        return layout

    def compose(self, layout: Layout, pointer: Point | None) -> Sheet:
        layout = self.arranged(layout)
        sheet = Sheet(layout) if self.dialog else Sheet(layout, pointer, self.focus.id)
        sheet.title = self.title
        sheet.is_enter_taken = self.focus.is_on_a_button
        sheet.shows_keys = self.context.uses_keyboard
        sheet.names_squares = self.context.settings.names_squares
        sheet.legend.taught = self.context.settings.taught if self.introduces_signs else None
        self.draw(sheet)
        if self.dialog:
            sheet.pointer, sheet.focus = pointer, self.focus.id
            draw_dialog(self.dialog, sheet)
        else:
            sheet.offer(Choice(RULES, Go.RULES))
            draw_what_had_no_room(sheet)
        sheet.offer(Choice(MUTE, self.context.toggle_mute))
        self.focus.draw_remark(sheet)
        return sheet

    def handle(self, intent: Intent, sheet: Sheet) -> Transition | None:
        """Act on one input. `sheet` is the frame that the player was looking at."""
        if isinstance(intent, Tap | Swipe):
            return self._touch(intent, sheet)
        if isinstance(intent, Operate):
            return self._operate(intent, sheet)
        intent = self._as_meant(intent)
        if keypad := self._keypad_for(intent, sheet):
            return self.perform(keypad)
        if not (self.dialog or _only_points(intent)):
            self.context.teach(*filter(None, (each.teaches for each in sheet.legend.shown)))
        self.focus.notice(intent, sheet)
        if not self.dialog and (request := self.intercepts(intent, sheet)):
            return self.perform(request)
        if not isinstance(intent, Hover | Release):
            taken = self.focus.handle(intent, sheet, self.arrows_move_focus or bool(self.dialog))
            if taken:
                return self.press(*taken) if isinstance(taken, Pressed) else None
        return None if self.dialog else self.perform(self.on(intent, sheet))

    def press(self, control: Control, is_by_its_key: bool = False) -> Transition | None:
        """Do what a control is there for, or say why that cannot be done."""
        if control.why_disabled:
            self.context.notices.mention(control.why_disabled)
            return None
        if is_by_its_key and control.by_key:
            return self.perform(control.by_key)
        transition = self.perform(control.request)
        if control.state is not State.UNSEEN and control.role is not ControlRole.OPTION:
            self.context.play_sound("tick")
        return transition

    def perform(self, request: Request) -> Transition | None:
        match request:
            case Move():
                return self.play(request)
            case Dialog():
                self.dialog = request
                safe = request.choices[0].command if request.is_an_offer else BACK
                self.focus.move_to((LETTER, ord("A")) if request.field else safe, is_a_button=True)
                return None
            case CloseDialog(chosen):
                self.dialog = None
                self.focus.move_to(None)
                return self.perform(chosen)
            case Go() | Begin() | Resume() | Play() | Review() | LookUp() | None:
                return request
        return self.perform(request())

    def point_at(self, place: Place) -> None:
        """Move the cursor of its board, if it has one."""

    def _touch(self, touch: Tap | Swipe, sheet: Sheet) -> Transition | None:
        was_looking = self._taps.is_looking
        for intent in self._taps.meaning(touch, sheet):
            if transition := self.handle(intent, sheet):
                return transition
        if self._taps.is_looking:
            self.context.notices.mention(keys.TAP_AGAIN())
        elif was_looking and self.context.notices.current == keys.TAP_AGAIN():
            self.context.notices.leave_the_screen()
        return None

    def _operate(self, wish: Operate, sheet: Sheet) -> Transition | None:
        """Do to a control what a screen reader asks. The focus or the cursor goes there too."""
        control = next((each for each in sheet.root.walk() if each.id == wish.control), None)
        match control and control.id:
            case ControlRole.SQUARE | ControlRole.PORT | ControlRole.PEG, place:
                self.focus.move_to(None)
                self.point_at(cast(Place, place))
            case Command() as chooser, _ if control and control.role is ControlRole.OPTION:
                self.focus.move_to(chooser)
            case _ if control and control.takes_focus:
                self.focus.move_to(control.id, is_a_button=control.request is not None)
        if control and wish.key is Key.SELECT:
            return self.press(control)
        if control and control.edit and wish.key:
            control.edit(wish.key)
        return None

    def _as_meant(self, intent: Intent) -> Intent:
        """Where there is no board to go round, a pad's shoulders are Tab, and A is Enter."""
        if self.context.device is not Device.GAMEPAD or not (self.arrows_move_focus or self.dialog):
            return intent
        if intent is Key.SELECT and not self.focus.id:
            return Key.ACCEPT
        return _WITHOUT_A_BOARD.get(intent, intent)

    def _keypad_for(self, intent: Intent, sheet: Sheet) -> Dialog | None:
        """The letters on the screen, for one who picks a field and has no keys."""
        if self.context.device not in (Device.GAMEPAD, Device.TOUCH):
            return None
        field = sheet.control(self.focus.id) if intent is Key.SELECT else None
        field = sheet.control_at(intent.point) if isinstance(intent, Press) else field
        if not field or field.role is not ControlRole.FIELD:
            return None
        return Dialog(field.label, "", (), keys.DONE_TYPING(), field=field.id)


def _only_points(intent: Intent) -> bool:
    """Whether an input only chooses where to act, so that what is being read should stay."""
    return isinstance(intent, Hover | Release | Typed | Scroll) or intent in DIRECTIONS
