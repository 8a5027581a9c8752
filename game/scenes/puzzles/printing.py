"""The page on which sheets are ordered for printing."""

from enum import Enum
from functools import partial

from pygame import Rect

from game.engine.setup import Variant
from game.graphics import theme
from game.modes.puzzles.chapters import chapters
from game.modes.puzzles.endless import SIZES
from game.paper.orders import BlankSheets, LessonPack, PrintOrder, PuzzleSheets
from game.scenes.context import Context
from game.scenes.menu.box_picker import SIZE
from game.scenes.puzzles.emblems import emblem
from game.scenes.puzzles.printer import Printer
from game.scenes.puzzles.training import GRADE, paint_size
from game.text import common, paper, puzzles
from game.text.language import spelt
from game.text.tutorial import translated
from game.widgets.buttons import main_button
from game.widgets.choosers import Chooser, PictureChooser
from game.widgets.commands import ACCEPT, Command
from game.widgets.labels import Text
from game.widgets.sheet import Sheet
from game.widgets.stacks import SPRING, Row, Slot, Stack, Widget, Widgets

WHAT = Command(paper.WHAT)
CHAPTER = Command(paper.CHAPTER)
HOW_MANY = Command(paper.HOW_MANY)

_COUNTS = 1, 6, 12, 30, 100, 200
_SEEDS = 10**6  # few enough digits to type, to get the same sheets again


class What(Enum):
    PUZZLES = paper.PUZZLE_SHEETS
    LESSON = paper.LESSON_PACK
    BLANK = paper.BLANK_SHEETS


class PrintPage:
    def __init__(self, context: Context) -> None:
        self._context, self.printer = context, Printer(context)
        self._what, self._count, self._chapter = What.PUZZLES, 6, 0
        self._size = Variant(*context.settings.variant.size)
        self._sizes = tuple(dict.fromkeys((*SIZES, self._size)))
        """The usual ones, and the box that is chosen on the menu."""
        self._grade: int | None = None

    def widget(self) -> Widget:
        whats = {each: each.value() for each in What}
        page = Stack(
            Chooser(WHAT, whats, self._what, partial(setattr, self, "_what")),
            *(self._of_a_lesson() if self._what is What.LESSON else self._of_a_box()),
            SPRING,
            self.printer.status(),
            main_button(ACCEPT, lambda: self.printer.begin(self._order()), paper.MAKE()),
            gap=10,
        )
        return Row(Slot(width=60), page, Slot(width=60))

    def _of_a_box(self) -> Widgets:
        names = {size: common.variant_name(size) for size in self._sizes}
        sizes = PictureChooser(
            SIZE, names, self._size, partial(setattr, self, "_size"), paint_size, 76
        )
        if self._what is What.BLANK:
            return Text(paper.ABOUT_BLANK_SHEETS(), 16, align="center"), sizes
        grades: dict[int | None, str] = {None: paper.RISING()}
        grades |= spelt(puzzles.GRADES).items()
        counts = {count: str(count) for count in _COUNTS}
        return (
            Text(paper.ABOUT_PUZZLE_SHEETS(), 16, align="center"),
            sizes,
            Chooser(GRADE, grades, self._grade, partial(setattr, self, "_grade")).captioned(),
            Chooser(HOW_MANY, counts, self._count, partial(setattr, self, "_count")).captioned(),
        )

    def _of_a_lesson(self) -> Widgets:
        names = {nth: translated(each.title) for nth, each in enumerate(chapters())}
        choose, chosen = partial(setattr, self, "_chapter"), chapters()[self._chapter]
        return (
            Text(paper.ABOUT_A_LESSON_PACK(chapter=names[self._chapter]), 16, align="center"),
            PictureChooser(CHAPTER, names, self._chapter, choose, _paint_chapter),
            Text(translated(chosen.idea), 15, theme.DIM, align="center"),
        )

    def _order(self) -> PrintOrder:
        seed = self._context.new_seed() % _SEEDS
        if self._what is What.LESSON:
            return LessonPack(chapters()[self._chapter], seed)
        if self._what is What.BLANK:
            return BlankSheets(self._size)
        return PuzzleSheets(self._size, self._grade, self._count, seed)


def _paint_chapter(nth: int, sheet: Sheet, rect: Rect) -> None:
    sheet.canvas.centre(emblem(chapters()[nth], min(rect.size), theme.BRASS), rect.center)
