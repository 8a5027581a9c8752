"""The review's screen: which story is told, and how far it has got."""

from enum import Enum

from game.board.animation.motion import Motion
from game.board.geometry import size_in_squares
from game.board.painter import Painter
from game.engine.setup import Origin
from game.engine.shapes.shape import Shape
from game.graphics import icons
from game.graphics.layout import Layout
from game.modes.lid_on.debrief import Debrief
from game.scenes.context import Context
from game.scenes.panels.coaching import ODDS
from game.scenes.review.costs import CostStory
from game.scenes.review.rays import RayStory
from game.scenes.review.walk_through import WalkThrough
from game.scenes.scene import Scene
from game.system.intents import Intent, Key, Scroll
from game.text import hints, review, titles
from game.widgets.buttons import Button, IconButton
from game.widgets.choosers import Chooser
from game.widgets.commands import BACK, PAGE, Command
from game.widgets.controls import on_or_off
from game.widgets.labels import heading
from game.widgets.requests import Go
from game.widgets.sheet import Sheet
from game.widgets.stacks import Row, Widget, draw_panel

STEP_BACK = Command(hints.EARLIER, Key.LEFT)
NEXT_STEP = Command(hints.NEXT, Key.RIGHT, Key.ACCEPT, Key.SELECT)

_PAUSE = 0.7  # seconds between the rays of a replay

Story = CostStory | RayStory | WalkThrough


class ReviewTab(Enum):
    POINTS = review.POINTS
    PLAYER = review.YOUR_GAME
    COACH = review.COACHS_GAME
    ANSWER = review.THE_ANSWER


class ReviewScene(Scene):
    arrows_move_focus = False
    introduces_signs = True

    def __init__(self, context: Context, debrief: Debrief, shows_solver: bool) -> None:
        super().__init__(context, titles.REVIEW())
        self.debrief, self.game = debrief, debrief.game
        self._is_puzzle = self.game.setup.origin is Origin.PUZZLE
        self._tabs = [ReviewTab.ANSWER] if self._is_puzzle else list(ReviewTab)
        self.tab = ReviewTab.COACH if shows_solver else self._tabs[0]
        if self.tab is ReviewTab.POINTS and debrief.is_slow_to_list_a_cost:
            self.tab = ReviewTab.PLAYER  # its rays come one by one
        self.step = 0
        """Which of the story's steps is on show, from 0."""
        self._has_begun = False
        self._motion = Motion(self.game.setup.grid, self.time)
        self._stories: dict[ReviewTab, Story] = {
            ReviewTab.POINTS: CostStory(debrief, context),
            ReviewTab.PLAYER: RayStory(debrief, debrief.player),
            ReviewTab.COACH: RayStory(debrief, debrief.solver),
            ReviewTab.ANSWER: WalkThrough(debrief),
        }
        self._shows_odds = False
        self._is_replaying = shows_solver

    @property
    def grid(self) -> Shape:
        return self.game.setup.grid

    @property
    def _story(self) -> Story:
        return self._stories[self.tab]

    @property
    def _has_more(self) -> bool:
        return self.step + 1 < self._story.length

    def refresh(self) -> None:
        debrief, jobs = self.debrief, self.context.jobs
        if not self._is_puzzle:
            debrief.poll()
        if debrief.ray_costs:
            jobs.pursue(debrief.ray_costs)
        if self._is_puzzle or debrief.ray_costs or debrief.player.failed:  # not before them
            jobs.pursue(debrief.walk_through)
        if self._story.length and not self._has_begun:
            self._show(0)
        if self._is_replaying and self._story.length and self.time.is_instant:
            self._go_to(self._story.length)
        elif self._is_replaying and self._story.length:
            self.time.run_until(self.time.now + _PAUSE)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._is_replaying and not self.time.is_running and self._has_more:
            self._go_to(self.step + 1)
            self._is_replaying = True

    def on(self, intent: Intent, sheet: Sheet) -> None:
        match intent:
            case Key.FIRST:
                self._go_to(0)
            case Key.LAST:
                self._go_to(self._story.length)
            case Key.UP | Key.DOWN:
                nth = self._tabs.index(self.tab) + (1 if intent is Key.DOWN else -1)
                self._turn_to(self._tabs[min(max(nth, 0), len(self._tabs) - 1)])
            case Scroll(pages=pages) if pages:
                self._go_to(self.step + pages)

    def arranged(self, layout: Layout) -> Layout:
        return layout.for_board(size_in_squares(self.grid))

    def draw(self, sheet: Sheet) -> None:
        story, painter = self._story, Painter(sheet, self.game.setup.grid, self._motion)
        painter.has_buttons = not self._is_puzzle
        sheet.legend.is_spoken_of = True
        story.draw_board(painter, self.step, self._shows_odds)
        upper, lower = story.panel(self.step, self._go_to)
        tabs = Chooser(PAGE, {tab: tab.value() for tab in ReviewTab}, self.tab, self._turn_to)
        back = Button(BACK, Go.BACK, hugs=True)
        head = Row(heading(review.HEADING()), back), None if self._is_puzzle else tabs
        draw_panel(sheet, (*head, *upper), (*lower, self._buttons()))

    def _go_to(self, step: int) -> None:
        step = max(0, min(step, self._story.length - 1))
        self._is_replaying = False
        if step != self.step:
            self._show(step)

    def _show(self, step: int) -> None:
        self.step, self._has_begun = step, bool(self._story.length)
        self._motion.end_flights()
        if self._has_begun:
            self.time.run_until(self._story.animate(step, self._motion) + _PAUSE)

    def _turn_to(self, tab: ReviewTab) -> None:
        self.tab, self._is_replaying = tab, False
        self._show(0)

    def _toggle_odds(self) -> None:
        self._shows_odds = not self._shows_odds

    def _buttons(self) -> Widget:
        step, has_rays = self.step, isinstance(self._story, RayStory)
        at_start = None if step else hints.NO_EARLIER()
        at_end = None if self._has_more else review.NO_MORE_STEPS()
        odds = IconButton(
            ODDS, icons.PERCENT, self._toggle_odds, state=on_or_off(self._shows_odds), hugs=True
        )
        return Row(
            IconButton(
                STEP_BACK,
                icons.PREVIOUS,
                lambda: self._go_to(step - 1),
                why_disabled=at_start,
                hugs=True,
            ),
            Button(
                NEXT_STEP,
                lambda: self._go_to(step + 1),
                review.NEXT_RAY() if has_rays else "",
                why_disabled=at_end,
                is_primary=True,
            ),
            odds if has_rays else None,
        )
