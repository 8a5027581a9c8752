"""The screen shown while a long record is replayed."""

from game.modes.ways_in.reopening import Reopening, ReopeningView
from game.scenes.context import Context
from game.scenes.scene import Scene
from game.text import common, play
from game.widgets import felt
from game.widgets.buttons import Button
from game.widgets.commands import BACK
from game.widgets.labels import heading
from game.widgets.progress_bar import progress_bar
from game.widgets.requests import Go, Transition, transition_after
from game.widgets.sheet import Sheet


class ReopeningScene(Scene):
    needs_ticks = True
    mode: Reopening

    def __init__(self, context: Context, mode: Reopening, view: ReopeningView) -> None:
        super().__init__(context)
        self.mode = mode

    def update(self, seconds: float) -> Transition | None:
        self.has_ticked = True
        events = self.mode.tick(seconds)
        return Go.MENU if self.mode.view.has_failed else transition_after(events)

    def draw(self, sheet: Sheet) -> None:
        felt.draw_notice(
            sheet,
            heading(play.REOPENING(), align="center"),
            progress_bar(self.mode.view.share_done, play.REOPENING()),
            Button(BACK, Go.MENU, common.MAIN_MENU()),
        )
