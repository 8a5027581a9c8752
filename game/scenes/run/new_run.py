"""Starting a run: a fresh one, today's, or the one that was left."""

from functools import partial

from game.graphics import theme
from game.modes.run.mode import RunMode
from game.modes.run.rulebook import rulebook_on
from game.modes.run.top_ten import Placing, daily_attempt, hardest_open_tier
from game.scenes.context import Context
from game.scenes.menu.lobby import CONTINUE, LobbyScene, form_exits
from game.scenes.run.ledges import draw_road
from game.storage.formats import Kind
from game.text import menu, run
from game.widgets.buttons import Button
from game.widgets.choosers import Chooser
from game.widgets.commands import Command
from game.widgets.labels import Text, heading
from game.widgets.requests import Begin, Play, Resume
from game.widgets.stacks import Slot, Stack, Widgets

TIER = Command(run.TIER)
DAILY_RUN = Command(run.DAILY_RUN, "D")


class NewRunScene(LobbyScene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._hardest = self._tier = hardest_open_tier(context.records)
        self._unfinished = context.records.latest_unfinished(Kind.RUN)
        self._book = rulebook_on(context.today())
        self._todays = daily_attempt(context.records, context.today())
        if self._unfinished:
            self.focus.move_to(CONTINUE, is_a_button=True)

    def panel(self) -> tuple[Widgets, Widgets]:
        left = Placing.of(self._unfinished) if self._unfinished else None
        book = self._book.at_tier(self._tier)
        tiers = Chooser(
            TIER,
            {tier: str(tier + 1) for tier in range(self._hardest + 1)},
            self._tier,
            partial(setattr, self, "_tier"),
        )
        upper = (
            heading(menu.RUN()),
            Slot(28, partial(draw_road, book=book, current=max(1, left.facts.box) if left else 1)),
            Text(run.ABOUT(), 16),
            Stack(tiers.captioned(), Text(run.about_tier(book), 14, theme.DIM))
            if self._hardest
            else None,
        )
        resume = left and Button(
            CONTINUE,
            Resume(left.entry.row),
            note=run.progress(left),
            is_large=True,
            is_primary=True,
        )
        note = run.progress(Placing.of(self._todays)) if self._todays else run.THE_SAME_FOR_ALL()
        lower = (
            Button(DAILY_RUN, Begin.DAILY_RUN, note=note),
            resume or None,
            *form_exits(run.NEW_RUN(), self._start, is_primary=not left),
        )
        return upper, lower

    def _start(self) -> Play:
        return Play(RunMode.begin(self.context, tier=self._tier))
