"""The end of a run: its road, its build and its boxes, what it unlocked, and the top ten."""

from collections.abc import Mapping
from functools import partial

from pygame import Rect

from game.graphics import theme, typeset
from game.graphics.fonts import Face
from game.modes.mode import Mode, Onwards
from game.modes.run.box import best_of
from game.modes.run.moves import GiveName
from game.modes.run.rulebook import Rule
from game.modes.run.stages import bosses_of
from game.modes.run.top_ten import PLACES
from game.modes.run.views import RunResult, holdings_of
from game.scenes.context import Context
from game.scenes.panels.result import COPY_RESULT
from game.scenes.run.boxes import Gallery
from game.scenes.run.emblems import coin_control, emblem
from game.scenes.run.ledges import draw_road
from game.scenes.scene import Scene
from game.storage.settings import MAX_NAME
from game.system.intents import Intent, Key
from game.text import common, run_rules, titles
from game.text import run as run_text
from game.text.language import number
from game.widgets import felt
from game.widgets.buttons import Button, main_button
from game.widgets.commands import ACCEPT, BACK, Command
from game.widgets.field import Field
from game.widgets.labels import Text, caption, heading
from game.widgets.requests import Go, Request
from game.widgets.sheet import Sheet
from game.widgets.stacks import Framed, Row, Slot, Stack, Widget

NAME = Command(run_text.YOUR_NAME)

_COUNTING = 1.4  # seconds
_CLICKS = 14


class RunEndScene(Scene):
    def __init__(self, context: Context, mode: Mode, view: RunResult) -> None:
        super().__init__(context, titles.RUN_OVER(score=str(view.run.points)))
        self.mode, self.view = mode, view
        self.name = Field(
            NAME, MAX_NAME, run_text.YOUR_NAME(), value=view.run.name, on_change=self._give_name
        )
        if view.place and not view.run.name:
            self.focus.move_to(NAME)
        if view.run.points:
            for nth in range(_CLICKS):
                self.time.cue("tick", nth * _COUNTING / _CLICKS)
            self.time.cue("fanfare" if view.place == 1 else "chime", _COUNTING)

    def intercepts(self, intent: Intent, sheet: Sheet) -> Request:
        """Take the first Enter, which only finishes the counting of the points."""
        return self.time.skip if intent is Key.ACCEPT and self.time.is_running else None

    def _give_name(self, name: str) -> None:
        self.mode.play(GiveName(" ".join(name.split())))

    def draw(self, sheet: Sheet) -> None:
        halves = self._tally(), self._top_ten()
        is_harder = self.view.next_tier > self.view.run.book.tier
        buttons = Row(
            Button(BACK, Go.MENU, common.MAIN_MENU()),
            Button(COPY_RESULT, self._share),
            main_button(ACCEPT, Onwards(), run_text.HARDER() if is_harder else run_text.AGAIN()),
            gap=10,
        )
        page = Stack(*halves, gap=10) if sheet.layout.is_tall else Row(*halves, gap=24)
        felt.draw_page(sheet, page, buttons)

    def _share(self) -> None:
        self.context.copy(run_text.shared_run(self.view))

    def _tally(self) -> Widget:
        view, run = self.view, self.view.run
        counted = self.time.progress(0, _COUNTING) if run.points else 1
        total = Text(number(round(run.points * counted)), 54, theme.INK, Face.TITLE, "center")
        best, number_reached = best_of(run.boxes), len(run.boxes)
        praise = run_text.BEST_BOX(best.points, number=run.boxes.index(best) + 1)
        bosses = bosses_of(run.book, run.seed, number_reached)
        return Stack(
            heading(run_text.headline(view) if counted == 1 else run_text.RUN_OVER(), 26, "center"),
            total,
            Slot(26, partial(draw_road, book=run.book, current=number_reached, bosses=bosses)),
            _coins(
                "build", {each.rule: run_rules.briefly(each.earnings) for each in holdings_of(run)}
            ),
            caption(praise if best.points else run_text.PICK_A_BOX(), "center"),
            Gallery(view.debriefs, run.boxes, counted),
            self._unlocked(),
        )

    def _unlocked(self) -> Widget | None:
        new = self.view.unlocked
        names = ", ".join(map(run_rules.name_of, new))
        words = Text(run_text.UNLOCKED(names=names), 14, theme.GOOD, Face.BOLD, "center")
        coins = _coins("unlocked", dict.fromkeys(new, ""))
        return Framed(Stack(words, coins, gap=2), (8, 4), theme.WELL) if new else None

    def _top_ten(self) -> Widget:
        verdict = self.name.error or run_text.standing(self.view)
        return Stack(
            heading(run_text.TOP_TEN(), 20, "center"),
            Stack(*map(self._placing_line, range(1, PLACES + 1)), gap=2),
            Text(verdict, 14, theme.BAD if self.name.error else theme.INK, align="center"),
        )

    def _placing_line(self, place: int) -> Widget:
        placing, is_own = self.view.top_ten[place - 1 : place], place == self.view.place
        ink = theme.BRASS if is_own else theme.INK
        cells: list[Widget] = [_cell(str(place), 22, theme.DIM)]
        for each in placing:
            name = Text(typeset.printable(each.facts.name) or "–", 15, is_one_line=True)
            cells += [
                self.name if is_own else name,
                Text(run_text.reach(each), 13, theme.DIM, hugs=True),
                _cell(number(each.points), 58, ink),
            ]
        return Framed(Row(*cells, gap=8), (8, 3), theme.WELL, theme.BRASS if is_own else None)


def _coins(where: str, captions: Mapping[Rule, str]) -> Widget | None:
    """Emblems in a row, each with any words under it."""

    def paint(rule: Rule, sheet: Sheet, rect: Rect) -> None:
        place = rect.move_to(size=(min(rect.size),) * 2, center=rect.center)
        sheet.canvas.centre(emblem(rule, place.width), place.center)
        sheet.add(coin_control(rule, place, where))

    columns = [
        Stack(
            Slot(36, partial(paint, rule), least=24),
            caption(words, "center") if words else None,
            gap=0,
        )
        for rule, words in captions.items()
    ]
    return Row(*columns, gap=0) if columns else None


def _cell(words: str, width: int, ink: theme.Colour) -> Widget:
    return Slot(
        27, lambda sheet, rect: sheet.text(words, rect, 16, ink, Face.BOLD, "midright"), 20, width
    )
