"""Found, wrong and missed atoms at the reveal."""

from typing import NamedTuple

from pygame import Rect

from game.board.geometry import BoardLayout
from game.board.pegs import draw_badge
from game.board.view import BoardView
from game.engine.grid import Square
from game.graphics import sprites, theme
from game.graphics.canvas import Canvas, replayed
from game.graphics.sprites import Badge
from game.widgets.sheet import Sheet


class Verdicts(NamedTuple):
    found: frozenset[Square]
    wrong: frozenset[Square]
    missed: frozenset[Square]

    @staticmethod
    def of(marbles: frozenset[Square], atoms: frozenset[Square]) -> "Verdicts":
        return Verdicts(marbles & atoms, marbles - atoms, atoms - marbles)

    def draw(self, view: BoardView, progress: float) -> None:
        """A marble that found its atom melts away, to show it."""
        for square in sorted(self.found | self.wrong):
            view.draw_marble(view.layout.centre(square), 1 - progress * (square in self.found))
        for squares, badge in zip(self, Badge, strict=True) if progress else ():
            view.ring_squares(squares, badge.value[0], 8 if badge is Badge.MISSING else 0, progress)
            _draw_badges(view.canvas, view.layout, squares, badge)

    def draw_legend(self, sheet: Sheet, cells: list[Rect]) -> None:
        for name, squares, badge, cell in zip(self._fields, self, Badge, cells, strict=True):
            sprite = sprites.badge(sheet.px(14), badge)
            sheet.canvas.centre(sprite, (cell.left + sheet.px(8), cell.centery))
            room = cell.move_to(left=cell.left + sheet.px(19), width=cell.width - sheet.px(19))
            sheet.text(f"{len(squares)} {name}", room, 14, theme.INK if squares else theme.DIM)


@replayed(3)
def _draw_badges(
    canvas: Canvas, board: BoardLayout, squares: frozenset[Square], badge: Badge
) -> None:
    for square in sorted(squares):
        draw_badge(canvas, board, board.centre(square), badge, size=0.38)
