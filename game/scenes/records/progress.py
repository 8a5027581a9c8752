"""The first page of the records: form over time, and the daily calendar."""

from datetime import date, timedelta
from functools import partial
from math import ceil

from game.engine.setup import Variant
from game.graphics import icons, theme
from game.graphics.fonts import Face
from game.modes.solo.form import DEALS, Form
from game.modes.ways_in import from_records
from game.scenes.context import Context
from game.scenes.records.calendar import Month
from game.storage.formats import Kind
from game.text import common, records
from game.text.language import signed
from game.widgets.buttons import IconButton
from game.widgets.charts import Chart, Curve
from game.widgets.commands import PAGE_DOWN, PAGE_UP, Command
from game.widgets.labels import Text, blank, caption
from game.widgets.requests import Play, Request
from game.widgets.stacks import Row, Stack, Widget

PREVIOUS_KIND = Command(records.OTHER_KIND)
NEXT_KIND = Command(records.OTHER_KIND)

_PLOTTED = 2 * DEALS


class ProgressPage:
    def __init__(self, context: Context) -> None:
        self._context = context
        finished = (
            each
            for each in context.records.history(0, DEALS)
            if each.ranks and each.kind == Kind.SOLO
        )
        self._variant = next((each.variant for each in finished), context.settings.variant)
        self._month = context.today().replace(day=1)

    def refresh(self, variants: list[Variant]) -> None:
        """Read the records again. `variants` are those that have been played."""
        self._variants = variants or [self._variant]
        self._show(self._variant if self._variant in self._variants else self._variants[0])
        attempts = self._context.records.first_attempts()
        self.attempts = {day: each for day, each in attempts.items() if each.has_moves}

    def widget(self, is_tall: bool) -> Widget:
        parts = self._form_part(), self._calendar_part()
        return Stack(*parts, gap=10) if is_tall else Row(*parts, gap=18)

    def _show(self, variant: Variant) -> None:
        self._variant, self._form = variant, Form.of(self._context.records, variant)

    def _turn_to(self, day: date) -> None:
        self._month = day.replace(day=1)

    def _form_part(self) -> Widget:
        variants, nth = self._variants, self._variants.index(self._variant)
        earlier, later = (
            partial(self._show, variants[(nth + step) % len(variants)]) for step in (-1, 1)
        )
        only = None if len(variants) > 1 else records.ONLY_KIND()
        return Stack(
            Row(
                _arrow(PREVIOUS_KIND, icons.PREVIOUS, records.OTHER_KIND(), earlier, only),
                _title(records.FORM_OF(kind=common.variant_name(self._variant))),
                _arrow(NEXT_KIND, icons.NEXT, records.OTHER_KIND(), later, only),
            ),
            self._chart() if self._form.over_par else blank(records.NOTHING_TO_PLOT()),
            caption(records.WHAT_FORM_IS(count=DEALS)),
        )

    def _chart(self) -> Widget:
        deals, means = self._form.over_par[-_PLOTTED:], self._form.means[-_PLOTTED:]
        stride = max(1, ceil((max(*deals, 2) - min(*deals, -2)) / 5))
        steps = range(min(*deals, -1) // stride, ceil(max(*deals, 1) / stride) + 1)
        # Drawn upside down, so that the line rises as the player improves.
        levels = {float(-n * stride): signed(n * stride) if n else records.PAR() for n in steps}
        series = (
            Curve(records.FORM(), [-mean for mean in means], theme.BRASS),
            Curve(
                records.EACH_GAME(), [-over for over in deals], theme.COOL, True, is_joined=False
            ),
        )
        return Chart(records.form_summary(self._form), series, levels, {})

    def _calendar_part(self) -> Widget:
        first, today = self._month, self._context.today()
        at_end = records.NO_LATER_MONTH() if first == today.replace(day=1) else None
        earlier, later = (partial(self._turn_to, first + timedelta(days)) for days in (-1, 31))
        return Stack(
            Row(
                _arrow(PAGE_UP, icons.PREVIOUS, records.EARLIER_MONTH(), earlier),
                _title(records.dailies_of(first)),
                _arrow(PAGE_DOWN, icons.NEXT, records.LATER_MONTH(), later, at_end),
            ),
            Month(
                first,
                today,
                self.attempts,
                lambda day: Play(from_records.daily(self._context, day)),
            ),
            caption(records.ABOUT_THE_CALENDAR()),
        )


def _arrow(
    command: Command,
    icon: icons.Icon,
    label: str,
    request: Request,
    why_disabled: str | None = None,
) -> Widget:
    return IconButton(command, icon, request, label, why_disabled=why_disabled, size=28, hugs=True)


def _title(words: str) -> Text:
    return Text(words, 16, theme.INK, Face.STRONG, "center", is_one_line=True)
