"""Line charts. Curves differ in their marker's shape as well as in colour."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from msgspec import Struct
from pygame import Rect

from game.graphics import figures, theme
from game.graphics.canvas import Point
from game.graphics.fonts import Face
from game.graphics.layout import Layout
from game.graphics.theme import Colour
from game.system.intents import Intent, Press
from game.widgets.controls import Control, ControlRole
from game.widgets.labels import Text, caption
from game.widgets.sheet import Sheet
from game.widgets.stacks import Heights, Row, Slot, Stack, Widget

_PADDING = 7


class Curve(NamedTuple):
    name: str
    values: Sequence[float | None]
    """Its value at each index, or None where that is not known."""
    colour: Colour
    has_square_markers: bool = False
    is_joined: bool = True


class Chart(Struct, Widget):
    title: str
    curves: Sequence[Curve]
    levels: Mapping[float, str]
    """The labelled lines, from the bottom to the top."""
    x_labels: Mapping[int, str]
    marked: int | None = None
    pick: Callable[[int], None] | None = None
    """A function that is told the index nearest to a click."""
    stretches = True

    def heights(self, layout: Layout, width: int) -> Heights:
        heading = self._heading(layout, width).heights(layout, width - 2 * layout.px(_PADDING))
        return heading.plus(layout.px(44) + layout.px(14) * (len(self.levels) - 1))

    def draw(self, sheet: Sheet, rect: Rect) -> None:
        layout, px = sheet.layout, sheet.px
        sheet.box(rect, theme.WELL)
        inner, heading = layout.inside(rect, _PADDING), self._heading(layout, rect.width)
        above = heading.heights(layout, inner.width).wanted
        heading.draw(sheet, inner.move_to(height=above))
        gutter = max(caption(label).width(layout) for label in self.levels.values()) + px(10)
        plot = Rect(inner.left + gutter, inner.top + above + px(10), 0, 0)
        plot.size = inner.right - px(8) - plot.left, inner.bottom - px(20) - plot.top
        last = max(1, *(len(each.values) - 1 for each in self.curves))
        low, top = min(self.levels), max(self.levels)

        def place(index: float, value: float) -> Point:
            across, up = plot.width * index / last, plot.height * (value - low) / (top - low)
            return round(plot.left + across), round(plot.bottom - up)

        def edit(intent: Intent) -> bool:
            if isinstance(intent, Press) and self.pick:
                self.pick(round((intent.point[0] - plot.left) * last / max(1, plot.width)))
            return True

        for value, label in self.levels.items():
            if not label:  # it only sets the scale
                continue
            y = place(0, value)[1]
            sheet.box(
                Rect(plot.left, y, plot.width, px(1)),
                (48, 41, 36) if value else (110, 96, 78),
                radius=0,
            )
            sheet.caption(label, Rect(inner.left, y - px(8), gutter - px(7), px(16)), "midright")
        for index, label in self.x_labels.items():
            below = Rect(0, inner.bottom - px(15), caption(label).width(layout), px(15))
            sheet.caption(label, below.move_to(centerx=place(index, 0)[0]).clamp(rect), "center")
        if self.marked is not None:
            band = plot.move_to(width=px(12), centerx=place(self.marked, 0)[0]).inflate(0, px(12))
            sheet.box(band, (255, 255, 255, 44), radius=5)
        for each in reversed(self.curves):
            known = [(nth, value) for nth, value in enumerate(each.values) if value is not None]
            _draw_curve(sheet, each, [place(*point) for point in known])
        sheet.add(
            Control(
                ControlRole.PICTURE,
                ControlRole.PICTURE,
                self.title,
                rect,
                edit=edit,
                takes_focus=False,
            )
        )

    def _heading(self, layout: Layout, width: int) -> Widget:
        legend: list[Widget] = []
        for each in self.curves:
            marker = Slot(17, partial(_draw_key, each), width=10)
            legend += [marker, Text(each.name, 13, each.colour, hugs=True)]
        title = Text(self.title, 14, face=Face.STRONG)
        needed = sum(part.own_width(layout) or 0 for part in legend) + title.width(layout)
        if needed + layout.px(2 * _PADDING + 20) <= width:
            return Row(title, *legend, gap=4)
        return Stack(title, Row(*legend, gap=4), gap=0)


def _draw_curve(sheet: Sheet, curve: Curve, points: Sequence[Point]) -> None:
    width = sheet.px(2)
    for (x, y), (next_x, next_y) in pairwise(points) if curve.is_joined else ():
        line = figures.slope(abs(next_x - x), next_y - y, curve.colour, width)
        sheet.canvas.put(line, (x - width, min(y, next_y) - width))
    for point in points:
        _draw_marker(sheet, point, curve)


def _draw_key(curve: Curve, sheet: Sheet, rect: Rect) -> None:
    _draw_marker(sheet, rect.center, curve)


def _draw_marker(sheet: Sheet, at: tuple[int, int], curve: Curve) -> None:
    marker = Rect(0, 0, sheet.px(9), sheet.px(9)).move_to(center=at)
    if curve.has_square_markers:
        sheet.box(marker, curve.colour, radius=0)
    else:
        sheet.canvas.centre(figures.ring(sheet.px(8), curve.colour), at)
