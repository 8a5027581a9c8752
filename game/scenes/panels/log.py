"""All that the box has said, in order: a small peg for each ray, and each paid check."""

from msgspec import Struct
from pygame import Rect

from game.board.furniture import pegs
from game.board.tabletop import Tabletop
from game.engine.game import Check, Result
from game.engine.rays import Ray
from game.graphics import figures, sprites, theme
from game.graphics.fonts import Face
from game.graphics.layout import Layout
from game.widgets.actions import Action
from game.widgets.sheet import Control, Sheet
from game.widgets.stacks import Heights, Widget

_CELL, _PEG = 29, 24


class Log(Struct, Widget):
    """The panel's list of results, which scrolls."""

    table: Tabletop
    results: tuple[Result, ...]

    def heights(self, layout: Layout, width: int) -> Heights:
        rows, cell = len(self._rows(layout, width)), layout.px(_CELL)
        return Heights(cell * min(1, rows), cell * rows)

    def draw(self, sheet: Sheet, rect: Rect) -> None:
        rows, cell = self._rows(sheet.layout, rect.width), sheet.px(_CELL)
        down = rect.height // cell
        last, wanted = max(0, len(rows) - down), self.table.log_row
        first = last if wanted is None else max(0, min(wanted, last))
        rays = tuple(result for result in self.results if isinstance(result, Ray))
        colours, lit = pegs.colours(rays), self.table.lit_ports(rays)
        for nth, row in enumerate(rows[first : first + down]):
            left = rect.left + rect.width % cell // 2
            for result in row:
                place = Rect(left, rect.top + nth * cell, cell * _cells_for(result), cell)
                if isinstance(result, Ray):
                    _draw_ray(sheet, place, result, colours[result], result.entry in lit)
                else:
                    self._draw_check(sheet, place, result)
                left = place.right

        def scroll(lines: int) -> None:
            self.table.scroll_log_to(first + lines)

        sheet.add(Control(Action.LOG, Rect(0, 0, 0, 0), scroll=scroll, takes_focus=False))

    def _rows(self, layout: Layout, width: int) -> list[list[Result]]:
        rows: list[list[Result]] = []
        across = room = 0
        for result in self.results:
            if isinstance(result, Check) or self.table.motion.has_landed(result):
                if across + _cells_for(result) > room:
                    rows.append([])
                    across, room = 0, max(2, width // layout.px(_CELL))
                rows[-1].append(result)
                across += _cells_for(result)
        return rows

    def _draw_check(self, sheet: Sheet, place: Rect, check: Check) -> None:
        nth = [each for each in self.results if isinstance(each, Check)].index(check)
        chip = place.inflate(-sheet.px(3), -sheet.px(5))
        sheet.box(chip, theme.RAISED if self.table.pointed_check(sheet) == nth else theme.WELL, 12)
        sheet.box(chip, theme.BAD if check.wrong else theme.GOOD, 12, outline=1)
        marble = sprites.piece("marble", sheet.px(14))
        sheet.canvas.centre(marble, (chip.left + sheet.px(12), chip.centery))
        room = chip.move_to(left=chip.left + sheet.px(20), width=chip.width - sheet.px(22))
        figure = (
            f"{check.right}/{len(check.marbles)}" if len(check.marbles) < 10 else str(check.right)
        )
        sheet.text(figure, room, 13, theme.INK, Face.STRONG, "center")
        sheet.add(Control((Action.LOGGED_CHECK, nth), chip))


def _draw_ray(sheet: Sheet, place: Rect, ray: Ray, colour: theme.Colour, is_lit: bool) -> None:
    sheet.canvas.centre(sprites.peg(sheet.px(_PEG), colour, str(ray.entry)), place.center)
    if is_lit or ray.is_absorbed:  # black on black needs an edge
        edge = (_CELL, theme.WHITE, 2) if is_lit else (_PEG, (110, 104, 98), 1)
        sheet.canvas.centre(figures.ring(sheet.px(edge[0]), *edge[1:]), place.center)
    sheet.add(Control((Action.LOGGED_RAY, ray.entry), place, takes_focus=False))


def _cells_for(result: Result) -> int:
    return 1 if isinstance(result, Ray) else 2
