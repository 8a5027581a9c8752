"""The panel shown during the wait for a deal."""

from game.board.tabletop import Tabletop
from game.modes.lid_on.dealing import DealingView
from game.modes.mode import Onwards
from game.scenes.context import Context
from game.scenes.panels.panel import Panel
from game.text import common, play
from game.widgets.buttons import main_button
from game.widgets.commands import ACCEPT
from game.widgets.labels import heading
from game.widgets.slips import Message


def dealing_panel(view: DealingView, tabletop: Tabletop, context: Context) -> Panel:
    upper = (
        heading(play.DEALING()),
        Message(common.STOPPED() if view.has_failed else play.PROVING(), lines=2),
    )
    retry = main_button(ACCEPT, Onwards(), play.TRY_AGAIN()) if view.has_failed else None
    return Panel(common.GAME_NAME, common.variant_name(view.variant), upper, (retry,))
