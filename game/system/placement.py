"""Where a window fits on the desktop, and which of its sizes is worth remembering."""

from collections.abc import Sequence
from math import prod

from pygame import Rect

from game.graphics.layout import MIN_WINDOW

Size = tuple[int, int]

# The frame cannot be measured before the window is shown. Windows' own takes 31 and 8.
_TITLE_BAR, _BORDER = 40, 8


def usable_part(screen: Rect, work_area: Rect) -> Rect:
    """A screen less its panels. On X11 the work area can be another screen's, and is ignored."""
    part = screen.clip(work_area)
    return part if 2 * part.width > screen.width and 2 * part.height > screen.height else screen


def scaled(size: Size, scale: float) -> Size:
    """A size on a dense X11 desktop. Elsewhere the system does the scaling, and `scale` is 1."""
    return round(size[0] * scale), round(size[1] * scale)


def room_in(desktop: Rect, scale: float = 1) -> Rect:
    """What is left for the inside of a window."""
    border, title_bar = scaled((_BORDER, _TITLE_BAR), scale)
    width, height = desktop.width - 2 * border, desktop.height - title_bar - border
    return Rect(desktop.left + border, desktop.top + title_bar, width, height)


def smallest_in(room: Rect, scale: float = 1) -> Size:
    """The window's minimum size, cut down to fit the room.

    A scaled desktop can be smaller than the usual minimum, and still have enough pixels.
    """
    width, height = scaled(MIN_WINDOW, scale)
    return min(width, room.width), min(height, room.height)


def fitted(size: Size, room: Rect, scale: float = 1) -> Rect:
    smallest = smallest_in(room, scale)
    width = min(max(size[0], smallest[0]), room.width)
    height = min(max(size[1], smallest[1]), room.height)
    return Rect(0, 0, width, height).move_to(center=room.center)


def placed(
    size: Size, corner: Size | None, desktops: Sequence[Rect], scale: float = 1
) -> tuple[Rect, Rect]:
    """Where a window opens, and the room that it has there.

    That is at its old corner if its middle is still on a screen, and else on the main screen.
    """
    old = Rect(corner, size) if corner else None
    for desktop in desktops:
        if old and desktop.collidepoint(old.center):
            room = room_in(desktop, scale)
            return fitted(size, room, scale).move_to(topleft=old.topleft).clamp(room), room
    room = room_in(desktops[0], scale)
    return fitted(size, room, scale), room


class Sizing:
    """Whether a window is maximised, and its size and corner when it is not.

    SDL's word alone will not do. A window may grow before it is said to be maximised, and one
    that comes back from the task bar still maximised is said to be restored.
    """

    def __init__(self, size: Size, is_maximised: bool, corner: Size | None = None) -> None:
        self.normal_corner = corner
        self._corners: dict[Size, Size] = {}
        """The window's last corner at each of its latest sizes."""
        self._is_said_to_be_maximised = self.is_maximised = is_maximised
        self.normal_size = self._latest = self._before = size
        self._largest = 0, 0

    def tell(self, is_maximised: bool) -> None:
        self._is_said_to_be_maximised = is_maximised
        self.is_maximised |= is_maximised

    def see(self, size: Size, corner: Size) -> None:
        if self._is_said_to_be_maximised:
            self._largest = max(self._largest, size, key=prod)
        elif size != self._largest:
            self.is_maximised, self._largest = False, (0, 0)
            if size != self._latest:
                self._before, self._latest = self._latest, size
            self._corners = {self._before: self._corners.get(self._before, corner), size: corner}
        has_grown_early = self.is_maximised and size == self._latest
        self.normal_size = self._before if has_grown_early else self._latest
        self.normal_corner = self._corners.get(self.normal_size, self.normal_corner)
