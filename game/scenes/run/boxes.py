"""The boxes of a run that is over, each of which opens in the review."""

from itertools import count

from msgspec import Struct
from pygame import Rect

from game.board.furniture.miniature import draw_miniature
from game.engine.setup import Lid
from game.graphics import sprites, theme
from game.graphics.canvas import area_of
from game.graphics.layout import Layout
from game.modes.lid_on.debrief import Debrief
from game.modes.run.box import Box, best_of
from game.text import controls, run
from game.text.language import dotted
from game.widgets.commands import Command
from game.widgets.controls import Control, ControlRole
from game.widgets.requests import Review
from game.widgets.sheet import Sheet
from game.widgets.stacks import Heights, Widget

REVIEW_BOX = Command(controls.BOX)

_LARGEST = 92


class Gallery(Struct, Widget):
    """A run's boxes as small boards, in rows. The best has a brass frame."""

    debriefs: tuple[Debrief, ...]
    boxes: tuple[Box, ...]
    shown: float
    """The share of the boxes that is on show so far."""

    stretches = True

    def heights(self, layout: Layout, width: int) -> Heights:
        return Heights(layout.px(70), layout.px(_LARGEST))

    def draw(self, sheet: Sheet, rect: Rect) -> None:
        total = len(self.debriefs)
        sides = (max(1, min(rect.width // across, sheet.px(_LARGEST))) for across in count(1))
        side = next(s for s in sides if s == 1 or (rect.width // s) * (rect.height // s) >= total)
        across = max(1, min(total, rect.width // side))
        left = rect.centerx - across * side // 2
        for nth, debrief in enumerate(self.debriefs[: int(total * self.shown)]):
            cell = Rect(left + nth % across * side, rect.top + nth // across * side, side, side)
            if self.boxes[nth] is best_of(self.boxes):
                sheet.box(cell, theme.BRASS, outline=2)
            _draw_box(sheet, sheet.layout.inside(cell, 3), nth, debrief, self.boxes[nth])


def _draw_box(sheet: Sheet, cell: Rect, nth: int, debrief: Debrief, box: Box) -> None:
    molecule, name = debrief.game.setup.molecule, run.BOX(number=nth + 1)
    if sheet.is_under_pointer(cell):
        sheet.box(cell, theme.RAISED)
    atoms = tuple(sorted(molecule.atoms))
    draw_miniature(sheet.canvas, area_of(cell), molecule.grid, Lid.OFF, atoms)
    badge = sprites.Badge.RIGHT if box.is_passed else sprites.Badge.WRONG
    corner = cell.move(-sheet.px(8), -sheet.px(8)).bottomright
    sheet.canvas.centre(sprites.badge(sheet.px(15), badge), corner)
    tip = dotted(name, run.POINTS_COUNT(box.points))
    sheet.add(Control((REVIEW_BOX, nth), ControlRole.BUTTON, name, cell, Review(debrief), tip=tip))
