"""Drawing a dialog over a scene."""

from pygame import SRCALPHA, Surface

from game.graphics import theme
from game.graphics.cache import sprite_cache
from game.text import common
from game.widgets.actions import Action
from game.widgets.buttons import Button
from game.widgets.labels import Text, heading
from game.widgets.requests import CloseDialog, Dialog
from game.widgets.sheet import Sheet
from game.widgets.stacks import Framed, Row, Stack

_TILE = 256


def draw_dialog(dialog: Dialog, sheet: Sheet) -> None:
    """Draw a dialog over the sheet. Its buttons take the place of the sheet's controls."""
    sheet.controls.clear()
    sheet.lettering.clear()
    layout = sheet.layout
    for left in range(0, layout.window.width, _TILE):
        for top in range(0, layout.window.height, _TILE):
            sheet.canvas.put(_shade(), (left, top))

    choices = [
        Button(each.action, each.label, CloseDialog(each.request), why_disabled=each.why_disabled)
        for each in dialog.choices
    ]
    label = dialog.safe_answer or common.KEEP_PLAYING()
    no = Button(Action.BACK, label, CloseDialog(dialog.safe_request), is_primary=True)
    answers = Row(*choices, no, gap=10) if len(choices) == 1 else Stack(no, *choices)
    detail = Text(dialog.detail) if dialog.detail else None
    contents = Stack(heading(dialog.title), detail, answers, gap=12)
    width = 380 if detail else 300
    edge = theme.mix(theme.PANEL, theme.BRASS, 0.6)
    card = Framed(contents, (18, 18), theme.PANEL, edge)
    card.draw(
        sheet, layout.card(width, card.heights(layout, layout.px(width)).wanted / layout.unit)
    )


@sprite_cache(1)
def _shade() -> Surface:
    tile = Surface((_TILE, _TILE), SRCALPHA)
    tile.fill((0, 0, 0, 150))
    return tile
