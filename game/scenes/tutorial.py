"""The tutorial: lessons with the lid off, then atoms to find."""

from game.board import overlays
from game.board.confetti import draw_confetti
from game.board.flights import path_of
from game.board.verdicts import Verdicts
from game.board.view import BoardView
from game.engine.grid import Position
from game.engine.moves import Fire, IllegalMove, Move, ToggleMarble
from game.engine.open_box import OpenBox
from game.engine.setup import Lid, Setup
from game.engine.state import Game
from game.graphics import theme
from game.graphics.layout import Column
from game.graphics.timeline import LONG_AGO
from game.modes.lessons import lessons
from game.scenes.bench_scene import BenchScene
from game.scenes.context import Context
from game.scenes.game_scene import GameScene
from game.scenes.scene import GAME_NAME, Scene
from game.scenes.transitions import Deal, Go, Learn, Transition
from game.system.intents import Intent, Key
from game.widgets import panel
from game.widgets.buttons import button
from game.widgets.sheet import Sheet

_TITLE = f"{GAME_NAME} - tutorial"
_SLIDE, _CONFETTI = 0.8, 2.4


def lesson_scene(context: Context, number: int) -> Scene:
    context.change_settings(tutorial_offered=True)
    progress = Progress(context, number)
    return FindScene(context, progress) if progress.lesson.find else RuleScene(context, progress)


class Progress:
    """How far the player is through one lesson, and the parts of the panel that show it."""

    def __init__(self, context: Context, number: int) -> None:
        self._context, self.number = context, number
        self.lesson = lessons()[number]
        self.tasks_done = 0

    @property
    def wanted(self) -> Move | None:
        tasks = self.lesson.tasks
        return tasks[self.tasks_done].move if self.tasks_done < len(tasks) else None

    def note(self, move: Move) -> None:
        self.tasks_done += move == self.wanted

    def words(self) -> str:
        """What the last task showed, and what to do now."""
        tasks, done = self.lesson.tasks, self.tasks_done
        ask = tasks[done].ask if self.wanted else self.lesson.find
        return " ".join(filter(None, (tasks[done - 1].then if done else "", ask)))

    def onwards(self) -> Transition:
        is_last = self.number == len(lessons()) - 1
        return Deal(self._context.settings.variant) if is_last else Learn(self.number + 1)

    @property
    def target(self) -> Position | None:
        match self.wanted:
            case Fire(port):
                return self.lesson.molecule.grid.entrance(port)[0]
            case ToggleMarble(square):
                return square
        return None

    def light_target(self, view: BoardView) -> None:
        match self.wanted:
            case Fire(port):
                view.light_ports([port], theme.GOOD)
                nearest = view.layout.centre(view.grid.line(port)[0])
                overlays.draw_tag(view, f"← fire {port}", nearest, theme.GOOD, 0.27)
            case ToggleMarble(square):
                view.outline(square, theme.GOOD)

    def draw_heading(self, sheet: Sheet, column: Column) -> None:
        sheet.caption(f"Lesson {self.number + 1} of {len(lessons())}", column.take(17, gap=4))
        for nth, bar in enumerate(column.split(column.take(4), len(lessons()), gap=3)):
            sheet.box(bar, theme.BRASS if nth <= self.number else theme.RAISED, radius=2)
        sheet.heading(self.lesson.title, column.take(32))

    def draw_onward_button(self, sheet: Sheet, column: Column) -> None:
        label = "Play a game" if isinstance(self.onwards(), Deal) else "Next lesson"
        button(sheet, column.take(40), label, self.onwards, "N", is_primary=True)

    def draw_exits(self, sheet: Sheet, column: Column) -> None:
        back, leave = column.row(2)
        first = None if self.number else "This is the first lesson."
        button(sheet, back, "Previous", lambda: Learn(self.number - 1), "P", why_disabled=first)
        button(sheet, leave, "Leave", lambda: Go.MENU, Key.BACK)


class RuleScene(BenchScene):
    """The atoms are fixed until the tasks are done. Then the board is the player's to try."""

    def __init__(self, context: Context, progress: Progress) -> None:
        molecule = progress.lesson.molecule
        super().__init__(context, OpenBox.start(molecule.grid, molecule.grid.area, molecule.atoms))
        self.progress = progress
        self._words_before = ""
        self._told_at = LONG_AGO
        self._is_exploring = False
        self.offer_cursor(progress.target or (0, 0))

    @property
    def title(self) -> str:
        return _TITLE

    def on(self, intent: Intent) -> Transition | None:
        if intent is Key.ACCEPT and not (self.progress.wanted or self.input.digits):
            return self.progress.onwards()
        return super().on(intent)

    def play(self, move: Move) -> None:
        progress = self.progress
        if progress.wanted and move != progress.wanted and not isinstance(move, Fire):
            raise IllegalMove("Do the lit step first. After that you can move the atoms.")
        super().play(move)
        self._is_exploring = move != progress.wanted
        if not self._is_exploring:  # what it showed is told once the ray has arrived
            self._words_before = progress.words()
            self._told_at = self.flight.end if self.flight and isinstance(move, Fire) else LONG_AGO
        progress.note(move)
        if progress.target and not self._is_exploring:
            self.offer_cursor(progress.target)

    def draw(self, sheet: Sheet) -> None:
        progress, is_told = self.progress, self.time.shown >= self._told_at
        self.draw_board(sheet)
        if is_told:
            progress.light_target(self.view)
        upper, lower = sheet.layout.panel_columns(lower_height=180)
        progress.draw_heading(sheet, upper)
        sheet.paragraph(progress.words() if is_told else self._words_before, upper.rest, 17)
        panel.draw_message(
            sheet, lower.take(98), self._aside(), theme.BAD if self.refusal else theme.DIM
        )
        if progress.wanted:
            button(sheet, lower.take(40), "Skip this lesson", progress.onwards, "N")
        else:
            progress.draw_onward_button(sheet, lower)
        progress.draw_exits(sheet, lower)
        self.draw_dragged()

    def _aside(self) -> str:
        if self.refusal or (self._is_exploring and self.flight):
            return self.refusal or self.commentary()
        if self.progress.wanted and self.context.uses_keyboard:
            return "The cursor is on it: press Space. The arrows move the cursor."
        if self.progress.wanted:
            return "Click what is ringed in green."
        return "Try other ports or move the atoms, or go on to the next lesson."


class FindScene(GameScene):
    def __init__(self, context: Context, progress: Progress) -> None:
        super().__init__(context, Game.start(Setup(progress.lesson.molecule)))
        self.progress = progress
        self._solved_at = LONG_AGO
        self.offer_cursor(progress.target or (0, 0))

    @property
    def title(self) -> str:
        return _TITLE

    def on(self, intent: Intent) -> Transition | None:
        if self.game.is_over:
            return self.progress.onwards() if intent is Key.ACCEPT else None
        return super().on(intent)

    def moved(self) -> None:
        self.progress.note(self.game.moves[-1])
        if self.game.is_over:
            self._solved_at = self.time.now
            self.input.drag = None
            self.time.cue("slide", self._solved_at)
            self.time.cue("chime", self._solved_at + _SLIDE)
            self.time.run_until(self._solved_at + _SLIDE + _CONFETTI)

    def draw(self, sheet: Sheet) -> None:
        progress = self.progress
        if self.game.is_over:
            self._draw_solved_board(sheet)
        else:
            self.draw_board(sheet)
            progress.light_target(self.view)
        upper, lower = sheet.layout.panel_columns(lower_height=258)
        progress.draw_heading(sheet, upper)
        sheet.paragraph(
            progress.lesson.found if self.game.is_over else progress.words(), upper.rest, 17
        )
        if self.game.is_over:
            lower.take(176)
            progress.draw_onward_button(sheet, lower)
        else:
            self._draw_controls(sheet, lower)
        progress.draw_exits(sheet, lower)
        self.draw_dragged()

    def _draw_controls(self, sheet: Sheet, column: Column) -> None:
        self.draw_tray(sheet, column)
        message, accent = self.commentary() or (self.next_step(), theme.DIM)
        panel.draw_message(sheet, column.take(98), message, accent)
        self.draw_check_button(sheet, column.take(40))
        hint, skip = column.row(2)
        button(sheet, hint, "Hint", self.ask_for_hint, "H")
        button(sheet, skip, "Skip", self.progress.onwards, "N")

    def _draw_solved_board(self, sheet: Sheet) -> None:
        view, molecule = self.view, self.game.setup.molecule
        slid = self.time.progress(self._solved_at, _SLIDE)
        view.draw_table(sheet, Lid.OFF)
        for ray in self.game.rays:
            view.draw_path(path_of(molecule, ray.entry), 0.75)
        view.draw_atoms(molecule.atoms)
        view.draw_lid(Lid.CLOSED, slid)
        Verdicts.of(self.marks.marbles, molecule.atoms).draw(view, slid**4)
        view.draw_pegs(self.game.rays)
        draw_confetti(view, self.time.progress(self._solved_at + _SLIDE, _CONFETTI), False)
