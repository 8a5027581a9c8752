"""The panels of a match: while one player hides the atoms, and while the other seeks them."""

from game.board.tabletop import Tabletop
from game.engine.moves import Refusal
from game.graphics import theme
from game.modes.lid_off.arranging import Shuffle
from game.modes.match.for_a_friend import FriendsResultView, remember_hiding
from game.modes.match.hiding import CloseLid
from game.modes.match.views import HidingView, RoundView
from game.modes.mode import Onwards
from game.scenes.context import Context
from game.scenes.panels import commentary, marking, parts
from game.scenes.panels.panel import Panel
from game.scenes.panels.scored import scored_panel
from game.system.intents import Intent, Key
from game.text import common, play, titles
from game.text import match as say
from game.text.language import number
from game.text.refusals import REFUSALS
from game.text.sharing import hidden_for_a_friend
from game.widgets.actions import Action
from game.widgets.buttons import Button, main_button
from game.widgets.labels import Message, heading
from game.widgets.requests import Go, Request
from game.widgets.stacks import Row


def hiding_panel(view: HidingView, table: Tabletop, context: Context) -> Panel:
    board = view.board
    why_not = REFUSALS[Refusal.HAS_TWIN]() if view.is_cheating else None
    if board.to_place:
        why_not = REFUSALS[Refusal.ATOMS_LEFT](count=board.to_place)
    advice = say.hiding_advice(view, context.uses_keyboard)
    upper = (
        heading(say.who_hides(view)),
        parts.tray(board, table),
        commentary.complaint(table)
        or Message(advice, theme.BAD if view.is_cheating else theme.BRASS),
    )
    if view.round:
        done = main_button(Action.CLOSE_LID, say.CLOSE_LID(), CloseLid(), why_not)
    else:

        def copy() -> None:
            remember_hiding(context, board.guess)
            context.copy(hidden_for_a_friend(board.guess, board.atom_count))

        done = main_button(Action.COPY_CODE, common.COPY_CODE(), copy, why_not)
    lower = (
        Row(marking.undo_button(board), Button(Action.SHUFFLE, common.RANDOM(), Shuffle())),
        done,
    )
    name = (
        say.round_name(view.round) if view.round else common.counted(common.ATOMS, board.atom_count)
    )
    is_ready = view.round and not (why_not or table.pointed_port)
    keys: dict[Intent, Request] = {Key.ACCEPT: CloseLid()} if is_ready else {}
    return Panel(titles.TWO_PLAYERS(), name, upper, lower, [marking.redo(board)], keys)


def friends_result_panel(view: FriendsResultView, table: Tabletop, context: Context) -> Panel:
    result, par = view.result, "…" if view.par is None else number(view.par)
    upper = (
        heading(say.YOUR_MOLECULE(), align="center"),
        parts.Plaque(number(result.score), say.YOUR_FRIEND(), say.how_they_did(result)),
        parts.Plaque(par, say.THE_COACH(), say.PLAYING_BLIND()),
        commentary.complaint(table) or Message(say.YOU_HID_IT()),
    )
    lower = (
        Button(Action.MAIN_MENU, common.MAIN_MENU(), Go.MENU),
        main_button(Action.ONWARDS, say.HIDE_ANOTHER(), Onwards()),
    )
    return Panel(titles.TWO_PLAYERS(), common.variant_name(view.variant), upper, lower)


def round_panel(view: RoundView, table: Tabletop, context: Context) -> Panel:
    name, aim = say.round_caption(view.round), play.aim(view.variant, view.to_beat, hints=0)
    return scored_panel(
        view.board, view.tally, table, context, name=name, aim=aim, allows_hints=view.allows_hints
    )
