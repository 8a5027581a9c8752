"""The list of rays fired."""

from collections.abc import Collection
from functools import lru_cache

from pygame import Rect

from game.board import pegs
from game.engine.rays import Ray
from game.graphics import shapes, sprites, theme
from game.graphics.canvas import Area, Point, area_of
from game.graphics.fonts import Face
from game.graphics.layout import Column
from game.graphics.sprites import MIN_TEXT, Badge
from game.widgets.sheet import Sheet, replayed_on_sheet

_ROW = 21
_NARROWEST = 77


class RayLog:
    def __init__(self) -> None:
        self._first_row = 0
        self._following: object = None
        self._shown: tuple[Ray, ...] = ()
        self._cells: tuple[Area, ...] = ()

    def scroll(self, lines: int) -> None:
        self._first_row += lines

    def ray_at(self, point: Point | None) -> Ray | None:
        nth = Rect(point, (1, 1)).collidelist(self._cells) if point else -1
        return self._shown[nth] if nth >= 0 else None

    def draw(
        self,
        sheet: Sheet,
        column: Column,
        rays: tuple[Ray, ...],
        lit_ports: Collection[int],
        explained: pegs.Explained = None,
    ) -> None:
        """Fills what is left of `column`."""
        header = column.take(17, gap=2)
        sheet.box(column.rest, theme.WELL)
        inner = column.rest.inflate(-2 * sheet.px(3), -2 * sheet.px(3))
        across = max(1, inner.width // sheet.px(_NARROWEST))
        down = max(1, inner.height // sheet.px(_ROW))
        lit = [nth for nth, ray in enumerate(rays) if ray.entry in lit_ports]
        self._follow(lit[0] if lit else len(rays) - 1, (len(rays), lit), across, down)
        self._first_row = max(0, min(self._first_row, -(-len(rays) // across) - down))

        first = self._first_row * across
        cells = _cells(area_of(inner), across, down, sheet.px(_ROW))
        shown = rays[first : first + len(cells)]
        self._shown, self._cells = shown, cells[: len(shown)]
        for nth in lit:
            if 0 <= nth - first < len(shown):
                sheet.box(Rect(cells[nth - first]), theme.RAISED, radius=4)
        _draw_lines(sheet, rays, first, cells, explained)

        hidden = len(rays) - len(shown)
        sheet.caption(f"Rays {first + 1}–{first + len(shown)}…" if hidden else "Rays", header)
        if not rays:
            sheet.caption("None fired yet", inner, "center")
        elif explained is not None:
            count = len(explained)
            colour = theme.GOOD if count == len(rays) else theme.DIM
            summary = f"marbles explain {count} of {len(rays)}"
            sheet.text(summary, header, MIN_TEXT, colour, align="midright")

    def _follow(self, index: int, reason: object, across: int, down: int) -> None:
        """Bring a line into view, but only once, so that the wheel can still scroll away."""
        if reason != self._following:
            self._following = reason
            row = index // across
            self._first_row = min(max(self._first_row, row - down + 1), row)


@lru_cache(2)
def _cells(area: Area, across: int, down: int, height: int) -> tuple[Area, ...]:
    left, top, width = *area[:2], area[2] // across
    return tuple(
        (left + col * width, top + row * height, width, height)
        for row in range(down)
        for col in range(across)
    )


@replayed_on_sheet(2)
def _draw_lines(
    sheet: Sheet,
    rays: tuple[Ray, ...],
    first: int,
    cells: tuple[Area, ...],
    explained: pegs.Explained,
) -> None:
    colours = pegs.colours(rays)
    for ray, cell in zip(rays[first:], cells, strict=False):
        _draw_line(sheet, cell, ray, colours[ray], pegs.badge_for(ray, explained))


@replayed_on_sheet(48)
def _draw_line(
    sheet: Sheet, area: Area, ray: Ray, colour: theme.Colour, badge: Badge | None
) -> None:
    cell = Rect(area)
    at = cell.left + sheet.px(8), cell.centery
    sheet.canvas.centre(sprites.peg(sheet.px(11), colour), at)
    if ray.is_absorbed:  # black on black needs an edge
        sheet.canvas.centre(shapes.ring(sheet.px(11), (110, 104, 98), 1), at)
    words = f"{ray.entry}{' → ' if ray.is_deflected else ' '}{pegs.label(ray, ray.entry)}"
    room = cell.move_to(left=cell.left + sheet.px(16), width=cell.width - sheet.px(16))
    taken = sheet.text(words, room, MIN_TEXT, theme.INK, Face.STRONG)
    if badge:
        sheet.canvas.centre(
            sprites.badge(sheet.px(10), badge), (taken.right + sheet.px(8), cell.centery)
        )
