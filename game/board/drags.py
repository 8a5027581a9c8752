"""Drags on the board: a piece that is carried, and notes that are drawn over many squares."""

from math import ceil
from typing import NamedTuple

from pygame import Vector2

from game.engine.moves import DragMarble, Move, Note, NoteSquares, ToggleMarble
from game.engine.shapes.shape import Place, Shape, Square
from game.graphics.canvas import Point
from game.modes.on_the_board.view import Board


class Drag(NamedTuple):
    """A marble or an atom that is being carried."""

    source: Square | None
    """The square that the piece came from, or None for the tray."""
    point: Point
    has_left: bool = False
    """Whether the marble has been off its square. If it has not, letting go lifts it."""

    def carried_to(self, point: Point, place: Place | None) -> "Drag":
        return Drag(self.source, point, self.has_left or place != self.source)

    def put_down(self, place: Place | None, board: Board) -> Move | None:
        """The move that letting go over a place makes. Off the squares, it goes to the tray."""
        source, marks = self.source, board.marks
        if source and source not in marks.marbles - marks.locked:  # undone in mid-drag
            return None
        if not isinstance(place, tuple):
            return ToggleMarble(source) if source else None
        if place == source:
            return None if self.has_left else ToggleMarble(place)
        if source:
            return DragMarble(source, place)
        return None if place in marks.marbles else marble_move(place, board)


class NoteDrag(NamedTuple):
    """Squares that are being noted, or cleared, in one drag."""

    squares: tuple[Square, ...]
    note: Note | None
    click: Move
    """What it means if it never leaves its first square."""

    def reaching(self, grid: Shape, target: Square) -> "NoteDrag":
        """The drag, gone on to `target`. A quick hand skips squares, so those between count too."""
        start, end = Vector2(grid.centre(self.squares[-1])), Vector2(grid.centre(target))
        steps = ceil(max(map(abs, end - start)))
        spots = (start.lerp(end, nth / steps) for nth in range(1, steps + 1))
        places = (grid.place_at((spot.x, spot.y)) for spot in spots)
        between = (place for place in places if isinstance(place, tuple))
        return self._replace(squares=(*self.squares, *between))

    @property
    def move(self) -> Move:
        squares = frozenset(self.squares)
        return NoteSquares(squares, self.note) if len(squares) > 1 else self.click


def marble_move(square: Square, board: Board) -> Move:
    """Put down or lift a marble. If there is only one, and it is down elsewhere, move it here."""
    match list(board.marks.marbles):
        case [lone] if board.piece_count == 1 and square != lone:
            return DragMarble(lone, square)
    return ToggleMarble(square)
