"""The panel of a puzzle: of any kind. Once it is solved, its stars."""

from functools import partial

from pygame import Rect

from game.board.tabletop import Tabletop
from game.engine.codes.puzzles import to_puzzle_code
from game.graphics import sprites, theme
from game.graphics.fonts import Face
from game.modes.lid_on.seeking import AskForHint
from game.modes.mode import Onwards
from game.modes.puzzles.campaign import CampaignView
from game.modes.puzzles.drills import DrillView
from game.modes.puzzles.endless import EndlessView
from game.modes.puzzles.mode import PuzzleView, Solved
from game.modes.puzzles.training import TrainingView
from game.scenes.context import Context
from game.scenes.panels import coaching, commentary, marking, parts
from game.scenes.panels.panel import Panel
from game.system.intents import Key
from game.text import common, titles, training
from game.text import puzzles as say
from game.text.language import sentences
from game.text.patterns import pattern_title
from game.text.tutorial import translated
from game.widgets.actions import KEYS, Action
from game.widgets.buttons import Button, main_button
from game.widgets.labels import Message, Text, heading
from game.widgets.requests import Choice, Go, Review
from game.widgets.sheet import Sheet
from game.widgets.stacks import Row, Slot, Stack, Widget, Widgets
from game.widgets.stars import MOST, draw_stars


def shared_panel(view: PuzzleView, table: Tabletop, context: Context) -> Panel:
    names = common.counted(common.ATOMS, view.board.atom_count), say.SHARED()
    return _panel(view, table, context, titles.PUZZLE(), names)


def endless_panel(view: EndlessView, table: Tabletop, context: Context) -> Panel:
    names = say.series_caption(view.series), say.GRADES[view.series.grade]()
    remark = say.how_it_went(view) if view.solved else ""
    return _panel(view, table, context, titles.PUZZLE(), names, say.NEXT_PUZZLE(), remark)


def training_panel(view: TrainingView, table: Tabletop, context: Context) -> Panel:
    names = training.TRAINING(), training.RATED(rating=view.puzzle_rating)
    remark = training.how_it_went(view)
    return _panel(view, table, context, titles.PUZZLE(), names, say.NEXT_PUZZLE(), remark)


def drill_panel(view: DrillView, table: Tabletop, context: Context) -> Panel:
    names = training.DRILL(), pattern_title(view.pattern)
    return _panel(view, table, context, titles.PUZZLE(), names, say.NEXT_PUZZLE())


def campaign_panel(view: CampaignView, table: Tabletop, context: Context) -> Panel:
    stop, following = view.stop, view.following
    names = say.stop_caption(stop), translated(stop.level.title)
    onwards = ""
    if following:
        is_onwards = following.chapter_number > stop.chapter_number
        onwards = say.NEXT_CHAPTER() if is_onwards else say.NEXT_PUZZLE()
    if stop.is_lesson:
        idea = translated(stop.chapter.idea)
        return _panel(view, table, context, titles.LESSON(), names, onwards, idea=idea)
    title = titles.NUMBERED_PUZZLE(number=stop.number)
    return _panel(view, table, context, title, names, onwards, say.how_far(view))


def _panel(
    view: PuzzleView,
    table: Tabletop,
    context: Context,
    title: str,
    names: tuple[str, str],
    onwards: str = "",
    remark: str = "",
    idea: str = "",
) -> Panel:
    """Any puzzle's panel. `onwards` names what follows, if any. Only a lesson has an `idea`."""
    name, head = names[0], heading(names[1], align="center")
    to_the_map = Choice(Action.PUZZLES, say.MAP(), Go.PUZZLES)
    copy = parts.copy_code(Action.COPY_CODE, context, partial(to_puzzle_code, view.riddle))
    if view.board.revealed is not None and not view.solved:
        left = Message(sentences(training.LEFT_FOR_ANOTHER(), remark))
        go_on = main_button(Action.ONWARDS, onwards, Onwards())
        return Panel(
            title, name, (head, left), (go_on,), (copy, to_the_map), {Key.ACCEPT: Onwards()}
        )
    if not view.solved:
        upper, lower = _solving(view, table, idea)
        skip = Choice(Action.ONWARDS, say.SKIP(), Onwards()) if onwards else None
        menu = *marking.choices(view.board), skip, copy, to_the_map
        keys = coaching.keys(view.board, table) | marking.keys(view.board)
        return Panel(title, name, (head, *upper), lower, menu, keys)
    request = Onwards() if onwards else Go.PUZZLES
    lower = (
        Button(Action.REVIEW, say.WALK_THROUGH(), Review(view.solved.debrief)),
        main_button(Action.ONWARDS, onwards or say.MAP(), request),
    )
    if idea:
        upper = Message(idea), Message(say.LESSON_DONE(), theme.GOOD, lines=1)
    else:
        upper = _stars(view.solved, table, remark)
    title = titles.DONE(title=title)
    keys = {Key.ACCEPT: request, KEYS[Action.MAIN_MENU]: Go.MENU}
    return Panel(title, name, (head, *upper), lower, (copy, to_the_map), keys)


def _solving(view: PuzzleView, table: Tabletop, idea: str) -> tuple[Widgets, Widgets]:
    board = view.board
    news = commentary.on_seeking(board, table, say.next_step(board))
    if not idea:
        warning = "" if board.hint or table.refusal else say.at_stake(view)
        message = Message(warning, theme.BAD) if warning else news or Message(say.task(board))
        aims = Stack(
            _merit(say.SOLVE_IT(), None),
            _merit(say.MERITS[1](), False if view.has_hints else None),
            _merit(say.tries(view), False if view.is_out_of_tries else None),
            gap=4,
        )
        upper: Widgets = None if board.hint else aims, parts.tray(board, table), message
        warning = say.hint_cost(view)
        return upper, (marking.tools(board, table), coaching.buttons(board, table, warning))
    if board.hint:
        return (news,), (coaching.buttons(board, table),)
    task = Text(say.next_step(board) or say.find(board), 16, theme.BRASS, Face.STRONG)
    upper = Message(idea), commentary.complaint(table) or task, parts.tray(board, table)
    return upper, (main_button(Action.HINT, say.SHOW_ME(), AskForHint()),)


def _stars(solved: Solved, table: Tabletop, remark: str) -> Widgets:
    merits, opening = solved.merits, table.opening
    if opening and not opening.is_told:  # empty sockets would look like no stars
        return (parts.headline(say.MERITS[0](), theme.GOOD),)
    fallen = opening.stars_fallen if opening else merits.stars
    reasons = (
        _merit(words(), is_earned)
        for words, is_earned in zip(say.MERITS, (True, *merits), strict=True)
    )
    return (
        Slot(64, partial(draw_stars, earned=fallen), least=34),
        Stack(*reasons, gap=4),
        Message(remark, theme.GOOD if merits.stars == MOST else theme.BRASS, lines=1)
        if remark
        else None,
    )


def _merit(words: str, is_earned: bool | None) -> Widget:
    """A line with its star: won, lost, or with None still to be won."""

    def paint(sheet: Sheet, rect: Rect) -> None:
        lost = sprites.badge(rect.height * 3 // 4, sprites.Badge.WRONG)
        sign = lost if is_earned is False else sprites.star(rect.height, bool(is_earned))
        sheet.canvas.centre(sign, rect.center)

    ink = theme.DIM if is_earned is False else theme.INK
    return Row(Slot(20, paint, width=20), Text(words, 15, ink))
