"""What all scenes share: a clock, controls, and a dialog."""

from game.engine.moves import Move
from game.engine.shapes.shape import Shape
from game.graphics.canvas import Point
from game.graphics.layout import Layout
from game.graphics.timeline import Timeline
from game.modes.mode import Mode
from game.scenes.context import Context
from game.storage.settings import Speed
from game.system.intents import DIRECTIONS, Hover, Intent, Keystroke, Press, Release, Scroll, Typed
from game.text.common import GAME_NAME
from game.widgets.commands import BACK, MUTE, RULES
from game.widgets.controls import Control, ControlRole, State
from game.widgets.dialog import draw_dialog
from game.widgets.focus import Focus, Pressed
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

_RATES = {Speed.SLOW: 0.55, Speed.NORMAL: 1.0, Speed.FAST: 2.0, Speed.INSTANT: 0.0}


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
        if isinstance(intent, Press | Keystroke):
            self.context.uses_keyboard = not isinstance(intent, Press)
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
                self.focus.move_to(safe, is_a_button=True)
                return None
            case CloseDialog(chosen):
                self.dialog = None
                self.focus.move_to(None)
                return self.perform(chosen)
            case Go() | Begin() | Resume() | Play() | Review() | LookUp() | None:
                return request
        return self.perform(request())


def _only_points(intent: Intent) -> bool:
    """Whether an input only chooses where to act, so that what is being read should stay."""
    return isinstance(intent, Hover | Release | Typed | Scroll) or intent in DIRECTIONS
