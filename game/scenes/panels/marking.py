"""The panel's marking tools, with undo and Try."""

from pygame import Rect

from game.board.suggestions import suggestion
from game.board.tabletop import Tabletop
from game.engine.moves import (
    ClearMarks,
    KeepPencil,
    Move,
    Redo,
    Refusal,
    RubOutPencil,
    StartPencil,
    Undo,
)
from game.graphics import figures, icons, sprites, theme
from game.modes.on_the_board.view import Board, MarkingTool
from game.system.intents import Intent
from game.text import common
from game.text import play as say
from game.text.refusals import REFUSALS
from game.widgets.actions import KEYS, Action
from game.widgets.buttons import Button, IconButton
from game.widgets.choosers import PictureChooser
from game.widgets.requests import Choice, Request
from game.widgets.sheet import Sheet
from game.widgets.stacks import Centred, Row, Stack, Widget

_FIRST_TOOLS = MarkingTool.MARBLE, MarkingTool.CROSS
_ICONS = {
    MarkingTool.CROSS: icons.CROSS,
    MarkingTool.MAYBE: icons.MAYBE,
    MarkingTool.LINK: icons.LINK,
    MarkingTool.LOCK: icons.LOCK,
}


def tools(board: Board, table: Tabletop) -> Widget | None:
    if board.hint and board.hint.page.card:
        return None  # a card hides the marks, and its words need the room
    is_brief = (
        table.is_for_a_newcomer
        and table.input.tool in _FIRST_TOOLS
        and not _has_expert_notes(board)
    )
    names = {each: say.TOOLS[each]() for each in (_FIRST_TOOLS if is_brief else MarkingTool)}
    rack = PictureChooser(Action.TOOL, names, table.input.tool, table.pick_tool, _draw_tool, 32)
    if is_brief:
        return Row(rack, Centred(undo_button(board)))
    if board.inked is None:
        pencil = Button(Action.TRY, say.TRY(), StartPencil(), tip=say.TRY_TIP())
        return Stack(rack, Row(undo_button(board), pencil), gap=8)
    end_of_try = Row(
        IconButton(
            Action.UNDO, icons.UNDO, common.UNDO(), Undo(), _no_undo(board), size=32, hugs=True
        ),
        Button(Action.KEEP_TRY, say.KEEP(), KeepPencil(), tip=say.KEEP_TIP()),
        Button(Action.DROP_TRY, say.DROP(), RubOutPencil(), tip=say.DROP_TIP()),
    )
    return Stack(rack, end_of_try, gap=8)


def keys(board: Board) -> dict[Intent, Request]:
    """The keys of the tools' buttons, for when those are hidden."""
    moves: dict[Action, Move] = {Action.UNDO: Undo(), Action.TRY: StartPencil()}
    if board.inked is not None:
        moves |= {Action.KEEP_TRY: KeepPencil(), Action.DROP_TRY: RubOutPencil()}
    return {KEYS[action]: move for action, move in moves.items()}


def undo_button(board: Board) -> Widget:
    return Button(Action.UNDO, common.UNDO(), Undo(), why_disabled=_no_undo(board))


def redo(board: Board) -> Choice:
    why_not = None if board.can_redo else REFUSALS[Refusal.NOTHING_TO_REDO]()
    return Choice(Action.REDO, common.REDO(), Redo(), why_not)


def choices(board: Board) -> tuple[Choice, ...]:
    """What the menu offers for the marks."""
    return redo(board), Choice(Action.CLEAR_MARKS, say.CLEAR_MARKS(), ClearMarks())


def suggested_link(board: Board, table: Tabletop) -> Widget | None:
    """A button for the link that the latest ray suggests, if it was reflected."""
    is_offered = table.latest and table.is_news and not (table.is_bare or table.is_ray_under_way)
    note = suggestion(board, table.latest.ray) if table.latest and is_offered else None
    if note is None:
        return None
    label = say.MARK_ONE_OF() if len(note.squares) > 1 else say.MARK_AS_MAYBE()
    return Button(Action.SUGGESTED_LINK, label, note, tip=say.MAY_BE_DEEPER())


def _has_expert_notes(board: Board) -> bool:
    marks = board.marks
    return bool(marks.maybes or marks.links or marks.locked) or board.inked is not None


def _no_undo(board: Board) -> str | None:
    return None if board.can_undo else REFUSALS[Refusal.NOTHING_TO_UNDO]()


def _draw_tool(tool: MarkingTool, sheet: Sheet, rect: Rect) -> None:
    side = min(*rect.size, sheet.px(26))
    if tool is MarkingTool.MARBLE:
        sprite = sprites.piece("marble", side)
    else:
        sprite = figures.strokes((side, side), theme.INK, max(1.5, side / 11), _ICONS[tool])
    sheet.canvas.centre(sprite, rect.center)
