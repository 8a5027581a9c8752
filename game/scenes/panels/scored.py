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
from game.text import common, play, titles
from game.text.language import sentences
from game.widgets.commands import Command
from game.widgets.labels import Message
from game.widgets.requests import Choice, are_you_sure

GIVE_UP = Command(play.GIVE_UP, "G")
NEW_GAME = Command(play.NEW_GAME, "N")


def solo_panel(view: SoloView, tabletop: Tabletop, context: Context) -> Panel:
    ask = are_you_sure(play.ASK_NEW_GAME(), play.NEW_GAME_GIVES_UP(), play.NEW_GAME(), Onwards())
    new = ask if view.tally.has_moves else Onwards()
    return scored_panel(
        view.board,
        view.tally,
        tabletop,
        context,
        name=common.game_name(view.variant, view.origin, view.day),
        aim=play.aim(view.variant, view.challenge, view.tally.hints),
        warning=play.SEEN_BEFORE() if view.was_seen else "",
        hint_warning=play.HINTS_UNRANK() if view.could_rank else "",
        is_daily=view.day is not None,
        new_game=Choice(NEW_GAME, new),
    )


def scored_panel(
    board: Board,
    tally: Tally,
    tabletop: Tabletop,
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
    next_step = play.next_step(board, tally.scoring, context.uses_keyboard, tabletop.is_bare)
    opening = next_step if board.rays else sentences(play.task(board), warning or next_step)
    cost = sentences(
        play.GIVING_UP_COSTS(penalty=PENALTY), play.DAILY_IS_ONCE() if is_daily else ""
    )
    give_up = are_you_sure(play.ASK_GIVE_UP(), cost, play.GIVE_UP(), GiveUp())
    check = play.FINAL_CHECK() if tally.scoring.has_one_check else play.CHECK()
    upper = (
        parts.score(tally, aim),
        parts.tray(board, tabletop),
        commentary.on_seeking(board, tabletop, next_step) or Message(opening),
        marking.suggested_link(board, tabletop),
        log_of(board, tabletop),
    )
    lower = (
        marking.tools(board, tabletop),
        coaching.buttons(board, tabletop, hint_warning) if allows_hints else None,
        parts.check_button(board, tabletop, check, play.stake(board)),
    )
    menu = (
        *marking.choices(board, tabletop),
        *(coaching.choices(board, tabletop) if allows_hints else ()),
        Choice(GIVE_UP, give_up),
        new_game,
    )
    return Panel(titles.SCORE(score=tally.score), name, upper, lower, menu)
