"""Line charts. Series differ in their marker's shape as well as in colour."""

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from pygame import Rect

from game.graphics import shapes, theme
from game.graphics.theme import Colour
from game.widgets.sheet import Sheet


class Series(NamedTuple):
    name: str
    values: Sequence[float]
    colour: Colour
    has_square_markers: bool = False


def draw_chart(
    sheet: Sheet,
    rect: Rect,
    title: str,
    series: Sequence[Series],
    levels: Mapping[float, str],
    x_labels: Mapping[int, str],
    marked: int | None = None,
) -> Callable[[int], int]:
    """`levels` are the labelled lines, from 0 to the top. Returns the index nearest to an x."""
    sheet.box(rect, theme.WELL)
    column = sheet.layout.inside(rect, padding=7)
    _draw_heading(sheet, column.take(17, gap=12), title, series)
    x_axis = column.take_bottom(15, gap=7)
    gutter = sheet.px(40)
    plot = column.rest.move_to(
        left=column.rest.left + gutter, width=column.rest.width - gutter - sheet.px(8)
    )
    last, top = max(1, *(len(each.values) - 1 for each in series)), max(levels)

    def place(index: float, value: float) -> tuple[int, int]:
        return round(plot.left + plot.width * index / last), round(
            plot.bottom - plot.height * value / top
        )

    for value, label in levels.items():
        y = place(0, value)[1]
        sheet.box(Rect(plot.left, y, plot.width, sheet.px(1)), (48, 41, 36), radius=0)
        beside = Rect(column.rest.left, y - sheet.px(8), gutter - sheet.px(7), sheet.px(16))
        sheet.caption(label, beside, "midright")
    for index, label in x_labels.items():
        below = x_axis.move_to(width=sheet.px(48), centerx=place(index, 0)[0]).clamp(rect)
        sheet.caption(label, below, "center")
    if marked is not None:
        band = plot.move_to(width=sheet.px(12), centerx=place(marked, 0)[0]).inflate(
            0, sheet.px(12)
        )
        sheet.box(band, (255, 255, 255, 44), radius=5)

    width = sheet.px(2)
    for each in reversed(series):
        points = [place(index, value) for index, value in enumerate(each.values)]
        for (x, y), (next_x, next_y) in pairwise(points):
            line = shapes.slope(abs(next_x - x), next_y - y, each.colour, width)
            sheet.canvas.put(line, (x - width, min(y, next_y) - width))
        for point in points:
            _draw_marker(sheet, point, each)
    return lambda x: round((x - plot.left) * last / max(1, plot.width))


def _draw_heading(sheet: Sheet, strip: Rect, title: str, series: Sequence[Series]) -> None:
    room = strip.copy()
    for each in reversed(series):
        taken = sheet.text(each.name, room, 13, each.colour, align="midright")
        _draw_marker(sheet, (taken.left - sheet.px(7), taken.centery), each)
        room.width -= taken.width + sheet.px(19)
    sheet.caption(title, room)


def _draw_marker(sheet: Sheet, at: tuple[int, int], series: Series) -> None:
    marker = Rect(0, 0, sheet.px(9), sheet.px(9)).move_to(center=at)
    if series.has_square_markers:
        sheet.box(marker, series.colour, radius=0)
    else:
        sheet.canvas.centre(shapes.ring(sheet.px(8), series.colour), at)
