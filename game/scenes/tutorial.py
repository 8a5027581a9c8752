"""The panel of a lesson of the tutorial."""

from functools import partial

from pygame import Rect

from game.board.tabletop import Tabletop
from game.engine.moves import Redo, Undo
from game.graphics import icons, theme
from game.modes.mode import Onwards
from game.modes.tutorial.mode import Backwards, LessonView
from game.modes.views import Tally
from game.scenes.context import Context
from game.scenes.panels import coaching, commentary, parts
from game.scenes.panels.parts import Panel
from game.system.intents import Intent, Key
from game.text import play, titles
from game.text import tutorial as say
from game.widgets.actions import Action
from game.widgets.buttons import main_button, small_button
from game.widgets.labels import Message, Text, caption, heading
from game.widgets.requests import Request
from game.widgets.sheet import Sheet
from game.widgets.stacks import Framed, Slot, Widgets

_UNDOING: dict[Intent, Request] = {Key.UNDO: Undo(), Key.REDO: Redo()}


def lesson_panel(view: LessonView, table: Tabletop, context: Context) -> Panel:
    # What a task showed is told once its ray has arrived.
    is_early = table.is_ray_under_way and not view.is_exploring
    if view.is_done and view.lesson.found:
        instruction = say.translated(view.lesson.found)
    else:
        instruction = say.instruction(view.lesson, view.tasks_done - is_early)
    upper = (
        caption(say.LESSON(number=view.number, count=view.count)),
        Slot(4, partial(_draw_progress, view)),
        heading(say.translated(view.lesson.title)),
        Framed(Text(instruction, 16, theme.ENGRAVED), (12, 10), theme.PAPER),
    )
    onwards = say.ON_TO_PUZZLES() if view.number == view.count else say.NEXT_LESSON()
    first = say.FIRST_LESSON() if view.number == 1 else None
    lower = (
        *(
            _finding(view, view.tally, table, context)
            if view.tally
            else _watching(view, table, context)
        ),
        main_button(Action.ONWARDS, onwards, Onwards()) if view.is_done else None,
        parts.footer(
            context,
            small_button(
                Action.PREVIOUS_LESSON, icons.PREVIOUS, say.PREVIOUS_LESSON(), Backwards(), first
            ),
            None
            if view.is_done
            else small_button(Action.ONWARDS, icons.NEXT, say.SKIP_LESSON(), Onwards()),
        ),
    )
    keys = coaching.keys(view.board, table) | _UNDOING if view.tally else {}
    if view.is_done:
        keys = {Key.ACCEPT: Onwards()}
    return Panel(titles.TUTORIAL(), upper, lower, keys)


def _watching(view: LessonView, table: Tabletop, context: Context) -> Widgets:
    if view.is_done:
        aside = say.EXPLORE()
    else:
        aside = say.PRESS_SPACE() if context.uses_keyboard else say.CLICK_THE_RING()
    story = commentary.on_latest_ray(table) if view.is_exploring else ""
    if story or table.refusal:
        return (commentary.complaint(table) or Message(story, theme.HOT),)
    return (Text(aside, 14, theme.DIM),)


def _finding(view: LessonView, tally: Tally, table: Tabletop, context: Context) -> Widgets:
    if view.is_done:
        return ()
    board = view.board
    next_step = ""  # no general advice while the lesson still has a task to give
    if view.tasks_done == len(view.lesson.tasks):
        next_step = play.next_step(board, tally.scoring, context.uses_keyboard, is_bare=False)
    return (
        commentary.on_seeking(board, table, next_step)
        if view.is_exploring or board.hint
        else commentary.complaint(table),
        None if board.hint else parts.tray(board, table),
        coaching.buttons(board, table),
        None if board.hint else parts.check_button(board, table, play.CHECK()),
    )


def _draw_progress(view: LessonView, sheet: Sheet, rect: Rect) -> None:
    pitch = (rect.width + sheet.px(3)) / view.count
    for nth in range(view.count):
        bar = rect.move_to(left=rect.left + round(nth * pitch), width=int(pitch) - sheet.px(3))
        sheet.box(bar, theme.BRASS if nth < view.number else theme.RAISED, radius=2)
