"""The list of rays fired."""

from collections.abc import Collection, Sequence

from pygame import Rect

from game.engine.molecule import Molecule
from game.engine.rays import Ray
from game.ui import shapes, sprites, theme
from game.ui.board_view import badge_for
from game.ui.canvas import Point
from game.ui.fonts import Face
from game.ui.layout import Column
from game.ui.pegs import peg_colours, peg_label
from game.ui.sheet import Sheet
from game.ui.sprites import MIN_TEXT, Badge

_ROW = 21
_NARROWEST = 77


class RayLog:
    def __init__(self) -> None:
        self._first_row = 0
        self._following: object = None
        self._cells: dict[Ray, Rect] = {}

    def scroll(self, lines: int) -> None:
        self._first_row += lines

    def ray_at(self, point: Point | None) -> Ray | None:
        return next(
            (ray for ray, cell in self._cells.items() if point and cell.collidepoint(point)), None
        )

    def draw(
        self,
        sheet: Sheet,
        column: Column,
        rays: Sequence[Ray],
        lit_ports: Collection[int],
        guess: Molecule | None = None,
    ) -> None:
        """Fills what is left of `column`."""
        header = column.take(17, gap=2)
        sheet.box(column.rest, theme.WELL)
        inner = column.rest.inflate(-2 * sheet.px(3), -2 * sheet.px(3))
        across = max(1, inner.width // sheet.px(_NARROWEST))
        down = max(1, inner.height // sheet.px(_ROW))
        lit = [nth for nth, ray in enumerate(rays) if any(port in lit_ports for port in ray.ports)]
        self._follow(lit[0] if lit else len(rays) - 1, (len(rays), lit), across, down)
        self._first_row = max(0, min(self._first_row, -(-len(rays) // across) - down))

        first = self._first_row * across
        shown = list(peg_colours(rays).items())[first : first + across * down]
        self._cells = {}
        for nth, (ray, colour) in enumerate(shown):
            cell = Rect(0, 0, inner.width // across, sheet.px(_ROW))
            cell.topleft = (
                inner.left + nth % across * cell.width,
                inner.top + nth // across * cell.height,
            )
            self._cells[ray] = cell
            if first + nth in lit:
                sheet.box(cell, theme.RAISED, radius=4)
            _draw_line(sheet, cell, ray, colour, guess)

        hidden = len(rays) - len(shown)
        sheet.caption(f"Rays {first + 1}–{first + len(shown)} ↕" if hidden else "Rays", header)
        if not rays:
            sheet.caption("None fired yet", inner, "center")
        elif guess is not None:
            explained = sum(badge_for(ray, guess) is Badge.RIGHT for ray in rays)
            colour = theme.GOOD if explained == len(rays) else theme.DIM
            summary = f"marbles explain {explained} of {len(rays)}"
            sheet.text(summary, header, MIN_TEXT, colour, align="midright")

    def _follow(self, index: int, reason: object, across: int, down: int) -> None:
        """Bring a line into view, but only once, so that the wheel can still scroll away."""
        if reason != self._following:
            self._following = reason
            row = index // across
            self._first_row = min(max(self._first_row, row - down + 1), row)


def _draw_line(
    sheet: Sheet, cell: Rect, ray: Ray, colour: theme.Colour, guess: Molecule | None
) -> None:
    at = cell.left + sheet.px(8), cell.centery
    sheet.canvas.centre(sprites.peg(sheet.px(11), colour), at)
    if ray.is_absorbed:  # black on black needs an edge
        sheet.canvas.centre(shapes.ring(sheet.px(11), (110, 104, 98), 1), at)
    words = f"{ray.entry}{' → ' if ray.is_deflected else ' '}{peg_label(ray, ray.entry)}"
    room = cell.move_to(left=cell.left + sheet.px(16), width=cell.width - sheet.px(16))
    taken = sheet.text(words, room, MIN_TEXT, theme.INK, Face.STRONG)
    if guess is not None:
        badge = sprites.badge(sheet.px(10), badge_for(ray, guess))
        sheet.canvas.centre(badge, (taken.right + sheet.px(8), cell.centery))
