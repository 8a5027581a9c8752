"""The menu's picture buttons: one for each way to play, besides Play itself."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.board.furniture.miniature import draw_miniature
from game.engine.game import Outcome
from game.engine.setup import Lid
from game.engine.shapes.hexagon import HexGrid
from game.engine.shapes.shape import Shape, Square
from game.engine.shapes.square import Grid
from game.graphics import sprites, theme
from game.graphics.canvas import area_of
from game.graphics.fonts import Face
from game.modes.puzzles.progress import Progress
from game.modes.run.top_ten import Placing, best_runs
from game.modes.solo.streak import streak
from game.modes.tutorial.progress import Subject, lesson_data, lessons_to_do, subject_on_the_menu
from game.scenes.context import Context
from game.storage.formats import Kind
from game.text import menu
from game.widgets.commands import Command
from game.widgets.picture_buttons import PictureButton
from game.widgets.requests import Begin, Go
from game.widgets.sheet import Sheet
from game.widgets.stars import draw_stars

TUTORIAL = Command(menu.TUTORIAL, "T")
PUZZLES = Command(menu.PUZZLES, "Z")
RUN = Command(menu.RUN, "U")
DAILY = Command(menu.DAILY, "D")
TWO_PLAYERS = Command(menu.TWO_PLAYERS, "W")
PRACTICE = Command(menu.PRACTICE, "P")


def buttons(context: Context) -> list[PictureButton]:
    ways = _tutorial, _puzzles, _run, _daily, _two_players, _practice
    return [button(context) for button in ways]


def _tutorial(context: Context) -> PictureButton:
    subject = subject_on_the_menu(context.settings)
    to_do, count = lessons_to_do(context.settings.lessons_done, subject), len(lesson_data(subject))
    is_new = (
        not context.settings.tutorial_offered if subject is Subject.BASICS else len(to_do) == count
    )

    def learn() -> Begin:
        context.change_settings(tutorial_offered=True)
        return Begin.TUTORIAL

    progress = menu.LESSONS_DONE(done=count - len(to_do), count=count)
    progress = menu.INVITATIONS[subject]() if is_new else progress
    picture = _board(Grid(4, 5), Lid.OFF, ((0, 3),), (2,))
    if subject is Subject.HEXAGON:
        picture = _board(HexGrid(3), Lid.OFF, ((1, 2),), (6,))
    return PictureButton(TUTORIAL, progress, picture, learn, menu.TUTORIAL_TIP(), is_new)


def _puzzles(context: Context) -> PictureButton:
    solved = len(Progress(context.records).puzzle_stars)
    progress = menu.PUZZLES_SOLVED(solved) if solved else menu.KINDS_OF_PUZZLE()
    picture = _board(Grid(4, 6), Lid.CLOSED, ((2, 4),), (2, 4, 9))
    return PictureButton(PUZZLES, progress, picture, Go.PUZZLES, menu.PUZZLES_TIP())


def _run(context: Context) -> PictureButton:
    waiting = context.records.latest_unfinished(Kind.RUN)
    best = [each for each in best_runs(context.records) if each.entry.kind == Kind.RUN]
    progress = menu.run_progress(
        Placing.of(waiting) if waiting else None, best[0] if best else None
    )

    def start() -> Go:
        context.change_settings(tutorial_offered=True)
        return Go.NEW_RUN

    return PictureButton(RUN, progress, _draw_growing_boxes, start, menu.RUN_TIP())


def _daily(context: Context) -> PictureButton:
    today, attempts = context.today(), context.records.first_attempts()
    attempt = attempts.get(today)
    result = attempt if attempt and attempt.outcome is not Outcome.PLAYING else None
    picture = partial(_draw_leaf, today.day, result.stars if result else None)
    progress = menu.daily_progress(attempt, streak(attempts, today))
    return PictureButton(DAILY, progress, picture, Begin.DAILY, menu.DAILY_TIP())


def _two_players(context: Context) -> PictureButton:
    played = context.records.count(Kind.MATCH)
    progress = menu.MATCHES_PLAYED(played) if played else menu.HIDE_AND_SEEK()
    if context.records.latest_if_unfinished(Kind.MATCH):
        progress = menu.MATCH_WAITS()
    if context.settings.player_id:
        progress = _whose_turn(context) or progress
    return PictureButton(TWO_PLAYERS, progress, _draw_rivals, Go.NEW_MATCH, menu.MATCH_TIP())


def _whose_turn(context: Context) -> str:
    """Matches are loaded only for a player who has some, so that the first frame need not wait."""
    from game.modes.match.post_box import by_molecule
    from game.text.letters import on_the_card

    return on_the_card(by_molecule(context.records))


def _practice(context: Context) -> PictureButton:
    picture = _board(Grid(4, 6), Lid.OFF, ((0, 2), (3, 2), (3, 5)), (2, 12))
    return PictureButton(PRACTICE, menu.LID_OFF(), picture, Begin.PRACTICE, menu.PRACTICE_TIP())


def _board(
    grid: Shape, lid: Lid, pieces: tuple[Square, ...], ports: tuple[int, ...]
) -> Callable[[Sheet, Rect], None]:
    return lambda sheet, rect: draw_miniature(sheet.canvas, area_of(rect), grid, lid, pieces, ports)


def _draw_leaf(day: int, stars: int | None, sheet: Sheet, rect: Rect) -> None:
    """Draw a leaf of a calendar, or the stars that the day has earned."""
    if stars is not None:
        draw_stars(sheet, rect.inflate(-rect.width // 8, 0), stars)
        return
    side = min(rect.height - sheet.px(2), sheet.px(62))
    leaf = Rect(0, 0, side, side).move_to(center=rect.center)
    sheet.box(leaf.inflate(2, 2), theme.RAISED, radius=5)
    sheet.box(leaf, theme.WHITE, radius=4)
    sheet.box(leaf.move_to(height=side // 4), theme.CALENDAR_RED, radius=3)
    below = leaf.move_to(top=leaf.top + side // 4, height=side - side // 4)
    if side >= sheet.px(24):
        sheet.text(
            str(day), below, 0.56 * side / sheet.layout.unit, theme.ENGRAVED, Face.TITLE, "center"
        )


def _draw_growing_boxes(sheet: Sheet, rect: Rect) -> None:
    cell = max(2, min(rect.width // 21, rect.height // 9))
    box = Rect(rect.centerx - 21 * cell // 2, rect.centery + 9 * cell // 2, 0, 0)
    for side, lid, atoms in (
        (4, Lid.OFF, ((1, 2),)),
        (5, Lid.OFF, ((1, 1), (3, 3))),
        (7, Lid.CLOSED, ()),
    ):
        size = round((side + 1.6) * cell)
        box = box.move_to(size=(size, size), bottomleft=box.bottomright)
        draw_miniature(sheet.canvas, area_of(box), Grid(side, side), lid, atoms)


def _draw_rivals(sheet: Sheet, rect: Rect) -> None:
    """Draw the hider's atom, and the seeker's marble."""
    diameter = min(round(rect.height * 0.72), rect.width * 2 // 5, sheet.px(44))
    for name, side in (("atom", -1), ("marble", 1)):
        at = rect.centerx + side * diameter * 0.56, rect.centery
        sheet.canvas.centre(sprites.piece(name, diameter), at)
