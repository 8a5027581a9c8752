"""A run: seeking, paused, choosing a tool, or just lost."""

from game.board.log import Log
from game.board.tabletop import Tabletop
from game.engine.moves import GiveUp
from game.engine.run_boxes import Tool
from game.engine.setup import Scoring
from game.graphics import icons, theme
from game.graphics.fonts import Face
from game.modes.events import CheckFailed, Peeked, Signal, Signalled
from game.modes.mode import Onwards, Pause
from game.modes.run_views import Prize, RunView
from game.scenes.context import Context
from game.scenes.panels import commentary, parts
from game.scenes.panels.parts import Panel
from game.scenes.run import tools
from game.scenes.run.scoreboard import Scoreboard
from game.system.actions import Action
from game.system.intents import Key
from game.text import play, titles
from game.text import run as say
from game.text.language import sentences
from game.widgets.buttons import main_button
from game.widgets.dialog import Dialog
from game.widgets.labels import Message, Text, caption
from game.widgets.stacks import Widget, Widgets


def run_panel(view: RunView, table: Tabletop, context: Context) -> Panel:
    if view.prize:
        upper, lower = _choosing(view, view.prize, context)
    elif view.is_over:
        upper, lower = _over(table, context)
    elif view.board.is_covered:
        upper, lower = _paused(context)
    else:
        upper, lower = _seeking(view, table, context)
    head = caption(say.box_caption(view), "center"), Scoreboard(view, table)
    waits = view.is_over or view.board.is_covered
    keys = {Key.SELECT: Onwards()} if waits else {}
    title = titles.RUN(box=view.number, energy=view.energy)
    return Panel(title, (*head, *upper), lower, dict(keys.items()))


def _seeking(view: RunView, table: Tabletop, context: Context) -> tuple[Widgets, Widgets]:
    board, is_forgiven = view.board, Tool.SECOND_CHANCE in view.tools
    stake = say.CHECK_IS_FREE() if is_forgiven else say.CHECK_IS_FATAL() if view.is_low else ""
    name = play.CHECK() if view.energy or is_forgiven else say.LAST_CHECK()
    pause = parts.small(Action.BACK, icons.PAUSE, say.PAUSE(), Pause())
    upper = parts.tray(board, table), _news(view, table, context), Log(table, view.results)
    lower = (
        parts.tools(board, table),
        parts.end_of_try() if board.inked is not None else tools.in_hand(view, table),
        parts.check_button(board, table, name, stake),
        parts.footer(context, _give_up(), way_out=pause),
    )
    return upper, lower


def _news(view: RunView, table: Tabletop, context: Context) -> Widget:
    board = view.board
    if table.input.asking:
        return Message(say.PICK_TO_PEEK(), theme.COOL)
    for event in () if table.refusal else table.news:
        match event:
            case Peeked(_, has_atom):
                return Message(say.PEEKED[has_atom](), theme.COOL)
            case CheckFailed(check) if Signalled(Signal.CHECK_FORGIVEN) in table.news:
                return Message(say.FORGIVEN(check.right, total=len(check.marbles)), theme.BAD)
            case CheckFailed(is_repeat=False) if view.number > 1:
                verdict = sentences(play.check_verdict(event), say.MULTIPLIER_LOST())
                return Message(verdict, theme.BAD)
    if view.is_tracing and not table.refusal:
        return Message(say.TRACER_ON(), theme.HOT)
    next_step = play.next_step(board, Scoring.ARCADE, context.uses_keyboard, table.is_bare)
    if not view.energy and Tool.SECOND_CHANCE not in view.tools:
        next_step = say.NO_ENERGY()
    elif not board.rays and view.number == 1:
        next_step = sentences(say.welcome(), next_step)
    elif not board.rays:
        next_step = play.FIND(board.piece_count)
    return commentary.on_seeking(board, table, next_step) or Message(next_step)


def _paused(context: Context) -> tuple[Widgets, Widgets]:
    lower = main_button(Action.ACCEPT, say.GO_ON(), Onwards()), parts.footer(context, _give_up())
    return (Message(say.CLOCK_STANDS()),), lower


def _choosing(view: RunView, prize: Prize, context: Context) -> tuple[Widgets, Widgets]:
    upper = (Message(say.solved(view, prize), theme.GOOD, lines=2),)
    prompt = Text(say.PICK_A_TOOL(), 15, theme.BRASS, Face.STRONG, "center", is_one_line=True)
    return upper, (prompt, tools.offers(prize.offer), parts.footer(context))


def _over(table: Tabletop, context: Context) -> tuple[Widgets, Widgets]:
    has_run_dry = Signalled(Signal.RAN_DRY) in table.news
    upper = (
        Text(say.RUN_OVER(), 27, theme.BAD, Face.TITLE, "center", is_one_line=True),
        Message(say.COULD_NOT_PAY(), theme.BAD, lines=2) if has_run_dry else None,
    )
    return upper, (main_button(Action.ACCEPT, say.SEE_SCORE(), Onwards()), parts.footer(context))


def _give_up() -> Widget:
    ask = Dialog(say.ASK_END(), say.ENDING_KEEPS(), say.END_RUN(), GiveUp())
    return parts.small(Action.GIVE_UP, icons.FLAG, say.END_RUN(), ask)
