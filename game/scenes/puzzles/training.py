"""The page of Training: one button, and behind a second the choice of a size and a level."""

from functools import partial

from pygame import Rect

from game.board.furniture.miniature import draw_miniature, draw_to_scale
from game.engine.atom_counts import fewest
from game.engine.setup import Lid, Variant
from game.engine.shapes.square import Grid
from game.graphics import theme
from game.graphics.canvas import area_of
from game.modes.puzzles import endless
from game.modes.puzzles.endless import LARGE_SIZES, SIZES, Endless, Series
from game.modes.puzzles.training import Training, prepare_training, ratings
from game.scenes.context import Context
from game.scenes.menu.box_picker import SIZE
from game.scenes.panels.parts import Plaque
from game.text import common, controls, puzzles, training
from game.text.language import dotted, number, spelt
from game.widgets.buttons import Link, main_button
from game.widgets.choosers import Chooser, PictureChooser
from game.widgets.commands import ACCEPT, Command
from game.widgets.labels import Text
from game.widgets.requests import Play
from game.widgets.sheet import Sheet
from game.widgets.stacks import SPRING, Row, Slot, Stack, Widget

BY_HAND = Command(training.BY_HAND)
GRADE = Command(controls.LEVEL)


class TrainingPage:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._series: Series | None = None
        """The choice that is being made by hand, if any."""

    def refresh(self) -> None:
        context = self._context
        self._rating = ratings(context.records, 1)[-1]
        if self._series:
            self._feats = endless.feats(context.records, self._series)
            endless.prepare(context, self._series)
        else:
            prepare_training(context, self._rating)

    def widget(self) -> Widget:
        page = self._by_hand(self._series) if self._series else self._rated()
        margin = Slot(width=20 if self._series else 90)
        return Row(margin, page, margin)

    def _rated(self) -> Widget:
        rating = self._rating
        by_hand = partial(self._choose, Series(SIZES[1], 2))
        return Stack(
            Slot(200, _paint_a_box, least=90, stretches=True),
            Plaque(
                number(rating.points), training.YOUR_RATING(), training.rests_on(rating.puzzles)
            ),
            Text(training.ABOUT(), 16, align="center", lines=2),
            main_button(ACCEPT, lambda: Play(Training.go_on(self._context)), training.TRAIN()),
            Link(BY_HAND, Text(training.BY_HAND(), 14, theme.DIM, align="center"), by_hand),
            gap=12,
        )

    def _by_hand(self, series: Series) -> Widget:
        sizes = {size: common.variant_name(size) for size in (*SIZES, *LARGE_SIZES)}
        grades = {each: puzzles.GRADES[each] for each in endless.grades_on(series.variant)}

        def choose_size(size: Variant) -> None:
            self._choose(Series(size, min(series.grade, endless.grades_on(size)[-1])))

        def choose_grade(grade: int) -> None:
            self._choose(Series(series.variant, grade))

        about = dotted(puzzles.GRADE_MEANINGS[series.grade](), puzzles.feats_so_far(self._feats))
        return Stack(
            SPRING,
            PictureChooser(SIZE, sizes, series.variant, choose_size, paint_size, 96),
            Chooser(GRADE, spelt(grades), series.grade, choose_grade),
            Text(about, 16, align="center", lines=2),
            main_button(
                ACCEPT, lambda: Play(Endless.next_of(self._context, series)), common.PLAY()
            ),
            Text(training.BY_HAND_IS_UNRATED(), 14, theme.DIM, align="center"),
            SPRING,
            Link(
                BY_HAND,
                Text(training.CHOOSE_FOR_ME(), 14, theme.DIM, align="center"),
                partial(self._choose, None),
            ),
            gap=12,
        )

    def _choose(self, series: Series | None) -> None:
        self._series = series
        self._context.jobs.drop_all()  # or the choices that were passed on the way would come first
        self.refresh()


def _paint_a_box(sheet: Sheet, rect: Rect) -> None:
    rect = rect.move_to(height=min(rect.height, sheet.px(220)), centery=rect.centery)
    draw_miniature(
        sheet.canvas, area_of(rect), Grid(5, 8), Lid.CLOSED, ((1, 2), (3, 6)), (1, 3, 12)
    )


def paint_size(size: Variant, sheet: Sheet, rect: Rect) -> None:
    draw_to_scale(sheet.canvas, rect, size.grid, fewest(size.atom_count))
