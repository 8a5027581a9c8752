"""From a transition to its scene."""

from collections.abc import Callable
from functools import partial

from game.modes import library
from game.modes.debrief import Finished
from game.modes.match.views import HandOver
from game.modes.mode import Mode
from game.modes.run.views import RunResult
from game.scenes.context import Context
from game.scenes.match.hand_over import HandOverScene
from game.scenes.match.new_match import NewMatchScene
from game.scenes.menu.enter_code import EnterCodeScene
from game.scenes.menu.scene import MenuScene
from game.scenes.menu.settings import SettingsScene
from game.scenes.menu.variant import VariantScene
from game.scenes.play import PlayScene
from game.scenes.puzzles.scene import PuzzlesScene
from game.scenes.records.scene import RecordsScene
from game.scenes.reveal import RevealScene
from game.scenes.review.scene import ReviewScene
from game.scenes.rules import RulesScene
from game.scenes.run.end import RunEndScene
from game.scenes.scene import Scene
from game.scenes.transitions import Go, Play, Review, Transition

_PLACES: dict[Go, Callable[[Context], Scene]] = {
    Go.MENU: MenuScene,
    Go.PUZZLES: PuzzlesScene,
    Go.NEW_MATCH: NewMatchScene,
    Go.ENTER_CODE: EnterCodeScene,
    Go.PASTE_CODE: partial(EnterCodeScene, pastes=True),
    Go.VARIANT: VariantScene,
    Go.RECORDS: RecordsScene,
    Go.SETTINGS: SettingsScene,
}
_STAGES: dict[type, Callable[[Context, Mode], Scene]] = {
    Finished: RevealScene,
    HandOver: HandOverScene,
    RunResult: RunEndScene,
}
"""The views that have a screen of their own. The play scene shows all the others."""


class Navigator:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._scenes: list[Scene] = []
        """The rules and the review lie on top of the screen that opened them."""

    @property
    def scene(self) -> Scene:
        return self._scenes[-1]

    def follow(self, transition: Transition) -> None:
        context = self._context
        context.notices.leave_the_screen()
        if self._scenes:
            self.scene.set_in_sight(False)
        match transition:
            case Go.BACK:
                self._scenes.pop()
            case Go.RULES | Go.RULES_OF_A_RUN:
                is_for_a_run = transition is Go.RULES_OF_A_RUN
                self._scenes.append(RulesScene(context, is_for_a_run))
            case Review(debrief, shows_solver):
                self._scenes.append(ReviewScene(context, debrief, shows_solver))
            case Go.CONTINUE:
                mode = library.latest_unfinished(context)
                self.follow(Play(mode) if mode else Go.MENU)
            case Go.DAILY:
                self.follow(Play(library.daily(context, context.today())))
            case Play(mode):
                self._replace_all(_STAGES.get(type(mode.view), PlayScene)(context, mode))
            case Go():
                self._replace_all(_PLACES[transition](context))

    def _replace_all(self, scene: Scene) -> None:
        self._context.coach.drop_all()  # the new scene asks its own questions when it arrives
        self._scenes = [scene]
