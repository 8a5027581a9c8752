"""Free play with the lid off. Nothing here is scored or recorded."""

from dataclasses import replace
from random import Random

from game.board.flights import Flight, path_of
from game.engine.codes import to_code
from game.engine.moves import Fire, Move
from game.engine.open_box import OpenBox
from game.graphics import theme
from game.graphics.layout import Column
from game.scenes.bench_scene import PACE, BenchScene
from game.scenes.context import Context
from game.scenes.scene import GAME_NAME
from game.scenes.transitions import Go, Transition
from game.solver.dealing import draw
from game.system.intents import Intent, Key, Press
from game.text import words
from game.widgets import panel
from game.widgets.buttons import button
from game.widgets.sheet import Sheet


class PracticeScene(BenchScene):
    def __init__(self, context: Context) -> None:
        grid, self._random_count, _, _ = context.settings.variant
        self._chance = Random(context.new_seed())
        atoms = draw(grid, self._random_count, self._chance).atoms
        super().__init__(context, OpenBox.start(grid, grid.area, atoms))
        self._goes_by_steps = self._is_stepping = False
        self._shows_twin = False
        self.look_for_twin()

    @property
    def title(self) -> str:
        return f"{GAME_NAME} - practice"

    @property
    def _waiting_ray(self) -> Flight | None:
        return self.flight if self.flight and self.flight.stop is not None else None

    def atoms_moved(self) -> None:
        self._shows_twin = False
        self.look_for_twin()

    def intercepts(self, intent: Intent) -> bool:
        """A step too many does nothing, or it would put an atom down."""
        is_step_key = intent in (Key.SELECT, Key.ACCEPT) and not self.input.digits
        if self._is_stepping and is_step_key and not self.focus:
            if self._waiting_ray:
                self._take_step(self._waiting_ray.ray.entry)
            return True
        if isinstance(intent, Key | Press) and not self._waiting_ray:
            self._is_stepping = False
        return super().intercepts(intent)

    def play(self, move: Move) -> Transition | None:
        if isinstance(move, Fire) and self._goes_by_steps:
            self._take_step(move.port)
            return None
        return super().play(move)

    def draw(self, sheet: Sheet) -> None:
        self.draw_board(sheet, self._shows_twin)
        upper, lower = sheet.layout.panel_columns(lower_height=270)
        strip = upper.take(28, gap=2)
        sheet.heading("Practice", strip)
        sheet.caption(words.counted(len(self.molecule.atoms), "atom"), strip, "midright")
        sheet.paragraph(
            self._fairness(), upper.take(40), 14, theme.COACH if self.twin else theme.DIM
        )
        self.draw_log(sheet, upper, self.rays)
        prompt = " Space, or its port again, takes the next step." if self._waiting_ray else ""
        welcome = f"{self.on_squares} to put down or lift an atom. Then fire any port."
        message = self.refusal or self.commentary() + prompt or welcome
        panel.draw_message(sheet, lower.take(94), message, theme.BAD if self.refusal else theme.HOT)
        self._draw_buttons(sheet, lower)
        self.draw_dragged()

    def _draw_buttons(self, sheet: Sheet, column: Column) -> None:
        (steps, fire), (shuffle, clear) = column.row(2, 29, gap=5), column.row(2, 29, gap=5)
        label = f"Steps: {'on' if self._goes_by_steps else 'off'}"
        button(sheet, steps, label, self._toggle_steps, "S")
        button(sheet, fire, "Fire all", self._fire_all, "A")
        button(sheet, shuffle, "Random", self._shuffle, "R")
        button(sheet, clear, "Clear pegs" if self.rays else "Clear atoms", self._clear, "L")
        self.draw_undo_buttons(sheet, column.row(2, 29, gap=5), self.bench.worksheet)
        twin, code = column.row(2, 29, gap=5)
        no_twin = None if self.twin else self._fairness()
        label = "Hide twin" if self._shows_twin else "Show twin"
        button(sheet, twin, label, self._toggle_twin, "T", why_disabled=no_twin)
        most = self.molecule.grid.max_atoms
        no_code = (
            None
            if 1 <= len(self.molecule.atoms) <= most
            else f"A game on this grid has 1 to {most} atoms."
        )
        button(sheet, code, "Copy code", self._copy_code, "C", why_disabled=no_code)
        button(sheet, column.take(29), "Menu", lambda: Go.MENU, Key.BACK)

    def _fairness(self) -> str:
        question = self.twin_question
        if question is None or question.is_pending:
            return "Looking for a twin…"
        if question.answer is None:
            return "The solver stopped. Move an atom to start it again."
        if self._shows_twin:
            return "Its twin differs at the ringed squares, yet answers every port alike."
        if self.twin:
            return "Not fair: it has a twin, another layout that answers every port alike."
        is_proved = question.answer[1]
        return (
            "Fair: no other layout answers every port alike."
            if is_proved
            else "Too crowded to tell whether it is fair."
        )

    def _take_step(self, port: int) -> None:
        """The peg comes only with the last step."""
        waiting, self._is_stepping = self._waiting_ray, True
        reached = waiting.last_point if waiting and waiting.ray.entry == port else -1
        path = path_of(self.molecule, port)
        is_last = reached + 2 == len(path.points)
        start = self.time.now - max(reached, 0) * PACE
        rays_before = self.rays
        if is_last:
            self.show(self.bench.after(Fire(port)))
        self.view.end_flights()
        self.flight = Flight(path, start, PACE, None if is_last else reached + 1)
        self.view.launch([self.flight], is_new=self.rays != rays_before)

    def _put_rays_away(self) -> None:
        self.view.end_flights()
        self.flight, self._is_stepping = None, False

    def _toggle_steps(self) -> None:
        self._goes_by_steps, waiting = not self._goes_by_steps, self._waiting_ray
        self._put_rays_away()
        if waiting:
            self.play(Fire(waiting.ray.entry))

    def _toggle_twin(self) -> None:
        self._shows_twin = not self._shows_twin

    def _fire_all(self) -> None:
        known = self.rays
        self._put_rays_away()
        self.show(
            replace(self.bench, fired=(*dict.fromkeys((*self.bench.fired, *self.view.grid.ports)),))
        )
        for nth, ray in enumerate(ray for ray in self.rays if ray not in known):
            flight = Flight(path_of(self.molecule, ray.entry), self.time.now + 0.13 * nth, 0.05)
            self.view.launch([flight], is_new=True, is_silent=nth % 4 > 0)

    def _shuffle(self) -> None:
        self.show(self.bench.holding(draw(self.view.grid, self._random_count, self._chance).atoms))

    def _clear(self) -> None:
        self._put_rays_away()
        self.show(replace(self.bench, fired=()) if self.rays else self.bench.holding(()))

    def _copy_code(self) -> None:
        self.context.copy(to_code(self.molecule))
