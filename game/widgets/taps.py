"""What a finger's taps and swipes mean, which depends on the controls under them."""

from math import dist

from pygame import Rect

from game.graphics.canvas import Point
from game.system.intents import Hover, Intent, Press, Release, Scroll, Swipe, Tap
from game.widgets.controls import Control, ControlId, ControlRole
from game.widgets.sheet import Sheet

_ON_THE_BOARD = ControlRole.SQUARE, ControlRole.PORT, ControlRole.PEG
_REACH = 20  # how far beside a small control a tap still finds it


class Taps:
    """Turns them into what a mouse would do."""

    def __init__(self) -> None:
        self._looked_at: ControlId | None = None
        """The port whose first tap has only pointed at it."""

    def meaning(self, touch: Tap | Swipe, sheet: Sheet) -> list[Intent]:
        first = _control_near(sheet, touch.start)
        if isinstance(touch, Swipe):
            lists = (each for each in sheet.controls if each.scroll)
            is_on_a_list = any(each.rect.collidepoint(touch.start) for each in lists)
            return [Scroll(touch.lines, pages=0)] if is_on_a_list else []
        control, looked_at, self._looked_at = (
            _control_near(sheet, touch.point),
            self._looked_at,
            None,
        )
        if not (control and first and _is_one_gesture(first, control, touch, sheet)):
            return []
        if control.costs and (control.id != looked_at or first.id != control.id):
            self._looked_at = control.id
            return [Hover(touch.point)]
        is_on_it = control.role in _ON_THE_BOARD or control.rect.collidepoint(touch.point)
        point = touch.point if is_on_it else control.rect.center
        return [
            Press(point),
            Release(point),
            Hover(point if control.role in _ON_THE_BOARD else None),
        ]

    @property
    def is_looking(self) -> bool:
        return self._looked_at is not None


def _is_one_gesture(first: Control, last: Control, tap: Tap, sheet: Sheet) -> bool:
    """A finger can slide over the board, or along a slider. Elsewhere that calls a tap off."""
    if first.role in _ON_THE_BOARD and last.role in _ON_THE_BOARD:
        return True
    has_slid = dist(tap.start, tap.point) > sheet.px(_REACH)
    return first.id == last.id and (not has_slid or last.role is ControlRole.SLIDER)


def _control_near(sheet: Sheet, point: Point) -> Control | None:
    under = sheet.control_at(point)
    if under and (under.request or under.edit or under.role is ControlRole.GRID):
        return under

    def distance(control: Control) -> float:
        return dist(point, Rect(point, (0, 0)).clamp(control.rect).topleft)

    shown = (each for each in sheet.controls if each.rect and (each.request or each.edit))
    nearest = min(shown, key=distance, default=None)
    return nearest if nearest and distance(nearest) <= sheet.px(_REACH) / 2 else under
