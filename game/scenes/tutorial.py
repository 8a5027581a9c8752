"""The screen of a lesson of the tutorial."""

from functools import partial

from pygame import Rect

from game.board import overlays
from game.board.animation.opening import Opening
from game.board.commands import PIN
from game.board.painter import Painter
from game.board.rays import routes, styles
from game.board.tabletop import Tabletop
from game.engine.moves import GiveUp, ToggleNote
from game.engine.paths import path_of
from game.engine.setup import Lid
from game.graphics import theme
from game.modes.mode import Event, Mode, Onwards
from game.modes.on_the_board.events import BoxOpened
from game.modes.on_the_board.view import Tally
from game.modes.tutorial.lessons import lessons
from game.modes.tutorial.mode import Backwards, LessonView, Verdict, WrongAnswer
from game.scenes.context import Context
from game.scenes.panels import coaching, commentary, marking, parts
from game.scenes.panels.panel import Panel
from game.scenes.play import PlayScene
from game.solver.possible_routes import Route
from game.text import play, titles, tutorial
from game.text.language import sentences
from game.widgets.buttons import Button, main_button
from game.widgets.commands import ONWARDS, Command
from game.widgets.labels import Text, heading
from game.widgets.requests import Begin, Choice
from game.widgets.sheet import Sheet
from game.widgets.slips import Message
from game.widgets.stacks import Slot, Widgets

PREVIOUS_LESSON = Command(tutorial.PREVIOUS_LESSON, "P")
OPEN_THE_LID = Command(tutorial.OPEN_THE_LID)
PLAY_A_GAME = Command(tutorial.PLAY_A_GAME)


class LessonScene(PlayScene[LessonView]):
    def __init__(self, context: Context, mode: Mode, view: LessonView) -> None:
        super().__init__(context, mode, view, _panel)

    def draw(self, sheet: Sheet) -> None:
        sheet.legend.taught = (
            *self.context.settings.taught,
            *(name for each in lessons() for name in each.teaches),
        )
        super().draw(sheet)

    def draw_on_the_lid(self, painter: Painter) -> None:
        painter.legend.is_spoken_of = self.view.board.lid is Lid.OFF
        if (port := self.view.asked_port) and not self.tabletop.is_ray_under_way:
            overlays.draw_way_in(painter, port)
        if not self.tabletop.is_ray_under_way:
            routes.draw_held_routes(painter.canvas, painter.layout, self._held_routes)

    def draw_board(self, sheet: Sheet) -> None:
        """Once the lid is open, the true path is drawn over the routes that were held."""
        super().draw_board(sheet)
        if self._held_routes and self.tabletop.opening and self.tabletop.opening.is_told:
            painter, rays = Painter(sheet, self.grid, self.tabletop.motion), self.view.board.rays
            routes.draw_held_routes(painter.canvas, painter.layout, self._held_routes, 0.4)
            painter.draw_paths([path_of(self.view.lesson.molecule, rays[0].entry)], styles.REAL)
            painter.draw_pegs(rays)

    def animate(self, event: Event) -> None:
        if isinstance(event, WrongAnswer):
            self.context.play_sound("wrong")
        elif isinstance(event, BoxOpened) and self._held_routes:  # it is neither won nor lost
            atoms = self.view.lesson.molecule.atoms
            self.tabletop.opening = Opening(self.tabletop.motion, atoms, marbles=frozenset())
        else:
            super().animate(event)

    @property
    def _held_routes(self) -> tuple[Route, ...]:
        board = self.view.board
        return board.routes(board.rays[0]) if self.view.lesson.opens_its_lid and board.rays else ()


def _panel(view: LessonView, tabletop: Tabletop, context: Context) -> Panel:
    # What a task showed is told once its ray has arrived.
    is_opening = view.lesson.opens_its_lid and tabletop.opening and not tabletop.opening.is_told
    is_early = bool((tabletop.is_ray_under_way and not view.is_exploring) or is_opening)
    outcome = "" if is_early else tutorial.outcome(view.lesson, view.tasks_done, view.verdict)
    instruction = tutorial.instruction(view.lesson, view.tasks_done - is_early)
    if view.is_done:
        outcome = tutorial.translated(view.lesson.found) or outcome
        instruction = instruction if is_early else ""
    is_last = view.number == view.count
    has_room = not (view.board.hint or (view.tally and view.is_exploring))
    slips: Widgets = (
        Message(outcome, theme.GOOD if view.verdict in (None, Verdict.RIGHT) else theme.BAD, 1)
        if outcome
        else None,
        Message(instruction, lines=1) if instruction else None,
    )
    upper = (
        Slot(4, partial(_draw_progress, view)),
        heading(tutorial.translated(view.lesson.title)),
        parts.score(view.tally, play.LOWER_IS_BETTER())
        if view.tally and has_room and not (is_last or view.lesson.is_strict)
        else None,
        *(slips if has_room else [Message(sentences(outcome, instruction), lines=1)]),
    )
    at_the_end = tutorial.BACK_TO_THE_GAME if view.leads_back else tutorial.ON_TO_PUZZLES
    onwards = at_the_end() if is_last else tutorial.NEXT_LESSON()
    first = tutorial.FIRST_LESSON() if view.number == 1 else None
    can_go_on = view.is_done and not is_opening  # or a second click would skip the lesson's point
    lower = (
        *(_finding(view, view.tally, tabletop) if view.tally else _watching(view, tabletop)),
        Button(PLAY_A_GAME, Begin.DEAL)
        if view.is_done and is_last and not view.leads_back
        else None,
        main_button(ONWARDS, Onwards(), onwards, is_default=True) if can_go_on else None,
    )
    is_seeking = view.tally and not view.is_done
    menu = (
        Choice(PREVIOUS_LESSON, Backwards(), why_disabled=first),
        None if view.is_done else Choice(ONWARDS, Onwards(), tutorial.SKIP_LESSON()),
    )
    on_places = marking.on_places(view.board, tabletop) if view.tally else ()
    on_the_board = (
        *(each for each in on_places if each.command is not PIN),
        *(marking.undoing(view.board) if is_seeking else ()),
        *(coaching.choices(view.board, tabletop) if is_seeking else ()),
    )
    name = tutorial.LESSON(number=view.number, count=view.count)
    return Panel(titles.TUTORIAL(), name, upper, lower, menu, on_the_board)


def _watching(view: LessonView, tabletop: Tabletop) -> Widgets:
    if view.is_done:
        aside = tutorial.EXPLORE()
    elif view.asked_port:
        aside = tutorial.PICK.now()
    else:
        aside = tutorial.PICK_THE_RING.now()
    story = commentary.on_latest_ray(tabletop) if view.is_exploring else ""
    words = Message(story, theme.HOT) if story else Text(aside, 14, theme.DIM)
    return (commentary.interruption(tabletop) or words,)


def _finding(view: LessonView, tally: Tally, tabletop: Tabletop) -> Widgets:
    if view.is_done:
        return ()
    board, wanted = view.board, view.wanted
    if wanted == GiveUp():
        return (main_button(OPEN_THE_LID, GiveUp(), is_default=True),)
    next_step = ""  # no general advice while the lesson still has a task to give
    if not wanted:
        next_step = play.next_step(board, tally.scoring, is_bare=False)
    has_crosses = any(
        isinstance(each.move, ToggleNote) for each in view.lesson.tasks[: view.tasks_done + 1]
    )
    is_free = not (wanted and view.lesson.is_strict)
    return (
        commentary.on_seeking(board, tabletop, next_step)
        if view.is_exploring or board.hint
        else commentary.interruption(tabletop),
        None if board.hint or view.lesson.opens_its_lid else parts.tray(board, tabletop),
        marking.tools(board, tabletop) if has_crosses else None,
        coaching.buttons(board, tabletop) if is_free else None,
        parts.check_button(board, tabletop, play.CHECK()) if is_free and not board.hint else None,
    )


def _draw_progress(view: LessonView, sheet: Sheet, rect: Rect) -> None:
    pitch = (rect.width + sheet.px(3)) / view.count
    for nth in range(view.count):
        bar = rect.move_to(left=rect.left + round(nth * pitch), width=int(pitch) - sheet.px(3))
        sheet.box(bar, theme.BRASS if nth < view.number else theme.RAISED, radius=2)
