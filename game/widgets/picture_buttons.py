"""A card with a picture, a name and a line below it, such as starts a way to play."""

from collections.abc import Callable

from msgspec import Struct
from pygame import Rect

from game.graphics import theme
from game.graphics.fonts import Face
from game.graphics.layout import Layout
from game.widgets.actions import Action, key_name
from game.widgets.labels import Text
from game.widgets.requests import Request
from game.widgets.sheet import Control, Sheet
from game.widgets.stacks import Framed, Heights, Slot, Stack, Widget

_FADED_INK = (84, 62, 38)


class PictureButton(Struct, Widget):
    id: Action
    name: str
    detail: str
    paint: Callable[[Sheet, Rect], object]
    request: Request
    tip: str = ""
    is_suggested: bool = False
    stretches = True

    def heights(self, layout: Layout, width: int) -> Heights:
        return self._contents().heights(layout, width)

    def draw(self, sheet: Sheet, rect: Rect) -> None:
        sheet.add(Control(self.id, rect, self.request, tip=self.tip, names_key=bool(self.tip)))
        is_lit = sheet.is_under_pointer(rect) or sheet.focus == self.id
        sheet.box(rect.move(0, sheet.px(2)), theme.BLACK)
        face = theme.BRASS if self.is_suggested else theme.PAPER
        sheet.box(rect, theme.mix(face, theme.WHITE, 0.55) if is_lit else face)
        self._contents().draw(sheet, rect)
        if sheet.shows_keys:
            tab = Rect(0, 0, sheet.px(18), sheet.px(19)).move_to(topright=rect.topright)
            sheet.box(tab, face)
            sheet.text(key_name(self.id), tab, 13, _FADED_INK, Face.STRONG, "center")

    def _draw_window(self, sheet: Sheet, rect: Rect) -> None:
        sheet.box(rect, theme.BAIZE, radius=4)
        self.paint(sheet, sheet.layout.inside(rect, 3))

    def _contents(self) -> Widget:
        return Framed(
            Stack(
                Slot(44, self._draw_window, least=16, stretches=True),
                Text(self.name, 16, theme.ENGRAVED, Face.TITLE, "center", is_one_line=True),
                Text(self.detail, 13, _FADED_INK, align="center"),
                gap=1,
            ),
            (4, 4),
        )
