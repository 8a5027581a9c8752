"""A finished game, ray by ray, beside the solver's."""

from math import ceil, log10

from pygame import Rect

from game.board import overlays
from game.board.flights import Flight, path_of
from game.board.view import BoardView
from game.engine.setup import Lid, Scoring
from game.graphics import theme
from game.graphics.layout import Column
from game.jobs.coach import Question
from game.scenes.context import Context
from game.scenes.scene import GAME_NAME, Scene
from game.scenes.study import Study
from game.scenes.transitions import Return
from game.solver.reports import Line, Shot
from game.system.intents import Intent, Key, Press, Scroll
from game.text import words
from game.widgets import panel
from game.widgets.buttons import button, chooser
from game.widgets.charts import Series, draw_chart
from game.widgets.sheet import Control, Sheet

_PAUSE = 0.7  # seconds between the rays of a replay
_MAGNITUDES = ("", "k", "M", "B", "T", "Q")
_MOST_NAMED = 5


class ReviewScene(Scene):
    arrows_move_focus = False

    def __init__(self, context: Context, study: Study, back: Scene, shows_solver: bool) -> None:
        super().__init__(context)
        self.study, self._back = study, back
        self.view = BoardView(study.game.setup.grid, self.time)
        self.shows_solver = shows_solver
        self.step = 0
        """How many rays have been fired."""
        self._shows_odds = False
        self._is_replaying = shows_solver

    @property
    def title(self) -> str:
        return f"{GAME_NAME} - review"

    @property
    def _question(self) -> Question[Line]:
        return self.study.solver if self.shows_solver else self.study.player

    @property
    def _shots(self) -> tuple[Shot, ...]:
        return self._question.answer.shots if self._question.answer else ()

    def refresh(self) -> None:
        self.study.keep_par()
        if self._is_replaying and self._shots and self.time.is_instant:
            self._go_to(len(self._shots))
        elif self._is_replaying and self._shots:
            self.time.run_until(self.time.now + _PAUSE)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._is_replaying and not self.time.is_running and self.step < len(self._shots):
            self._go_to(self.step + 1)
            self._is_replaying = True

    def on(self, intent: Intent) -> None:
        match intent:
            case Key.FIRST:
                self._go_to(0)
            case Key.LAST:
                self._go_to(len(self._shots))
            case Key.ACCEPT | Key.SELECT:
                self._go_to(self.step + 1)
            case Key.UP | Key.DOWN:
                self._show(intent is Key.DOWN)
            case Scroll(lines):
                self._go_to(self.step + lines)

    def draw(self, sheet: Sheet) -> None:
        self._draw_board(sheet)
        upper, lower = sheet.layout.panel_columns(lower_height=270)
        sheet.heading("Review", upper.take(28))
        whose = {False: "Your game ↑", True: "The solver’s ↓"}
        chooser(sheet, upper, "Game", whose, self.shows_solver, self._show, is_captioned=False)
        self._draw_chart(sheet, upper.rest)

        line, lid = self._question.answer, self.study.game.setup.lid
        waiting = (
            "The coach stopped working." if self._question.failed else "The coach is thinking…"
        )
        panel.draw_message(sheet, lower.take(98), self._describe_step(line) if line else waiting)
        panel.draw_message(sheet, lower.take(94), _summary(line, lid) if line else "", theme.COACH)
        self._draw_buttons(sheet, lower)

    def _go_to(self, step: int) -> None:
        step = min(max(step, 0), len(self._shots))
        self._is_replaying = False
        if step != self.step:
            self.step = step
            self.view.end_flights()
            if step:
                path = path_of(self.study.game.setup.molecule, self._shots[step - 1].ray.entry)
                flight = Flight(path, self.time.now)
                self.view.launch([flight], is_new=True)
                self.time.run_until(flight.end + _PAUSE)

    def _show(self, shows_solver: bool) -> None:
        self._go_to(0)
        self.shows_solver = shows_solver

    def _toggle_odds(self) -> None:
        self._shows_odds = not self._shows_odds

    def _draw_board(self, sheet: Sheet) -> None:
        view, molecule, line = self.view, self.study.game.setup.molecule, self._question.answer
        rays = [shot.ray for shot in self._shots[: self.step]]
        view.draw_table(sheet, Lid.OFF)
        if self._shows_odds and line:
            overlays.draw_odds(view, line.analyses[self.step])
            view.ring_squares(molecule.atoms, theme.HOT, dashes=0)
        else:
            for ray in rays:
                view.draw_path(path_of(molecule, ray.entry), 1 if ray == rays[-1] else 0.25)
            view.draw_atoms(molecule.atoms)
        view.draw_flights()
        if (
            rays
            and (best := self._shots[self.step - 1].before.best_port)
            and best not in rays[-1].ports
        ):
            view.light_ports([best], theme.COACH)
        view.light_ports(rays[-1].ports if rays else ())
        view.draw_pegs(rays)

    def _draw_chart(self, sheet: Sheet, rect: Rect) -> None:
        def magnitudes(line: Line | None) -> list[float]:
            return [log10(analysis.layouts) for analysis in line.analyses] if line else []

        series = [
            Series("You", magnitudes(self.study.player.answer), theme.BRASS),
            Series("Solver", magnitudes(self.study.solver.answer), theme.COOL, True),
        ]
        top = max((each.values[0] for each in series if each.values), default=6)
        stride = ceil(top / 5)
        powers = range(0, ceil(top) + stride, stride)
        levels = {float(n): f"{10 ** (n % 3)}{_MAGNITUDES[n // 3]}" for n in powers}
        longest = max(len(each.values) for each in series)
        rays = {nth: str(nth) for nth in range(0, longest, longest // 8 + 1)}
        index_at = draw_chart(sheet, rect, "Molecules left", series, levels, rays, self.step)

        def edit(intent: Intent) -> bool:
            if isinstance(intent, Press):
                self._go_to(index_at(intent.point[0]))
            return True

        sheet.add(Control("Chart", rect, edit=edit, takes_focus=False))

    def _draw_buttons(self, sheet: Sheet, column: Column) -> None:
        earlier, later = column.row(2)
        at_start = None if self.step else "This is the start of the game."
        at_end = None if self.step < len(self._shots) else "There are no more rays."
        button(
            sheet,
            earlier,
            "Previous",
            lambda: self._go_to(self.step - 1),
            Key.LEFT,
            why_disabled=at_start,
        )
        button(
            sheet,
            later,
            "Next ray",
            lambda: self._go_to(self.step + 1),
            Key.RIGHT,
            why_disabled=at_end,
        )
        odds, back = column.row(2)
        button(
            sheet, odds, "Hide odds" if self._shows_odds else "Show odds", self._toggle_odds, "O"
        )
        button(sheet, back, "Back", lambda: Return(self._back), Key.BACK)

    def _describe_step(self, line: Line) -> str:
        if not self.step:
            advice = "Step through with Next ray." if line.shots else "No ray was fired."
            return f"Before any ray. {words.molecules_that_fit(line.start)} {advice}"
        shot = line.shots[self.step - 1]
        counts = f"{words.layout_count(shot.before)} → {words.layout_count(shot.after)}"
        rating = _rating(shot, self.study.game.setup.scoring)
        name = f"{words.ordinal(self.step)} ray: {words.ray_name(shot.ray)}"
        return f"{name}. Molecules: {counts}. {rating}"


def _rating(shot: Shot, scoring: Scoring) -> str:
    if shot.could_tell_nothing:
        return "It could tell nothing: its result was already certain."
    if shot.rating > 0.995:
        return "That was the best ray to fire."
    about = "" if shot.before.exact else "about "
    measure = " for each peg" if scoring is Scoring.BOARD_GAME else ""
    best = shot.before.best_port
    return (
        f"It promised {about}{shot.rating:.0%} as much{measure} as port {best}, ringed in purple."
    )


def _summary(line: Line, lid: Lid) -> str:
    if line.certain_after is None:
        certainty = "The pegs never made the answer certain."
    else:
        certainty = f"The answer was certain after the {words.ordinal(line.certain_after)} ray."
    wasted = [
        words.ordinal(nth) for nth, shot in enumerate(line.shots, 1) if shot.could_tell_nothing
    ]
    if len(wasted) > _MOST_NAMED:
        wasted[_MOST_NAMED - 1 :] = [f"{len(wasted) - _MOST_NAMED + 1} more"]
    waste = f"The {words.listed(wasted)} could tell nothing." if wasted else ""
    caveat = "Paths seen under the glass are not counted." if lid is Lid.GLASS else ""
    return " ".join(filter(None, (certainty, waste, words.guess_odds(line, lid), caveat)))
