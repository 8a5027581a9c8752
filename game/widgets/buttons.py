"""Buttons, choosers, and the bubble that says why a button is disabled."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from pygame import Rect

from game.graphics import materials, sprites, theme, typeset
from game.graphics.canvas import Area, area_of
from game.graphics.fonts import Face
from game.graphics.layout import Column
from game.graphics.sprites import MIN_TEXT
from game.system.intents import Intent, Key, Press
from game.widgets.sheet import Control, Sheet, replayed_on_sheet, right_of

Option = TypeVar("Option")

CHOOSER_HEIGHT = 30


def button(
    sheet: Sheet,
    rect: Rect,
    label: str,
    action: Callable[[], Any],
    key: str | None = None,
    *,
    why_disabled: str | None = None,
    is_primary: bool = False,
    tip: str | None = None,
) -> None:
    name = f"{key} at {sum(control.key == key for control in sheet.controls)}"  # labels change
    sheet.add(Control(name, rect, action, key, why_disabled, tip=tip, label=label))
    if key == Key.ACCEPT and sheet.is_enter_taken and sheet.focus != name:
        key = None
    is_lit = sheet.is_under_pointer(rect) or sheet.focus == name
    _draw_button(sheet, area_of(rect), label, key, bool(why_disabled), is_primary, is_lit)


@replayed_on_sheet(24)
def _draw_button(
    sheet: Sheet,
    area: Area,
    label: str,
    key: str | None,
    is_disabled: bool,
    is_primary: bool,
    is_lit: bool,
) -> None:
    rect, radius, edge = Rect(area), sheet.px(6), sheet.px(2)
    if is_disabled:
        sheet.box(rect, (39, 33, 29))
        ink = key_ink = (158, 146, 130)
    elif is_primary:
        plate = materials.brass_plate(rect.size, radius, 1 if is_lit else 0.92, edge)
        sheet.canvas.put(plate, rect.topleft)
        ink = key_ink = theme.ENGRAVED
    else:
        sheet.canvas.put(
            materials.plank(rect.size, radius, 1 if is_lit else 0.8, edge), rect.topleft
        )
        ink, key_ink = theme.INK, (226, 204, 164)

    room = rect.inflate(-2 * sheet.px(8), 0)
    if key:
        room.width -= sheet.text(key, room, MIN_TEXT, key_ink, align="midright").width + sheet.px(4)
    size, face = (18, Face.BOLD) if rect.height >= sheet.px(38) else (14, Face.STRONG)
    sheet.text(label, room, size, ink, face)


def chooser(
    sheet: Sheet,
    column: Column,
    name: str,
    options: Mapping[Option, str],
    chosen: Option,
    choose: Callable[[Option], None],
    is_captioned: bool = True,
) -> None:
    """All the options side by side, with the chosen one raised in brass."""
    if is_captioned:
        sheet.caption(name, column.take(17, gap=2))
    rect = column.take(CHOOSER_HEIGHT, gap=8)
    sheet.box(rect, theme.WELL)
    widths = [typeset.width_of(label, Face.STRONG, 14) + 14 for label in options.values()]
    cells = _choice_cells(
        sheet, rect, name, dict(zip(options, widths, strict=True)), chosen, choose
    )
    for (option, label), cell in zip(options.items(), cells, strict=True):
        if option == chosen:
            plate = materials.brass_plate(cell.size, sheet.px(5), 0.8, sheet.px(1))
            sheet.canvas.put(plate, cell.topleft)
        elif sheet.is_under_pointer(cell):
            sheet.box(cell, theme.RAISED, radius=5)
        ink = theme.ENGRAVED if option == chosen else theme.INK
        sheet.text(label, cell, 14, ink, Face.STRONG, "center")


def marble_chooser(
    sheet: Sheet, column: Column, most: int, chosen: int, choose: Callable[[int], None]
) -> None:
    """The atom count, as that many marbles in a row of hollows."""
    strip = column.take(17, gap=2)
    beside = right_of(sheet.caption("Atoms to find:", strip), strip, sheet.px(5))
    sheet.text(str(chosen), beside, 15, theme.INK, Face.BOLD)
    rect = column.take(38, gap=8)
    sheet.box(rect, theme.WELL, radius=10)
    counts = dict.fromkeys(range(1, most + 1), 1)
    cells = _choice_cells(sheet, rect, "Atoms", counts, chosen, choose)
    diameter = min(sheet.px(26), round(cells[0].width * 0.86))
    for count, cell in zip(counts, cells, strict=True):
        if count <= chosen:
            sheet.canvas.centre(sprites.piece("marble", diameter), cell.center)
        else:
            sheet.canvas.centre(sprites.piece("dimple", diameter), cell.center)
            ink = theme.INK if sheet.is_under_pointer(cell) else theme.DIM
            sheet.text(str(count), cell, MIN_TEXT, ink, align="center")


def _choice_cells(
    sheet: Sheet,
    rect: Rect,
    name: str,
    widths: Mapping[Option, int],
    chosen: Option,
    choose: Callable[[Option], None],
) -> list[Rect]:
    """Add the control, and share its rectangle out in proportion to `widths`."""
    inner, options = rect.inflate(-2 * sheet.px(2), -2 * sheet.px(2)), list(widths)
    cells, used, total = [], 0, sum(widths.values())
    for width in widths.values():
        left = inner.left + inner.width * used // total
        cells.append(Rect(left, inner.top, inner.width * width // total, inner.height))
        used += width

    def edit(intent: Intent) -> bool:
        index = options.index(chosen) if chosen in options else -1
        match intent:
            case Press((x, _)):
                index = sum(x >= cell.left for cell in cells[1:])
            case Key.LEFT:
                index = max(index - 1, 0)
            case Key.RIGHT:
                index = min(index + 1, len(options) - 1)
            case Key.SELECT:
                index = (index + 1) % len(options)
            case _:
                return False
        if options[index] != chosen:
            choose(options[index])
        return True

    sheet.add(Control(name, rect, edit=edit))
    return cells


def bubble(sheet: Sheet, words: str, width: float, **place: tuple[int, int]) -> None:
    """A note over everything else. `place` is a Rect attribute, such as midbottom=(x, y)."""
    size, padding = sheet.px(14), sheet.px(9)
    lines = typeset.wrapped(words, Face.REGULAR, size, sheet.px(width))
    widest = max(typeset.width_of(line, Face.REGULAR, size) for line in lines)
    rect = Rect(
        0, 0, min(widest, sheet.px(width)) + 2 * padding, len(lines) * sheet.px(18) + padding
    )
    rect = rect.move_to(**place).clamp(sheet.layout.window)
    sheet.box(rect.inflate(2, 2), theme.BLACK, radius=7)
    sheet.box(rect, theme.INK)
    strips = Column(sheet.layout, rect.inflate(-2 * padding, -padding))
    for line in lines:
        sheet.text(line, strips.take(18, gap=0), 14, theme.ENGRAVED)
