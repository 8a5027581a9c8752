"""From a transition, or the command line, to its scene.

Screens and ways to play are imported here, each when it is first wanted, so that the first frame
waits for no other. `game/warm_up.py` then loads the rest in idle frames.
"""

from argparse import Namespace

from msgspec.structs import replace

from game.engine.codes.symbols import CodeError
from game.engine.setup import Variant
from game.modes.mode import Mode
from game.scenes.context import Context
from game.scenes.scene import Scene
from game.text import codes
from game.widgets.requests import Begin, Go, LookUp, Play, Resume, Review, Transition


class Navigator:
    """Holds the open scenes, and follows transitions between them."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._scenes: list[Scene] = []
        """The open scenes. The rules, the book and the review lie on the one that opened them."""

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
        elif transition in (Go.RULES, Go.RULES_OF_A_RUN):
            from game.scenes.rules import RulesScene

            is_for_a_run = transition is Go.RULES_OF_A_RUN
            self._scenes.append(RulesScene(context, is_for_a_run, self.scene.grid))
        elif isinstance(transition, Review | LookUp):
            self._scenes.append(_scene_for(context, transition))
        else:
            context.jobs.drop_all()  # the new scene asks its own questions when it arrives
            self._scenes = [_scene_for(context, transition)]


def first_transition(options: Namespace, context: Context) -> Transition:
    """Where the flags lead. A deal has the lid and scoring last chosen, but not the size."""
    if options.code:
        from game.modes.ways_in.from_codes import begin_shared

        return Play(begin_shared(context, options.code))
    if options.puzzle is not None:
        from game.modes.puzzles.campaign import Campaign

        return Play(Campaign.at_puzzle(context, options.puzzle))
    if options.run:
        from game.modes.run.mode import RunMode
        from game.modes.run.rulebook import SEEDS

        seed = None if options.seed is None else options.seed % SEEDS
        return Begin.DAILY_RUN if options.daily else Play(RunMode.begin(context, seed))
    if options.daily or getattr(options, "continue"):
        return Begin.DAILY if options.daily else Begin.LATEST
    if options.atoms is None and options.size is None and options.seed is None:
        return Go.MENU
    from game.modes.solo.mode import Solo

    grid, atom_count = options.size or Variant().grid, options.atoms or Variant().atom_count
    variant = replace(context.settings.variant, grid=grid, atom_count=atom_count)
    return Play(Solo.deal(context, variant, options.seed))


def way_into(text: str, context: Context) -> Transition | None:
    """Where the code in a dropped text leads. If it leads nowhere, a notice says why."""
    from game.modes.ways_in.from_codes import begin_shared, playable

    try:
        return Play(begin_shared(context, playable(text)))
    except CodeError as error:
        context.notices.mention(codes.fault(error))
        return None


def _scene_for(context: Context, transition: Transition) -> Scene:
    match transition:
        case Play(mode):
            return _scene_showing(context, mode)
        case Begin() | Resume():
            begun = _mode_for(context, transition)
            return _scene_for(context, Play(begun) if begun else Go.MENU)
        case Review(debrief, shows_solver):
            from game.scenes.review.scene import ReviewScene

            return ReviewScene(context, debrief, shows_solver)
        case LookUp(pattern):
            from game.scenes.pattern_book import PatternBookScene

            return PatternBookScene(context, pattern)
        case Go.PUZZLES:
            from game.scenes.puzzles.scene import PuzzlesScene

            return PuzzlesScene(context)
        case Go.NEW_RUN:
            from game.scenes.run.new_run import NewRunScene

            return NewRunScene(context)
        case Go.NEW_MATCH:
            from game.scenes.match.new_match import NewMatchScene

            return NewMatchScene(context)
        case Go.ENTER_CODE | Go.PASTE_CODE:
            from game.scenes.menu.enter_code import EnterCodeScene

            return EnterCodeScene(context, pastes=transition is Go.PASTE_CODE)
        case Go.VARIANT:
            from game.scenes.menu.variant import VariantScene

            return VariantScene(context)
        case Go.RECORDS:
            from game.scenes.records.scene import RecordsScene

            return RecordsScene(context)
        case Go.SETTINGS:
            from game.scenes.menu.settings import SettingsScene

            return SettingsScene(context)
    from game.scenes.menu.scene import MenuScene

    return MenuScene(context)


def _mode_for(context: Context, transition: Begin | Resume) -> Mode | None:
    from game.modes.lid_off.practice import Practice
    from game.modes.solo.mode import Solo
    from game.modes.tutorial.mode import Tutorial
    from game.modes.ways_in import from_records

    match transition:
        case Resume(row):
            return from_records.open_row(context, row) or from_records.latest_unfinished(context)
        case Begin.LATEST:
            return from_records.latest_unfinished(context)
        case Begin.DEAL:
            return Solo.deal(context, context.settings.variant)
        case Begin.DAILY:
            return from_records.daily(context, context.today())
        case Begin.DAILY_RUN:
            return from_records.daily_run(context)
        case Begin.TUTORIAL:
            return Tutorial.first_to_do(context)
        case Begin.PRACTICE:
            return Practice(context, context.settings.variant)


def _scene_showing(context: Context, mode: Mode) -> Scene:
    """The scene for a mode's view. A plain game's come first, as a launch may wait for one."""
    from game.modes.lid_on.dealing import DealingView
    from game.modes.solo.mode import SoloView
    from game.scenes.panels.dealing import dealing_panel
    from game.scenes.panels.scored import solo_panel
    from game.scenes.play import PlayScene

    match mode.view:
        case DealingView() as dealing:
            return PlayScene(context, mode, dealing, dealing_panel)
        case SoloView() as solo:
            return PlayScene(context, mode, solo, solo_panel)
    from game.scenes.screens import other_screen

    return other_screen(context, mode)
