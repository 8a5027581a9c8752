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
from game.text import common
from game.text import records as say
from game.text.language import signed
from game.widgets.actions import Action
from game.widgets.buttons import IconButton
from game.widgets.charts import Chart, Curve
from game.widgets.labels import Text, blank, caption
from game.widgets.requests import Play, Request
from game.widgets.stacks import Row, Stack, Widget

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
        only = None if len(variants) > 1 else say.ONLY_KIND()
        return Stack(
            Row(
                _arrow(Action.PREVIOUS_KIND, icons.PREVIOUS, say.OTHER_KIND(), earlier, only),
                _title(say.FORM_OF(kind=common.variant_name(self._variant))),
                _arrow(Action.NEXT_KIND, icons.NEXT, say.OTHER_KIND(), later, only),
            ),
            self._chart() if self._form.over_par else blank(say.NOTHING_TO_PLOT()),
            caption(say.WHAT_FORM_IS(count=DEALS)),
        )

    def _chart(self) -> Widget:
        deals, means = self._form.over_par[-_PLOTTED:], self._form.means[-_PLOTTED:]
        stride = max(1, ceil((max(*deals, 2) - min(*deals, -2)) / 5))
        steps = range(min(*deals, -1) // stride, ceil(max(*deals, 1) / stride) + 1)
        # Drawn upside down, so that the line rises as the player improves.
        levels = {float(-n * stride): signed(n * stride) if n else say.PAR() for n in steps}
        series = (
            Curve(say.FORM(), [-mean for mean in means], theme.BRASS),
            Curve(say.EACH_GAME(), [-over for over in deals], theme.COOL, True, is_joined=False),
        )
        return Chart(say.form_summary(self._form), series, levels, {})

    def _calendar_part(self) -> Widget:
        first, today = self._month, self._context.today()
        at_end = say.NO_LATER_MONTH() if first == today.replace(day=1) else None
        earlier, later = (partial(self._turn_to, first + timedelta(days)) for days in (-1, 31))
        return Stack(
            Row(
                _arrow(Action.PAGE_UP, icons.PREVIOUS, say.EARLIER_MONTH(), earlier),
                _title(say.dailies_of(first)),
                _arrow(Action.PAGE_DOWN, icons.NEXT, say.LATER_MONTH(), later, at_end),
            ),
            Month(
                first,
                today,
                self.attempts,
                lambda day: Play(from_records.daily(self._context, day)),
            ),
            caption(say.ABOUT_THE_CALENDAR()),
        )


def _arrow(
    action: Action, icon: icons.Icon, tip: str, request: Request, why_disabled: str | None = None
) -> Widget:
    return IconButton(action, icon, tip, request, why_disabled=why_disabled, size=28, hugs=True)


def _title(words: str) -> Text:
    return Text(words, 16, theme.INK, Face.STRONG, "center", is_one_line=True)
