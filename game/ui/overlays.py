"""What is written on the board: odds, the prediction's tag, and the port being typed."""

from pygame import Rect

from game.engine.grid import Square
from game.engine.rays import Event, Step
from game.solver.reports import Analysis
from game.ui import boxes, sprites, text, theme
from game.ui.board_layout import BoardLayout
from game.ui.board_view import BoardView
from game.ui.canvas import Canvas, Point, replayed
from game.ui.flights import Path
from game.ui.fonts import Face
from game.ui.theme import Colour

_HEAT_STEPS = 8
_EVENT_NAMES = {
    Event.TURNED: "turns it away",
    Event.TURNED_BACK: "two turn it back",
    Event.REFLECTED_AT_EDGE: "reflects it at the edge",
    Event.ABSORBED: "absorbs it",
}


def draw_odds(view: BoardView, analysis: Analysis) -> None:
    """Each square's percentage, on a tile that grows with it. A blank square holds no atom."""
    _draw_odds(view.canvas, view.layout, tuple(analysis.odds.items()), analysis.exact)


@replayed(2)
def _draw_odds(
    canvas: Canvas, board: BoardLayout, odds: tuple[tuple[Square, float], ...], is_exact: bool
) -> None:
    highest, size = max(share for _, share in odds), max(sprites.MIN_TEXT, board.px(0.32))
    for square, share in odds:
        if share:
            heat = round(_HEAT_STEPS * (share / highest) ** 0.6) / _HEAT_STEPS
            side, centre = board.px(0.62 + 0.3 * heat), board.centre(square)
            colour = theme.mix((34, 26, 50), (122, 62, 176), heat)
            canvas.centre(boxes.box((side, side), board.px(0.14), colour), centre)
            label = odds_label(share, is_exact)
            canvas.centre(text.line(label, Face.STRONG, size, theme.WHITE), centre)


def odds_label(odds: float, is_exact: bool) -> str:
    """Rounding never makes a square look certain."""
    if odds == 1 and is_exact:
        return "100"
    if not 0.01 <= odds <= 0.99:
        return "<1" if odds < 0.01 else ">99"
    return f"{'' if is_exact else '≈'}{odds * 100:.0f}"


def tag_prediction(view: BoardView, path: Path) -> None:
    """Name the dashed line where it enters, so that nobody takes it for the real ray."""
    if view.is_in_flight(path.ray.entry) and not view.has_landed(path.ray):
        return
    board = view.layout
    x, y = board.hole(path.ray.entry)
    tag = _tag_rect(view, "prediction", 0.26).move_to(center=(x, y)).clamp(board.squares)
    if tag.centery == y:
        tag.y += board.px(0.5) * (1 if y < board.squares.centery else -1)
    else:
        tag.x += (tag.width // 2 + board.px(0.15)) * (1 if x < board.squares.centerx else -1)
    draw_tag(view, "prediction", tag.center, theme.COOL, 0.26)


def tag_rule(view: BoardView, step: Step) -> None:
    """Name what an atom did to the ray, on the side of the atom away from the ray."""
    board, name = view.layout, _EVENT_NAMES[step.event]
    x, y = board.centre(step.atoms[0])
    y += board.px(0.62) * (1 if step.atoms[0][0] > step.position[0] else -1)
    tag = _tag_rect(view, name, 0.3).move_to(center=(x, y)).clamp(board.frame)
    draw_tag(view, name, tag.center, theme.BRASS, 0.3)


def draw_tag(view: BoardView, words: str, at: Point, colour: Colour, size: float) -> None:
    tag = _tag_rect(view, words, size)
    view.canvas.centre(boxes.box(tag.size, tag.height // 2, (*theme.WELL, 235)), at)
    view.canvas.centre(text.line(words, Face.STRONG, _text_size(view, size), colour), at)


def _tag_rect(view: BoardView, words: str, size: float) -> Rect:
    height = _text_size(view, size)
    return Rect(0, 0, text.width_of(words, Face.STRONG, height) + height, round(height * 1.4))


def _text_size(view: BoardView, squares: float) -> int:
    return max(sprites.MIN_TEXT, min(view.layout.px(squares), view.layout.frame.height // 16))
