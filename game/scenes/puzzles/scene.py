"""The puzzles' screen: the map of chapters, or the endless puzzles by size and grade."""

from enum import Enum
from functools import partial
from itertools import groupby, product, starmap

from pygame import Rect

from game.board.furniture.miniature import draw_to_scale
from game.engine.setup import Variant
from game.graphics import theme
from game.graphics.fonts import Face
from game.modes.puzzles import endless
from game.modes.puzzles.campaign import Campaign
from game.modes.puzzles.chapters import PUZZLE_COUNT, Stop, stops
from game.modes.puzzles.endless import GRADES, SIZES, Endless, Series
from game.modes.puzzles.progress import Progress
from game.scenes.context import Context
from game.scenes.puzzles.rail import Rail
from game.scenes.scene import Scene
from game.text import common, menu, titles
from game.text import puzzles as say
from game.widgets import felt
from game.widgets.actions import Action
from game.widgets.buttons import Button, main_button
from game.widgets.choosers import Chooser
from game.widgets.labels import Text, heading
from game.widgets.requests import Go, Play
from game.widgets.sheet import Sheet
from game.widgets.stacks import Row, Slot, Stack, Widget
from game.widgets.stars import MOST, draw_stars


class PuzzleTab(Enum):
    CAMPAIGN = say.CAMPAIGN
    ENDLESS = say.ENDLESS


class PuzzlesScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context, titles.PUZZLES())
        self.tab = PuzzleTab.CAMPAIGN

    def refresh(self) -> None:
        self._progress = Progress(self.context.records)
        self._suggested = self._progress.after(None)
        shown = starmap(Series, product(SIZES, GRADES)) if self.tab is PuzzleTab.ENDLESS else ()
        self._feats = {series: endless.feats(self.context.records, series) for series in shown}
        for series in self._feats:
            endless.prepare(self.context, series)

    def draw(self, sheet: Sheet) -> None:
        felt.lay_table(sheet, sheet.layout.page)
        tabs = Chooser(
            Action.PAGE, {tab: tab.value() for tab in PuzzleTab}, self.tab, self._turn_to
        )
        back = Button(Action.BACK, common.BACK(), Go.MENU, hugs=True)
        page = self._campaign() if self.tab is PuzzleTab.CAMPAIGN else self._endless()
        Stack(Row(heading(menu.PUZZLES()), tabs, back, gap=12), page, gap=10).draw(
            sheet, sheet.layout.inside(sheet.layout.page, padding=20)
        )

    def _turn_to(self, tab: PuzzleTab) -> None:
        self.tab = tab
        self.refresh()

    def _campaign(self) -> Widget:
        progress, suggested = self._progress, self._suggested
        rails = (
            Rail(list(chapter), progress, suggested, self._go_to)
            for _, chapter in groupby(stops(), lambda stop: stop.chapter_number)
        )
        stars = say.STARS_OF(stars=sum(progress.puzzle_stars), most=MOST * PUZZLE_COUNT)
        onwards: Widget = Text(say.ALL_SOLVED(), 17, theme.GOOD, align="midright")
        if suggested:
            request = partial(self._go_to, suggested)
            onwards = main_button(Action.ACCEPT, say.stop_name(suggested), request)
        star = Slot(30, partial(draw_stars, earned=1, sockets=1), width=34)
        return Stack(*rails, Row(star, Text(stars, 17, face=Face.STRONG), onwards), gap=7)

    def _go_to(self, stop: Stop) -> Play:
        return Play(Campaign.at(self.context, stop))

    def _endless(self) -> Widget:
        rows = (
            Row(_size(size), *(self._series(Series(size, grade)) for grade in GRADES))
            for size in SIZES
        )
        about = Text(say.ABOUT_ENDLESS(), 14, theme.DIM, align="center")
        return Stack(Row(Slot(), *map(_grade, GRADES)), *rows, about, gap=8)

    def _series(self, series: Series) -> Widget:
        feats = self._feats[series]
        return Button(
            (Action.SERIES, SIZES.index(series.variant) * len(GRADES) + series.grade - 1),
            menu.PUZZLES_SOLVED(feats.solved) if feats.solved else common.PLAY(),
            lambda: Play(Endless.next_of(self.context, series)),
            note=say.best_time(feats),
            is_primary=bool(feats.solved),
            is_large=True,
        )


def _grade(grade: int) -> Widget:
    meaning = Text(say.GRADE_MEANINGS[grade](), 13, theme.DIM, align="center")
    return Stack(heading(say.GRADES[grade](), 19, "center"), meaning, gap=0)


def _size(size: Variant) -> Widget:
    def paint(sheet: Sheet, rect: Rect) -> None:
        grid = size.grid
        marbles = tuple(grid.line(2 + nth * 3 % 5)[nth] for nth in range(size.atom_count))
        draw_to_scale(sheet.canvas, rect, grid, SIZES[-1].grid, marbles)

    name = Text(common.variant_name(size), 13, face=Face.STRONG, align="center")
    return Stack(Slot(50, paint, least=30, stretches=True), name, gap=0)
