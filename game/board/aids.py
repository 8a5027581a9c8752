"""The aids to thinking that the panel offers one by one, each at a moment when it would help."""

from collections.abc import Iterator, Sequence

from game.board.suggestions import suggestion
from game.engine.molecule import Molecule
from game.engine.moves import ToggleLink
from game.engine.shapes.shape import Square
from game.modes.mode import Event
from game.modes.on_the_board.events import PiecesMoved, RayFired
from game.modes.on_the_board.hint_pages import Topic
from game.modes.on_the_board.view import Aid, Board

_PEGS_FOR_A_LOCK = 3


def in_use(board: Board) -> set[Aid]:
    """The aids that have left marks on the board. Their keys work before they are offered."""
    marks = board.marks
    signs = {
        Aid.MAYBE: marks.maybes,
        Aid.LINK: marks.links,
        Aid.LOCK: marks.locked,
        Aid.PENCIL: board.inked is not None,
        Aid.QUESTIONS: board.hint and board.hint.page.odds,
    }
    return {aid for aid, is_there in signs.items() if is_there}


def that_would_help(board: Board, news: Sequence[Event]) -> Iterator[Aid]:
    for event in news:
        match event:
            case RayFired(ray, None, True) if not board.explains(ray.entry):
                if isinstance(suggestion(board, ray), ToggleLink):
                    yield Aid.LINK
                elif not ray.is_deflected:
                    yield Aid.MAYBE
            case PiecesMoved(dropped) if dropped:
                if board.contradicted:
                    yield Aid.PENCIL
                if any(_pegs_resting_on(board, each) >= _PEGS_FOR_A_LOCK for each in dropped):
                    yield Aid.LOCK
    if board.hint and board.hint.page.topic is Topic.NUDGE:
        yield Aid.QUESTIONS


def _pegs_resting_on(board: Board, marble: Square) -> int:
    """How many of the explained rays would go otherwise without this marble."""
    without = Molecule(board.grid, board.marks.marbles - {marble})
    return sum(board.explains(ray.entry) and not without.explains(ray) for ray in board.rays)
