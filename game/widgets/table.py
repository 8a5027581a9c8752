"""Rows of text in columns."""

from collections.abc import Iterator, Mapping, Sequence

from pygame import Rect

from game.graphics import theme
from game.widgets.sheet import Sheet

ROW_HEIGHT = 28


class Table:
    def __init__(self, widths: Mapping[str, int]) -> None:
        """Each column's heading and share of the width. A negative share aligns to the right."""
        self._widths = widths

    def draw_header(self, sheet: Sheet, strip: Rect) -> None:
        for heading, (cell, align) in zip(self._widths, self._cells(sheet, strip), strict=True):
            sheet.caption(heading, cell, align)

    def draw_row(
        self,
        sheet: Sheet,
        strip: Rect,
        values: Sequence[object],
        is_shaded: bool,
        is_lit: bool = False,
    ) -> None:
        if is_lit or is_shaded:
            sheet.box(strip, theme.RAISED if is_lit else theme.WELL, radius=4)
        for value, (cell, align) in zip(values, self._cells(sheet, strip), strict=True):
            sheet.text("–" if value is None else str(value), cell, 14, align=align)

    def _cells(self, sheet: Sheet, strip: Rect) -> Iterator[tuple[Rect, str]]:
        room = strip.inflate(-2 * sheet.px(8), 0)
        left, total = room.left, sum(map(abs, self._widths.values()))
        for share in self._widths.values():
            width = room.width * abs(share) // total
            yield Rect(left, room.top, width, room.height), "midright" if share < 0 else "midleft"
            left += width
