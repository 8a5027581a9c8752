"""The parts that several panels share."""

from collections.abc import Callable
from math import ceil

from pygame import Rect

from game.board.drags import Drag
from game.board.tabletop import Tabletop
from game.engine.atom_counts import fewest
from game.engine.moves import CheckMarbles, Refusal
from game.engine.ranking import stars
from game.engine.setup import Lid, Variant
from game.graphics import materials, sprites, theme, typeset
from game.graphics.fonts import Face
from game.graphics.layout import Layout
from game.modes.on_the_board.view import Board, Tally
from game.scenes.context import Context
from game.system.intents import Intent, Press
from game.text import common, controls, play
from game.text.refusals import REFUSALS
from game.widgets.buttons import Button
from game.widgets.commands import Command
from game.widgets.controls import Control, ControlRole
from game.widgets.labels import Text
from game.widgets.requests import Choice
from game.widgets.sheet import Sheet
from game.widgets.stacks import Centred, Framed, Heights, Row, Slot, Stack, Widget
from game.widgets.stars import draw_stars

CHECK = Command(play.CHECK, "C")
COPY_CODE = Command(common.COPY_CODE, "C")
TRAY = Command(controls.TRAY)
PLATE = Command(play.SCORE)

_MOST_IN_A_ROW = 10  # of the tray


class Plaque(Widget):
    """A figure engraved in brass, with two lines beside it."""

    def __init__(
        self, figure: str, name: str, detail: str, sign: Widget | None = None, tip: str = ""
    ) -> None:
        self._name, self.figure, self._tip = name, figure, tip
        lines = Stack(
            Row(Text(name, 15, theme.ENGRAVED, Face.BOLD, is_one_line=True), sign, gap=4),
            Text(detail, 13, theme.ENGRAVED),
            gap=2,
        )
        number = Text(figure, 40, theme.ENGRAVED, Face.TITLE, hugs=True)
        self._words = Framed(Row(number, Centred(lines), gap=12), (18, 3))

    def heights(self, layout: Layout, width: int) -> Heights:
        return self._words.heights(layout, width)

    def draw(self, sheet: Sheet, rect: Rect) -> None:
        sheet.canvas.put(
            materials.brass_plate(rect.size, sheet.px(3), 0.86, sheet.px(2)), rect.topleft
        )
        for x in (rect.left + sheet.px(8), rect.right - sheet.px(8)):
            sheet.canvas.centre(sprites.piece("hole", sheet.px(5)), (x, rect.centery))
        plate = Control(PLATE if self._tip else None, ControlRole.METER, self._name, rect)
        plate.value, plate.tip, plate.takes_focus = self.figure, self._tip, False
        with sheet.inside(plate):
            self._words.draw(sheet, rect)


def headline(words: str, colour: theme.Colour) -> Widget:
    return Text(words, 27, colour, Face.TITLE, "center", is_one_line=True)


def score(tally: Tally, aim: str) -> Widget:
    return Plaque(str(tally.score), play.score_sum(tally), aim)


def score_for_stars(tally: Tally, variant: Variant) -> Widget:
    """The plate of a game that can earn stars, with those that solving it now would earn."""

    def paint(sheet: Sheet, rect: Rect) -> None:
        inlay = rect.move_to(height=sheet.px(19), centery=rect.centery)
        sheet.box(inlay, theme.PANEL, radius=9)
        draw_stars(sheet, inlay.inflate(-sheet.px(6), -sheet.px(3)), stars(tally.score, variant))

    aim, inlay = play.next_aim(tally.score, variant), Slot(19, paint, width=56)
    return Plaque(str(tally.score), play.SCORE(), aim, inlay, play.ladder(variant))


def tray(board: Board, tabletop: Tabletop) -> Widget:
    """The tray, with a hollow for each piece. Those that are still in it can be dragged out.

    The pieces that an unknown count may not need come last, each under a question mark.
    """
    drag, count = tabletop.input.drag, board.piece_count
    left = board.in_tray - bool(drag and drag.source is None)
    spare = count - fewest(board.atom_count)
    piece = "atom" if board.lid is Lid.OFF else "marble"

    def edit(intent: Intent) -> bool:
        if isinstance(intent, Press) and left:
            tabletop.input.drag = Drag(None, intent.point)
        return True

    def paint(sheet: Sheet, rect: Rect) -> None:
        sheet.canvas.put(materials.plank(rect.size, sheet.px(12), 0.9, sheet.px(2)), rect.topleft)
        rows = 1 if count <= _MOST_IN_A_ROW else 2
        across = ceil(count / rows)
        pitch = min((rect.height - sheet.px(4)) // rows, (rect.width - sheet.px(14)) // across)
        full = range(count - left, count) if spare else range(left)
        for nth in range(count):
            row, place = divmod(nth, across)
            at = (
                rect.centerx + (place - (across - 1) / 2) * pitch,
                rect.centery + (row - (rows - 1) / 2) * pitch,
            )
            sheet.canvas.centre(sprites.piece("hole", round(pitch * 0.56)), at)
            is_spare = nth >= count - spare
            if nth in full:
                sheet.canvas.centre(
                    sprites.piece(piece, round(pitch * 0.8)), at, 1 - 0.5 * is_spare
                )
            if nth in full and is_spare:
                size = max(sprites.MIN_TEXT, pitch // 2)
                sheet.canvas.centre(typeset.line("?", Face.BOLD, size, theme.WHITE), at)
        sheet.add(
            Control(
                TRAY,
                ControlRole.METER,
                TRAY.name(),
                rect,
                tip=controls.ABOUT_THE_TRAY[bool(spare)](),
                value=str(left),
                edit=edit,
                takes_focus=False,
            )
        )

    return Slot(54, paint, least=32)


def check_button(board: Board, tabletop: Tabletop, name: str, note: str = "") -> Widget:
    """It is never brass, since marbles that fit every peg can still be wrong."""
    doubt = "" if tabletop.is_bare else play.doubt_of_check(board, tabletop.motion.has_landed)
    return Button(
        CHECK,
        CheckMarbles(),
        name,
        note=f"{doubt}\n{note}".strip(),
        why_disabled=REFUSALS[Refusal.MARBLES_LEFT](count=board.to_place)
        if board.to_place
        else None,
        is_large=True,
    )


def copy_code(context: Context, code: Callable[[], str], why_disabled: str | None = None) -> Choice:
    return Choice(COPY_CODE, lambda: context.copy(code()), why_disabled=why_disabled)
