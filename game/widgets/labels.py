"""Text that wraps, and grows smaller where room is short."""

from collections.abc import Sequence
from math import prod

from msgspec import Struct
from pygame import Rect

from game.graphics import theme, typeset
from game.graphics.cache import sprite_cache
from game.graphics.canvas import Area, Point, area_of
from game.graphics.fonts import Face
from game.graphics.layout import Layout
from game.graphics.sprites import MIN_TEXT
from game.graphics.theme import Colour
from game.widgets.controls import Control, ControlRole
from game.widgets.sheet import Sheet
from game.widgets.stacks import Framed, Heights, Widget

_LEADING = 1.26


class Text(Struct, Widget, frozen=True):
    """Words that wrap. Most frames repeat the last one's, so their setting is cached."""

    words: str
    size: int = 15
    colour: Colour = theme.INK
    face: Face = Face.REGULAR
    align: str = "midleft"
    lines: int = 1
    """How many lines it keeps room for, so that changing words do not move its neighbours."""
    hugs: bool = False
    """Whether it takes only its own width in a row."""
    is_one_line: bool = False
    """Whether it would rather be smaller than wrap."""

    def heights(self, layout: Layout, width: int) -> Heights:
        return _heights_of(self, layout, width)

    def _measure(self, layout: Layout, width: int) -> Heights:
        size = self._largest_size(layout, width)
        wanted = max(self._height(layout, width, size), self.lines * _leading(layout, size))
        is_single = len(self._wrapped(layout, width, size)) == 1
        least = self._height(layout, width, min(size, self.size) if is_single else MIN_TEXT)
        return Heights(least, max(least, wanted))

    def own_width(self, layout: Layout) -> int | None:
        return self.width(layout) if self.hugs else None

    def width(self, layout: Layout) -> int:
        return typeset.width_of(self.words, self.face, layout.px(layout.text_size(self.size)))

    def draw(self, sheet: Sheet, rect: Rect) -> None:
        scrap = _set_apart(self, sheet.layout, area_of(rect))
        sheet.canvas.add(scrap.canvas)
        sheet.is_overfull |= scrap.is_overfull
        sheet.add(Control(None, ControlRole.TEXT, self.words.replace("\n", " "), rect))

    def _set(self, sheet: Sheet, rect: Rect) -> None:
        layout, size = sheet.layout, self._largest_size(sheet.layout, rect.width)
        while size > MIN_TEXT and self._height(layout, rect.width, size) > rect.height:
            size -= 1
        lines, leading = self._wrapped(layout, rect.width, size), _leading(layout, size)
        sheet.is_overfull |= len(lines) * leading > rect.height
        top = rect.top + max(0, rect.height - len(lines) * leading) // 2
        for nth, line in enumerate(lines):
            strip = Rect(rect.left, top + nth * leading, rect.width, leading)
            sheet.text(line, strip, size, self.colour, self.face, self.align)

    def _largest_size(self, layout: Layout, width: int) -> int:
        size = layout.text_size(self.size)
        while self.is_one_line and size > MIN_TEXT and len(self._wrapped(layout, width, size)) > 1:
            size -= 1
        return size

    def _wrapped(self, layout: Layout, width: int, size: int) -> tuple[str, ...]:
        return typeset.wrapped(self.words, self.face, layout.px(size), width)

    def _height(self, layout: Layout, width: int, size: int) -> int:
        return len(self._wrapped(layout, width, size)) * _leading(layout, size)


_heights_of = sprite_cache(200)(Text._measure)


@sprite_cache(80)
def _set_apart(text: Text, layout: Layout, area: Area) -> Sheet:
    """A sheet that holds only this text, to be copied into each frame that shows it."""
    text._set(scrap := Sheet(layout), Rect(area))
    return scrap


def heading(words: str, size: int = 24, align: str = "midleft", hugs: bool = False) -> Text:
    return Text(words, size, theme.BRASS, Face.TITLE, align, hugs=hugs, is_one_line=True)


def caption(words: str, align: str = "midleft", hugs: bool = False) -> Text:
    return Text(words, MIN_TEXT, theme.DIM, align=align, hugs=hugs)


def blank(words: str) -> Widget:
    """A placeholder for a list or a chart that has nothing in it yet."""
    return Framed(Text(words, 16, theme.DIM, align="center"), (20, 4), theme.WELL, stretches=True)


def bubble(
    sheet: Sheet,
    words: str,
    width: float,
    *places: tuple[str, Point],
    avoiding: Sequence[Rect] = (),
) -> None:
    """Draw a note over everything else, at whichever place covers least of `avoiding`.

    A place is an attribute of its Rect, with the value, such as ("midbottom", (x, y)).
    """
    size, most = sheet.px(sheet.layout.text_size(14)), sheet.px(width)
    lines = typeset.wrapped(words, Face.REGULAR, size, most)
    widest = min(most, max(typeset.width_of(line, Face.REGULAR, size) for line in lines))
    note = Framed(Text(words, 14, theme.ENGRAVED), (9, 5), theme.INK)
    across = widest + 2 * sheet.px(9)
    rect = Rect(0, 0, across, note.heights(sheet.layout, across).wanted)
    rects = (rect.move_to(**dict([place])).clamp(sheet.layout.window) for place in places)
    rect = min(rects, key=lambda each: sum(prod(each.clip(other).size) for other in avoiding))
    sheet.box(rect.inflate(2, 2), theme.BLACK, radius=7)
    note.draw(sheet, rect)


def _leading(layout: Layout, size: int) -> int:
    return layout.px(size * _LEADING)
