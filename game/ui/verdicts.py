"""Found, wrong and missed atoms at the reveal, and the confetti for a win."""

from math import cos, exp, sin, tau
from random import Random
from typing import NamedTuple

from pygame import Rect

from game.engine.grid import Square
from game.ui import shapes, sprites, theme
from game.ui.board_view import BoardView
from game.ui.sheet import Sheet
from game.ui.sprites import Badge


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
        for squares, badge in zip(self, Badge, strict=True):
            view.ring_squares(squares, badge.value[0], 8 if badge is Badge.MISSING else 0, progress)
            for square in sorted(squares) if progress else ():
                view.draw_badge(view.layout.centre(square), badge, size=0.38)

    def draw_legend(self, sheet: Sheet, cells: list[Rect]) -> None:
        for name, squares, badge, cell in zip(self._fields, self, Badge, cells, strict=True):
            sprite = sprites.badge(sheet.px(14), badge)
            sheet.canvas.centre(sprite, (cell.left + sheet.px(8), cell.centery))
            room = cell.move_to(left=cell.left + sheet.px(19), width=cell.width - sheet.px(19))
            sheet.text(f"{len(squares)} {name}", room, 14, theme.INK if squares else theme.DIM)


def draw_confetti(view: BoardView, progress: float, is_lavish: bool) -> None:
    if not 0 < progress < 1:
        return
    board = view.layout
    x, y = board.lid.center
    reach = 0.5 * min(board.frame.size)
    colours = (theme.BRASS, theme.WHITE, theme.HOT) + theme.PAIR_PEGS[:4] * is_lavish
    chance = Random(5)  # the same flecks in every frame
    for nth in range(120 if is_lavish else 70):
        angle, speed, weight = (
            chance.uniform(0, tau),
            chance.random() ** 0.6,
            chance.uniform(0.3, 1),
        )
        distance = reach * speed * (1 - exp(-8 * progress))
        at = (
            x + distance * cos(angle),
            y + distance * sin(angle) + reach * 0.7 * weight * progress**2,
        )
        is_edge_on = int(progress * 7 * weight + nth) % 2
        long, short = board.px(0.17), board.px(0.07 if is_edge_on else 0.13)
        size = (long, short) if nth % 3 else (short, long)
        fleck = shapes.box(size, 1, colours[nth % len(colours)])
        view.canvas.centre(fleck, at, min(1, 3 * (1 - progress)))
