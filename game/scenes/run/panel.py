"""The panel of a run: seeking, just solved, choosing, or just lost."""

from typing import NamedTuple

from game.board.journal import Jotting
from game.board.tabletop import Tabletop
from game.engine.moves import GiveUp
from game.engine.setup import Scoring
from game.graphics import theme
from game.graphics.fonts import Face
from game.modes.mode import Onwards
from game.modes.on_the_board.events import CheckFailed, RayFired
from game.modes.on_the_board.view import Board
from game.modes.run.rulebook import Relic
from game.modes.run.views import EnergyChanged, Peeked, Prize, RunView
from game.scenes.context import Context
from game.scenes.panels import commentary, marking, parts
from game.scenes.panels.checks import log_of
from game.scenes.panels.panel import Panel
from game.scenes.run import tools
from game.scenes.run.counting import Counting
from game.scenes.run.emblems import labelled
from game.scenes.run.gauge import Gauge
from game.scenes.run.scoreboard import Scoreboard, ledger
from game.system.intents import Key
from game.text import keys, play, reveal, run, run_rules, titles
from game.text.language import sentences
from game.widgets.buttons import Button, main_button
from game.widgets.commands import Command
from game.widgets.labels import Text, caption
from game.widgets.requests import Choice, Go, Request, are_you_sure
from game.widgets.slips import Message
from game.widgets.stacks import Row, Widget, Widgets

GO_ON = Command(keys.GO_AHEAD, Key.ACCEPT, Key.SELECT)
END_RUN = Command(run.END_RUN, "G")
KEEP_ALL = Command(run.KEEP_ALL, "K")

_LISTED = 5  # relics, beside an offer


class RunPanel(NamedTuple):
    """What the panel needs of its scene, beside the view."""

    gauge: Gauge
    counting: Counting
    wanted: Relic | None
    """The relic for which one is being let go."""
    keep_all: Request

    def make(self, view: RunView, tabletop: Tabletop, context: Context) -> Panel:
        upper: Widgets
        lower: Widgets
        menu: tuple[Choice, ...] = ()
        on_the_board: tuple[Choice, ...] = ()
        if tabletop.opening and not tabletop.opening.is_told:
            # It has no button, lest a double click press one.
            upper, lower = (ledger(self.counting),), (caption(reveal.SKIP.now(), "center"),)
        elif view.shows_offer:
            menu, (upper, lower) = (_end_run(),), self._choosing(view)
        elif view.is_over:
            upper, lower = _over(view, self.counting)
        elif view.prize:
            menu = () if view.has_just_won else (_end_run(),)
            upper, lower = _solved(view, view.prize, self.counting)
        else:
            menu, on_the_board = (_end_run(),), marking.choices(view.board, tabletop)
            upper, lower = _seeking(view, tabletop)
        title, name = titles.RUN(box=view.number, energy=view.energy), run.box_caption(view)
        upper = Scoreboard(view, tabletop, self.gauge, self.counting), *upper
        return Panel(title, name, upper, lower, menu, on_the_board, Go.RULES_OF_A_RUN)

    def _choosing(self, view: RunView) -> tuple[Widgets, Widgets]:
        if self.wanted:
            upper = labelled(self.wanted, view.book, size=44, text=15), Message(run.LET_ONE_GO())
            return upper, (Button(KEEP_ALL, self.keep_all),)
        held = [labelled(each.rule, view.book, size=28) for each in view.relics[-_LISTED:]]
        words = Text(run.how_to_choose(view), 16, theme.BRASS, Face.BOLD)
        aim = caption(run.to_beat(view.aim))
        return (words, aim), (caption(run.YOU_HOLD()) if held else None, *held)


def _end_run() -> Choice:
    ask = are_you_sure(run.ASK_END(), run.ENDING_KEEPS(), run.END_RUN(), GiveUp())
    return Choice(END_RUN, ask)


def _seeking(view: RunView, tabletop: Tabletop) -> tuple[Widgets, Widgets]:
    board, is_last = view.board, view.stake > view.energy and not view.can_fire
    # A boss's twists make room for the log of checks. Their coins on the board still tell of them.
    twists = () if board.checks and len(view.stage.twists) > 1 else view.stage.twists
    upper = (
        *(labelled(twist, view.book) for twist in twists),
        parts.tray(board, tabletop),
        _news(view, tabletop),
        log_of(board, tabletop),
    )
    name = run.LAST_CHECK() if is_last else play.CHECK()
    lower = (
        tools.in_hand(view, tabletop),
        marking.tools(board, tabletop),
        parts.check_button(board, tabletop, name, run.stake(view)),
    )
    return upper, lower


def _fits(board: Board, tabletop: Tabletop) -> bool:
    return not tabletop.is_bare and all(board.explains(ray.entry) for ray in board.rays)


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
                had_one = view.book.has_a_multiplier and view.number > 1
                cost = run.check_cost(-sum(change.energy for change in changes), had_one)
                return Jotting(sentences(play.how_many_right(check), cost), theme.BAD)
    return plain


def _news(view: RunView, tabletop: Tabletop) -> Widget:
    board = view.board
    next_step = play.next_step(board, Scoring.STANDARD, tabletop.is_bare)
    if view.is_tracing:
        next_step = run.TRACER_ON()
    elif any(isinstance(event, CheckFailed) for event in tabletop.news):
        next_step = ""  # what it cost is enough to read
    elif (
        view.prospect
        and max(view.prospect.gains.values(), default=0) > 0
        and _fits(board, tabletop)
    ):
        next_step = run.A_RAY_FOR_SHOW()
    elif not view.can_fire:
        next_step = run.NO_MORE_RAYS()
    elif not board.rays and view.number == 1:
        next_step = sentences(run.welcome(view), next_step)
    elif not board.rays:
        next_step = play.task(board)
    return commentary.on_seeking(board, tabletop, next_step)


def _solved(view: RunView, prize: Prize, counting: Counting) -> tuple[Widgets, Widgets]:
    if view.has_just_won:
        upper = parts.headline(run.YOU_WIN(), theme.GOOD), ledger(counting)
        return upper, (
            caption(run.AFTER_A_WIN(), "center"),
            Row(
                Button(END_RUN, GiveUp(), run.TAKE_THE_WIN(), is_large=True),
                main_button(GO_ON, Onwards(), run.GO_FURTHER()),
            ),
        )
    reward = labelled(view.stage.reward, view.book) if view.stage.reward else None
    words = Text(run.solved(view, prize), 15, theme.GOOD, Face.BOLD)
    label = run.TO_THE_RELICS() if view.relics_on_offer else run.NEXT_BOX()
    return (ledger(counting),), (words, reward, main_button(GO_ON, Onwards(), label))


def _over(view: RunView, counting: Counting) -> tuple[Widgets, Widgets]:
    words = Text(run.last_words(view), 15)
    upper = parts.headline(run.RUN_OVER(), theme.BAD), words, ledger(counting)
    return upper, (main_button(GO_ON, Onwards(), run.SEE_SCORE()),)
