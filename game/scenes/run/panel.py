"""The panel of a run: seeking, just solved, choosing, or just lost."""

from game.board.tabletop import Tabletop
from game.engine.moves import GiveUp
from game.engine.setup import Scoring
from game.graphics import theme
from game.modes.mode import Onwards
from game.modes.on_the_board.events import CheckFailed, RayFired
from game.modes.run.views import Jolted, Peeked, Prize, RunView
from game.scenes.context import Context
from game.scenes.panels import commentary, marking, parts
from game.scenes.panels.checks import log_of
from game.scenes.panels.panel import Panel
from game.scenes.run import tools
from game.scenes.run.emblems import labelled
from game.scenes.run.gauge import Jolts
from game.scenes.run.scoreboard import Scoreboard
from game.system.intents import Intent, Key
from game.text import play, rays, reveal, run_rules, titles
from game.text import run as say
from game.text.language import sentences
from game.widgets.actions import Action
from game.widgets.buttons import Button, main_button
from game.widgets.labels import Message, caption
from game.widgets.requests import Choice, Go, Request, are_you_sure
from game.widgets.stacks import Widget, Widgets

_LISTED = 4  # relics, beside an offer


def run_panel(jolts: Jolts, view: RunView, table: Tabletop, context: Context) -> Panel:
    upper: Widgets
    lower: Widgets
    keys: dict[Intent, Request] = {}
    menu: tuple[Choice, ...] = ()
    if table.opening and not table.opening.is_told:
        keys = dict.fromkeys((Key.ACCEPT, Key.SELECT), table.time.skip)
        upper, lower = _opening()
    elif view.shows_offer:
        menu, upper, lower = (
            (_end_run(),),
            _choosing(view, context.uses_keyboard),
            [*map(labelled, view.relics[-_LISTED:])],
        )
    elif view.prize and view.offer:
        keys, menu = {Key.SELECT: Onwards()}, () if view.has_just_won else (_end_run(),)
        upper, lower = _solved(view, view.prize)
    elif view.is_over:
        keys = {Key.SELECT: Onwards()}
        upper, lower = _over(view)
    else:
        keys, menu = marking.keys(view.board), (*marking.choices(view.board), _end_run())
        upper, lower = _seeking(view, table, context)
    title, upper = (
        titles.RUN(box=view.number, energy=view.energy),
        (Scoreboard(view, table, jolts), *upper),
    )
    return Panel(title, say.box_caption(view), upper, lower, menu, keys, Go.RULES_OF_A_RUN)


def _end_run() -> Choice:
    ask = are_you_sure(say.ASK_END(), say.ENDING_KEEPS(), say.END_RUN(), GiveUp())
    return Choice(Action.GIVE_UP, say.END_RUN(), ask)


def _seeking(view: RunView, table: Tabletop, context: Context) -> tuple[Widgets, Widgets]:
    board, is_last = view.board, view.stake > view.energy and not view.can_fire
    # A boss's twists make room for the log of checks. Their coins on the board still tell of them.
    twists = () if board.checks and len(view.stage.twists) > 1 else view.stage.twists
    upper = (
        *map(labelled, twists),
        parts.tray(board, table),
        _news(view, table, context),
        log_of(board, table),
    )
    name = say.LAST_CHECK() if is_last else play.CHECK()
    lower = (
        tools.in_hand(view, table),
        marking.tools(board, table),
        parts.check_button(board, table, name, say.stake(view)),
    )
    return upper, lower


def _news(view: RunView, table: Tabletop, context: Context) -> Widget:
    board = view.board
    if table.input.asking:
        return Message(say.PICK_TO_PEEK(), theme.COOL)
    news = () if table.refusal or (table.is_news and table.is_ray_under_way) else table.news
    jolts = [event.jolt for event in news if isinstance(event, Jolted)]
    acted = run_rules.what_acted(jolts)
    for event in news:
        match event:
            case RayFired(ray) if acted:
                return Message(sentences(rays.what_happened(ray), acted), theme.GOOD)
            case Peeked(_, has_atom):
                return Message(sentences(say.PEEKED[has_atom](), acted), theme.COOL)
            case CheckFailed(check, is_repeat=False):
                cost = say.check_cost(-sum(jolt.energy for jolt in jolts), view.number > 1)
                return Message(sentences(play.how_many_right(check), cost), theme.BAD)
    if view.is_tracing and not table.refusal:
        return Message(say.TRACER_ON(), theme.HOT)
    next_step = play.next_step(board, Scoring.STANDARD, context.uses_keyboard, table.is_bare)
    if not view.can_fire:
        next_step = say.NO_MORE_RAYS()
    elif not board.rays and view.number == 1:
        next_step = sentences(say.welcome(view), next_step)
    elif not board.rays:
        next_step = play.task(board)
    return commentary.on_seeking(board, table, next_step) or Message(next_step)


def _opening() -> tuple[Widgets, Widgets]:
    """The panel as the lid comes off. It has no button, lest a double click press one."""
    return (parts.headline(reveal.OPENING(), theme.DIM), Message(reveal.SKIP())), ()


def _solved(view: RunView, prize: Prize) -> tuple[Widgets, Widgets]:
    reward = labelled(view.stage.reward, size=44, text=15) if view.stage.reward else None
    if not view.has_just_won:
        upper = Message(say.solved(view, prize), theme.GOOD), reward
        return upper, (main_button(Action.ACCEPT, say.NEXT_BOX(), Onwards()),)
    lower = (
        Button(Action.GIVE_UP, say.TAKE_THE_WIN(), GiveUp(), is_large=True),
        main_button(Action.ACCEPT, say.GO_FURTHER(), Onwards()),
    )
    return (
        parts.headline(say.YOU_WIN(), theme.GOOD),
        Message(say.AFTER_A_WIN(), theme.GOOD),
    ), lower


def _choosing(view: RunView, uses_keyboard: bool) -> Widgets:
    words = sentences(say.how_to_choose(view), say.PICK_BY_KEYS() if uses_keyboard else "")
    return Message(words), caption(say.to_beat(view.aim), "center")


def _over(view: RunView) -> tuple[Widgets, Widgets]:
    upper = parts.headline(say.RUN_OVER(), theme.BAD), Message(say.last_words(view), theme.BAD)
    return upper, (main_button(Action.ACCEPT, say.SEE_SCORE(), Onwards()),)
