"""Laying widgets out. Each says how much room it needs, so no height is summed by hand."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec import Struct
from pygame import Rect

from game.graphics.layout import Layout
from game.graphics.theme import Colour
from game.widgets.sheet import Sheet


class Heights(NamedTuple):
    """The least height that a widget needs, and the height that it wants, in pixels."""

    least: int
    wanted: int

    def plus(self, pixels: int) -> "Heights":
        return Heights(self.least + pixels, self.wanted + pixels)


class Widget:
    """Anything that can be laid out and drawn. Sizes given to it are in the layout's units."""

    stretches = False
    """Whether it takes a share of a stack's spare height."""

    def heights(self, layout: Layout, width: int) -> Heights:
        raise NotImplementedError

    def own_width(self, layout: Layout) -> int | None:
        """Its width in pixels, or None if it takes a share of a row."""
        return None

    def draw(self, sheet: Sheet, rect: Rect) -> None:
        raise NotImplementedError


class Stack(Widget):
    """Widgets one above another. Short of room, each gives up the same share of what it can."""

    def __init__(self, *widgets: Widget | None, gap: float = 6) -> None:
        self._widgets = [widget for widget in widgets if widget]
        self._gap = gap
        self.stretches = any(widget.stretches for widget in self._widgets)
        self._measured: dict[int, list[Heights]] = {}

    def heights(self, layout: Layout, width: int) -> Heights:
        parts = self._parts(layout, width)
        return Heights(sum(part.least for part in parts), sum(part.wanted for part in parts))

    def draw(self, sheet: Sheet, rect: Rect) -> None:
        least, wanted = self.heights(sheet.layout, rect.width)
        sheet.is_overfull |= least > rect.height
        share = min(1, max(0, rect.height - least) / max(1, wanted - least))
        spare = max(0, rect.height - wanted) // max(1, sum(w.stretches for w in self._widgets))
        top = rect.top
        for nth, part in enumerate(self._parts(sheet.layout, rect.width)):
            height = part.least + int(share * (part.wanted - part.least))
            if nth % 2 == 0:
                widget = self._widgets[nth // 2]
                height += spare * widget.stretches
                widget.draw(sheet, Rect(rect.left, top, rect.width, height))
            top += height

    def _parts(self, layout: Layout, width: int) -> list[Heights]:
        """The heights of widgets and gaps, in turn. They are cached, since stacks nest."""
        if width not in self._measured:
            gap = Heights(round(0.6 * self._gap * layout.unit), round(self._gap * layout.unit))
            parts = [part for each in self._widgets for part in (gap, each.heights(layout, width))]
            self._measured[width] = parts[1:]
        return self._measured[width]


class Row(Widget):
    """Widgets side by side, all as tall as the tallest."""

    def __init__(self, *widgets: Widget | None, gap: float = 6) -> None:
        self._widgets = [widget for widget in widgets if widget]
        self._gap = gap
        self.stretches = any(widget.stretches for widget in self._widgets)

    def heights(self, layout: Layout, width: int) -> Heights:
        cells = zip(self._widgets, self._widths(layout, width), strict=True)
        return Heights(*map(max, zip(*(each.heights(layout, w) for each, w in cells), strict=True)))

    def draw(self, sheet: Sheet, rect: Rect) -> None:
        left = rect.left
        for widget, width in zip(
            self._widgets, self._widths(sheet.layout, rect.width), strict=True
        ):
            widget.draw(sheet, Rect(left, rect.top, width, rect.height))
            left += width + round(self._gap * sheet.layout.unit)

    def _widths(self, layout: Layout, width: int) -> list[int]:
        own = [widget.own_width(layout) for widget in self._widgets]
        rest = width - sum(filter(None, own)) - round(self._gap * layout.unit) * (len(own) - 1)
        share = max(1, rest // max(1, own.count(None)))
        return [share if each is None else each for each in own]


class Framed(Struct, Widget):
    """A widget with a margin, on a rounded box if it has a colour."""

    inner: Widget
    padding: tuple[float, float] = (8, 4)
    colour: Colour | None = None
    outline: Colour | None = None
    stretches: bool = False

    def __post_init__(self) -> None:
        self.stretches |= self.inner.stretches

    def heights(self, layout: Layout, width: int) -> Heights:
        across, down = self._margins(layout)
        return self.inner.heights(layout, width - across).plus(down)

    def draw(self, sheet: Sheet, rect: Rect) -> None:
        if self.colour:
            sheet.box(rect, self.colour)
        if self.outline:
            sheet.box(rect, self.outline, outline=2)
        across, down = self._margins(sheet.layout)
        self.inner.draw(sheet, rect.inflate(-across, -down))

    def _margins(self, layout: Layout) -> tuple[int, int]:
        across, down = (2 * round(units * layout.unit) for units in self.padding)
        return across, down


class Centred(Struct, Widget):
    """A widget kept at its own height, in the middle of a taller row."""

    inner: Widget

    def heights(self, layout: Layout, width: int) -> Heights:
        return self.inner.heights(layout, width)

    def own_width(self, layout: Layout) -> int | None:
        return self.inner.own_width(layout)

    def draw(self, sheet: Sheet, rect: Rect) -> None:
        height = min(rect.height, self.heights(sheet.layout, rect.width).wanted)
        self.inner.draw(sheet, rect.move_to(height=height, centery=rect.centery))


class Slot(Struct, Widget):
    """Room for a drawing. Without one it is only a space."""

    height: float = 0
    paint: Callable[[Sheet, Rect], object] | None = None
    least: float | None = None
    width: float | None = None
    stretches: bool = False

    def heights(self, layout: Layout, width: int) -> Heights:
        least = self.height if self.least is None else self.least
        return Heights(round(least * layout.unit), round(self.height * layout.unit))

    def own_width(self, layout: Layout) -> int | None:
        return None if self.width is None else layout.px(self.width)

    def draw(self, sheet: Sheet, rect: Rect) -> None:
        if self.paint:
            self.paint(sheet, rect)


SPRING = Slot(stretches=True)
"""A space that stretches, and so pushes what follows it to the bottom."""

Widgets = Sequence[Widget | None]


def draw_panel(sheet: Sheet, upper: Widgets, lower: Widgets) -> None:
    """Draw the panel's two parts: at its top and its foot, or side by side in a tall window."""
    layout, top, foot = sheet.layout, Stack(*upper, gap=8), Stack(*lower, gap=8)
    if layout.is_tall:
        whole: Widget = Row(top, foot if foot.stretches else Stack(SPRING, foot), gap=20)
    else:
        whole = Stack(top, None if top.stretches or foot.stretches else SPRING, foot, gap=8)
    whole.draw(sheet, layout.inside(layout.panel))
