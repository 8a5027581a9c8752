"""Found, wrong and missed atoms at the reveal."""

from typing import NamedTuple

from game.board.geometry import BoardLayout
from game.board.pegs import draw_badge
from game.board.view import BoardView
from game.engine.grid import Square
from game.graphics.canvas import Canvas, replayed
from game.graphics.sprites import Badge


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


@replayed(3)
def _draw_badges(
    canvas: Canvas, board: BoardLayout, squares: frozenset[Square], badge: Badge
) -> None:
    for square in sorted(squares):
        draw_badge(canvas, board, board.centre(square), badge, size=0.38)
