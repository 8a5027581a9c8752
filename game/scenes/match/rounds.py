"""The screens of a match: while one player hides the atoms, and while the other seeks them."""

from functools import partial

from game.board.journal import Jotting
from game.board.tabletop import Tabletop
from game.engine.moves import Refusal
from game.graphics import theme
from game.modes.lid_off.arranging import CloseLid, Shuffle
from game.modes.match.for_a_friend import FriendsResultView
from game.modes.match.views import HidingView, RoundView
from game.modes.mode import Mode, Onwards
from game.scenes.context import Context
from game.scenes.match.emblems import emblem_of
from game.scenes.match.name_field import OWN_NAME, name_field
from game.scenes.panels import commentary, marking, parts
from game.scenes.panels.marking import SHUFFLE
from game.scenes.panels.panel import Panel
from game.scenes.panels.scored import scored_panel
from game.scenes.play import PlayScene
from game.system.intents import Intent, Key
from game.text import banter, common, match, play, titles
from game.text.language import number, sentences
from game.text.refusals import REFUSALS
from game.widgets.buttons import Button, main_button
from game.widgets.commands import MAIN_MENU, ONWARDS, Command
from game.widgets.labels import heading
from game.widgets.requests import Go, Request
from game.widgets.sheet import Sheet
from game.widgets.slips import Message
from game.widgets.stacks import Centred, Row

CLOSE_LID = Command(match.CLOSE_LID, "C")


class HidingScene(PlayScene[HidingView]):
    def __init__(self, context: Context, mode: Mode, view: HidingView) -> None:
        super().__init__(context, mode, view, self._panel)
        self._name = (
            name_field(context) if view.is_by_message and not context.settings.name else None
        )

    def intercepts(self, intent: Intent, sheet: Sheet) -> Request:
        """Let Enter and Esc leave the field for the name."""
        if self.focus.id is OWN_NAME and intent in (Key.ACCEPT, Key.BACK):
            return partial(self.focus.move_to, None)
        return super().intercepts(intent, sheet)

    def _panel(self, view: HidingView, tabletop: Tabletop, context: Context) -> Panel:
        board = view.board
        why_not = REFUSALS[Refusal.HAS_TWIN]() if view.is_cheating else None
        if board.to_place:
            why_not = REFUSALS[Refusal.ATOMS_LEFT](count=board.to_place)
        advice = match.hiding_advice(view)
        upper = (
            heading(match.who_hides(view.round)),
            parts.tray(board, tabletop),
            commentary.interruption(tabletop)
            or Message(advice, theme.BAD if view.is_cheating else theme.BRASS),
        )
        is_ready = not (why_not or tabletop.pointed_port)  # on a port, Enter fires it
        lower = (
            self._name,
            Row(marking.undo_button(board), Button(SHUFFLE, Shuffle())),
            main_button(CLOSE_LID, CloseLid(), why_disabled=why_not, is_default=is_ready),
        )
        on_the_board = marking.redo(board), *marking.on_places(board, tabletop)
        name = match.round_name(view.round)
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


class RoundScene(PlayScene[RoundView]):
    def __init__(self, context: Context, mode: Mode, view: RoundView) -> None:
        super().__init__(context, mode, view, _round_panel)
        self._results_seen = len(view.tally.results)

    def jotting(self) -> Jotting | None:
        """A rival's remark joins the journal with the result that it is about."""
        plain = super().jotting()
        said = banter.remark(self.view) if len(self.view.tally.results) > self._results_seen else ""
        self._results_seen = len(self.view.tally.results)
        return plain._replace(words=sentences(plain.words, said)) if plain else None


def _round_panel(view: RoundView, tabletop: Tabletop, context: Context) -> Panel:
    plate = parts.score(view.tally, play.aim(view.variant, view.to_beat, hints=0))
    return scored_panel(
        view.board,
        view.tally,
        tabletop,
        name=match.round_caption(view.round),
        plate=Row(plate, Centred(emblem_of(view.rival, 40))) if view.rival else plate,
        allows_hints=view.allows_hints,
    )
