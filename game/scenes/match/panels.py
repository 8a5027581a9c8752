"""The panels of a match: while one player hides the atoms, and while the other seeks them."""

from game.board.tabletop import Tabletop
from game.engine.moves import Refusal
from game.graphics import theme
from game.modes.arranging import Shuffle
from game.modes.match.mode import CloseLid
from game.modes.match.views import HidingView, RoundView
from game.scenes.context import Context
from game.scenes.panels import coaching, commentary, marking, parts
from game.scenes.panels.panel import Panel
from game.scenes.panels.scored import scored_panel
from game.text import common, titles
from game.text import match as say
from game.text.refusals import REFUSALS
from game.widgets.actions import Action
from game.widgets.buttons import Button, main_button
from game.widgets.labels import Message, heading
from game.widgets.stacks import Row


def hiding_panel(view: HidingView, table: Tabletop, context: Context) -> Panel:
    board = view.board
    why_not = REFUSALS[Refusal.HAS_TWIN]() if view.is_cheating else None
    if board.in_tray:
        why_not = REFUSALS[Refusal.ATOMS_LEFT](count=board.in_tray)
    advice = say.hiding_advice(view, context.uses_keyboard)
    upper = (
        heading(say.HIDES(name=view.hider)),
        parts.tray(board, table),
        commentary.complaint(table)
        or Message(advice, theme.BAD if view.is_cheating else theme.BRASS),
    )
    lower = (
        Row(marking.undo_button(board), Button(Action.SHUFFLE, common.RANDOM(), Shuffle())),
        main_button(Action.CLOSE_LID, say.CLOSE_LID(), CloseLid(), why_not),
    )
    return Panel(
        titles.TWO_PLAYERS(), say.round_name(view.round), upper, lower, [marking.redo(board)]
    )


def round_panel(view: RoundView, table: Tabletop, context: Context) -> Panel:
    guard = coaching.unguarded if view.allows_hints else None
    name = say.round_caption(view.round)
    return scored_panel(
        view.board, view.tally, table, context, name=name, guard=guard, target=say.target(view)
    )
