"""Drawing a dialog over a scene."""

from collections.abc import Iterator, Sequence

from pygame import SRCALPHA, Surface

from game.graphics import theme
from game.graphics.cache import sprite_cache
from game.system.intents import Keystroke
from game.text import common
from game.widgets.buttons import Button
from game.widgets.commands import BACK
from game.widgets.controls import Control, ControlRole
from game.widgets.keypad import keypad_for
from game.widgets.labels import Text, caption, heading
from game.widgets.requests import Choice, CloseDialog, Dialog
from game.widgets.shared_text import preview
from game.widgets.sheet import Sheet
from game.widgets.stacks import Framed, Row, Stack, Widget

_TILE = 256


def draw_dialog(dialog: Dialog, sheet: Sheet) -> None:
    """Draw a dialog over the sheet. Its buttons take the place of the sheet's controls."""
    field = next((each for each in sheet.controls if each.id == dialog.field), None)
    sheet.cover()
    layout = sheet.layout
    for left in range(0, layout.window.width, _TILE):
        for top in range(0, layout.window.height, _TILE):
            sheet.canvas.put(_shade(), (left, top))

    label = dialog.safe_answer or common.KEEP_PLAYING()
    no = Button(BACK, CloseDialog(dialog.safe_request), label, is_primary=not dialog.is_an_offer)
    title_aside, choices_aside = dialog.aside
    buttons = list(_buttons([*dialog.choices, *choices_aside]))
    buttons, buttons_aside = buttons[: len(dialog.choices)], buttons[len(dialog.choices) :]
    for first in buttons[:1]:
        first.is_primary = dialog.is_an_offer
    for button in [no, *buttons, *buttons_aside] if len(buttons) > 1 else ():
        button.is_a_line = True
    width = 520 if field else 420 if dialog.to_copy else 380 if dialog.detail else 300
    answers = Row(*buttons, no, gap=10) if len(buttons) == 1 else Stack(no, *buttons)
    detail = Text(dialog.detail) if dialog.detail else None
    contents: Widget = Stack(
        heading(dialog.title),
        detail,
        preview(dialog.to_copy) if dialog.to_copy else None,
        keypad_for(field) if field else None,
        answers,
        gap=12,
    )
    if buttons_aside:
        aside = Stack(caption(title_aside), *buttons_aside, gap=3)
        contents, width = Row(contents, Framed(aside, (10, 8), theme.WELL), gap=16), 600
    edge = theme.mix(theme.PANEL, theme.BRASS, 0.6)
    framed = Framed(contents, (18, 18), theme.PANEL, edge)
    rect = layout.centred(width, framed.heights(layout, layout.px(width)).wanted / layout.unit)
    with sheet.inside(Control(None, ControlRole.DIALOG, dialog.title, rect)):
        framed.draw(sheet, rect)


def _buttons(choices: Sequence[Choice]) -> Iterator[Button]:
    """A button for each choice. Where two share a key, only the first answers to it."""
    taken: set[Keystroke] = set()
    for command, request, label, why_disabled, _ in choices:
        is_free = taken.isdisjoint(command.keys)
        taken.update(command.keys)
        yield Button(
            command, CloseDialog(request), label, why_disabled=why_disabled, names_key=is_free
        )


@sprite_cache(1)
def _shade() -> Surface:
    tile = Surface((_TILE, _TILE), SRCALPHA)
    tile.fill((0, 0, 0, 150))
    return tile
