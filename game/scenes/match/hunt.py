"""The screen on which a rival or a friend hunts for the player's atoms."""

from collections.abc import Sequence

from game.board.furniture import pegs
from game.board.geometry import BoardLayout
from game.board.journal import Jotting
from game.board.painter import Painter
from game.board.tabletop import Tabletop
from game.engine.game import Outcome
from game.engine.moves import CheckMarbles
from game.graphics import theme
from game.graphics.fonts import Face
from game.graphics.sprites import Badge
from game.modes.match.hunt import Hurry
from game.modes.match.views import HuntView
from game.modes.mode import Event, Mode, Onwards
from game.modes.on_the_board.events import BoxOpened
from game.scenes.context import Context
from game.scenes.match.emblems import emblem_of
from game.scenes.panels import parts
from game.scenes.panels.panel import Panel
from game.scenes.play import PlayScene
from game.text import hunt, letters, match, play, titles
from game.widgets.buttons import Button, main_button
from game.widgets.choosers import Switch
from game.widgets.commands import ONWARDS, Command
from game.widgets.labels import Text
from game.widgets.requests import Transition
from game.widgets.sheet import Sheet
from game.widgets.slips import Message
from game.widgets.stacks import Row, Widgets

HURRY = Command(hunt.HURRY, "F")


class HuntScene(PlayScene[HuntView]):
    def __init__(self, context: Context, mode: Mode, view: HuntView) -> None:
        super().__init__(context, mode, view, _panel)

    def draw_on_the_lid(self, painter: Painter) -> None:
        painter.draw_atoms(self.view.atoms)

    def draw_board(self, sheet: Sheet) -> None:
        """A marble hides the atom under it, so it gets a tick."""
        super().draw_board(sheet)
        board, layout = self.view.board, BoardLayout.fitting(self.grid, sheet.layout.board_area)
        for square in () if board.revealed else sorted(self.view.atoms & board.marks.marbles):
            pegs.draw_badge(sheet.canvas, layout, layout.centre(square), Badge.RIGHT, 0.36)

    def jotting(self) -> None:
        """The journal follows the seeker's moves, and not the watcher's."""

    def show(self, events: Sequence[Event]) -> Transition | None:
        transition = super().show(events)
        view = self.view
        is_a_miss = isinstance(view.last_move, CheckMarbles) and view.outcome is not Outcome.SOLVED
        self.tabletop.journal.add(Jotting(hunt.story(view), theme.BAD if is_a_miss else theme.COOL))
        return transition

    def animate(self, event: Event) -> None:
        self.tabletop.news = [event]
        super().animate(event)
        if isinstance(event, BoxOpened):
            self.context.play_sound("chime" if event.is_solved else "wrong")


def _panel(view: HuntView, tabletop: Tabletop, context: Context) -> Panel:
    newest, *earlier = tabletop.journal.jottings
    name = Text(match.called(view.round.seeker), 14, theme.ENGRAVED, Face.BOLD)
    speaker = Row(emblem_of(view.rival), name) if view.rival else None
    upper = (
        parts.score(view.tally, play.aim(view.variant, view.to_beat, hints=0)),
        parts.tray(view.board, tabletop),
        Message(
            newest.words, newest.colour, head=speaker, earlier=[each.words for each in earlier]
        ),
    )
    if view.outcome is not Outcome.PLAYING or view.has_failed:
        label = (
            letters.BACK_TO_THE_TABLE()
            if view.is_from_the_table
            else match.what_follows(view.round)
        )
        label = play.TRY_AGAIN() if view.has_failed else label
        lower: Widgets = (main_button(ONWARDS, Onwards(), label, is_default=True),)
    else:
        lower = (
            Switch(HURRY, view.is_hurried, Hurry()),
            Button(ONWARDS, Onwards(), hunt.SKIP(), is_default=True),
        )
    return Panel(titles.TWO_PLAYERS(), match.round_caption(view.round), upper, lower)
