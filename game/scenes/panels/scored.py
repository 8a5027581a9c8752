"""A scored game: alone, or as a round of a match."""

from game.board.ray_log import RayLog
from game.board.tabletop import Tabletop
from game.engine.moves import GiveUp, Refusal
from game.engine.setup import PENALTY
from game.modes.match import RoundView
from game.modes.mode import Onwards
from game.modes.seeking import AskForHint
from game.modes.solo import SoloView
from game.scenes.context import Context
from game.scenes.panels import commentary, parts
from game.scenes.panels.parts import Panel
from game.scenes.transitions import Go
from game.system.actions import Action
from game.text import common, match, titles
from game.text import play as say
from game.text.language import sentences
from game.text.refusals import REFUSALS
from game.widgets.buttons import Button
from game.widgets.dialog import Dialog
from game.widgets.labels import Message, caption
from game.widgets.stacks import Row


def solo_panel(view: SoloView, table: Tabletop, context: Context) -> Panel:
    tip = None if view.tally.hints else say.HINTS_UNRANK()
    ask = Dialog(say.ASK_NEW_GAME(), say.NEW_GAME_GIVES_UP(), say.NEW_GAME(), Onwards())
    return _panel(
        view,
        table,
        context,
        name=common.game_name(view.variant, view.origin, view.day),
        warning=say.SEEN_BEFORE() if view.was_seen else "",
        hint=Button(Action.HINT, say.HINT(), AskForHint(), tip=tip),
        new_game=Button(
            Action.NEW_GAME, say.NEW_GAME(), ask if view.tally.has_moves else Onwards()
        ),
    )


def round_panel(view: RoundView, table: Tabletop, context: Context) -> Panel:
    no_hints = None if view.allows_hints else REFUSALS[Refusal.NO_HINTS]()
    return _panel(
        view,
        table,
        context,
        name=match.round_caption(view.round),
        warning="",
        hint=Button(Action.HINT, say.HINT(), AskForHint(), why_disabled=no_hints),
        new_game=Button(Action.NEW_GAME, say.NEW_GAME(), None, why_disabled=match.NO_NEW_GAME()),
    )


def _panel(
    view: SoloView | RoundView,
    table: Tabletop,
    context: Context,
    *,
    name: str,
    warning: str,
    hint: Button,
    new_game: Button,
) -> Panel:
    board, tally = view.board, view.tally
    next_step = say.next_step(board, tally.scoring, context.uses_keyboard)
    opening = (
        next_step if board.rays else sentences(say.FIND(board.piece_count), next_step, warning)
    )
    cost = say.GIVING_UP_COSTS(penalty=PENALTY)
    give_up = Dialog(say.ASK_GIVE_UP(), cost, say.GIVE_UP(), GiveUp())
    upper = (
        caption(name),
        parts.score(tally),
        parts.tray(board, table),
        RayLog(table, board.rays, board.explained),
    )
    lower = (
        commentary.on_seeking(board, table, next_step) or Message(opening),
        parts.check_button(board, tally),
        Row(hint, Button(Action.GIVE_UP, say.GIVE_UP(), give_up)),
        parts.undo_buttons(board),
        Row(new_game, parts.menu_button()),
        Row(
            Button(Action.RULES, say.RULES(), Go.RULES),
            Button(
                Action.MUTE, (say.UNMUTE if context.is_muted else say.MUTE)(), context.toggle_mute
            ),
        ),
    )
    return Panel(titles.SCORE(score=tally.score), upper, lower)
