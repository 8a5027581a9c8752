"""The note that a reflection suggests: an atom beside its door, where one could still be."""

from game.engine.moves import Note, NoteSquares, ToggleLink
from game.engine.rays import Ray
from game.modes.on_the_board.view import Board
from game.solver.ray_table import beside_the_door


def suggestion(board: Board, ray: Ray) -> ToggleLink | NoteSquares | None:
    """The note for a ray, unless it has been made, or its squares are plainly empty."""
    squares = beside_the_door(board.grid, ray) - board.marks.crosses
    if squares:
        squares -= board.plainly_empty
    if len(squares) > 1:
        return None if squares in board.marks.links else ToggleLink(squares)
    return None if squares <= board.marks.squares else NoteSquares(squares, Note.MAYBE)
