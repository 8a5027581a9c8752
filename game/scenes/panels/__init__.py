"""What stands beside the board in the play scene: one panel for each kind of view."""

from collections.abc import Callable
from typing import Any

from game.board.tabletop import Tabletop
from game.modes.dealing import DealingView
from game.modes.match.views import HidingView, RoundView
from game.modes.practice import PracticeView
from game.modes.puzzles.campaign import CampaignView
from game.modes.puzzles.endless import EndlessView
from game.modes.puzzles.mode import PuzzleView
from game.modes.run.views import RunView
from game.modes.solo.mode import SoloView
from game.modes.tutorial.mode import LessonView
from game.modes.views import BoardInPlay
from game.scenes.context import Context
from game.scenes.match.panels import hiding_panel
from game.scenes.panels.dealing import dealing_panel
from game.scenes.panels.lesson import lesson_panel
from game.scenes.panels.parts import Panel
from game.scenes.panels.practice import practice_panel
from game.scenes.panels.scored import round_panel, solo_panel
from game.scenes.puzzles.panels import campaign_panel, endless_panel, shared_panel
from game.scenes.run.panel import run_panel

PANELS: dict[type[BoardInPlay], Callable[[Any, Tabletop, Context], Panel]] = {
    DealingView: dealing_panel,
    SoloView: solo_panel,
    RoundView: round_panel,
    HidingView: hiding_panel,
    PracticeView: practice_panel,
    LessonView: lesson_panel,
    PuzzleView: shared_panel,
    CampaignView: campaign_panel,
    EndlessView: endless_panel,
    RunView: run_panel,
}


def panel_for(view: BoardInPlay, table: Tabletop, context: Context) -> Panel:
    return PANELS[type(view)](view, table, context)
