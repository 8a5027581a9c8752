"""The screen of a lesson of the tutorial."""

from functools import partial

from pygame import Rect

from game.board import overlays
from game.board.painter import Painter
from game.board.tabletop import Tabletop
from game.graphics import theme
from game.modes.mode import Mode, Onwards
from game.modes.on_the_board.view import Tally
from game.modes.tutorial.mode import Backwards, LessonView
from game.scenes.context import Context
from game.scenes.panels import coaching, commentary, marking, parts
from game.scenes.panels.panel import Panel
from game.scenes.play import PlayScene
from game.text import play, titles, tutorial
from game.text.language import sentences
from game.widgets.buttons import Button, main_button
from game.widgets.commands import ONWARDS, Command
from game.widgets.labels import Message, Text, heading
from game.widgets.requests import Begin, Choice
from game.widgets.sheet import Sheet
from game.widgets.stacks import Slot, Widgets

PREVIOUS_LESSON = Command(tutorial.PREVIOUS_LESSON, "P")
PLAY_A_GAME = Command(tutorial.PLAY_A_GAME)


class LessonScene(PlayScene[LessonView]):
    def __init__(self, context: Context, mode: Mode, view: LessonView) -> None:
        super().__init__(context, mode, view, _panel)
        self.tabletop.is_for_a_newcomer = True

    def draw_on_the_lid(self, painter: Painter) -> None:
        if (port := self.view.asked_port) and not self.tabletop.is_ray_under_way:
            overlays.draw_way_in(painter, port)


def _panel(view: LessonView, tabletop: Tabletop, context: Context) -> Panel:
    # What a task showed is told once its ray has arrived.
    is_early = tabletop.is_ray_under_way and not view.is_exploring
    outcome = "" if is_early else tutorial.outcome(view.lesson, view.tasks_done, view.was_right)
    instruction = tutorial.instruction(view.lesson, view.tasks_done - is_early)
    if view.is_done:
        outcome = tutorial.translated(view.lesson.found) or outcome
        instruction = instruction if is_early else ""
    is_last = view.number == view.count
    has_room = not (view.board.hint or (view.tally and view.is_exploring))
    slips: Widgets = (
        Message(outcome, theme.BAD if view.was_right is False else theme.GOOD, 1)
        if outcome
        else None,
        Message(instruction, lines=1) if instruction else None,
    )
    upper = (
        Slot(4, partial(_draw_progress, view)),
        heading(tutorial.translated(view.lesson.title)),
        parts.score(view.tally, play.LOWER_IS_BETTER())
        if view.tally and has_room and not is_last
        else None,
        *(slips if has_room else [Message(sentences(outcome, instruction), lines=1)]),
    )
    onwards = tutorial.ON_TO_PUZZLES() if is_last else tutorial.NEXT_LESSON()
    first = tutorial.FIRST_LESSON() if view.number == 1 else None
    lower = (
        *(
            _finding(view, view.tally, tabletop, context)
            if view.tally
            else _watching(view, tabletop, context)
        ),
        Button(PLAY_A_GAME, Begin.DEAL) if view.is_done and is_last else None,
        main_button(ONWARDS, Onwards(), onwards, is_default=True) if view.is_done else None,
    )
    is_seeking = view.tally and not view.is_done
    menu = (
        Choice(PREVIOUS_LESSON, Backwards(), why_disabled=first),
        None if view.is_done else Choice(ONWARDS, Onwards(), tutorial.SKIP_LESSON()),
        *marking.on_places(view.board, tabletop),
        *(marking.undoing(view.board) if is_seeking else ()),
        *(coaching.choices(view.board, tabletop) if is_seeking else ()),
    )
    name = tutorial.LESSON(number=view.number, count=view.count)
    return Panel(titles.TUTORIAL(), name, upper, lower, menu)


def _watching(view: LessonView, tabletop: Tabletop, context: Context) -> Widgets:
    if view.is_done:
        aside = tutorial.EXPLORE()
    elif view.asked_port:
        aside = tutorial.PICK_BY_KEYS() if context.uses_keyboard else tutorial.PICK_BY_MOUSE()
    else:
        aside = tutorial.PRESS_SPACE() if context.uses_keyboard else tutorial.CLICK_THE_RING()
    story = commentary.on_latest_ray(tabletop) if view.is_exploring else ""
    words = Message(story, theme.HOT) if story else Text(aside, 14, theme.DIM)
    return (commentary.interruption(tabletop) or words,)


def _finding(view: LessonView, tally: Tally, tabletop: Tabletop, context: Context) -> Widgets:
    if view.is_done:
        return ()
    board = view.board
    next_step = ""  # no general advice while the lesson still has a task to give
    if view.tasks_done == len(view.lesson.tasks):
        next_step = play.next_step(board, tally.scoring, context.uses_keyboard, is_bare=False)
    return (
        commentary.on_seeking(board, tabletop, next_step)
        if view.is_exploring or board.hint
        else commentary.interruption(tabletop),
        None if board.hint else parts.tray(board, tabletop),
        coaching.buttons(board, tabletop),
        None if board.hint else parts.check_button(board, tabletop, play.CHECK()),
    )


def _draw_progress(view: LessonView, sheet: Sheet, rect: Rect) -> None:
    pitch = (rect.width + sheet.px(3)) / view.count
    for nth in range(view.count):
        bar = rect.move_to(left=rect.left + round(nth * pitch), width=int(pitch) - sheet.px(3))
        sheet.box(bar, theme.BRASS if nth < view.number else theme.RAISED, radius=2)
