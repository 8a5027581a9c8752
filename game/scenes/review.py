"""A finished game, ray by ray, beside the solver's."""

from math import log10

from game.board import looks, overlays
from game.board.flights import Flight
from game.board.motion import Motion
from game.board.picture import draw_threads
from game.board.view import BoardView
from game.engine.lid import path_of
from game.engine.setup import Lid
from game.graphics import icons, theme
from game.jobs.coach import Question
from game.modes.debrief import Debrief
from game.scenes.context import Context
from game.scenes.scene import Scene
from game.scenes.transitions import Go
from game.solver.reports import Line, Shot
from game.system.actions import Action
from game.system.intents import Intent, Key, Scroll
from game.text import common, counts, titles
from game.text import review as say
from game.widgets.buttons import Button, IconButton
from game.widgets.charts import Chart, Series
from game.widgets.choosers import Chooser
from game.widgets.labels import Message, heading
from game.widgets.sheet import Sheet
from game.widgets.stacks import Row, Widgets, draw_panel

_PAUSE = 0.7  # seconds between the rays of a replay


class ReviewScene(Scene):
    arrows_move_focus = False

    def __init__(self, context: Context, debrief: Debrief, shows_solver: bool) -> None:
        super().__init__(context, titles.REVIEW())
        self.debrief, self.game = debrief, debrief.game
        self.shows_solver = shows_solver
        self.step = 0
        """How many rays have been fired."""
        self._motion = Motion(self.time)
        self._shows_odds = False
        self._is_replaying = shows_solver

    @property
    def _question(self) -> Question[Line]:
        return self.debrief.solver if self.shows_solver else self.debrief.player

    @property
    def _shots(self) -> tuple[Shot, ...]:
        return self._question.answer.shots if self._question.answer else ()

    def refresh(self) -> None:
        self.debrief.poll()
        if self._is_replaying and self._shots and self.time.is_instant:
            self._go_to(len(self._shots))
        elif self._is_replaying and self._shots:
            self.time.run_until(self.time.now + _PAUSE)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._is_replaying and not self.time.is_running and self.step < len(self._shots):
            self._go_to(self.step + 1)
            self._is_replaying = True

    def on(self, intent: Intent, sheet: Sheet) -> None:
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
        self._draw_board(BoardView(sheet, self.game.setup.grid, self._motion))
        whose = {False: say.YOUR_GAME(), True: say.SOLVERS_GAME()}
        chooser = Chooser(Action.WHOSE_GAME, whose, self.shows_solver, self._show)
        draw_panel(sheet, (heading(say.HEADING()), chooser, self._chart()), self._lower_panel())

    def _go_to(self, step: int) -> None:
        step = min(max(step, 0), len(self._shots))
        self._is_replaying = False
        if step != self.step:
            self.step = step
            self._motion.end_flights()
            if step:
                path = path_of(self.game.setup.molecule, self._shots[step - 1].ray.entry)
                flight = Flight(path, looks.REAL, self.time.now)
                self._motion.launch([flight], is_new=True)
                self.time.run_until(flight.end + _PAUSE)

    def _show(self, shows_solver: bool) -> None:
        self._go_to(0)
        self.shows_solver = shows_solver

    def _toggle_odds(self) -> None:
        self._shows_odds = not self._shows_odds

    def _draw_board(self, view: BoardView) -> None:
        molecule, line = self.game.setup.molecule, self._question.answer
        shots = self._shots[: self.step]
        paths = [path_of(molecule, shot.ray.entry) for shot in shots]
        view.draw_table(Lid.OFF)
        if self._shows_odds and line and line.analyses[self.step].known:
            overlays.draw_odds(view, line.analyses[self.step])
            view.ring_squares(molecule.atoms, theme.HOT, dashes=0)
        else:
            rays = tuple(shot.ray for shot in shots)
            draw_threads(view, molecule, rays, (ray.entry for ray in rays[:-1]), 0.5)
            view.draw_paths(paths[-1:], looks.REAL)
            view.draw_atoms(molecule.atoms)
        view.draw_flights()
        for shot in shots[-1:]:
            best = shot.before.best_port if shot.before.known else None
            view.light_ports([best] if best and best not in shot.ray.ports else [], theme.COACH)
            view.light_ports(shot.ray.ports)
        view.draw_pegs(shot.ray for shot in shots)

    def _chart(self) -> Chart:
        def magnitudes(line: Line | None) -> list[float | None]:
            analyses = line.analyses if line else ()
            return [log10(each.layouts) if each.known else None for each in analyses]

        series = [
            Series(say.YOU(), magnitudes(self.debrief.player.answer), theme.BRASS),
            Series(say.SOLVER(), magnitudes(self.debrief.solver.answer), theme.COOL, True),
        ]
        top = max((each.values[0] or 1 for each in series if each.values), default=6)
        stride = 1 if top <= 3 else 3 if top <= 12 else 6
        levels = {float(n): counts.power_of_ten(n) for n in range(0, int(top) + 1, stride)}
        levels.setdefault(top, "")
        longest = max(len(each.values) for each in series)
        rays = {nth: str(nth) for nth in range(0, longest, longest // 8 + 1)}
        return Chart(say.MOLECULES_LEFT(), series, levels, rays, self.step, self._go_to)

    def _lower_panel(self) -> Widgets:
        line, setup, step = self._question.answer, self.game.setup, self.step
        story = say.describe_step(line, step) if line else say.waiting(self._question)
        return (
            Message(story),
            Message(say.summary(line, setup.lid) if line else "", theme.COACH),
            Row(
                IconButton(Action.BACK, icons.UNDO, common.BACK(), Go.BACK, hugs=True),
                IconButton(
                    Action.ODDS,
                    icons.PERCENT,
                    say.ODDS(),
                    self._toggle_odds,
                    is_on=self._shows_odds,
                    hugs=True,
                ),
                IconButton(
                    Action.PREVIOUS_RAY,
                    icons.PREVIOUS,
                    common.PREVIOUS(),
                    lambda: self._go_to(step - 1),
                    why_disabled=None if step else say.AT_THE_START(),
                    hugs=True,
                ),
                Button(
                    Action.NEXT_RAY,
                    say.NEXT_RAY(),
                    lambda: self._go_to(step + 1),
                    why_disabled=None if step < len(self._shots) else say.AT_THE_END(),
                    is_primary=True,
                ),
            ),
        )
