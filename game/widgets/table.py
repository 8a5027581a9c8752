"""Rows of text in columns, a page at a time."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace
from pygame import Rect

from game.graphics import theme
from game.graphics.layout import Layout
from game.text import records
from game.widgets.buttons import Button
from game.widgets.commands import PAGE_DOWN, PAGE_UP
from game.widgets.controls import Control, ControlRole
from game.widgets.labels import Text, caption
from game.widgets.requests import Request
from game.widgets.sheet import Sheet
from game.widgets.stacks import Heights, Row, Widget

MOST_ON_A_PAGE = 30
_ROW_HEIGHT, _PADDING = 28, 8


class TableRow(NamedTuple):
    cells: Sequence[str]
    request: Request = None


class Table(Struct, Widget):
    headings: Sequence[str]
    first_figure: int
    """The first column of figures. It and those after it are aligned to the right."""
    lines: Sequence[TableRow]
    """The rows from number `first` on, as many as a page can hold."""
    first: int
    length: int
    scroll_to: Callable[[int], None]
    footnote: str
    stretches = True

    def heights(self, layout: Layout, width: int) -> Heights:
        return Heights(layout.px(4 * _ROW_HEIGHT), layout.px(4 * _ROW_HEIGHT))

    def draw(self, sheet: Sheet, rect: Rect) -> None:
        foot = self._footer(page=1).heights(sheet.layout, rect.width).wanted
        table = Control(
            ControlRole.TABLE, ControlRole.TABLE, ", ".join(self.headings), rect, takes_focus=False
        )
        with sheet.inside(table):
            shown = self._draw_rows(sheet, rect.move_to(height=rect.height - foot - sheet.px(6)))
        table.scroll = partial(self._scroll, page=shown)
        self._footer(shown).draw(sheet, rect.move_to(height=foot, bottom=rect.bottom))

    def _draw_rows(self, sheet: Sheet, rect: Rect) -> int:
        """Draw the headings and as many rows as fit, and return how many that is."""
        layout, widths = sheet.layout, self._widths(sheet.layout, rect.width)
        strip = rect.move_to(height=sheet.px(22))
        self._draw_cells(sheet, strip, widths, [caption(words) for words in self.headings])
        for nth, line in enumerate(self.lines):
            texts = [Text(cell, 14, is_one_line=True) for cell in line.cells]
            needed = max(t.heights(layout, w).wanted for t, w in zip(texts, widths, strict=True))
            strip = strip.move_to(top=strip.bottom, height=max(needed, layout.target(_ROW_HEIGHT)))
            if strip.bottom > rect.bottom:
                return nth
            row_id, inner = (ControlRole.ROW, nth), strip.inflate(0, -2 * sheet.px(3))
            is_lit = line.request and (sheet.is_under_pointer(strip) or sheet.focus == row_id)
            if is_lit or nth % 2 == 0:
                sheet.box(strip, theme.RAISED if is_lit else theme.WELL, radius=4)
            row = Control(row_id, ControlRole.ROW, ", ".join(line.cells), inner, line.request)
            row.takes_focus = line.request is not None
            with sheet.inside(row):
                self._draw_cells(sheet, strip, widths, texts)
        return len(self.lines)

    def _scroll(self, lines: int, page: int) -> None:
        self.scroll_to(max(0, min(self.first + lines, max(self.first, self.length - page))))

    def _footer(self, page: int) -> Widget:
        if page >= self.length:
            return caption(self.footnote)
        at_top = None if self.first else records.AT_THE_TOP()
        at_end = None if self.first + page < self.length else records.AT_THE_END()
        up, down = (partial(self._scroll, lines, page) for lines in (-page, page))
        paging = Row(
            Button(PAGE_UP, up, records.UP(), why_disabled=at_top),
            Button(PAGE_DOWN, down, records.DOWN(), why_disabled=at_end),
        )
        return Row(caption(self.footnote), paging)

    def _widths(self, layout: Layout, width: int) -> list[int]:
        """The columns' widths. Spare room is shared evenly; a lack of it makes the widest wrap."""
        columns = zip(self.headings, *(line.cells for line in self.lines), strict=True)
        widths = [max(Text(cell, 14).width(layout) for cell in column) for column in columns]
        spare = width - layout.px(_PADDING) * (len(widths) + 1) - sum(widths)
        if spare < 0:
            widths[widths.index(max(widths))] += spare
        return [max(1, each + max(0, spare) // len(widths)) for each in widths]

    def _draw_cells(self, sheet: Sheet, strip: Rect, widths: list[int], texts: list[Text]) -> None:
        left = strip.left + sheet.px(_PADDING)
        for nth, (text, width) in enumerate(zip(texts, widths, strict=True)):
            align = "midright" if nth >= self.first_figure else "midleft"
            replace(text, align=align).draw(sheet, strip.move_to(left=left, width=width))
            left += width + sheet.px(_PADDING)
