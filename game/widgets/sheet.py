"""One frame of a scene: its picture, and the controls that the picture shows.

A scene says what is on screen afresh at every frame, so no widget holds state that can go stale.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, NamedTuple

from pygame import Rect, Surface

from game.graphics import boxes, theme, typeset
from game.graphics.cache import sprite_cache
from game.graphics.canvas import Arguments, Canvas, Point, area_of
from game.graphics.fonts import Face
from game.graphics.layout import Layout
from game.graphics.sprites import MIN_TEXT
from game.graphics.theme import Colour, Tint
from game.system.intents import Intent

_LEADING = 1.26
_LARGE_BOX = 60


class Control(NamedTuple):
    name: str
    rect: Rect
    action: Callable[[], Any] | None = None
    """Returns a transition, or None."""
    key: str | None = None
    why_disabled: str | None = None
    edit: Callable[[Intent], bool] | None = None
    """Is offered presses on the control, and keys while it has the focus. True if it took one."""
    takes_text: bool = False
    takes_focus: bool = True
    tip: str | None = None
    label: str = ""


class Lettering(NamedTuple):
    """A line of text as it was placed. Tests read the screen through these."""

    words: str
    rect: Rect
    sprite: Surface
    size: int
    colour: Colour
    fits: bool


class Sheet:
    def __init__(
        self, layout: Layout, pointer: Point | None = None, focus: str | None = None
    ) -> None:
        self.layout = layout
        self.px = layout.px
        self.pointer = pointer
        self.focus = focus
        self.is_enter_taken = False
        """True while a button has the focus, so that Enter presses that one."""
        self.canvas = Canvas()
        self.controls: list[Control] = []
        self.lettering: list[Lettering] = []

    def is_under_pointer(self, rect: Rect) -> bool:
        return self.pointer is not None and rect.collidepoint(self.pointer)

    def add(self, control: Control) -> None:
        self.controls.append(control)
        if control.name == self.focus:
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
        """One line within `rect`, made smaller if it must be. Returns the space it took."""
        pixels = self.px(size)
        sprite = typeset.line(words, face, pixels, colour)
        while sprite.width > rect.width and pixels > self.px(MIN_TEXT):
            pixels -= 1
            sprite = typeset.line(words, face, pixels, colour)
        fits = sprite.width <= rect.width
        if not fits:
            sprite = typeset.line(words, face, pixels, colour, rect.width)
        place = sprite.get_rect(**{align: getattr(rect, align)})
        self.canvas.put(sprite, place.topleft)
        self.lettering.append(Lettering(words, place, sprite, pixels, colour, fits))
        return place

    def paragraph(
        self,
        words: str,
        rect: Rect,
        size: float = 15,
        colour: Colour = theme.INK,
        align: str = "midleft",
        is_in_middle: bool = False,
    ) -> float:
        """Wrapped text within `rect`, smaller if it must be. Returns the units used."""
        for trial in range(round(size), MIN_TEXT - 1, -1):
            lines = typeset.wrapped(words, Face.REGULAR, self.px(trial), rect.width)
            leading = self.px(trial * _LEADING)
            if len(lines) * leading <= rect.height:
                break
        top = rect.top + is_in_middle * max(0, rect.height - len(lines) * leading) // 2
        for nth, line in enumerate(lines):
            strip = Rect(rect.left, top + nth * leading, rect.width, leading)
            self.text(line, strip, trial, colour, align=align)
        if len(lines) * leading > rect.height:
            self.lettering[-1] = self.lettering[-1]._replace(fits=False)
        return len(lines) * leading / self.layout.unit

    def heading(self, words: str, rect: Rect, size: float = 24, align: str = "midleft") -> Rect:
        return self.text(words, rect, size, theme.BRASS, Face.TITLE, align)

    def caption(self, words: str, rect: Rect, align: str = "midleft") -> Rect:
        return self.text(words, rect, MIN_TEXT, theme.DIM, align=align)


SheetDrawing = Callable[Concatenate[Sheet, Arguments], None]


def replayed_on_sheet(most: int) -> Callable[[SheetDrawing[Arguments]], SheetDrawing[Arguments]]:
    """As `canvas.replayed`, for a drawing with text in it. It must not add controls."""

    def decorate(draw: SheetDrawing[Arguments]) -> SheetDrawing[Arguments]:
        @sprite_cache(most)
        def drawn(layout: Layout, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Sheet:
            draw(scrap := Sheet(layout), *args, **kwargs)
            return scrap

        @wraps(draw)
        def replay(sheet: Sheet, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> None:
            scrap = drawn(sheet.layout, *args, **kwargs)
            sheet.canvas.stamps += scrap.canvas.stamps
            sheet.lettering += scrap.lettering

        return replay

    return decorate


def right_of(taken: Rect, rect: Rect, gap: int = 0) -> Rect:
    """What is left of `rect` beyond `taken`."""
    return Rect(taken.right + gap, rect.top, rect.right - taken.right - gap, rect.height)
