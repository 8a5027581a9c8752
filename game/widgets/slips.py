"""The slip of paper on which the game speaks."""

from collections.abc import Sequence

from msgspec import Struct
from pygame import Rect

from game.graphics import theme
from game.graphics.layout import Layout
from game.graphics.sprites import MIN_TEXT
from game.graphics.theme import Colour
from game.widgets.labels import Text, bubble
from game.widgets.legend import Footnote
from game.widgets.sheet import Sheet
from game.widgets.sign_pictures import picture_of
from game.widgets.stacks import Centred, Framed, Heights, Row, Slot, Stack, Widget

_MARGINS = 13, 8
_GAP, _PICTURE = 4, 22
_MOST_FOOTNOTES = 3


class Message(Struct, Widget):
    """A slip of paper: what just happened, or what to do next. Its edge says who is speaking.

    Its spare room goes to the frame's footnotes, and then to what happened earlier.
    """

    words: str
    accent: Colour = theme.BRASS
    lines: int = 3
    head: Widget | None = None
    earlier: Sequence[str] | None = None
    """What happened before, the latest first. With these, the words stand at the top."""
    filler: Widget | None = None
    """What takes the room of `earlier` while there is none."""
    footnotes: Sequence[Footnote] = ()
    """Its own, which come before those on the board's signs."""
    stretches: bool = True

    def heights(self, layout: Layout, width: int) -> Heights:
        lesson = (_line_of(each) for each in self.footnotes if each.teaches)
        return Framed(Stack(self._words(self.lines), *lesson, gap=4 * _GAP), _MARGINS).heights(
            layout, width
        )

    def draw(self, sheet: Sheet, rect: Rect) -> None:
        sheet.box(rect.move(0, sheet.px(2)), theme.BLACK, radius=3)
        sheet.box(rect, theme.mix(theme.PAPER, self.accent, 0.1), radius=3)
        edge = theme.mix(self.accent, theme.BLACK, 0.3)
        sheet.box(rect.move_to(width=sheet.px(5)), edge, radius=2)
        across, down = (2 * round(units * sheet.layout.unit) for units in _MARGINS)
        inside, words = rect.inflate(-across, -down), self._words(lines=1)
        heights = words.heights(sheet.layout, inside.width)
        sheet.news += self.words, *(each.words for each in self.footnotes if each.teaches)
        sheet.legend.waiting[:0] = self.footnotes
        footnotes = _footnotes_that_fit(sheet, inside, heights)
        foot = inside.move_to(
            height=footnotes.heights(sheet.layout, inside.width).wanted, bottom=inside.bottom
        )
        left = inside.move_to(height=inside.height - foot.height)
        place = left.move_to(height=min(left.height, heights.wanted))
        if self.earlier is None:
            place = place.move_to(centery=inside.centery).clamp(left)
        words.draw(sheet, place)
        self._draw_earlier(sheet, _below(place, left, sheet.px(_GAP)))
        footnotes.draw(sheet, foot)

    def _words(self, lines: int) -> Widget:
        size = 19 if self.earlier is None else 17
        text = Text(self.words, size, theme.ENGRAVED, lines=lines)
        return Stack(self.head, text, gap=2)

    def _draw_earlier(self, sheet: Sheet, room: Rect) -> None:
        if self.filler and not self.earlier:
            room = room.inflate(sheet.px(14), 0)
            least, wanted = self.filler.heights(sheet.layout, room.width)
            if (least + wanted) // 2 <= room.height:
                Centred(self.filler).draw(sheet, room)
        for words in self.earlier or ():
            line = Text(words, MIN_TEXT, theme.FADED)
            place = room.move_to(height=line.heights(sheet.layout, room.width).wanted)
            if place.height > room.height:
                return
            line.draw(sheet, place)
            room = _below(place, room, sheet.px(1))


def _footnotes_that_fit(sheet: Sheet, room: Rect, words: Heights) -> Widget:
    """Take from the legend what fits under the `words`. Only the first may make them smaller."""
    legend, lines = sheet.legend, list[Widget]()
    for footnote in legend.waiting[:_MOST_FOOTNOTES]:
        more = [*(lines or [Slot(_GAP + 1, _draw_rule)]), _line_of(footnote)]
        needed = Stack(*more, gap=_GAP).heights(sheet.layout, room.width).wanted
        if room.height - needed >= (words.wanted if lines else words.least):
            lines = more
            legend.waiting.remove(footnote)
            legend.shown.append(footnote)
    return Stack(*lines, gap=_GAP)


def _draw_rule(sheet: Sheet, rect: Rect) -> None:
    line = rect.move_to(height=1, bottom=rect.bottom)
    sheet.box(line, theme.mix(theme.PAPER, theme.FADED, 0.3), radius=0)


def _line_of(footnote: Footnote) -> Widget:
    words, sign = Text(footnote.words, MIN_TEXT, theme.ENGRAVED), footnote.sign
    if sign is None:
        return words

    def paint(sheet: Sheet, rect: Rect) -> None:
        sheet.canvas.centre(picture_of(sign, rect.width), rect.center)

    return Row(Slot(_PICTURE, paint, width=_PICTURE), words, gap=6)


def _below(place: Rect, room: Rect, gap: int) -> Rect:
    return room.move_to(top=place.bottom + gap, height=max(0, room.bottom - place.bottom - gap))


def draw_what_had_no_room(sheet: Sheet) -> None:
    """Say in a bubble what is pointed at, if no slip of paper has said it."""
    legend = sheet.legend
    asked = [each.words for each in legend.waiting if each.is_asked_for]
    if asked and not any(each.is_asked_for for each in legend.shown):
        area = sheet.layout.board_area
        is_low = sheet.pointer and sheet.pointer[1] > area.centery
        bubble(
            sheet,
            asked[0],
            440,
            ("midtop", area.midtop) if is_low else ("midbottom", area.midbottom),
        )
