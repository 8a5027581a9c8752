"""A question that must be answered before anything else."""

from collections.abc import Callable
from typing import Any, NamedTuple

from pygame import SRCALPHA, Surface

from game.graphics import theme
from game.graphics.cache import sprite_cache
from game.system.intents import Key
from game.widgets.buttons import button
from game.widgets.sheet import Sheet

_TILE = 256


class Dialog(NamedTuple):
    question: str
    detail: str
    yes: str
    action: Callable[[], Any]

    def draw(self, sheet: Sheet, close: Callable[[], None]) -> None:
        """Takes the place of the sheet's controls."""
        sheet.controls.clear()
        sheet.lettering.clear()
        window = sheet.layout.window
        for left in range(0, window.width, _TILE):
            for top in range(0, window.height, _TILE):
                sheet.canvas.put(_shade(), (left, top))

        card = sheet.layout.card(380, 176)
        sheet.box(card, theme.PANEL, radius=10)
        sheet.box(card, theme.mix(theme.PANEL, theme.BRASS, 0.6), radius=10, outline=1)
        column = sheet.layout.inside(card, padding=18)
        sheet.heading(self.question, column.take(30))
        yes, no = column.split(column.take_bottom(34), 2, gap=10)
        sheet.paragraph(self.detail, column.rest)

        def agree() -> Any:
            close()
            return self.action()

        button(sheet, yes, self.yes, agree, "Y")
        button(sheet, no, "Keep playing", close, Key.BACK)


@sprite_cache(1)
def _shade() -> Surface:
    tile = Surface((_TILE, _TILE), SRCALPHA)
    tile.fill((0, 0, 0, 150))
    return tile
