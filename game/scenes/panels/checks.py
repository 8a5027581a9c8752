"""The checks that were paid for, in order. Pointing at one shows its marbles on the board."""

from math import ceil

from msgspec import Struct
from pygame import Rect

from game.board.check_log import SHOW_CHECK
from game.board.tabletop import Tabletop
from game.engine.game import Check
from game.graphics import sprites, theme
from game.graphics.fonts import Face
from game.graphics.layout import Layout
from game.modes.on_the_board.view import Board
from game.text import controls, play
from game.widgets.controls import Control, ControlRole
from game.widgets.sheet import Sheet
from game.widgets.stacks import Heights, Widget

_WIDTH, _HEIGHT = 58, 27


class Checks(Struct, Widget):
    """A chip for each check. They scroll where there is no room for all."""

    tabletop: Tabletop
    checks: tuple[Check, ...]

    def heights(self, layout: Layout, width: int) -> Heights:
        return Heights(
            layout.px(_HEIGHT), layout.px(_HEIGHT) * min(2, self._row_count(layout, width))
        )

    def draw(self, sheet: Sheet, rect: Rect) -> None:
        width, height = sheet.px(_WIDTH), sheet.px(_HEIGHT)
        across, down = max(1, rect.width // width), rect.height // height
        last, wanted = (
            max(0, self._row_count(sheet.layout, rect.width) - down),
            self.tabletop.log.row,
        )
        first = last if wanted is None else max(0, min(wanted, last))

        def scroll(lines: int) -> None:
            self.tabletop.log.scroll_to(first + lines)

        log = Control(
            ControlRole.LIST,
            ControlRole.LIST,
            controls.CHECKS(),
            rect,
            scroll=scroll,
            takes_focus=False,
        )
        with sheet.inside(log):
            for nth in range(first * across, min(len(self.checks), (first + down) * across)):
                row, column = divmod(nth - first * across, across)
                place = Rect(rect.left + column * width, rect.top + row * height, width, height)
                self._draw_chip(sheet, place.inflate(-sheet.px(3), -sheet.px(3)), nth)

    def _row_count(self, layout: Layout, width: int) -> int:
        return ceil(len(self.checks) / max(1, width // layout.px(_WIDTH)))

    def _draw_chip(self, sheet: Sheet, chip: Rect, nth: int) -> None:
        check = self.checks[nth]
        sheet.box(chip, theme.RAISED if self.tabletop.log.pointed(sheet) == nth else theme.WELL, 12)
        sheet.box(chip, theme.BAD, 12, outline=1)
        marble = sprites.piece("marble", sheet.px(14))
        sheet.canvas.centre(marble, (chip.left + sheet.px(12), chip.centery))
        room = chip.move_to(left=chip.left + sheet.px(20), width=chip.width - sheet.px(22))
        figure = (
            f"{check.right}/{len(check.marbles)}" if len(check.marbles) < 10 else str(check.right)
        )
        sheet.text(
            f"{check.right}+" if check.is_short else figure,
            room,
            13,
            theme.INK,
            Face.STRONG,
            "center",
        )
        said = play.how_many_right(check)
        sheet.add(Control((SHOW_CHECK, nth), ControlRole.ITEM, said, chip))


def log_of(board: Board, tabletop: Tabletop) -> Widget | None:
    return Checks(tabletop, board.checks) if board.checks else None
