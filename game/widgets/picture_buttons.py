"""A large button with a picture, a name and a line below it, for a way to play."""

from collections.abc import Callable

from msgspec import Struct
from pygame import Rect

from game.graphics import theme
from game.graphics.fonts import Face
from game.graphics.layout import Layout
from game.widgets.buttons import tip_with_key
from game.widgets.commands import Command
from game.widgets.controls import Control, ControlRole
from game.widgets.labels import Text
from game.widgets.requests import Request
from game.widgets.sheet import Sheet
from game.widgets.stacks import Framed, Heights, Slot, Stack, Widget


class PictureButton(Struct, Widget):
    command: Command
    detail: str
    paint: Callable[[Sheet, Rect], object]
    request: Request
    tip: str
    is_suggested: bool = False
    stretches = True

    def heights(self, layout: Layout, width: int) -> Heights:
        return self._contents().heights(layout, width)

    def draw(self, sheet: Sheet, rect: Rect) -> None:
        name, tip = self.command.name(), tip_with_key(self.tip, self.command.key_name)
        with sheet.inside(
            Control(self.command, ControlRole.BUTTON, name, rect, self.request, tip=tip)
        ):
            self._draw_face(sheet, rect)

    def _draw_face(self, sheet: Sheet, rect: Rect) -> None:
        is_lit = sheet.is_under_pointer(rect) or sheet.focus == self.command
        sheet.box(rect.move(0, sheet.px(2)), theme.BLACK)
        face = theme.BRASS if self.is_suggested else theme.PAPER
        sheet.box(rect, theme.mix(face, theme.WHITE, 0.55) if is_lit else face)
        self._contents().draw(sheet, rect)
        if sheet.shows_keys and self.command.key_name:
            tab = Rect(0, 0, sheet.px(18), sheet.px(19)).move_to(topright=rect.topright)
            sheet.box(tab, face)
            sheet.text(self.command.key_name, tab, 13, theme.FADED, Face.STRONG, "center")

    def _draw_window(self, sheet: Sheet, rect: Rect) -> None:
        sheet.box(rect, theme.BAIZE, radius=4)
        self.paint(sheet, sheet.layout.inside(rect, 3))

    def _contents(self) -> Widget:
        return Framed(
            Stack(
                Slot(44, self._draw_window, least=16, stretches=True),
                Text(
                    self.command.name(), 16, theme.ENGRAVED, Face.TITLE, "center", is_one_line=True
                ),
                Text(self.detail, 13, theme.FADED, align="center"),
                gap=1,
            ),
            (4, 4),
        )
