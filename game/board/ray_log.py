"""The list of rays fired."""

from collections.abc import Collection
from dataclasses import dataclass

from pygame import Rect

from game.board import pegs
from game.board.tabletop import Tabletop
from game.engine.rays import Ray
from game.graphics import shapes, sprites, theme
from game.graphics.fonts import Face
from game.graphics.layout import Layout
from game.graphics.sprites import MIN_TEXT, Badge
from game.system.actions import Action
from game.text import play as say
from game.text.rays import peg_label
from game.widgets.labels import caption
from game.widgets.sheet import Control, Sheet
from game.widgets.stacks import Heights, Widget

_HEADER, _ROW = 19, 21
_NARROWEST = 77


@dataclass
class RayLog(Widget):
    table: Tabletop
    rays: tuple[Ray, ...]
    explained: pegs.Explained = None
    stretches = True

    def heights(self, layout: Layout, width: int) -> Heights:
        least = layout.px(_HEADER) + layout.px(_ROW) + 2 * layout.px(3)
        return Heights(least, least + layout.px(_ROW))

    def draw(self, sheet: Sheet, rect: Rect) -> None:
        rays = tuple(filter(self.table.motion.has_landed, self.rays))
        header = rect.move_to(height=sheet.px(_HEADER))
        well = rect.move_to(top=header.bottom, height=rect.height - header.height)
        inner = well.inflate(-2 * sheet.px(3), -2 * sheet.px(3))
        across = max(1, inner.width // sheet.px(_NARROWEST))
        down = max(1, inner.height // sheet.px(_ROW))
        lit = self.table.lit_ports(rays)
        first_row = self._first_row(rays, lit, across, down)
        shown = rays[first_row * across :][: across * down]

        def scroll(lines: int) -> None:
            self.table.scroll_log_to(first_row + lines)

        sheet.box(well, theme.WELL)
        sheet.add(Control(Action.LOG, Rect(0, 0, 0, 0), scroll=scroll, takes_focus=False))
        colours, width = pegs.colours(rays), inner.width // across
        for nth, ray in enumerate(shown):
            corner = inner.left + nth % across * width, inner.top + nth // across * sheet.px(_ROW)
            cell = Rect(corner, (width, sheet.px(_ROW)))
            sheet.controls.append(Control((Action.LOGGED_RAY, ray.entry), cell, takes_focus=False))
            if ray.entry in lit:
                sheet.box(cell, theme.RAISED, radius=4)
            _draw_line(sheet, cell, ray, colours[ray], pegs.badge_for(ray, self.explained))
        if not rays:
            sheet.caption(say.NO_RAYS(), inner, "center")
        self._draw_header(sheet, header, rays, first_row * across, len(shown))

    def _first_row(
        self, rays: tuple[Ray, ...], lit: Collection[int], across: int, down: int
    ) -> int:
        """Where it was scrolled to, or its end, unless a ray outside that is pointed at."""
        last = max(0, -(-len(rays) // across) - down)
        if self.table.log_row is not None:
            return max(0, min(self.table.log_row, last))
        return min([last, *(nth // across for nth, ray in enumerate(rays) if ray.entry in lit)])

    def _draw_header(
        self, sheet: Sheet, strip: Rect, rays: tuple[Ray, ...], first: int, shown: int
    ) -> None:
        name = (
            say.RAYS() if shown == len(rays) else say.SOME_RAYS(first=first + 1, last=first + shown)
        )
        room = strip.copy()
        if rays and self.explained is not None:
            count = sum(ray.entry in self.explained for ray in rays)
            colour = theme.GOOD if count == len(rays) else theme.DIM
            summary = say.EXPLAINED(count=count, total=len(rays))
            room.width -= sheet.text(summary, strip, MIN_TEXT, colour, align="midright").width
        if caption(name).width(sheet.layout) < room.width:
            sheet.caption(name, room)


def _draw_line(
    sheet: Sheet, cell: Rect, ray: Ray, colour: theme.Colour, badge: Badge | None
) -> None:
    at = cell.left + sheet.px(8), cell.centery
    sheet.canvas.centre(sprites.peg(sheet.px(11), colour), at)
    if ray.is_absorbed:  # black on black needs an edge
        sheet.canvas.centre(shapes.ring(sheet.px(11), (110, 104, 98), 1), at)
    words = f"{ray.entry}{' → ' if ray.is_deflected else ' '}{peg_label(ray, ray.entry)}"
    room = cell.move_to(left=cell.left + sheet.px(16), width=cell.width - sheet.px(16))
    taken = sheet.text(words, room, MIN_TEXT, theme.INK, Face.STRONG)
    if badge:
        sheet.canvas.centre(
            sprites.badge(sheet.px(10), badge), (taken.right + sheet.px(8), cell.centery)
        )
