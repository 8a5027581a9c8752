"""The panel of a scored game: alone, or as a round of a match."""

from game.board.tabletop import Tabletop
from game.engine.moves import GiveUp
from game.engine.setup import PENALTY
from game.modes.mode import Onwards
from game.modes.on_the_board.view import Board, Tally
from game.modes.solo.mode import SoloView
from game.scenes.context import Context
from game.scenes.panels import coaching, commentary, marking, parts
from game.scenes.panels.checks import log_of
from game.scenes.panels.panel import Panel
from game.text import common, titles
from game.text import play as say
from game.text.language import sentences
from game.widgets.actions import Action
from game.widgets.labels import Message
from game.widgets.requests import Choice, are_you_sure


def solo_panel(view: SoloView, table: Tabletop, context: Context) -> Panel:
    ask = are_you_sure(say.ASK_NEW_GAME(), say.NEW_GAME_GIVES_UP(), say.NEW_GAME(), Onwards())
    new = ask if view.tally.has_moves else Onwards()
    return scored_panel(
        view.board,
        view.tally,
        table,
        context,
        name=common.game_name(view.variant, view.origin, view.day),
        aim=say.aim(view.variant, view.challenge, view.tally.hints),
        warning=say.SEEN_BEFORE() if view.was_seen else "",
        hint_warning=say.HINTS_UNRANK() if view.could_rank else "",
        is_daily=view.day is not None,
        new_game=Choice(Action.NEW_GAME, say.NEW_GAME(), new),
    )


def scored_panel(
    board: Board,
    tally: Tally,
    table: Tabletop,
    context: Context,
    *,
    name: str,
    aim: str,
    allows_hints: bool = True,
    hint_warning: str = "",
    warning: str = "",
    is_daily: bool = False,
    new_game: Choice | None = None,
) -> Panel:
    next_step = say.next_step(board, tally.scoring, context.uses_keyboard, table.is_bare)
    opening = next_step if board.rays else sentences(say.task(board), warning or next_step)
    cost = sentences(say.GIVING_UP_COSTS(penalty=PENALTY), say.DAILY_IS_ONCE() if is_daily else "")
    give_up = are_you_sure(say.ASK_GIVE_UP(), cost, say.GIVE_UP(), GiveUp())
    check = say.FINAL_CHECK() if tally.scoring.has_one_check else say.CHECK()
    upper = (
        parts.score(tally, aim),
        parts.tray(board, table),
        commentary.on_seeking(board, table, next_step) or Message(opening),
        marking.suggested_link(board, table),
        log_of(board, table),
    )
    lower = (
        marking.tools(board, table),
        coaching.buttons(board, table, hint_warning) if allows_hints else None,
        parts.check_button(board, table, check, say.stake(board)),
    )
    menu = *marking.choices(board), Choice(Action.GIVE_UP, say.GIVE_UP(), give_up), new_game
    keys = marking.keys(board) | (coaching.keys(board, table) if allows_hints else {})
    return Panel(titles.SCORE(score=tally.score), name, upper, lower, menu, keys)
