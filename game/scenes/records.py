"""Best scores, score against par, and the history."""

from enum import Enum
from functools import partial
from math import ceil

from pygame import Rect

from game.engine.state import Game
from game.graphics import theme
from game.graphics.layout import Column
from game.scenes.context import Context
from game.scenes.scene import GAME_NAME, Scene
from game.scenes.sitting import Solo
from game.scenes.study import Study
from game.scenes.transitions import Go, Resume, Review, Transition
from game.storage.records import Entry
from game.system.intents import Intent, Key, Scroll
from game.text import words
from game.widgets import felt
from game.widgets.buttons import button, chooser
from game.widgets.charts import Series, draw_chart
from game.widgets.sheet import Control, Sheet
from game.widgets.table import ROW_HEIGHT, Table

_PLOTTED = 40
_BESTS = Table(
    {"Grid": 2, "Atoms": 2, "Scoring": 3, "Lid": 3, "Played": -2, "Solved": -2, "Best": -2}
)
_HISTORY = Table({"When": 6, "Game": 13, "Result": 7, "Score": -2, "Par": -2})


class Tab(Enum):
    BESTS = "Best scores"
    PAR = "Score against par"
    HISTORY = "History"


class RecordsScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.tab = Tab.BESTS
        self.focus = "Page"
        self._first = 0
        self._history: tuple[tuple[int, int], list[Entry]] | None = None

    @property
    def title(self) -> str:
        return f"{GAME_NAME} - records"

    def refresh(self) -> None:
        """Also on coming back from a review, which may have found a par."""
        records = self.context.records
        self.context.coach.drop_all()
        self._standings = records.standings()
        self._streak = records.streak(self.context.today())
        self._plotted = records.latest_with_par(_PLOTTED)
        self._history_length = records.history_length()
        self._history = None

    def on(self, intent: Intent) -> None:
        if isinstance(intent, Scroll):
            self._first += intent.lines

    def draw(self, sheet: Sheet) -> None:
        felt.lay_table(sheet, sheet.layout.page)
        column = sheet.layout.inside(sheet.layout.page, padding=18)
        strip = column.take(32, gap=10)
        sheet.heading("Records", strip)
        self._draw_totals(sheet, column.row(3, 58, gap=10))
        chooser(
            sheet, column, "Page", {tab: tab.value for tab in Tab}, self.tab, self._turn_to, False
        )
        footer = column.take_bottom(30)
        if self.tab is Tab.PAR:
            self._draw_plot(sheet, column.rest)
            sheet.caption("Par is the solver’s score on the same molecule, playing blind.", footer)
        else:
            self._draw_list(sheet, column, footer)
        back = strip.move_to(width=sheet.px(110), right=strip.right)
        button(sheet, back, "Back", lambda: Go.MENU, Key.BACK)

    def _turn_to(self, tab: Tab) -> None:
        self.tab, self._first = tab, 0

    def _scroll(self, rows: int) -> None:
        self._first += rows

    def _draw_totals(self, sheet: Sheet, cells: list[Rect]) -> None:
        totals = {
            "games played": sum(standing.played for standing in self._standings),
            "solved": sum(standing.solved for standing in self._standings),
            "daily streak": self._streak,
        }
        for cell, (name, total) in zip(cells, totals.items(), strict=True):
            sheet.box(cell, theme.WELL)
            inside = sheet.layout.inside(cell, padding=4)
            sheet.heading(f"{total:,}", inside.take(31, gap=0), 26, "center")
            sheet.caption(name, inside.take(17), "center")

    def _draw_list(self, sheet: Sheet, column: Column, footer: Rect) -> None:
        is_history = self.tab is Tab.HISTORY
        length = self._history_length if is_history else len(self._standings)
        if not length:
            _draw_blank(sheet, column.rest, "Nothing yet. Finish a game, and it will be here.")
            return
        (_HISTORY if is_history else _BESTS).draw_header(sheet, column.take(20, gap=2))
        page = max(1, column.rest.height // sheet.px(ROW_HEIGHT))
        self._first = max(0, min(self._first, length - page))
        if is_history:
            self._draw_history(sheet, column, page)
        else:
            self._draw_bests(sheet, column, page)

        note, paging = column.split(footer, 2)
        advice = (
            "Pick a game to review or resume it."
            if is_history
            else "Only unassisted wins on fresh deals rank."
        )
        sheet.caption(advice, note)
        if length > page:
            up, down = column.split(paging, 2)
            at_top = None if self._first else "This is the top of the list."
            at_end = None if self._first + page < length else "This is the end of the list."
            button(sheet, up, "Up", partial(self._scroll, -page), Key.PAGE_UP, why_disabled=at_top)
            button(
                sheet,
                down,
                "Down",
                partial(self._scroll, page),
                Key.PAGE_DOWN,
                why_disabled=at_end,
            )

    def _draw_bests(self, sheet: Sheet, column: Column, page: int) -> None:
        for nth, standing in enumerate(self._standings[self._first : self._first + page]):
            (grid, atom_count, scoring, lid), best, played, solved = standing
            cells = (
                grid,
                atom_count,
                words.SCORINGS[scoring],
                words.LIDS[lid],
                played,
                solved,
                best,
            )
            _BESTS.draw_row(sheet, column.take(ROW_HEIGHT, gap=0), cells, is_shaded=nth % 2 == 0)

    def _draw_history(self, sheet: Sheet, column: Column, page: int) -> None:
        window = self._first, page
        if self._history is None or self._history[0] != window:
            self._history = window, self.context.records.history(*window)
        for nth, entry in enumerate(self._history[1]):
            strip, name = column.take(ROW_HEIGHT, gap=0), f"Game {nth + 1}"
            cells = (
                f"{entry.when:%Y-%m-%d %H:%M}",
                words.dotted(words.ORIGINS[entry.origin], words.variant_name(entry.variant)),
                words.dotted(
                    words.OUTCOMES[entry.outcome],
                    "assisted" if entry.assisted else "replay" * entry.seen,
                ),
                entry.score,
                entry.par,
            )
            is_lit = sheet.is_under_pointer(strip) or sheet.focus == name
            _HISTORY.draw_row(sheet, strip, cells, nth % 2 == 0, is_lit)
            sheet.add(Control(name, strip.inflate(0, -2 * sheet.px(3)), partial(self._open, entry)))

    def _draw_plot(self, sheet: Sheet, rect: Rect) -> None:
        entries = self._plotted
        if not entries:
            _draw_blank(sheet, rect, "Solve a game, and its score will be plotted here beside par.")
            return
        scores = Series("Your score", [entry.score or 0 for entry in entries], theme.BRASS)
        pars = Series("Par", [entry.par or 0 for entry in entries], theme.COOL, True)
        stride = 5 * ceil(max(*scores.values, *pars.values) / 25)
        top = max(*scores.values, *pars.values)
        levels = {float(level): str(level) for level in range(0, int(top) + stride, stride)}
        dated = range(0, len(entries), len(entries) // 6 + 1)
        dates = {nth: f"{entries[nth].when.day} {entries[nth].when:%b}" for nth in dated}
        title = f"Your last {words.counted(len(entries), 'solved game')}"
        draw_chart(sheet, rect, title, [scores, pars], levels, dates)

    def _open(self, entry: Entry) -> Transition | None:
        save = self.context.saves.open(entry.row)
        if save is None:
            return None
        if isinstance(save.value, Game) and save.value.is_over:
            return Review(Study(self.context, Solo(self.context, save)), self)
        return Resume(save)


def _draw_blank(sheet: Sheet, rect: Rect, message: str) -> None:
    sheet.box(rect, theme.WELL)
    sheet.text(message, rect, 16, theme.DIM, align="center")
