"""A daily's week: a leaf of the calendar for each day, with a tick on those of the streak."""

from datetime import date

from msgspec import Struct
from pygame import Rect

from game.graphics import sprites, theme
from game.graphics.fonts import Face
from game.graphics.layout import Layout
from game.graphics.sprites import MIN_TEXT, Badge
from game.modes.solo.streak import Week
from game.text import records
from game.widgets.commands import Command
from game.widgets.controls import Control, ControlRole
from game.widgets.sheet import Sheet
from game.widgets.stacks import Heights, Widget

WEEK = Command(records.STREAK)


class WeekStrip(Struct, Widget):
    week: Week

    def heights(self, layout: Layout, width: int) -> Heights:
        return Heights(layout.px(36), layout.px(38))

    def draw(self, sheet: Sheet, rect: Rect) -> None:
        days, pitch = self.week.kept, rect.width / len(self.week.kept)
        tip = records.about_a_week(self.week.streak)
        with sheet.inside(Control(WEEK, ControlRole.METER, tip, rect, tip=tip, takes_focus=False)):
            for nth, day in enumerate(days):
                leaf = rect.move_to(
                    left=rect.left + round(nth * pitch), width=int(pitch) - sheet.px(2)
                )
                _draw_leaf(sheet, leaf, day, days[day], is_its_own=day == max(days))


def _draw_leaf(sheet: Sheet, leaf: Rect, day: date, is_kept: bool, is_its_own: bool) -> None:
    ink = theme.ENGRAVED if is_its_own else theme.DIM
    sheet.box(leaf, theme.WHITE if is_its_own else theme.WELL, radius=4)
    top = leaf.move_to(height=leaf.height * 9 // 20)
    if is_its_own:
        sheet.box(top, theme.CALENDAR_RED, radius=3)
    weekday = records.WEEKDAYS().split()[day.weekday()]
    sheet.text(weekday, top, MIN_TEXT, theme.WHITE if is_its_own else ink, align="center")
    below = leaf.move_to(top=top.bottom, height=leaf.bottom - top.bottom)
    if is_kept:
        sheet.canvas.centre(sprites.badge(sheet.px(15), Badge.RIGHT), below.center)
    else:
        sheet.text(str(day.day), below, 14, ink, Face.BOLD, "center")
