"""Choosing the box: its size and the scoring."""

from pygame import Rect

from game.board.furniture.miniature import draw_to_scale
from game.engine.setup import PENALTY
from game.engine.shapes.shape import Shape
from game.engine.shapes.square import MAX_SIDE, MIN_SIDE, Grid
from game.graphics import theme
from game.scenes.menu.lobby import LobbyScene, form_exits
from game.text import common
from game.text import menu as say
from game.text.language import spelt
from game.widgets.actions import Action
from game.widgets.buttons import Button
from game.widgets.choosers import Chooser, PictureChooser
from game.widgets.labels import Text, heading
from game.widgets.requests import Begin
from game.widgets.sheet import Sheet
from game.widgets.stacks import Widgets

SIZES: tuple[Shape, ...] = Grid(5, 5), Grid(8, 8), Grid(10, 10), Grid(12, 12)


class VariantScene(LobbyScene):
    _shows_sides = False

    def panel(self) -> tuple[Widgets, Widgets]:
        change, variant = self.context.change_variant, self.context.settings.variant
        grid, sides = variant.grid, {side: str(side) for side in range(MIN_SIDE, MAX_SIDE + 1)}
        down, across = grid.dimensions
        rows = Chooser(Action.ROWS, sides, down, lambda n: change(grid=Grid(n, across)))
        cols = Chooser(Action.COLUMNS, sides, across, lambda n: change(grid=Grid(down, n)))
        names = {size: str(size) for size in SIZES}
        sides_by_hand = rows.captioned(say.ROWS()), cols.captioned(say.COLUMNS())
        other = Button(Action.OTHER_SIZE, say.OTHER_SIZE(), self._show_sides)
        upper: Widgets = (
            heading(say.THE_BOX()),
            PictureChooser(Action.SIZE, names, grid, lambda g: change(grid=g), _draw_size),
            *(sides_by_hand if self._shows_sides or grid not in SIZES else [other]),
            self.count_chooser(),
        )
        lower = (
            Chooser(
                Action.SCORING, spelt(common.SCORINGS), variant.scoring, lambda s: change(scoring=s)
            ).captioned(say.SCORING()),
            Text(say.SCORING_MEANINGS[variant.scoring](penalty=PENALTY), 13, theme.DIM, lines=2),
            *form_exits(common.PLAY(), Begin.DEAL),
        )
        return upper, lower

    def _show_sides(self) -> None:
        self._shows_sides = True
        self.focus.move_to(Action.ROWS if self.context.uses_keyboard else None)


def _draw_size(grid: Shape, sheet: Sheet, rect: Rect) -> None:
    draw_to_scale(sheet.canvas, rect, grid, SIZES[-1])
