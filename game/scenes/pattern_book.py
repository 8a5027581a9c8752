"""The pattern book: a small board and one sentence for each name that the coach uses."""

from functools import partial

from pygame import Rect

from game.board import cards
from game.board.animation.motion import Motion
from game.board.painter import Painter
from game.engine.shapes.shape import Shape
from game.graphics import theme
from game.modes.puzzles.drills import drill_of
from game.modes.tutorial.pattern_book import examples
from game.scenes.context import Context
from game.scenes.scene import Scene
from game.solver.cards.card import Pattern
from game.system.intents import Intent, Key, Press, Scroll
from game.text import controls, patterns, training
from game.widgets import felt
from game.widgets.buttons import Button
from game.widgets.commands import BACK, Command
from game.widgets.labels import caption, heading
from game.widgets.requests import Go, Play
from game.widgets.sheet import Sheet
from game.widgets.slips import Message
from game.widgets.stacks import Row, Slot, Stack, Widget

PATTERN = Command(controls.PATTERN)
DRILL = Command(training.DRILL_IT, "D")

_PAGES = list(Pattern)
_MOST_FOR_FINGERS = 8  # in one column


class PatternBookScene(Scene):
    arrows_move_focus = False

    def __init__(self, context: Context, pattern: Pattern | None) -> None:
        super().__init__(context, title=None)
        self._turn_to(pattern or _PAGES[0])

    @property
    def grid(self) -> Shape:
        return examples()[self.pattern].molecule.grid

    def on(self, intent: Intent, sheet: Sheet) -> None:
        match intent:
            case Key.UP | Key.LEFT:
                self._turn_by(-1)
            case Key.DOWN | Key.RIGHT:
                self._turn_by(1)
            case Scroll(pages=pages) if pages:
                self._turn_by(pages)
            case Key.SELECT | Key.ACCEPT | Press():
                self._turn_by(0)

    def draw(self, sheet: Sheet) -> None:
        readings = [each for each in _PAGES if each.is_a_reading]
        most = _MOST_FOR_FINGERS if sheet.layout.is_for_fingers else len(readings)
        contents = Row(
            self._chapter(patterns.READING(), readings[:most]),
            self._chapter(" ", readings[most:]) if readings[most:] else None,
            self._chapter(patterns.PROVING(), [each for each in _PAGES if not each.is_a_reading]),
        )
        meaning = Message(patterns.pattern_meaning(self.pattern), theme.COACH, stretches=False)
        drill = Button(DRILL, lambda: Play(drill_of(self.context, self.pattern)))
        page = Stack(Slot(300, self._draw_board, least=200, stretches=True), meaning, drill, gap=10)
        felt.draw_page(
            sheet,
            Row(heading(patterns.BOOK()), Button(BACK, Go.BACK, hugs=True)),
            (Stack if sheet.layout.is_tall else Row)(contents, page, gap=20),
        )

    def _chapter(self, name: str, pages: list[Pattern]) -> Widget:
        lines = (
            Button(
                PATTERN,
                partial(self._turn_to, each),
                patterns.pattern_name(each),
                is_primary=each is self.pattern,
                nth=each.value,
            )
            for each in pages
        )
        return Stack(caption(name), *lines, gap=3)

    def _draw_board(self, sheet: Sheet, rect: Rect) -> None:
        example = examples()[self.pattern]
        grid = example.molecule.grid
        painter = Painter(sheet, grid, Motion(grid, self.time), rect)
        painter.has_buttons = False
        painter.draw_box(example.lid)
        cards.draw_card(painter, example.picture, example.rays, self._shown_at)

    def _turn_by(self, pages: int) -> None:
        self._turn_to(_PAGES[(_PAGES.index(self.pattern) + pages) % len(_PAGES)])

    def _turn_to(self, pattern: Pattern) -> None:
        self.pattern, self._shown_at = pattern, self.time.now
        self.time.run_until(self._shown_at + cards.duration(examples()[pattern].picture))
