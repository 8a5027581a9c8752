"""A month of dailies, with their stars. Any day up to today can be played."""

from calendar import Calendar
from collections.abc import Callable, Mapping
from datetime import date
from functools import partial

from msgspec import Struct
from pygame import Rect

from game.engine.game import Outcome
from game.graphics import materials, theme
from game.graphics.fonts import Face
from game.graphics.layout import Layout
from game.modes.solo.streak import keeps_the_streak
from game.storage.records import Entry
from game.text import controls, records
from game.text.language import day_name, first_weekday
from game.widgets.commands import Command
from game.widgets.controls import Control, ControlRole
from game.widgets.requests import Request
from game.widgets.sheet import Sheet
from game.widgets.stacks import Heights, Widget
from game.widgets.stars import draw_stars

DAY = Command(controls.DAY)

_WEEKS, _HEADER = 6, 20


class Month(Struct, Widget):
    """One month of the calendar of dailies."""

    first: date
    today: date
    attempts: Mapping[date, Entry]
    open_day: Callable[[date], Request]
    stretches = True

    def heights(self, layout: Layout, width: int) -> Heights:
        return Heights(layout.px(_HEADER + 34 * _WEEKS), layout.px(_HEADER + 40 * _WEEKS))

    def draw(self, sheet: Sheet, rect: Rect) -> None:
        calendar, header = Calendar(first_weekday()), sheet.px(_HEADER)
        weeks = calendar.monthdayscalendar(self.first.year, self.first.month)
        width, height = rect.width // 7, (rect.height - header) // len(weeks)
        for col, weekday in enumerate(calendar.iterweekdays()):
            name = records.WEEKDAYS().split()[weekday]
            sheet.caption(name, Rect(rect.left + col * width, rect.top, width, header), "center")
        with sheet.inside(Control(None, ControlRole.LIST, records.dailies_of(self.first), rect)):
            for row, week in enumerate(weeks):
                for col, day in enumerate(week):
                    cell = Rect(
                        rect.left + col * width, rect.top + header + row * height, width, height
                    )
                    if day:
                        self._draw_day(
                            sheet,
                            cell.inflate(-sheet.px(4), -sheet.px(4)),
                            self.first.replace(day=day),
                        )

    def _draw_day(self, sheet: Sheet, cell: Rect, day: date) -> None:
        """Draw a day. Days of the streak are dark with a brass rim, so that their stars shine."""
        attempt, number = self.attempts.get(day), str(day.day)
        if day > self.today:
            sheet.text(number, cell, 14, (150, 138, 120), align="center")
            return
        is_lit = sheet.is_under_pointer(cell)
        if attempt is None or attempt.outcome is Outcome.PLAYING:
            is_today = day == self.today
            make = materials.brass_plate if is_today else materials.plank
            sheet.canvas.put(
                make(cell.size, sheet.px(4), 1 if is_lit else 0.8, sheet.px(1)), cell.topleft
            )
            ink = theme.ENGRAVED if is_today else theme.INK
            sheet.text(f"{number}…" if attempt else number, cell, 15, ink, Face.STRONG, "center")
        else:
            sheet.box(cell, theme.RAISED if is_lit else theme.WELL, radius=4)
            if keeps_the_streak(attempt):
                sheet.box(cell, theme.BRASS, radius=4, outline=2)
            upper = cell.move_to(height=cell.height * 3 // 5)
            sheet.text(number, upper, 13, theme.INK, Face.STRONG, "center")
            lower = cell.move_to(top=upper.bottom - sheet.px(3), height=cell.height - upper.height)
            draw_stars(sheet, lower.inflate(-sheet.px(6), 0), attempt.stars)
        tip = records.about_a_day(attempt, is_past=day < self.today)
        request = partial(self.open_day, day)
        sheet.add(
            Control((DAY, day.day), ControlRole.BUTTON, day_name(day), cell, request, tip=tip)
        )
