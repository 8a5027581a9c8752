"""The records' screen: totals, and a page of progress, scores or history."""

from collections.abc import Callable
from enum import Enum
from functools import partial

from game.graphics import typeset
from game.modes.lid_on.debrief import Finished
from game.modes.match.head_to_head import friends_met, head_to_head
from game.modes.match.opponents import OPPONENTS
from game.modes.puzzles.missed_patterns import weakest
from game.modes.puzzles.progress import Progress
from game.modes.puzzles.training import ratings
from game.modes.run.top_ten import Placing, best_runs
from game.modes.solo.par_keeper import ParKeeper
from game.modes.solo.streak import streak
from game.modes.ways_in import from_records
from game.scenes.context import Context
from game.scenes.panels.parts import Plaque
from game.scenes.records.progress import ProgressPage
from game.scenes.records.training import training_page
from game.scenes.scene import Scene
from game.storage.formats import RANKED_KINDS
from game.storage.records import Entry, Standing
from game.text import common, match, menu, records, run, titles, training
from game.text.language import day_name, number
from game.widgets import felt
from game.widgets.buttons import Button
from game.widgets.choosers import Chooser
from game.widgets.commands import BACK, PAGE
from game.widgets.labels import blank, heading
from game.widgets.requests import Go, Play, Review, Transition
from game.widgets.sheet import Sheet
from game.widgets.stacks import Row, Widget
from game.widgets.table import MOST_ON_A_PAGE, Table, TableRow

_RATINGS_PLOTTED = 60


class RecordsTab(Enum):
    PROGRESS = records.PROGRESS
    TRAINING = training.TRAINING
    BESTS = records.BESTS
    RIVALS = records.RIVALS
    RUNS = run.RUNS
    HISTORY = records.HISTORY


class RecordsScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context, titles.RECORDS())
        self.tab, self._first = RecordsTab.PROGRESS, 0
        self._progress, self._par_keeper = ProgressPage(context), ParKeeper(context)
        if context.uses_keyboard:
            self.focus.move_to(PAGE)

    def refresh(self) -> None:
        """Read the records: also on coming back from a review, which may have found a par."""
        stored = self.context.records
        self._par_keeper.poll()
        self._standings = stored.standings(RANKED_KINDS)
        self._progress.refresh([standing.variant for standing in self._standings])
        self._streak = streak(self._progress.attempts, self.context.today())
        self._stars = stored.stars(RANKED_KINDS) + sum(Progress(stored).puzzle_stars)
        self._top_runs = best_runs(stored)
        self._ratings = [each.points for each in ratings(stored, _RATINGS_PLOTTED)]
        friends = {key: match.called(name) for key, name in friends_met(stored).items()}
        self._opponents = {key: match.OPPONENTS[key]() for key in OPPONENTS} | friends
        self._weakest, self._head_to_head = weakest(stored), head_to_head(stored, self._opponents)
        self._history_length = stored.history_length()
        self._scroll_to(self._first)

    def draw(self, sheet: Sheet) -> None:
        played = sum(standing.played for standing in self._standings)
        solved = sum(standing.solved for standing in self._standings)
        totals = (
            Plaque(number(self._stars), records.STARS(self._stars), records.STARS_FROM()),
            Plaque(
                number(solved),
                records.GAMES_SOLVED(solved),
                records.OF_PLAYED(played),
            ),
            Plaque(
                number(self._streak),
                records.DAYS_IN_A_ROW(self._streak),
                records.STREAK(),
            ),
        )
        progress = partial(self._progress.widget, sheet.layout.is_tall)
        pages: dict[RecordsTab, Callable[[], Widget]] = {
            RecordsTab.PROGRESS: progress,
            RecordsTab.TRAINING: partial(training_page, self.context, self._ratings, self._weakest),
            RecordsTab.BESTS: self._bests,
            RecordsTab.RIVALS: self._rivals,
            RecordsTab.RUNS: self._runs,
            RecordsTab.HISTORY: self._history,
        }
        felt.draw_page(
            sheet,
            Row(heading(menu.RECORDS()), Button(BACK, Go.MENU, hugs=True)),
            Row(*totals, gap=8),
            Chooser(PAGE, {tab: tab.value() for tab in RecordsTab}, self.tab, self._turn_to),
            pages[self.tab](),
        )

    def _turn_to(self, tab: RecordsTab) -> None:
        self.tab = tab
        self._scroll_to(0)

    def _scroll_to(self, first: int) -> None:
        self._first, self._entries = first, self.context.records.history(first, MOST_ON_A_PAGE)
        self._par_keeper.take_on(self._entries)
        self._par_keeper.poll()

    def _bests(self) -> Widget:
        names = (
            records.GRID,
            records.ATOMS,
            records.SCORING,
            records.LID,
            records.PLAYED,
            records.SOLVED,
            records.BEST,
        )
        lines = list(map(_best_line, self._standings[self._first :][:MOST_ON_A_PAGE]))
        return self._table(
            [name() for name in names], 4, lines, len(self._standings), records.WHAT_RANKS()
        )

    def _rivals(self) -> Widget:
        headings = [
            name()
            for name in (
                records.RIVAL,
                records.WON,
                records.DRAWN,
                records.LOST,
            )
        ]
        lines = [
            TableRow((self._opponents[opponent], *map(number, record)))
            for opponent, record in self._head_to_head.items()
        ]
        return self._table(headings, 1, lines[self._first :], len(lines), records.ABOUT_RIVALS())

    def _runs(self) -> Widget:
        names = records.WHEN, run.NAME, run.FURTHEST, run.POINTS
        lines = [
            TableRow(_run_cells(each), partial(self._open, each.entry))
            for each in self._top_runs[self._first :]
        ]
        headings = [name() for name in names]
        return self._table(headings, 2, lines, len(self._top_runs), run.PICK_A_RUN())

    def _history(self) -> Widget:
        names = (records.WHEN, records.GAME, records.RESULT, records.SCORE, records.PAR)
        lines = [
            TableRow(_history_cells(each), partial(self._open, each)) for each in self._entries
        ]
        return self._table(
            [name() for name in names], 3, lines, self._history_length, records.PICK_A_GAME()
        )

    def _table(
        self,
        headings: list[str],
        first_figure: int,
        lines: list[TableRow],
        length: int,
        footnote: str,
    ) -> Widget:
        if not length:
            return blank(records.NOTHING_YET())
        return Table(headings, first_figure, lines, self._first, length, self._scroll_to, footnote)

    def _open(self, entry: Entry) -> Transition | None:
        mode = from_records.reopen(self.context, entry.row)
        if mode is None:
            return None
        return Review(mode.view.debrief) if isinstance(mode.view, Finished) else Play(mode)


def _best_line(standing: Standing) -> TableRow:
    variant = standing.variant
    kind = common.SCORINGS[variant.scoring](), common.LIDS[variant.lid]()
    figures = map(_figure, (standing.played, standing.solved, standing.best))
    size = common.grid_name(variant.grid), common.count_name(variant.atom_count)
    return TableRow((*size, *kind, *figures))


def _run_cells(placing: Placing) -> tuple[str, ...]:
    name = typeset.printable(placing.facts.name) or "–"
    return day_name(placing.entry.when), name, run.reach(placing), number(placing.points)


def _history_cells(entry: Entry) -> tuple[str, ...]:
    when, name = (
        f"{day_name(entry.when)} {entry.when:%H:%M}",
        common.game_name(entry.variant, entry.origin),
    )
    return when, name, records.result(entry), _figure(entry.score), _figure(entry.par)


def _figure(value: int | None) -> str:
    return "–" if value is None else number(value)
