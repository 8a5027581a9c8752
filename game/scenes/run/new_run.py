"""Starting a run: a fresh one, today's, or the one that was left."""

from functools import partial

from msgspec.structs import replace
from pygame import Rect

from game.graphics import theme
from game.graphics.layout import Layout
from game.modes.run.collection import RelicCollection
from game.modes.run.mode import RunMode
from game.modes.run.rulebook import Kit, latest_rulebook
from game.modes.run.top_ten import Placing, daily_attempt, hardest_open_tier
from game.scenes.context import Context
from game.scenes.menu.lobby import CONTINUE, LobbyScene, form_exits
from game.scenes.run.collection import draw_relics
from game.scenes.run.emblems import emblem
from game.storage.formats import Kind
from game.text import menu, run, run_rules
from game.widgets.buttons import Button
from game.widgets.choosers import Chooser
from game.widgets.commands import Command
from game.widgets.labels import Text, heading
from game.widgets.picture_buttons import PictureButton
from game.widgets.requests import Begin, Go, Play, Resume
from game.widgets.sheet import Sheet
from game.widgets.stacks import Heights, Stack, Widget, Widgets

TIER = Command(run.TIER)
KIT = Command(run.KIT)
COLLECTION = Command(run.COLLECTION, "L")
DAILY_RUN = Command(run.DAILY_RUN, "D")


class NewRunScene(LobbyScene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._hardest = self._tier = hardest_open_tier(context.records)
        self._unfinished = context.records.latest_unfinished(Kind.RUN)
        self._collection = RelicCollection.of(context.records, latest_rulebook())
        self._kit: Kit | None = None
        self._todays = daily_attempt(context.records, context.today())
        if self._unfinished:
            self.focus.move_to(CONTINUE, is_a_button=True)

    def panel(self) -> tuple[Widgets, Widgets]:
        left = Placing.of(self._unfinished) if self._unfinished else None
        book = self._collection.book.at_tier(self._tier)
        tiers = Chooser(
            TIER,
            {tier: str(tier + 1) for tier in range(self._hardest + 1)},
            self._tier,
            partial(setattr, self, "_tier"),
        )
        upper = (
            heading(menu.RUN()),
            None if self._hardest else Text(run.ABOUT(), 15),
            Stack(tiers.captioned(), Text(run.about_tier(book), 13, theme.DIM))
            if self._hardest
            else None,
            self._kits(),
            PictureButton(
                COLLECTION,
                run.collected(self._collection),
                partial(draw_relics, self._collection),
                Go.COLLECTION,
                run.ABOUT_THE_COLLECTION(),
            ),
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
            *form_exits(run.NEW_RUN(), self._start, is_primary=not left)[1:],
        )
        return upper, lower

    def _start(self) -> Play:
        return Play(RunMode.begin_own(self.context, self._tier, self._kit))

    def _kits(self) -> Widget | None:
        kits = [kit for kit in self._collection.book.kits if self._collection.has(kit)]
        names: dict[Kit | None, str] = {None: run.NO_KIT()}
        names |= {kit: run_rules.name_of(kit) for kit in kits}
        chooser = KitChooser(KIT, names, self._kit, partial(setattr, self, "_kit"))
        words = run_rules.in_one_line(self._kit) if self._kit else run.NO_KIT()
        return Stack(chooser, Text(words, 13, theme.DIM, lines=2), gap=2) if kits else None


class KitChooser(Chooser[Kit | None]):
    """A choice of kits by their emblems."""

    def heights(self, layout: Layout, width: int) -> Heights:
        return Heights(layout.px(32), layout.px(42))

    def _share(self, option: Kit | None) -> int:
        return 1

    def _text(self, option: Kit | None) -> Text:
        return replace(super()._text(option), words="" if option else "–")

    def _draw_option(self, sheet: Sheet, option: Kit | None, cell: Rect) -> None:
        super()._draw_option(sheet, option, cell)
        if option:
            sheet.canvas.centre(emblem(option, min(cell.size) - sheet.px(2)), cell.center)
