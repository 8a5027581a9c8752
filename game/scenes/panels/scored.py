"""The panel of a scored game: alone, or as a round of a match."""

from game.board.tabletop import Tabletop
from game.engine.moves import GiveUp
from game.engine.setup import PENALTY
from game.modes.mode import Onwards
from game.modes.on_the_board.view import Board, Tally
from game.modes.solo.mode import SoloView
from game.modes.solo.streak import Week
from game.scenes.context import Context
from game.scenes.panels import coaching, commentary, marking, parts
from game.scenes.panels.checks import log_of
from game.scenes.panels.panel import Panel
from game.scenes.panels.week import WeekStrip
from game.text import common, play, titles
from game.text.language import sentences
from game.widgets.commands import Command
from game.widgets.requests import Choice, are_you_sure
from game.widgets.stacks import Widget

GIVE_UP = Command(play.GIVE_UP, "G")
NEW_GAME = Command(play.NEW_GAME, "N")


def solo_panel(view: SoloView, tabletop: Tabletop, context: Context) -> Panel:
    ask = are_you_sure(play.ASK_NEW_GAME(), play.NEW_GAME_GIVES_UP(), play.NEW_GAME(), Onwards())
    new = ask if view.tally.has_moves else Onwards()
    aim = play.aim(view.variant, view.challenge, view.tally.hints)
    is_for_stars = view.could_rank and not view.challenge
    return scored_panel(
        view.board,
        view.tally,
        tabletop,
        name=common.game_name(view.variant, view.origin, view.day),
        plate=parts.score_for_stars(view.tally, view.variant)
        if is_for_stars
        else parts.score(view.tally, aim),
        warning=play.SEEN_BEFORE() if view.was_seen else "",
        hint_warning=play.HINTS_UNRANK() if view.could_rank else "",
        week=view.week,
        new_game=Choice(NEW_GAME, new),
    )


def scored_panel(
    board: Board,
    tally: Tally,
    tabletop: Tabletop,
    *,
    name: str,
    plate: Widget,
    allows_hints: bool = True,
    hint_warning: str = "",
    warning: str = "",
    week: Week | None = None,
    new_game: Choice | None = None,
) -> Panel:
    next_step = play.next_step(board, tally.scoring, tabletop.is_bare)
    opening = next_step if board.rays else sentences(play.task(board), warning or next_step)
    cost = sentences(play.GIVING_UP_COSTS(penalty=PENALTY), play.DAILY_IS_ONCE() if week else "")
    give_up = are_you_sure(play.ASK_GIVE_UP(), cost, play.GIVE_UP(), GiveUp())
    check = play.FINAL_CHECK() if tally.scoring.has_one_check else play.CHECK()
    upper = (
        WeekStrip(week) if week and not board.hint else None,
        plate,
        parts.tray(board, tabletop),
        commentary.on_seeking(board, tabletop, opening),
        marking.suggested_link(board, tabletop),
        log_of(board, tabletop),
    )
    lower = (
        marking.tools(board, tabletop),
        coaching.buttons(board, tabletop, hint_warning) if allows_hints else None,
        parts.check_button(board, tabletop, check, play.stake(board)),
    )
    coach = coaching.choices(board, tabletop) if allows_hints else ()
    menu, on_the_board = (
        (Choice(GIVE_UP, give_up), new_game),
        (*marking.choices(board, tabletop), *coach),
    )
    return Panel(titles.SCORE(score=tally.score), name, upper, lower, menu, on_the_board)
