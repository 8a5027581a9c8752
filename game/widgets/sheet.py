"""One frame of a scene: its picture, and the controls that the picture shows.

A scene says what is on screen afresh at every frame, so no widget holds state that can go stale.
"""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Rect

from game.graphics import boxes, theme, typeset
from game.graphics.canvas import Canvas, Lettering, Point, area_of
from game.graphics.decor import USUAL_DECOR
from game.graphics.fonts import Face
from game.graphics.layout import Layout
from game.graphics.sprites import MIN_TEXT
from game.graphics.theme import Colour, Tint
from game.system.intents import Intent, Shortcut
from game.widgets.actions import KEYS, Action, ControlId
from game.widgets.requests import Request

_LARGE_BOX = 60


class Control(NamedTuple):
    """A part of a frame that answers to the mouse or the keyboard."""

    id: ControlId
    rect: Rect
    request: Request = None
    """What pressing it asks of the scene: see `Scene.perform`."""
    why_disabled: str | None = None
    tip: str | None = None
    names_key: bool = False
    """Whether its tip adds the key that presses it."""
    edit: Callable[[Intent], bool] | None = None
    """A handler for presses on it, and keys while it has the focus. True if it took one."""
    scroll: Callable[[int], None] | None = None
    is_dragged: bool = False
    """Whether `edit` is also offered the pointer's moves, while the button is held."""
    takes_text: bool = False
    takes_focus: bool = True


class Sheet:
    """One frame as it is being drawn: its canvas and its controls."""

    def __init__(
        self, layout: Layout, pointer: Point | None = None, focus: ControlId | None = None
    ) -> None:
        self.layout = layout
        self.px = layout.px
        self.pointer = pointer
        self.focus = focus
        self.title: str | None = None
        """The window's title."""
        self.is_enter_taken = False
        """True while a button has the focus, so that Enter presses that one."""
        self.shows_keys = False
        self.decor = USUAL_DECOR
        self.is_overfull = False
        """True if some widgets needed more room than there is."""
        self.canvas = Canvas()
        self.controls: list[Control] = []

    @property
    def lettering(self) -> list[Lettering]:
        return self.canvas.lettering

    def control(self, wanted: ControlId | None) -> Control | None:
        return next((control for control in self.controls if control.id == wanted), None)

    def control_at(self, point: Point | None) -> Control | None:
        """The topmost control under a point."""
        under = (
            each for each in reversed(self.controls) if point and each.rect.collidepoint(point)
        )
        return next(under, None)

    def is_under_pointer(self, rect: Rect) -> bool:
        return self.pointer is not None and rect.collidepoint(self.pointer)

    def is_key_taken(self, action: ControlId) -> bool:
        """Whether its key would go to the control that has the focus."""
        if action is Action.ACCEPT:
            return self.is_enter_taken and self.focus != action
        focused = self.control(self.focus)
        is_letter = isinstance(action, Action) and isinstance(KEYS.get(action), Shortcut)
        return is_letter and focused is not None and focused.takes_text

    def add(self, control: Control) -> None:
        self.controls.append(control)
        if control.id == self.focus:
            gap = self.px(3)
            self.box(control.rect.inflate(2 * gap, 2 * gap), theme.WHITE, radius=8, outline=2)

    def box(self, rect: Rect, colour: Colour | Tint, radius: float = 6, outline: float = 0) -> None:
        corner, thickness = self.px(radius), self.px(outline) if outline else 0
        if min(rect.size) > self.px(_LARGE_BOX):
            boxes.draw_large_box(self.canvas, area_of(rect), corner, colour, thickness)
        elif min(rect.size) > 0:
            self.canvas.put(boxes.box(rect.size, corner, colour, thickness), rect.topleft)

    def text(
        self,
        words: str,
        rect: Rect,
        size: float = 14,
        colour: Colour = theme.INK,
        face: Face = Face.REGULAR,
        align: str = "midleft",
    ) -> Rect:
        """Draw one line within `rect`, made smaller if it must be. Returns the space it took."""
        pixels = self.px(size)
        while typeset.width_of(words, face, pixels) > rect.width and pixels > self.px(MIN_TEXT):
            pixels -= 1
        fits = typeset.width_of(words, face, pixels) <= rect.width
        sprite = typeset.line(words, face, pixels, colour, None if fits else rect.width)
        place = sprite.get_rect(**{align: getattr(rect, align)})
        self.canvas.write(Lettering(words, place, sprite, pixels, colour, fits))
        return place

    def caption(self, words: str, rect: Rect, align: str = "midleft") -> Rect:
        return self.text(words, rect, MIN_TEXT, theme.DIM, align=align)
