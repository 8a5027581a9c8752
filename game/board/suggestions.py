"""The note that a reflection suggests: an atom beside its door, where one could still be."""

from functools import lru_cache

from game.engine.game import Result
from game.engine.moves import Note, NoteSquares, ToggleLink
from game.engine.rays import Ray
from game.engine.shapes.shape import Square
from game.modes.on_the_board.view import Board
from game.solver.deduction.clues import Clues
from game.solver.evidence import Evidence
from game.solver.growing import settled
from game.solver.ray_table import beside_the_door, squares_of


def suggestion(board: Board, ray: Ray) -> ToggleLink | NoteSquares | None:
    """The note for a ray, unless it has been made, or its squares are plainly empty."""
    squares = beside_the_door(board.grid, ray) - board.marks.crosses - board.shown_empty
    if squares:
        results: tuple[Result, ...] = *board.rays, *board.checks
        squares -= _plainly_empty(Evidence(board.grid, board.atom_count, results, board.paths))
    if len(squares) > 1:
        return None if squares in board.marks.links else ToggleLink(squares)
    return None if squares <= board.marks.squares else NoteSquares(squares, Note.MAYBE)


@lru_cache(1)
def _plainly_empty(evidence: Evidence) -> frozenset[Square]:
    """The squares that one result clears by itself. Anything deeper would be a free hint."""
    empty = evidence.cleared()
    for ray in evidence.rays:
        empty |= settled(Clues(evidence._replace(results=(ray,))), grade=1).empty
    return squares_of(evidence.grid, empty)
