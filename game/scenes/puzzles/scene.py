"""The puzzles' screen: the map of chapters, Training, or the page that prints."""

from enum import Enum
from functools import partial
from itertools import groupby

from game.graphics import theme
from game.graphics.fonts import Face
from game.modes.puzzles.campaign import Campaign
from game.modes.puzzles.chapters import PUZZLE_COUNT, Stop, stops
from game.modes.puzzles.progress import Progress
from game.scenes.context import Context
from game.scenes.puzzles.printing import PrintPage
from game.scenes.puzzles.rail import STOP, Rail
from game.scenes.puzzles.training import TrainingPage
from game.scenes.scene import Scene
from game.text import menu, paper, puzzles, titles, training
from game.widgets import felt
from game.widgets.buttons import Button, main_button
from game.widgets.choosers import Chooser
from game.widgets.commands import ACCEPT, BACK, PAGE
from game.widgets.labels import Text, heading
from game.widgets.requests import Go, Play
from game.widgets.sheet import Sheet
from game.widgets.stacks import Row, Slot, Stack, Widget
from game.widgets.stars import MOST, draw_stars


class PuzzleTab(Enum):
    CAMPAIGN = puzzles.CAMPAIGN
    TRAINING = training.TRAINING
    PRINT = paper.PRINT


class PuzzlesScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context, titles.PUZZLES())
        self.tab, self._training = PuzzleTab.CAMPAIGN, TrainingPage(context)
        self._printing = PrintPage(context)
        if context.uses_keyboard and (stop := Progress(context.records).after(None)):
            self.focus.move_to((STOP, stops().index(stop)), is_a_button=True)

    def refresh(self) -> None:
        self._progress = Progress(self.context.records)
        self._suggested = self._progress.after(None)
        self._printing.printer.poll()
        if self.tab is PuzzleTab.TRAINING:
            self._training.refresh()

    def draw(self, sheet: Sheet) -> None:
        tabs = Chooser(PAGE, {tab: tab.value() for tab in PuzzleTab}, self.tab, self._turn_to)
        back = Button(BACK, Go.MENU, hugs=True)
        pages = {
            PuzzleTab.CAMPAIGN: self._campaign,
            PuzzleTab.TRAINING: self._training.widget,
            PuzzleTab.PRINT: self._printing.widget,
        }
        head = Row(heading(menu.PUZZLES(), hugs=True), tabs, back, gap=24)
        felt.draw_page(sheet, head, pages[self.tab]())

    def _turn_to(self, tab: PuzzleTab) -> None:
        self.tab = tab
        self.refresh()

    def _campaign(self) -> Widget:
        progress, suggested = self._progress, self._suggested
        rails = (
            Rail(list(chapter), progress, suggested, self._go_to)
            for _, chapter in groupby(stops(), lambda stop: stop.chapter_number)
        )
        stars = puzzles.STARS_OF(stars=sum(progress.puzzle_stars), most=MOST * PUZZLE_COUNT)
        onwards: Widget = Text(puzzles.ALL_SOLVED(), 17, theme.GOOD, align="midright")
        if suggested:
            request = partial(self._go_to, suggested)
            onwards = main_button(ACCEPT, request, puzzles.stop_name(suggested))
        star = Slot(30, partial(draw_stars, earned=1, sockets=1), width=34)
        return Stack(*rails, Row(star, Text(stars, 17, face=Face.STRONG), onwards), gap=5)

    def _go_to(self, stop: Stop) -> Play:
        return Play(Campaign.at(self.context, stop))
