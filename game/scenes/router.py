"""From a transition to its scene."""

from typing import Any, assert_never

from game.engine.setup import DAILY_VARIANT, Origin
from game.engine.state import Game
from game.scenes import transitions as to
from game.scenes.challenge import ChallengeScene
from game.scenes.context import Context
from game.scenes.dealing import DealingScene
from game.scenes.hand_over import HandOverScene
from game.scenes.hide import HideScene
from game.scenes.menu import MenuScene
from game.scenes.new_match import NewMatchScene
from game.scenes.play import PlayScene
from game.scenes.practice import PracticeScene
from game.scenes.records import RecordsScene
from game.scenes.reveal import RevealScene
from game.scenes.review import ReviewScene
from game.scenes.rules import RulesScene
from game.scenes.scene import Scene
from game.scenes.settings import SettingsScene
from game.scenes.sitting import Solo
from game.scenes.transitions import Go, Transition
from game.scenes.tutorial import lesson_scene
from game.scenes.variant import VariantScene
from game.solver.dealing import daily_key
from game.storage.saves import Save


def follow(transition: Transition, context: Context) -> Scene:
    """The scene that the transition ends at."""
    if not isinstance(transition, to.Review | to.ShowRules | to.Return):
        context.coach.drop_all()
    match transition:
        case Go():
            return _go(transition, context)
        case to.Deal():
            return DealingScene(context, transition)
        case to.Begin(setup):
            return follow(to.Resume(context.saves.begin(Game.start(setup))), context)
        case to.Resume(save):
            return _resume(save, context)
        case to.Sit(sitting) if sitting.game.is_over:
            return RevealScene(context, sitting)
        case to.Sit(sitting):
            return PlayScene(context, sitting)
        case to.Hide(save):
            return HideScene(context, save)
        case to.EnterCode(pastes):
            return ChallengeScene(context, pastes)
        case to.Learn(lesson):
            return lesson_scene(context, lesson)
        case to.Review(study, back, shows_solver):
            return ReviewScene(context, study, back, shows_solver)
        case to.ShowRules(back):
            return RulesScene(context, back)
        case to.Return(scene):
            return scene
    assert_never(transition)


def _resume(save: Save[Any], context: Context) -> Scene:
    if isinstance(save.value, Game):
        return follow(to.Sit(Solo(context, save)), context)
    return HandOverScene(context, save)


def _go(place: Go, context: Context) -> Scene:
    match place:
        case Go.MENU:
            return MenuScene(context)
        case Go.CONTINUE:
            save = context.saves.latest_unfinished()
            return follow(to.Resume(save) if save else Go.MENU, context)
        case Go.DAILY:
            day = context.today()
            attempt = context.records.daily(day)
            save = attempt and context.saves.open(attempt.row)
            deal = to.Deal(DAILY_VARIANT, daily_key(day), Origin.DAILY, day)
            return follow(to.Resume(save) if save else deal, context)
        case Go.PRACTICE:
            return PracticeScene(context)
        case Go.NEW_MATCH:
            return NewMatchScene(context)
        case Go.VARIANT:
            return VariantScene(context)
        case Go.RECORDS:
            return RecordsScene(context)
        case Go.SETTINGS:
            return SettingsScene(context)
    raise ValueError(f"{place} is no scene")
