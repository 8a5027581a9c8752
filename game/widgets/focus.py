"""Working a sheet's controls, by mouse and by keyboard."""

from collections.abc import Sequence
from typing import NamedTuple

from game.graphics.canvas import Point
from game.system.intents import DIRECTIONS, Hover, Intent, Key, Press, Release, Scroll, Shortcut
from game.widgets.commands import PAGE_DOWN, PAGE_UP
from game.widgets.controls import Control, ControlId, ControlRole, State
from game.widgets.labels import bubble
from game.widgets.sheet import Sheet

_PAGING: dict[Intent, int] = {PAGE_UP.keys[0]: -3, PAGE_DOWN.keys[0]: 3}
_ON_THE_BOARD = ControlRole.GRID, ControlRole.SQUARE, ControlRole.PORT, ControlRole.PEG


class Pressed(NamedTuple):
    """A control that has been pressed, by the pointer, the focus or one of its own keys."""

    control: Control
    is_by_its_key: bool = False


class Focus:
    """Which control the keyboard is on, and which one the player may want a remark about."""

    def __init__(self) -> None:
        self.id: ControlId | None = None
        self.is_on_a_button = False
        self._refused: ControlId | None = None
        """The disabled control that was just pressed."""
        self._held: ControlId | None = None
        """The slider that is being dragged."""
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

    def handle(self, intent: Intent, sheet: Sheet, by_arrows: bool) -> Pressed | bool:
        """Offer input to the controls. Returns what was pressed, or whether it was used up."""
        if isinstance(intent, Press):
            return self._press(intent, sheet)
        focused = self._focused(sheet)
        if focused and focused.edit and focused.edit(intent):
            return True
        if self.id and intent in (Key.ACCEPT, Key.SELECT):
            if focused is None:  # the focused control has gone, so the key must press no other
                self.move_to(None)
                return True
            if focused.request:
                return self._pressed(focused)
        for control in sheet.controls:
            if control.has_key(intent):
                is_as_the_default = control.is_default and intent is Key.ACCEPT
                return self._pressed(control, is_by_its_key=not is_as_the_default)
        return self._scroll(intent, sheet) or self._move(intent, sheet, by_arrows)

    def draw_remark(self, sheet: Sheet) -> None:
        """Draw a bubble that says why a control is disabled, or gives its tip."""
        focused = self._focused(sheet) if sheet.shows_keys else None
        for control in sheet.controls:
            is_pointed_at = self._came_to and control.rect.collidepoint(self._came_to)
            if not (is_pointed_at or control is focused or control.id == self._refused):
                continue
            if remark := control.why_disabled or control.tip:
                _draw_beside(sheet, control, remark)
                return

    def _focused(self, sheet: Sheet) -> Control | None:
        control = sheet.control(self.id)
        return control if control and control.takes_focus else None

    def _press(self, press: Press, sheet: Sheet) -> Pressed | bool:
        control = sheet.control_at(press.point)
        self.move_to(control.id if control and control.role is ControlRole.FIELD else None)
        if control is None or control.role in _ON_THE_BOARD:
            return False  # a press on the board may begin a drag, which `BoardInput` follows
        self._held = control.id if control.role is ControlRole.SLIDER else None
        return bool(control.edit and control.edit(press)) or self._pressed(control)

    def _pressed(self, control: Control, is_by_its_key: bool = False) -> Pressed | bool:
        if control.why_disabled and control.state is not State.UNSEEN:
            self._refused = control.id
            return True
        return Pressed(control, is_by_its_key) if control.request else True

    def _scroll(self, intent: Intent, sheet: Sheet) -> bool:
        lines = intent.lines if isinstance(intent, Scroll) else _PAGING.get(intent)
        scroll = next((control.scroll for control in sheet.controls if control.scroll), None)
        if lines and scroll:
            scroll(lines)
        return bool(lines and scroll)

    def _move(self, intent: Intent, sheet: Sheet, by_arrows: bool) -> bool:
        controls = [control for control in sheet.controls if control.takes_focus]
        current = self._focused(sheet)
        if intent in (Key.NEXT, Key.PREVIOUS):
            following = _next_in_order(controls, current, intent is Key.NEXT)
        elif by_arrows and intent in DIRECTIONS:
            following = _next_in_direction(controls, current, *DIRECTIONS[intent])
        else:
            return False
        if following:
            self.move_to(following.id, is_a_button=following.request is not None)
        return True


def _draw_beside(sheet: Sheet, control: Control, remark: str) -> None:
    """Draw a remark where it covers no control and no words: by its own, or beside them all."""
    around, panel = control.rect.inflate(sheet.px(10), sheet.px(10)), sheet.layout.panel
    others = [each.rect for each in sheet.controls if each.role is not ControlRole.GRID]
    row = around.unionall(
        [each for each in others if abs(each.centery - around.centery) < around.height]
    )
    places = [
        ("midbottom", around.midtop),
        ("midtop", around.midbottom),
        ("midright", around.midleft),
        ("midleft", around.midright),
        ("midright", (row.left - sheet.px(5), around.centery)),
    ]
    if panel.contains(control.rect) and not sheet.layout.is_tall:
        places.insert(0, ("midright", (panel.left, around.centery)))  # so as to hide no words
    elif panel.contains(control.rect):
        places.append(("midbottom", (around.centerx, panel.top)))
    words = [each.rect for each in sheet.lettering]
    bubble(sheet, remark, 220, *places, avoiding=[*others, *words])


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
