"""The screen on which the rival hunts for the player's atoms."""

from game.board.furniture import pegs
from game.board.geometry import BoardLayout
from game.board.painter import Painter
from game.board.tabletop import Tabletop
from game.engine.game import Outcome
from game.graphics import theme
from game.graphics.fonts import Face
from game.graphics.sprites import Badge
from game.modes.match.rival import Hurry
from game.modes.match.views import HuntView
from game.modes.mode import Event, Mode, Onwards
from game.modes.on_the_board.events import BoxOpened, CheckFailed
from game.scenes.context import Context
from game.scenes.panels import parts
from game.scenes.panels.panel import Panel
from game.scenes.play import PlayScene
from game.text import hunt, match, play, titles
from game.text.language import sentences
from game.widgets.buttons import Button, main_button
from game.widgets.choosers import Switch
from game.widgets.commands import ONWARDS, Command
from game.widgets.labels import Text
from game.widgets.sheet import Sheet
from game.widgets.slips import Message
from game.widgets.stacks import Widgets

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

    def animate(self, event: Event) -> None:
        self.tabletop.news = [event]
        super().animate(event)
        if isinstance(event, BoxOpened):
            self.context.play_sound("chime" if event.is_solved else "wrong")


def _panel(view: HuntView, tabletop: Tabletop, context: Context) -> Panel:
    failed = [play.check_verdict(each) for each in tabletop.news if isinstance(each, CheckFailed)]
    name = Text(view.round.seeker, 14, theme.ENGRAVED, Face.BOLD)
    upper = (
        parts.score(view.tally, play.aim(view.variant, view.to_beat, hints=0)),
        parts.tray(view.board, tabletop),
        Message(
            sentences(hunt.thought(view), *failed),
            theme.BAD if failed else theme.COOL,
            head=name,
        ),
    )
    if view.outcome is not Outcome.PLAYING or view.has_failed:
        label = play.TRY_AGAIN() if view.has_failed else match.what_follows(view.round)
        lower: Widgets = (main_button(ONWARDS, Onwards(), label, is_default=True),)
    else:
        lower = (
            Switch(HURRY, view.is_hurried, Hurry()),
            Button(ONWARDS, Onwards(), hunt.SKIP(), is_default=True),
        )
    return Panel(titles.TWO_PLAYERS(), match.round_caption(view.round), upper, lower)
