"""The board and everything on it. Every mode draws with this, layer by layer from the bottom."""

from collections.abc import Collection, Iterable, Mapping
from math import sin

from pygame import Rect, Surface

from game.board import lacquer, pegs, ray_view, woodwork
from game.board.flights import FADE, Dive, Flight, Look
from game.board.geometry import BoardLayout
from game.board.motion import DROP, RATTLE, Motion
from game.engine.grid import Grid, Position, Square
from game.engine.lid import Path
from game.engine.rays import Ray
from game.engine.setup import Lid
from game.engine.worksheet import Marks
from game.graphics import boxes, shapes, sprites, theme, typeset
from game.graphics.canvas import Canvas, replayed
from game.graphics.fonts import Face
from game.graphics.theme import Colour
from game.graphics.timeline import drop_height, smooth
from game.widgets import felt
from game.widgets.sheet import Sheet

_MARBLE = 0.74  # diameters, in squares
_ATOM = 0.68
_PENCIL = (214, 204, 188)

Shift = tuple[float, float]


class BoardView:
    """The board in one frame."""

    def __init__(self, sheet: Sheet, grid: Grid, motion: Motion, room: Rect | None = None) -> None:
        self.sheet, self.canvas, self.grid = sheet, sheet.canvas, grid
        self.motion, self.time = motion, motion.time
        self.layout = BoardLayout.fitting(grid, room or sheet.layout.stage)

    def draw_table(self, lid: Lid) -> None:
        """Comes first in a frame."""
        felt.lay_table(self.sheet, self.sheet.layout.panel)
        woodwork.draw_frame(self.canvas, self.layout, self.sheet.layout)
        self.draw_lid(lid)

    def draw_lid(self, lid: Lid, slid: float = 0) -> None:
        """The lid slides to the right, into a slot in the frame."""
        area = self.layout.lid
        shift = round(area.width * smooth(slid))
        sprite = lacquer.lid(self.grid, self.layout.cell, lid)
        if shift < area.width:
            in_view = 0, 0, area.width - shift, area.height
            self.canvas.put(sprite, (area.left + shift, area.top), area=in_view)

    def draw_paths(self, paths: Iterable[Path], look: Look, alpha: float = 1) -> None:
        flying = self.motion.ports_in_flight()
        for path in paths:
            if flying.isdisjoint(path.ray.ports if look is Look.UNDER_GLASS else [path.ray.entry]):
                ray_view.draw_path(self.canvas, self.layout, path, look, alpha)

    def draw_flights(self) -> None:
        canvas, board, time = self.canvas, self.layout, self.time
        if dives := [
            f for f in self.motion.flights if isinstance(f, Dive) and time.shown < f.end + FADE
        ]:
            ray_view.draw_hum(canvas, board, dives, time)
        for dive in dives:
            ray_view.draw_dive(canvas, board, dive, time)
        for flight in self.motion.flights:
            if isinstance(flight, Flight) and flight.is_visible_at(time.shown):
                ray_view.draw_flight(canvas, board, flight, time)

    def draw_atoms(self, atoms: Iterable[Square], alpha: float = 1) -> None:
        self._draw_pieces(sprites.atom(self.layout.px(_ATOM)), atoms, alpha)

    def draw_atom(self, at: tuple[float, float]) -> None:
        self.canvas.centre(sprites.atom(self.layout.px(_ATOM)), at)

    def draw_marks(self, marks: Marks, odds: Mapping[Square, float]) -> None:
        """Where a square shows its odds, its mark keeps to a corner."""
        taken = {square for square, share in odds.items() if share}
        self._draw_marks(Marks(*(squares - taken for squares in marks)), scale=1)
        if taken:
            self._draw_marks(Marks(*(squares & taken for squares in marks)), scale=0.5)

    def _draw_marks(self, marks: Marks, scale: float) -> None:
        board = self.layout
        aside = 0.6 * board.cell * (scale - 1)
        if marks.crosses:
            cross = shapes.strokes((board.px(scale),) * 2, _PENCIL, board.cell / 20, sprites.CROSS)
            _draw_on(self.canvas, board, cross, marks.crosses, 0.75, (aside, aside))
        if marks.maybes:
            size = max(sprites.MIN_TEXT, board.px(0.52 * scale))
            maybe = typeset.line("?", Face.BOLD, size, theme.BRASS)
            _draw_on(self.canvas, board, maybe, marks.maybes, 1, (aside, aside))
        rattle = self.time.progress(self.motion.rattled_at, RATTLE)
        shake = board.cell * 0.07 * sin(rattle * 19) * (1 - rattle)
        marble = sprites.piece("marble", board.px(_MARBLE * scale))
        self._draw_pieces(marble, marks.marbles, shift=(aside + shake, aside))

    def draw_marble(self, at: tuple[float, float], alpha: float = 1, scale: float = 1) -> None:
        self.canvas.centre(sprites.piece("marble", self.layout.px(_MARBLE * scale)), at, alpha)

    def draw_pegs(self, rays: Iterable[Ray], explained: pegs.Explained = None) -> None:
        shown, fired, landings = self.time.shown, tuple(rays), self.motion.landings
        moving = {port for port, landing in landings.items() if shown < landing + DROP}
        standing = frozenset(ray.entry for ray in fired) - moving
        last = max((nth for nth, ray in enumerate(fired, 1) if ray.entry in standing), default=0)
        pegs.draw_standing(
            self.canvas, self.layout, fired[:last], standing, explained and explained & standing
        )
        for ray, colour in pegs.colours(fired).items() if moving else ():
            if ray.entry in moving and self.motion.has_landed(ray):
                height = drop_height(self.time.progress(landings[ray.entry], DROP))
                pegs.draw(self.canvas, self.layout, ray, colour, height)

    def light_ports(self, ports: Collection[int], colour: Colour = theme.WHITE) -> None:
        for port in sorted(ports):
            self.outline(self.grid.entrance(port)[0], colour)

    def ring_squares(
        self, squares: Iterable[Square], colour: Colour, dashes: int = 8, alpha: float = 1
    ) -> None:
        board = self.layout
        if ringed := frozenset(squares):
            ring = shapes.ring(board.px(0.94), colour, max(2, board.px(0.055)), dashes)
            _draw_on(self.canvas, board, ring, ringed, alpha, (0, 0))

    def outline(self, position: Position, colour: Colour) -> None:
        """A frame around a square, or around a port's button and hole together."""
        board = self.layout
        area = Rect(0, 0, board.px(0.98), board.px(0.98))
        area.center = board.centre(position)
        radius = board.px(0.16)
        if port := self.grid.port_at(position):
            area.union_ip(area.move_to(center=board.button(port)))
            radius = board.px(0.48)
        else:
            self.canvas.put(boxes.box(area.size, radius, (*colour, 34)), area.topleft)
        thickness = max(2, board.px(0.06))
        self.canvas.put(boxes.box(area.size, radius, colour, thickness), area.topleft)

    def _draw_pieces(
        self, sprite: Surface, squares: Iterable[Square], alpha: float = 1, shift: Shift = (0, 0)
    ) -> None:
        board, shown, all_squares = self.layout, self.time.shown, frozenset(squares)
        falling = {square for square, start in self.motion.drops.items() if shown < start + DROP}
        _draw_on(self.canvas, board, sprite, all_squares - falling, alpha, shift)
        for square in sorted(all_squares & falling):
            height = (
                board.cell * 0.3 * drop_height(self.time.progress(self.motion.drops[square], DROP))
            )
            x, y = board.centre(square)
            self.canvas.centre(sprite, (x + shift[0], y + shift[1] - height), alpha)


@replayed(16)
def _draw_on(
    canvas: Canvas,
    board: BoardLayout,
    sprite: Surface,
    squares: frozenset[Square],
    alpha: float,
    shift: Shift,
) -> None:
    for x, y in map(board.centre, sorted(squares)):
        canvas.centre(sprite, (x + shift[0], y + shift[1]), alpha)
