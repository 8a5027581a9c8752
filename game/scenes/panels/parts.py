"""The parts that several panels share."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from pygame import Rect

from game.board.tabletop import Tabletop
from game.engine.moves import CheckMarbles, Redo, Refusal, Undo
from game.engine.setup import Lid
from game.graphics import sprites, theme
from game.graphics.fonts import Face
from game.modes.views import Board, Tally
from game.scenes.transitions import Go
from game.system.actions import Action
from game.system.intents import Intent, Press
from game.text import common
from game.text import play as say
from game.text.refusals import REFUSALS
from game.widgets.buttons import Button
from game.widgets.labels import Text, caption, heading
from game.widgets.sheet import Control, Sheet
from game.widgets.stacks import SPRING, Picture, Row, Stack, Widget, Widgets


@dataclass(frozen=True)
class Panel:
    title: str
    """The window's."""
    upper: Widgets
    lower: Widgets
    keys: Mapping[Intent, object] = field(default_factory=dict)
    """Keys that it takes from the board for now, and their requests."""


def score(tally: Tally, shown: int | None = None) -> Widget:
    """`shown` stands in for the score while it counts up."""
    row = Row(
        heading(str(tally.score if shown is None else shown), 40, hugs=True),
        Stack(
            SPRING,
            caption(say.SCORE_WITH_HINTS() if tally.hints else say.SCORE()),
            Text(say.score_sum(tally), face=Face.STRONG, is_one_line=True),
            SPRING,
            gap=2,
        ),
        gap=12,
    )
    row.stretches = False
    return row


def tray(board: Board, table: Tabletop) -> Widget:
    """A hollow for each piece. Those that are still there can be dragged out."""
    drag, count = table.input.drag, board.piece_count
    left = board.in_tray - bool(drag and drag.source is None)
    piece = "atom" if board.lid is Lid.OFF else "marble"

    def edit(intent: Intent) -> bool:
        if isinstance(intent, Press) and left:
            table.pick_up_from_tray(intent.point)
        return True

    def paint(sheet: Sheet, rect: Rect) -> None:
        sheet.box(rect, theme.WELL, radius=18)
        sheet.box(rect, theme.RAISED, radius=18, outline=1)
        pitch = min(sheet.px(32), (rect.width - sheet.px(10)) // count)
        for nth in range(count):
            sprite = sprites.piece(piece if nth < left else "dimple", round(pitch * 0.82))
            sheet.canvas.centre(
                sprite, (rect.centerx + (nth - (count - 1) / 2) * pitch, rect.centery)
            )
        sheet.add(Control(Action.TRAY, rect, edit=edit, takes_focus=False))

    return Picture(36, paint)


def check_button(board: Board, tally: Tally) -> Widget:
    return Button(
        Action.CHECK,
        say.FINAL_CHECK() if tally.scoring.has_one_check else say.CHECK(),
        CheckMarbles(),
        why_disabled=REFUSALS[Refusal.MARBLES_LEFT](count=board.in_tray) if board.in_tray else None,
        is_large=True,
        is_primary=board.is_all_explained,
    )


def undo_buttons(board: Board) -> Widget:
    no_undo = None if board.can_undo else REFUSALS[Refusal.NOTHING_TO_UNDO]()
    no_redo = None if board.can_redo else REFUSALS[Refusal.NOTHING_TO_REDO]()
    return Row(
        Button(Action.UNDO, common.UNDO(), Undo(), why_disabled=no_undo),
        Button(Action.REDO, common.REDO(), Redo(), why_disabled=no_redo),
    )


def menu_button() -> Widget:
    return Button(Action.BACK, common.MENU(), Go.MENU)
