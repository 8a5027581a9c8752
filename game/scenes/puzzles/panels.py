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
from game.modes.puzzles.rules import MAY_TAKE_BACK
from game.modes.puzzles.training import TrainingView
from game.scenes.context import Context
from game.scenes.panels import coaching, commentary, marking, parts
from game.scenes.panels.coaching import HINT
from game.scenes.panels.panel import Panel
from game.text import common, puzzles, titles, training
from game.text.language import sentences
from game.text.patterns import pattern_title
from game.text.tutorial import translated
from game.widgets.buttons import Button, main_button
from game.widgets.commands import MAIN_MENU, ONWARDS, Command
from game.widgets.labels import Text, heading
from game.widgets.requests import Choice, Go, Review
from game.widgets.sheet import Sheet
from game.widgets.slips import Message
from game.widgets.stacks import Row, Slot, Stack, Widget, Widgets
from game.widgets.stars import MOST, draw_stars

MAP = Command(puzzles.MAP, "Z")
WALK_THROUGH = Command(puzzles.WALK_THROUGH, "R")


def shared_panel(view: PuzzleView, tabletop: Tabletop, context: Context) -> Panel:
    names = common.counted(common.ATOMS, view.board.atom_count), puzzles.SHARED()
    return _panel(view, tabletop, context, titles.PUZZLE(), names)


def endless_panel(view: EndlessView, tabletop: Tabletop, context: Context) -> Panel:
    names = puzzles.series_caption(view.series), puzzles.GRADES[view.series.grade]()
    remark = puzzles.how_it_went(view) if view.solved else ""
    return _panel(view, tabletop, context, titles.PUZZLE(), names, puzzles.NEXT_PUZZLE(), remark)


def training_panel(view: TrainingView, tabletop: Tabletop, context: Context) -> Panel:
    names = training.TRAINING(), training.RATED(rating=view.puzzle_rating)
    remark = training.how_it_went(view)
    return _panel(view, tabletop, context, titles.PUZZLE(), names, puzzles.NEXT_PUZZLE(), remark)


def drill_panel(view: DrillView, tabletop: Tabletop, context: Context) -> Panel:
    names = training.DRILL(), pattern_title(view.pattern)
    return _panel(view, tabletop, context, titles.PUZZLE(), names, puzzles.NEXT_PUZZLE())


def campaign_panel(view: CampaignView, tabletop: Tabletop, context: Context) -> Panel:
    stop, following = view.stop, view.following
    names = puzzles.stop_caption(stop), translated(stop.level.title)
    onwards = ""
    if following:
        is_onwards = following.chapter_number > stop.chapter_number
        onwards = puzzles.NEXT_CHAPTER() if is_onwards else puzzles.NEXT_PUZZLE()
    if stop.is_lesson:
        idea = translated(stop.chapter.idea)
        return _panel(view, tabletop, context, titles.LESSON(), names, onwards, idea=idea)
    title = titles.NUMBERED_PUZZLE(number=stop.number)
    return _panel(view, tabletop, context, title, names, onwards, puzzles.how_far(view))


def _panel(
    view: PuzzleView,
    tabletop: Tabletop,
    context: Context,
    title: str,
    names: tuple[str, str],
    onwards: str = "",
    remark: str = "",
    idea: str = "",
) -> Panel:
    """Any puzzle's panel. `onwards` names what follows, if any. Only a lesson has an `idea`."""
    name, head = names[0], heading(names[1], align="center")
    to_the_map = Choice(MAP, Go.PUZZLES)
    copy = parts.copy_code(context, partial(to_puzzle_code, view.riddle))
    if view.board.revealed is not None and not view.solved:
        left = Message(sentences(training.LEFT_FOR_ANOTHER(), remark))
        go_on = main_button(ONWARDS, Onwards(), onwards, is_default=True)
        return Panel(title, name, (head, left), (go_on,), (copy, to_the_map))
    if not view.solved:
        upper, lower = _solving(view, tabletop, idea)
        skip = Choice(ONWARDS, Onwards(), puzzles.SKIP()) if onwards else None
        marks, coach = marking.choices(view.board, tabletop), coaching.choices(view.board, tabletop)
        return Panel(title, name, (head, *upper), lower, (skip, copy, to_the_map), (*marks, *coach))
    request = Onwards() if onwards else Go.PUZZLES
    lower = (
        Button(WALK_THROUGH, Review(view.solved.debrief)),
        main_button(ONWARDS, request, onwards or puzzles.MAP(), is_default=True),
    )
    if idea:
        upper = Message(idea), Message(puzzles.LESSON_DONE(), theme.GOOD, lines=1)
    else:
        upper = _stars(view.solved, tabletop, sentences(puzzles.why_no_third_star(view), remark))
    title = titles.DONE(title=title)
    leave = Choice(MAIN_MENU, Go.MENU)
    return Panel(title, name, (head, *upper), lower, (copy, to_the_map, leave))


def _solving(view: PuzzleView, tabletop: Tabletop, idea: str) -> tuple[Widgets, Widgets]:
    board = view.board
    news = commentary.on_seeking(board, tabletop, puzzles.what_to_do(view))
    if not idea:
        aims = Stack(
            _merit(puzzles.SOLVE_IT(), True),
            _merit(puzzles.MERITS[1](), not view.has_hints),
            _merit(puzzles.MERITS[2](), view.taken_back <= MAY_TAKE_BACK),
            gap=4,
        )
        upper: Widgets = None if board.hint else aims, parts.tray(board, tabletop), news
        warning = puzzles.hint_cost(view)
        return upper, (marking.tools(board, tabletop), coaching.buttons(board, tabletop, warning))
    if board.hint:
        return (news,), (coaching.buttons(board, tabletop),)
    task = Text(puzzles.next_step(board) or puzzles.find(board), 16, theme.BRASS, Face.STRONG)
    upper = Message(idea), commentary.interruption(tabletop) or task, parts.tray(board, tabletop)
    return upper, (main_button(HINT, AskForHint(), puzzles.SHOW_ME()),)


def _stars(solved: Solved, tabletop: Tabletop, remark: str) -> Widgets:
    merits, opening = solved.merits, tabletop.opening
    if opening and not opening.is_told:  # empty sockets would look like no stars
        return (parts.headline(puzzles.MERITS[0](), theme.GOOD),)
    fallen = opening.stars_fallen if opening else merits.stars
    reasons = (
        _merit(words(), is_earned)
        for words, is_earned in zip(puzzles.MERITS, (True, *merits), strict=True)
    )
    return (
        Slot(64, partial(draw_stars, earned=fallen), least=34),
        Stack(*reasons, gap=4),
        Message(remark, theme.GOOD if merits.stars == MOST else theme.BRASS, lines=1)
        if remark
        else None,
    )


def _merit(words: str, has_its_star: bool) -> Widget:
    """A line with its star, which goes out when it is lost, as on a game's plate."""

    def paint(sheet: Sheet, rect: Rect) -> None:
        sheet.canvas.centre(sprites.star(min(rect.size), has_its_star), rect.center)

    ink = theme.INK if has_its_star else theme.DIM
    return Row(Slot(20, paint, width=20), Text(words, 15, ink))
