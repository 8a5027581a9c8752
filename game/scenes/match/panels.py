"""The panels of a match: while one player hides the atoms, and while the other seeks them."""

from game.board.tabletop import Tabletop
from game.engine.moves import Refusal
from game.graphics import theme
from game.modes.lid_off.arranging import Shuffle
from game.modes.match.for_a_friend import FriendsResultView, remember_hiding
from game.modes.match.hiding import CloseLid
from game.modes.match.views import HidingView, RoundView
from game.modes.mode import Onwards
from game.scenes.context import Context
from game.scenes.panels import commentary, marking, parts
from game.scenes.panels.marking import SHUFFLE
from game.scenes.panels.panel import Panel
from game.scenes.panels.parts import COPY_CODE
from game.scenes.panels.scored import scored_panel
from game.text import common, match, play, titles
from game.text.language import number
from game.text.refusals import REFUSALS
from game.text.sharing import hidden_for_a_friend
from game.widgets.buttons import Button, main_button
from game.widgets.commands import MAIN_MENU, ONWARDS, Command
from game.widgets.labels import heading
from game.widgets.requests import Go
from game.widgets.slips import Message
from game.widgets.stacks import Row

CLOSE_LID = Command(match.CLOSE_LID, "C")


def hiding_panel(view: HidingView, tabletop: Tabletop, context: Context) -> Panel:
    board = view.board
    why_not = REFUSALS[Refusal.HAS_TWIN]() if view.is_cheating else None
    if board.to_place:
        why_not = REFUSALS[Refusal.ATOMS_LEFT](count=board.to_place)
    advice = match.hiding_advice(view, context.uses_keyboard)
    upper = (
        heading(match.who_hides(view)),
        parts.tray(board, tabletop),
        commentary.interruption(tabletop)
        or Message(advice, theme.BAD if view.is_cheating else theme.BRASS),
    )
    if view.round:
        is_ready = not (why_not or tabletop.pointed_port)  # on a port, Enter fires it
        done = main_button(CLOSE_LID, CloseLid(), why_disabled=why_not, is_default=is_ready)
    else:

        def copy() -> None:
            remember_hiding(context, board.guess)
            context.copy(hidden_for_a_friend(board.guess, board.atom_count))

        done = main_button(COPY_CODE, copy, why_disabled=why_not)
    lower = (
        Row(marking.undo_button(board), Button(SHUFFLE, Shuffle())),
        done,
    )
    name = (
        match.round_name(view.round)
        if view.round
        else common.counted(common.ATOMS, board.atom_count)
    )
    on_the_board = marking.redo(board), *marking.on_places(board, tabletop)
    return Panel(titles.TWO_PLAYERS(), name, upper, lower, on_the_board=on_the_board)


def friends_result_panel(view: FriendsResultView, tabletop: Tabletop, context: Context) -> Panel:
    result, par = view.result, "…" if view.par is None else number(view.par)
    upper = (
        heading(match.YOUR_MOLECULE(), align="center"),
        parts.Plaque(number(result.score), match.YOUR_FRIEND(), match.how_they_did(result)),
        parts.Plaque(par, match.THE_COACH(), match.PLAYING_BLIND()),
        commentary.interruption(tabletop) or Message(match.YOU_HID_IT()),
    )
    lower = (
        Button(MAIN_MENU, Go.MENU),
        main_button(ONWARDS, Onwards(), match.HIDE_ANOTHER()),
    )
    return Panel(titles.TWO_PLAYERS(), common.variant_name(view.variant), upper, lower)


def round_panel(view: RoundView, tabletop: Tabletop, context: Context) -> Panel:
    name, aim = match.round_caption(view.round), play.aim(view.variant, view.to_beat, hints=0)
    return scored_panel(
        view.board,
        view.tally,
        tabletop,
        context,
        name=name,
        plate=parts.score(view.tally, aim),
        allows_hints=view.allows_hints,
    )
