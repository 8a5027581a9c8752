"""The panel of a run: seeking, just solved, choosing, or just lost."""

from game.board.journal import Jotting
from game.board.tabletop import Tabletop
from game.engine.moves import GiveUp
from game.engine.setup import Scoring
from game.graphics import theme
from game.modes.mode import Onwards
from game.modes.on_the_board.events import CheckFailed, RayFired
from game.modes.run.views import EnergyChanged, Peeked, Prize, RunView
from game.scenes.context import Context
from game.scenes.panels import commentary, marking, parts
from game.scenes.panels.checks import log_of
from game.scenes.panels.panel import Panel
from game.scenes.run import tools
from game.scenes.run.emblems import labelled
from game.scenes.run.gauge import Gauge
from game.scenes.run.scoreboard import Scoreboard
from game.system.intents import Key
from game.text import keys, play, reveal, run, run_rules, titles
from game.text.language import sentences
from game.widgets.buttons import Button, main_button
from game.widgets.commands import Command
from game.widgets.labels import caption
from game.widgets.requests import Choice, Go, are_you_sure
from game.widgets.slips import Message
from game.widgets.stacks import Widget, Widgets

GO_ON = Command(keys.GO_AHEAD, Key.ACCEPT, Key.SELECT)
END_RUN = Command(run.END_RUN, "G")

_LISTED = 4  # relics, beside an offer


def run_panel(gauge: Gauge, view: RunView, tabletop: Tabletop, context: Context) -> Panel:
    upper: Widgets
    lower: Widgets
    menu: tuple[Choice, ...] = ()
    on_the_board: tuple[Choice, ...] = ()
    if tabletop.opening and not tabletop.opening.is_told:
        upper, lower = _opening()
    elif view.shows_offer:
        menu, upper, lower = (
            (_end_run(),),
            _choosing(view, context.uses_keyboard),
            [*map(labelled, view.relics[-_LISTED:])],
        )
    elif view.prize and view.offer:
        menu = () if view.has_just_won else (_end_run(),)
        upper, lower = _solved(view, view.prize)
    elif view.is_over:
        upper, lower = _over(view)
    else:
        menu, on_the_board = (_end_run(),), marking.choices(view.board, tabletop)
        upper, lower = _seeking(view, tabletop, context)
    title, upper = (
        titles.RUN(box=view.number, energy=view.energy),
        (Scoreboard(view, tabletop, gauge), *upper),
    )
    return Panel(title, run.box_caption(view), upper, lower, menu, on_the_board, Go.RULES_OF_A_RUN)


def _end_run() -> Choice:
    ask = are_you_sure(run.ASK_END(), run.ENDING_KEEPS(), run.END_RUN(), GiveUp())
    return Choice(END_RUN, ask)


def _seeking(view: RunView, tabletop: Tabletop, context: Context) -> tuple[Widgets, Widgets]:
    board, is_last = view.board, view.stake > view.energy and not view.can_fire
    # A boss's twists make room for the log of checks. Their coins on the board still tell of them.
    twists = () if board.checks and len(view.stage.twists) > 1 else view.stage.twists
    upper = (
        *map(labelled, twists),
        parts.tray(board, tabletop),
        _news(view, tabletop, context),
        log_of(board, tabletop),
    )
    name = run.LAST_CHECK() if is_last else play.CHECK()
    lower = (
        tools.in_hand(view, tabletop),
        marking.tools(board, tabletop),
        parts.check_button(board, tabletop, name, run.stake(view)),
    )
    return upper, lower


def jotting(view: RunView, tabletop: Tabletop) -> Jotting | None:
    """What the journal says of the last move, with what it did to the energy."""
    changes = [event.change for event in tabletop.news if isinstance(event, EnergyChanged)]
    acted, plain = run_rules.what_acted(changes), commentary.jotting(view.board, tabletop)
    for event in tabletop.news:
        match event:
            case RayFired() if plain and acted:
                return plain._replace(words=sentences(plain.words, acted), colour=theme.GOOD)
            case Peeked(_, has_atom):
                return Jotting(sentences(run.PEEKED[has_atom](), acted), theme.COOL)
            case CheckFailed(check, is_repeat=False):
                cost = run.check_cost(-sum(change.energy for change in changes), view.number > 1)
                return Jotting(sentences(play.how_many_right(check), cost), theme.BAD)
    return plain


def _news(view: RunView, tabletop: Tabletop, context: Context) -> Widget:
    board = view.board
    next_step = play.next_step(board, Scoring.STANDARD, context.uses_keyboard, tabletop.is_bare)
    if view.is_tracing:
        next_step = run.TRACER_ON()
    elif any(isinstance(event, CheckFailed) for event in tabletop.news):
        next_step = ""  # what it cost is enough to read
    elif not view.can_fire:
        next_step = run.NO_MORE_RAYS()
    elif not board.rays and view.number == 1:
        next_step = sentences(run.welcome(view), next_step)
    elif not board.rays:
        next_step = play.task(board)
    return commentary.on_seeking(board, tabletop, next_step)


def _opening() -> tuple[Widgets, Widgets]:
    """The panel as the lid comes off. It has no button, lest a double click press one."""
    return (parts.headline(reveal.OPENING(), theme.DIM), Message(reveal.SKIP())), ()


def _solved(view: RunView, prize: Prize) -> tuple[Widgets, Widgets]:
    reward = labelled(view.stage.reward, size=44, text=15) if view.stage.reward else None
    if not view.has_just_won:
        upper = Message(run.solved(view, prize), theme.GOOD), reward
        return upper, (main_button(GO_ON, Onwards(), run.NEXT_BOX()),)
    lower = (
        Button(END_RUN, GiveUp(), run.TAKE_THE_WIN(), is_large=True),
        main_button(GO_ON, Onwards(), run.GO_FURTHER()),
    )
    return (
        parts.headline(run.YOU_WIN(), theme.GOOD),
        Message(run.AFTER_A_WIN(), theme.GOOD),
    ), lower


def _choosing(view: RunView, uses_keyboard: bool) -> Widgets:
    words = sentences(run.how_to_choose(view), run.PICK_BY_KEYS() if uses_keyboard else "")
    return Message(words), caption(run.to_beat(view.aim), "center")


def _over(view: RunView) -> tuple[Widgets, Widgets]:
    upper = parts.headline(run.RUN_OVER(), theme.BAD), Message(run.last_words(view), theme.BAD)
    return upper, (main_button(GO_ON, Onwards(), run.SEE_SCORE()),)
