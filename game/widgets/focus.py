"""Working a sheet's controls, by mouse and by keyboard."""

from collections.abc import Sequence

from game.graphics.canvas import Point
from game.system.intents import DIRECTIONS, Hover, Intent, Key, Press, Release, Scroll, Shortcut
from game.widgets.actions import KEYS, Action, ControlId
from game.widgets.buttons import tip_for
from game.widgets.labels import bubble
from game.widgets.sheet import Control, Sheet

_PAGING: dict[Intent, int] = {KEYS[Action.PAGE_UP]: -3, KEYS[Action.PAGE_DOWN]: 3}


class Focus:
    """Which control the keyboard is on, and which one the player may want a remark about."""

    def __init__(self) -> None:
        self.id: ControlId | None = None
        self.is_on_a_button = False
        self._refused: ControlId | None = None
        self._held: ControlId | None = None
        self._came_to: Point | None = None
        """Where the pointer has moved since the last press. Only that calls up a remark."""

    def move_to(self, control: ControlId | None, is_a_button: bool = False) -> None:
        self.id, self.is_on_a_button = control, is_a_button

    def notice(self, intent: Intent, sheet: Sheet) -> None:
        if isinstance(intent, Release):
            self._held = None
        elif isinstance(intent, Hover):
            self._came_to = intent.point
            if (held := sheet.control(self._held)) and held.edit:
                held.edit(intent)
        elif isinstance(intent, Press | Key | Shortcut):
            self._refused = self._came_to = None

    def handle(self, intent: Intent, sheet: Sheet, by_arrows: bool) -> Control | bool:
        """Offer input to the controls. Returns the one pressed, or else whether it was used up."""
        if isinstance(intent, Press):
            return self._press(intent, sheet)
        focused = sheet.control(self.id)
        if focused and focused.edit and focused.edit(intent):
            return True
        if self.id and intent in (Key.ACCEPT, Key.SELECT):
            if focused is None:  # the focused control has gone, so the key must press no other
                self.move_to(None)
                return True
            if focused.request:
                return self._pressed(focused)
        for control in sheet.controls:
            if isinstance(control.id, Action) and KEYS.get(control.id) == intent:
                return self._pressed(control)
        return self._scroll(intent, sheet) or self._move(intent, sheet, by_arrows)

    def draw_remark(self, sheet: Sheet) -> None:
        """Draw a bubble that says why a control is disabled, or gives its tip."""
        for control in sheet.controls:
            is_pointed_at = self._came_to and control.rect.collidepoint(self._came_to)
            is_focused = control.id == self.id and sheet.shows_keys
            if not (is_pointed_at or is_focused or control.id == self._refused):
                continue
            tip = tip_for(control.id, control.tip or "", control.names_key)
            if remark := control.why_disabled or tip:
                bubble(sheet, remark, 220, midbottom=control.rect.move(0, -sheet.px(5)).midtop)
                return

    def _press(self, press: Press, sheet: Sheet) -> Control | bool:
        control = sheet.control_at(press.point)
        self.move_to(control.id if control and control.takes_text else None)
        if control is None:
            return False
        self._held = control.id if control.is_dragged else None
        return bool(control.edit and control.edit(press)) or self._pressed(control)

    def _pressed(self, control: Control) -> Control | bool:
        if control.why_disabled:
            self._refused = control.id
        return control if control.request and not control.why_disabled else True

    def _scroll(self, intent: Intent, sheet: Sheet) -> bool:
        lines = intent.lines if isinstance(intent, Scroll) else _PAGING.get(intent)
        scroll = next((control.scroll for control in sheet.controls if control.scroll), None)
        if lines and scroll:
            scroll(lines)
        return bool(lines and scroll)

    def _move(self, intent: Intent, sheet: Sheet, by_arrows: bool) -> bool:
        controls = [control for control in sheet.controls if control.takes_focus]
        current = sheet.control(self.id)
        if intent in (Key.NEXT, Key.PREVIOUS):
            following = _next_in_order(controls, current, intent is Key.NEXT)
        elif by_arrows and intent in DIRECTIONS:
            following = _next_in_direction(controls, current, *DIRECTIONS[intent])
        else:
            return False
        if following:
            self.move_to(following.id, is_a_button=following.request is not None)
        return True


def _next_in_order(
    controls: Sequence[Control], current: Control | None, forwards: bool
) -> Control | None:
    if current is None or current not in controls:
        return controls[0 if forwards else -1] if controls else None
    return controls[(controls.index(current) + (1 if forwards else -1)) % len(controls)]


def _next_in_direction(
    controls: Sequence[Control], current: Control | None, down: int, across: int
) -> Control | None:
    """The nearest control that way. Past the last one, up and down go on in Tab's order."""
    if current is None:
        return _next_in_order(controls, None, forwards=down >= 0)
    here = current.rect
    strip = here.inflate(10**5 * abs(across), 10**5 * abs(down))

    def distance(control: Control) -> int:
        there = control.rect
        return down * (there.centery - here.centery) + across * (there.centerx - here.centerx)

    ahead = [each for each in controls if distance(each) > 0 and strip.colliderect(each.rect)]
    if ahead:
        return min(ahead, key=distance)
    return _next_in_order(controls, current, down > 0) if down else current
