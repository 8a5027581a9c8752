"""The screen for each view, other than those of a plain game in play."""

from game.modes.lid_off.practice import PracticeView
from game.modes.lid_on.debrief import Finished
from game.modes.match.for_a_friend import FriendsResultView
from game.modes.match.views import HandOver, HidingView, HuntView, RoundView
from game.modes.mode import Mode
from game.modes.puzzles.campaign import CampaignView
from game.modes.puzzles.drills import DrillView
from game.modes.puzzles.endless import EndlessView
from game.modes.puzzles.mode import PuzzleView
from game.modes.puzzles.training import TrainingView
from game.modes.run.views import RunResult, RunView
from game.modes.tutorial.mode import LessonView
from game.scenes.context import Context
from game.scenes.match.hand_over import HandOverScene
from game.scenes.match.hunt import HuntScene
from game.scenes.match.panels import friends_result_panel, hiding_panel, round_panel
from game.scenes.play import PlayScene
from game.scenes.practice import PracticeScene
from game.scenes.puzzles.panels import (
    campaign_panel,
    drill_panel,
    endless_panel,
    shared_panel,
    training_panel,
)
from game.scenes.reveal import RevealScene
from game.scenes.run.end import RunEndScene
from game.scenes.run.scene import RunScene
from game.scenes.scene import Scene
from game.scenes.tutorial import LessonScene


def other_screen(context: Context, mode: Mode) -> Scene:
    match view := mode.view:
        case Finished():
            return RevealScene(context, mode, view)
        case LessonView():
            return LessonScene(context, mode, view)
        case PracticeView():
            return PracticeScene(context, mode, view)
        case CampaignView():
            return PlayScene(context, mode, view, campaign_panel)
        case EndlessView():
            return PlayScene(context, mode, view, endless_panel)
        case TrainingView():
            return PlayScene(context, mode, view, training_panel)
        case DrillView():
            return PlayScene(context, mode, view, drill_panel)
        case PuzzleView():
            return PlayScene(context, mode, view, shared_panel)
        case HandOver():
            return HandOverScene(context, mode, view)
        case HidingView():
            return PlayScene(context, mode, view, hiding_panel)
        case FriendsResultView():
            return PlayScene(context, mode, view, friends_result_panel)
        case RoundView():
            return PlayScene(context, mode, view, round_panel)
        case HuntView():
            return HuntScene(context, mode, view)
        case RunView():
            return RunScene(context, mode, view)
        case RunResult():
            return RunEndScene(context, mode, view)
    raise TypeError(f"no screen shows a {type(view).__name__}")
