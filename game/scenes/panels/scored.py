"""A scored game: alone, or as a round of a match."""

from game.board.log import Log
from game.board.tabletop import Tabletop
from game.engine.moves import GiveUp
from game.engine.setup import PENALTY
from game.graphics import icons
from game.modes.match import RoundView
from game.modes.mode import Onwards
from game.modes.seeking import AskForHint
from game.modes.solo import SoloView
from game.scenes.context import Context
from game.scenes.panels import commentary, parts
from game.scenes.panels.parts import Panel
from game.system.actions import KEYS, Action
from game.text import common, match, titles
from game.text import play as say
from game.text.language import sentences
from game.widgets.buttons import Button
from game.widgets.dialog import Dialog
from game.widgets.labels import Message, caption
from game.widgets.stacks import Widget


def solo_panel(view: SoloView, table: Tabletop, context: Context) -> Panel:
    def stop_warning() -> AskForHint:
        context.change_settings(warns_of_hints=False)
        return AskForHint()

    hint: object = AskForHint()
    if view.could_rank and context.settings.warns_of_hints and not view.board.hint:
        for_good = say.HINT_AND_STOP_ASKING(), stop_warning
        hint = Dialog(say.ASK_HINT(), say.HINTS_UNRANK(), say.TAKE_HINT(), hint, for_good)
    ask = Dialog(say.ASK_NEW_GAME(), say.NEW_GAME_GIVES_UP(), say.NEW_GAME(), Onwards())
    new = ask if view.tally.has_moves else Onwards()
    return _panel(
        view,
        table,
        context,
        name=common.game_name(view.variant, view.origin, view.day),
        warning=say.SEEN_BEFORE() if view.was_seen else "",
        hint=hint,
        new_game=parts.small(Action.NEW_GAME, icons.PLUS, say.NEW_GAME(), new),
    )


def round_panel(view: RoundView, table: Tabletop, context: Context) -> Panel:
    hint = AskForHint() if view.allows_hints else None
    return _panel(view, table, context, name=match.round_caption(view.round), hint=hint)


def _panel(
    view: SoloView | RoundView,
    table: Tabletop,
    context: Context,
    *,
    name: str,
    hint: object,
    warning: str = "",
    new_game: Widget | None = None,
) -> Panel:
    board, tally = view.board, view.tally
    next_step = say.next_step(board, tally.scoring, context.uses_keyboard, table.is_bare)
    opening = (
        next_step if board.rays else sentences(say.FIND(board.piece_count), warning or next_step)
    )
    cost = say.GIVING_UP_COSTS(penalty=PENALTY)
    give_up = Dialog(say.ASK_GIVE_UP(), cost, say.GIVE_UP(), GiveUp())
    hint_button = Button(Action.HINT, say.HINT(), hint) if hint else None
    upper = (
        caption(name, "center"),
        parts.score(tally),
        parts.tray(board, table),
        commentary.on_seeking(board, table, next_step) or Message(opening),
        Log(table, tally.results),
    )
    lower = (
        parts.tools(board, table),
        hint_button if board.inked is None else parts.end_of_try(),
        parts.check_button(board, tally, table),
        parts.footer(
            context, parts.small(Action.GIVE_UP, icons.FLAG, say.GIVE_UP(), give_up), new_game
        ),
    )
    return Panel(titles.SCORE(score=tally.score), upper, lower, {KEYS[Action.HINT]: hint})
