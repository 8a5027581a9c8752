"""A bar that fills as some work is done."""

from pygame import Rect

from game.graphics import theme
from game.widgets.controls import Control, ControlRole
from game.widgets.sheet import Sheet
from game.widgets.stacks import Slot, Widget


def progress_bar(share: float, label: str) -> Widget:
    def draw(sheet: Sheet, rect: Rect) -> None:
        sheet.box(rect, theme.WELL, radius=5)
        sheet.box(rect.move_to(width=round(share * rect.width)), theme.BRASS, radius=5)
        meter = Control(ControlRole.METER, ControlRole.METER, label, rect, takes_focus=False)
        meter.value = f"{share:.0%}"
        sheet.add(meter)

    return Slot(12, draw)
