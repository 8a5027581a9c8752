"""The parts of the side panel that several scenes share."""

from collections.abc import Callable

from pygame import Rect

from game.engine.state import Game
from game.graphics import sprites, theme
from game.graphics.canvas import Area, Point, area_of
from game.graphics.fonts import Face
from game.graphics.layout import Column
from game.system.intents import Intent, Press
from game.text import words
from game.widgets.sheet import Control, Sheet, replayed_on_sheet, right_of


def draw_score(sheet: Sheet, column: Column, game: Game, shown: int | None = None) -> None:
    """`shown` stands in for the score while it counts up."""
    strip = column.take(46, gap=4)
    score = game.score if shown is None else shown
    figure = sheet.heading(str(score), strip, 44)
    beside = Column(sheet.layout, right_of(figure, strip, sheet.px(12)))
    beside.take(4, gap=0)
    sheet.caption(
        "Score, with hints: no rank" if game.hints else "Score: lower is better",
        beside.take(17, gap=0),
    )
    sheet.text(words.score_sum(game), beside.take(20), 15, face=Face.STRONG)


def draw_tray(
    sheet: Sheet,
    column: Column,
    piece: str,
    count: int,
    left: int,
    pick_up: Callable[[Point], None],
) -> None:
    """A hollow for each of `count` pieces, of which `left` are still there to be dragged out."""
    rect = column.take(36)
    sheet.box(rect, theme.WELL, radius=18)
    sheet.box(rect, theme.RAISED, radius=18, outline=1)
    pitch = min(sheet.px(32), (rect.width - sheet.px(10)) // count)
    diameter = round(pitch * 0.82)
    for nth in range(count):
        centre = rect.centerx + (nth - (count - 1) / 2) * pitch, rect.centery
        sheet.canvas.centre(sprites.piece(piece if nth < left else "dimple", diameter), centre)

    def edit(intent: Intent) -> bool:
        if isinstance(intent, Press) and left:
            pick_up(intent.point)
        return True

    sheet.add(Control("Tray", rect, edit=edit, takes_focus=False))


def draw_message(
    sheet: Sheet, rect: Rect, message: str, accent: theme.Colour = theme.BRASS
) -> None:
    """What just happened, or what to do next. The bar's colour says who is speaking."""
    _draw_message(sheet, area_of(rect), message, accent)


@replayed_on_sheet(4)
def _draw_message(sheet: Sheet, area: Area, message: str, accent: theme.Colour) -> None:
    rect = Rect(area)
    sheet.box(rect, theme.mix(theme.PANEL, accent, 0.09), radius=4)
    bar = rect.move_to(width=sheet.px(3))
    sheet.box(bar, accent, radius=1)
    room = right_of(bar, rect).inflate(-2 * sheet.px(6), -2 * sheet.px(4))
    sheet.paragraph(message, room, is_in_middle=True)
