"""From a transition to its scene.

Each screen is imported when it is first wanted, so that the first frame waits for no other.
`game/warm_up.py` then loads the rest in idle frames.
"""

from pkgutil import resolve_name
from typing import Any

from msgspec.structs import astuple

from game.scenes.context import Context
from game.scenes.scene import Scene
from game.scenes.ways_in import mode_for
from game.widgets.requests import Begin, Go, LookUp, Play, Resume, Review, Transition

SCREENS = {
    # Each `Go`, by its name
    "MENU": "menu.scene:MenuScene",
    "VARIANT": "menu.variant:VariantScene",
    "ENTER_CODE": "menu.enter_code:EnterCodeScene",
    "PASTE_CODE": "menu.enter_code:pasted_code",
    "SETTINGS": "menu.settings:SettingsScene",
    "SETTINGS_IN_PLAY": "menu.settings:SettingsInPlayScene",
    "PUZZLES": "puzzles.scene:PuzzlesScene",
    "NEW_RUN": "run.new_run:NewRunScene",
    "COLLECTION": "run.collection:CollectionScene",
    "NEW_MATCH": "match.new_match:NewMatchScene",
    "RECORDS": "records.scene:RecordsScene",
    "RULES": "rules:RulesScene",
    "RULES_OF_A_RUN": "run.rules:RunRulesScene",
    # The requests that carry something to show
    "Review": "review.scene:ReviewScene",
    "LookUp": "pattern_book:PatternBookScene",
    # Each mode's view, by its class. A panel is shown beside a board, in a plain `PlayScene`.
    "DealingView": "panels.dealing:dealing_panel",
    "ReopeningView": "reopening:ReopeningScene",
    "SoloView": "panels.scored:solo_panel",
    "Finished": "reveal:RevealScene",
    "LessonView": "tutorial:LessonScene",
    "PracticeView": "practice:PracticeScene",
    "PuzzleMakingView": "puzzles.making:PuzzleMakingScene",
    "PuzzleView": "puzzles.panels:shared_panel",
    "CampaignView": "puzzles.panels:campaign_panel",
    "EndlessView": "puzzles.panels:endless_panel",
    "TrainingView": "puzzles.panels:training_panel",
    "DrillView": "puzzles.panels:drill_panel",
    "HandOver": "match.hand_over:HandOverScene",
    "HidingView": "match.rounds:HidingScene",
    "RoundView": "match.rounds:RoundScene",
    "FriendsResultView": "match.rounds:friends_result_panel",
    "MatchEnd": "match.end:MatchEndScene",
    "PostingView": "match.letters:PostingScene",
    "ArrivalView": "match.letters:ArrivalScene",
    "RepliesView": "match.post_box:RepliesScene",
    "HuntView": "match.hunt:HuntScene",
    "RunView": "run.scene:RunScene",
    "RunResult": "run.end:RunEndScene",
}
"""Where each screen is, as a module in `game.scenes` and a name in that."""

_LIE_ON_TOP = Go.RULES, Go.RULES_OF_A_RUN, Go.SETTINGS_IN_PLAY


class Navigator:
    """Holds the open scenes, and follows transitions between them."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._scenes: list[Scene] = []
        """The open scenes. Such as the rules and the review lie on the one that opened them."""

    @property
    def scene(self) -> Scene:
        return self._scenes[-1]

    @property
    def row_left_behind(self) -> int | None:
        """The row of the record on show, if another window has gone on with it."""
        save = self.scene.mode.save if hasattr(self.scene, "mode") else None
        return save.row if save and save.is_behind else None

    def follow(self, transition: Transition) -> None:
        context = self._context
        context.notices.leave_the_screen()
        if self._scenes:
            self.scene.set_in_sight(False)
        if transition is Go.BACK:
            self._scenes.pop()
        elif isinstance(transition, Go) and transition in _LIE_ON_TOP:
            self._scenes.append(_screen(transition.name)(context, self.scene.grid))
        elif isinstance(transition, Review | LookUp):
            self._scenes.append(_scene_for(context, transition))
        else:
            # The new scene asks its own questions when it arrives.
            context.jobs.drop_all(but=context.made_ahead.values())
            self._scenes = [_scene_for(context, transition)]


def _scene_for(context: Context, transition: Transition) -> Scene:
    scene: Scene
    match transition:
        case Begin() | Resume():
            begun = mode_for(context, transition)
            scene = _scene_for(context, Play(begun) if begun else Go.MENU)
        case Play(mode):
            view = mode.view
            screen = _screen(type(view).__name__)
            if isinstance(screen, type):
                scene = screen(context, mode, view)
            else:
                scene = _load("play:PlayScene")(context, mode, view, screen)
        case Go():
            made = _screen(transition.name)(context)
            scene = _scene_for(context, made) if isinstance(made, Play) else made
        case Review() | LookUp():
            scene = _screen(type(transition).__name__)(context, *astuple(transition))
    return scene


def _screen(name: str) -> Any:
    return _load(SCREENS[name])


def _load(path: str) -> Any:
    return resolve_name(f"game.scenes.{path}")
