"""What all scenes share: a clock, and working the controls by mouse and by keyboard."""

from game.graphics.canvas import Point
from game.graphics.layout import Layout
from game.graphics.timeline import Timeline
from game.scenes.context import Context
from game.scenes.transitions import ShowRules, Transition
from game.system.intents import DIRECTIONS, Hover, Intent, Key, Press, Release, Shortcut, Typed
from game.widgets.buttons import bubble
from game.widgets.dialog import Dialog
from game.widgets.focus import next_in_direction, next_in_order
from game.widgets.sheet import Control, Sheet

GAME_NAME = "Black Box"


class Scene:
    arrows_move_focus = True

    def __init__(self, context: Context) -> None:
        self.context = context
        self.time = Timeline(lambda: context.settings.speed, context.play_sound)
        self.pointer: Point | None = None
        self.focus: str | None = None
        self.dialog: Dialog | None = None
        self._controls: list[Control] = []
        self._refused: str | None = None
        self._came_to: Point | None = None
        """Where the pointer has moved since the last press. Only that calls up a remark."""

    @property
    def title(self) -> str:
        return GAME_NAME

    def draw(self, sheet: Sheet) -> None:
        raise NotImplementedError

    def on(self, intent: Intent) -> Transition | None:
        """Input that no control took."""
        return None

    def intercepts(self, intent: Intent) -> bool:
        """A chance to take input before the controls do."""
        return False

    def refresh(self) -> Transition | None:
        """Called on arriving, and whenever the coach has settled a question."""
        return None

    def update(self, seconds: float) -> None:
        self.time.advance(seconds)

    def leave(self) -> None:
        """Controls refer back to their scene, which would keep it and its sprites in memory."""
        self._controls = []

    def ask(self, dialog: Dialog) -> None:
        self.dialog, self.focus = dialog, "Y at 0"

    def compose(self, layout: Layout) -> Sheet:
        is_modal = self.dialog is not None
        sheet = Sheet(layout, None if is_modal else self.pointer, None if is_modal else self.focus)
        sheet.is_enter_taken = any(c.name == self.focus and c.action for c in self._controls)
        self.draw(sheet)
        if self.dialog:
            sheet.pointer, sheet.focus = self.pointer, self.focus
            self.dialog.draw(sheet, close=self._close_dialog)
        self._controls = sheet.controls
        for control in sheet.controls:
            if (remark := control.why_disabled or control.tip) and self._is_in_question(control):
                bubble(sheet, remark, 220, midbottom=control.rect.move(0, -sheet.px(5)).midtop)
                break
        return sheet

    def handle(self, intent: Intent) -> Transition | None:
        if isinstance(intent, Hover | Press):
            self.pointer = intent.point
        if isinstance(intent, Hover):
            self._came_to = intent.point
        if isinstance(intent, Press | Key | Shortcut | Typed):
            self.context.uses_keyboard = not isinstance(intent, Press)
        if isinstance(intent, Press | Key | Shortcut):
            self._refused = self._came_to = None
        if not self.dialog and self.intercepts(intent):
            return None
        if isinstance(intent, Press):
            return self._press(intent)
        if isinstance(intent, Hover | Release):
            return None if self.dialog else self.on(intent)
        return self._key(intent)

    def _is_in_question(self, control: Control) -> bool:
        is_pointed_at = self._came_to and control.rect.collidepoint(self._came_to)
        return bool(is_pointed_at) or control.name in (self._refused, self.focus)

    def _press(self, press: Press) -> Transition | None:
        control = next((c for c in self._controls if c.rect.collidepoint(press.point)), None)
        if not self.dialog:
            self.focus = control.name if control and control.takes_text else None
        if control is None:
            return None if self.dialog else self.on(press)
        if control.edit and control.edit(press):
            return None
        return self._activate(control)

    def _key(self, intent: Intent) -> Transition | None:
        focused = next((c for c in self._controls if c.name == self.focus), None)
        if focused and focused.edit and focused.edit(intent):
            return None
        if focused and focused.action and intent in (Key.ACCEPT, Key.SELECT):
            return self._activate(focused)
        if self.focus and not focused and intent in (Key.ACCEPT, Key.SELECT):
            self.focus = None  # its control has gone, and the key was not meant for anything else
            return None
        key = intent.letter if isinstance(intent, Shortcut) else intent
        for control in self._controls:
            if control.key == key:
                return self._activate(control)

        if intent in (Key.NEXT, Key.PREVIOUS):
            self.focus = next_in_order(self._controls, focused, intent is Key.NEXT)
        elif intent in DIRECTIONS and (self.dialog or self.arrows_move_focus):
            self.focus = next_in_direction(self._controls, focused, *DIRECTIONS[intent])
        elif key == "M":
            self.context.toggle_mute()
        elif not self.dialog:
            return ShowRules(self) if intent is Key.RULES else self.on(intent)
        return None

    def _activate(self, control: Control) -> Transition | None:
        if control.why_disabled:
            self._refused = control.name
            return None
        transition: Transition | None = control.action() if control.action else None
        self.context.play_sound("tick")
        return transition

    def _close_dialog(self) -> None:
        self.dialog = self.focus = None
