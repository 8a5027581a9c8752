"""The panel's marking tools, with undo and the pencil."""

from pygame import Rect

from game.board.commands import CLEAR_SQUARE, CROSS_OUT, PIN, TOOLS
from game.board.tabletop import Tabletop
from game.engine.moves import ClearMarks, KeepPencil, Redo, Refusal, RubOutPencil, StartPencil, Undo
from game.engine.setup import Lid
from game.graphics import figures, icons, sprites, theme
from game.modes.on_the_board.view import Aid, Board, MarkingTool
from game.system.intents import Key
from game.text import common, controls, play
from game.text.refusals import REFUSALS
from game.widgets.buttons import Button, IconButton
from game.widgets.choosers import PictureChooser
from game.widgets.commands import Command
from game.widgets.requests import Choice
from game.widgets.sheet import Sheet
from game.widgets.stacks import Centred, Row, Stack, Widget

TOOL = Command(controls.MARKING_TOOL)
UNDO = Command(common.UNDO, Key.UNDO)
REDO = Command(common.REDO, Key.REDO)
PENCIL = Command(play.TRY, "T")
KEEP = Command(play.KEEP, "K", "T")
RUB_OUT = Command(play.DROP, "D")
CLEAR_MARKS = Command(play.CLEAR_MARKS, Key.ERASE_WORD)
SUGGESTED_LINK = Command(play.MARK_ONE_OF)
SHUFFLE = Command(common.RANDOM, "R")

_AIDS = {MarkingTool.MAYBE: Aid.MAYBE, MarkingTool.LINK: Aid.LINK, MarkingTool.LOCK: Aid.LOCK}
_ICONS = {
    MarkingTool.CROSS: icons.CROSS,
    MarkingTool.MAYBE: icons.MAYBE,
    MarkingTool.LINK: icons.LINK,
    MarkingTool.LOCK: icons.LOCK,
}
_COMMANDS = {tool: command for command, tool in TOOLS.items() if command is not CROSS_OUT}
"""The tools that are buttons for commands. Cross is none, since it cannot cross out a line."""


def tools(board: Board, tabletop: Tabletop) -> Widget | None:
    if board.hint and board.hint.page.card:
        return None  # a card hides the marks, and its words need the room
    names = {
        tool: name()
        for tool, name in play.TOOLS.items()
        if tool not in _AIDS or _AIDS[tool] in tabletop.aids_on_show or tool is tabletop.input.tool
    }
    rack = PictureChooser(
        TOOL, names, tabletop.input.tool, tabletop.input.pick_tool, _draw_tool, 32, _COMMANDS
    )
    if Aid.PENCIL not in tabletop.aids:
        undo = undo_button(board)
        return Row(rack, Centred(undo)) if len(names) == 2 else Stack(rack, undo, gap=8)
    if board.inked is None:
        pencil = Button(PENCIL, StartPencil(), tip=play.TRY_TIP())
        return Stack(rack, Row(undo_button(board), pencil), gap=8)
    endings = Row(
        IconButton(UNDO, icons.UNDO, Undo(), why_disabled=_no_undo(board), size=32, hugs=True),
        Button(KEEP, KeepPencil(), tip=play.KEEP_TIP()),
        Button(RUB_OUT, RubOutPencil(), tip=play.DROP_TIP()),
    )
    return Stack(rack, endings, gap=8)


def undo_button(board: Board) -> Widget:
    return Button(UNDO, Undo(), why_disabled=_no_undo(board))


def redo(board: Board) -> Choice:
    why_not = None if board.can_redo else REFUSALS[Refusal.NOTHING_TO_REDO]()
    return Choice(REDO, Redo(), why_disabled=why_not)


def undoing(board: Board) -> tuple[Choice, ...]:
    return Choice(UNDO, Undo(), why_disabled=_no_undo(board)), redo(board)


def on_places(board: Board, tabletop: Tabletop) -> list[Choice]:
    """The commands that act on a square or a port. With the lid off there are no notes."""
    if board.revealed is not None:
        return []
    notes = [*TOOLS] if tabletop.is_bare else [PIN, *TOOLS]
    commands = [CLEAR_SQUARE] if board.lid is Lid.OFF else [CLEAR_SQUARE, *notes]
    return [tabletop.choice_of(each, board) for each in commands]


def choices(board: Board, tabletop: Tabletop) -> tuple[Choice, ...]:
    """Every command for the marks."""
    pencil = [Choice(PENCIL, StartPencil())]
    if board.inked is not None:
        pencil = [Choice(KEEP, KeepPencil()), Choice(RUB_OUT, RubOutPencil())]
    clear = Choice(CLEAR_MARKS, ClearMarks())
    return *undoing(board), clear, *on_places(board, tabletop), *pencil


def suggested_link(board: Board, tabletop: Tabletop) -> Widget | None:
    """A button for the link that the latest ray suggests, if it was reflected."""
    is_offered = (
        tabletop.latest and tabletop.is_news and not (tabletop.is_bare or tabletop.is_ray_under_way)
    )
    note = (
        tabletop.suggestion(board, tabletop.latest.ray) if tabletop.latest and is_offered else None
    )
    if note is None:
        return None
    label = play.MARK_ONE_OF() if len(note.squares) > 1 else play.MARK_AS_MAYBE()
    return Button(SUGGESTED_LINK, note, label, tip=play.MAY_BE_DEEPER())


def _no_undo(board: Board) -> str | None:
    return None if board.can_undo else REFUSALS[Refusal.NOTHING_TO_UNDO]()


def _draw_tool(tool: MarkingTool, sheet: Sheet, rect: Rect) -> None:
    side = min(*rect.size, sheet.px(26))
    if tool is MarkingTool.MARBLE:
        sprite = sprites.piece("marble", side)
    else:
        sprite = figures.strokes((side, side), theme.INK, max(1.5, side / 11), _ICONS[tool])
    sheet.canvas.centre(sprite, rect.center)
