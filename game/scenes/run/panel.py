"""The panel of a run: seeking, paused, choosing a tool, or just lost."""

from game.board.tabletop import Tabletop
from game.engine.moves import GiveUp
from game.engine.setup import Scoring
from game.graphics import theme
from game.graphics.fonts import Face
from game.modes.events import CheckFailed
from game.modes.mode import Onwards
from game.modes.run.boxes import Tool
from game.modes.run.events import Peeked, Signal, Signalled
from game.modes.run.views import Prize, RunView
from game.scenes.context import Context
from game.scenes.panels import commentary, marking, parts
from game.scenes.panels.checks import log_of
from game.scenes.panels.panel import Panel
from game.scenes.run import tools
from game.scenes.run.scoreboard import Scoreboard
from game.system.intents import Intent, Key
from game.text import play, reveal, titles
from game.text import run as say
from game.text.language import sentences
from game.widgets.actions import Action
from game.widgets.buttons import main_button
from game.widgets.labels import Message, Text, caption
from game.widgets.requests import Choice, Go, Request, are_you_sure
from game.widgets.stacks import Widget, Widgets


def run_panel(view: RunView, table: Tabletop, context: Context) -> Panel:
    keys: dict[Intent, Request] = {}
    menu: tuple[Choice, ...] = ()
    if table.opening and not table.opening.is_told:
        keys = dict.fromkeys((Key.ACCEPT, Key.SELECT), table.time.skip)
        upper, lower = _opening()
    elif view.prize and view.offer:
        upper, lower = _choosing(view, view.prize)
    elif view.is_over:
        keys = {Key.SELECT: Onwards()}
        upper, lower = _over(view)
    elif view.board.is_covered:
        keys, menu = {Key.SELECT: Onwards()}, (_end_run(),)
        upper, lower = _paused(view)
    else:
        menu = *marking.choices(view.board), _end_run()
        upper, lower = _seeking(view, table, context)
    title, upper = (
        titles.RUN(box=view.number, energy=view.energy),
        (Scoreboard(view, table), *upper),
    )
    return Panel(title, say.box_caption(view), upper, lower, menu, keys, Go.RULES_OF_A_RUN)


def _end_run() -> Choice:
    ask = are_you_sure(say.ASK_END(), say.ENDING_KEEPS(), say.END_RUN(), GiveUp())
    return Choice(Action.GIVE_UP, say.END_RUN(), ask)


def _seeking(view: RunView, table: Tabletop, context: Context) -> tuple[Widgets, Widgets]:
    board, is_forgiven = view.board, Tool.SECOND_CHANCE in view.tools
    stake = say.CHECK_IS_FREE() if is_forgiven else say.CHECK_IS_FATAL() if view.is_low else ""
    name = play.CHECK() if view.energy or is_forgiven else say.LAST_CHECK()
    upper = (
        parts.tray(board, table),
        _news(view, table, context),
        marking.suggested_link(board, table),
        log_of(board, table),
    )
    lower = (
        tools.in_hand(view, table, context.uses_keyboard) if view.number > 1 else None,
        marking.tools(board, table),
        parts.check_button(board, table, name, stake),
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
    next_step = play.next_step(board, Scoring.STANDARD, context.uses_keyboard, table.is_bare)
    if not view.energy and Tool.SECOND_CHANCE not in view.tools:
        next_step = say.NO_ENERGY()
    elif not board.rays and view.number == 1:
        next_step = sentences(say.welcome(view), next_step)
    elif not board.rays:
        next_step = sentences(play.task(board), say.GIVES_BACK(refill=view.refill))
    return commentary.on_seeking(board, table, next_step) or Message(next_step)


def _paused(view: RunView) -> tuple[Widgets, Widgets]:
    upper = Message(say.CLOCK_STANDS()), caption(say.to_beat(view), "center")
    return upper, (main_button(Action.ACCEPT, say.GO_ON(), Onwards()),)


def _opening() -> tuple[Widgets, Widgets]:
    """The panel as the lid comes off. It offers no tool, lest a double click pick one."""
    return (parts.headline(reveal.OPENING(), theme.DIM), Message(reveal.SKIP())), ()


def _choosing(view: RunView, prize: Prize) -> tuple[Widgets, Widgets]:
    upper = Message(say.solved(view, prize), theme.GOOD), caption(say.to_beat(view), "center")
    prompt = Text(say.PICK_A_TOOL(), 15, theme.BRASS, Face.STRONG, "center", is_one_line=True)
    return upper, (prompt, tools.offers(view.offer))


def _over(view: RunView) -> tuple[Widgets, Widgets]:
    upper = parts.headline(say.RUN_OVER(), theme.BAD), Message(say.last_words(view), theme.BAD)
    return upper, (main_button(Action.ACCEPT, say.SEE_SCORE(), Onwards()),)
