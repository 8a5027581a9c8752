"""The board and everything on it. Every mode draws with this, layer by layer from the bottom."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from math import sin

from pygame import Rect, Surface

from game.board import lacquer, pegs, ray_view, woodwork
from game.board.flights import FADE, Dive, Flight, Look, Path
from game.board.geometry import BoardLayout
from game.engine.grid import Grid, Position, Square
from game.engine.rays import Ray
from game.engine.setup import Lid
from game.engine.worksheet import Marks
from game.graphics import boxes, shapes, sprites, theme, typeset
from game.graphics.canvas import Canvas, replayed
from game.graphics.fonts import Face
from game.graphics.theme import Colour
from game.graphics.timeline import LONG_AGO, Timeline, drop_height, smooth
from game.widgets import felt
from game.widgets.sheet import Sheet

_MARBLE = 0.74  # diameters, in squares
_ATOM = 0.68
_PENCIL = (214, 204, 188)
_DROP = 0.3  # seconds
_RATTLE = 0.4

Shift = tuple[float, float]


class BoardView:
    """Holds what is in motion. What is at rest comes from the scene's state at each frame."""

    def __init__(self, grid: Grid, time: Timeline) -> None:
        self.grid = grid
        self.time = time
        self.layout = BoardLayout.fitting(grid, Rect(0, 0, 0, 0))
        self.canvas = Canvas()
        self._flights: list[Flight | Dive] = []
        self._landings: dict[int, float] = {}
        self._drops: dict[Square, float] = {}
        self._rattled = LONG_AGO

    def launch(
        self, flights: Sequence[Flight | Dive], is_new: bool, is_silent: bool = False
    ) -> None:
        """The first flight is the real ray. If it is new, its pegs wait for it to arrive."""
        real, now = flights[0], self.time.now
        if len(flights) > 1:
            self.withdraw_predictions()  # several at once could not be read
        self._flights = [
            flight
            for flight in self._flights
            if flight.end + FADE > now and flight.ray.entry != real.ray.entry
        ]
        for flight in flights:
            self._flights.append(flight)
            self.time.run_until(flight.end + FADE)
            for sound, time in flight.cues():
                if time >= now and not is_silent:
                    self.time.cue(sound, time)
        if is_new:
            self._landings.update(dict.fromkeys(real.ray.ports, real.end))

    def end_flights(self) -> None:
        """End every flight at once, because the atoms that shaped it have moved."""
        self._flights.clear()
        self._landings.clear()

    def withdraw_predictions(self) -> None:
        self._flights = [
            flight
            for flight in self._flights
            if isinstance(flight, Dive) or flight.path.look is not Look.PREDICTION
        ]

    def drop(self, square: Square) -> None:
        self._drops[square] = self.time.now
        self.time.cue("click", self.time.now + 0.4 * _DROP)
        self.time.run_until(self.time.now + _DROP)

    def rattle(self) -> None:
        self._rattled = self.time.now
        self.time.run_until(self.time.now + _RATTLE)

    def has_landed(self, ray: Ray) -> bool:
        return self.time.shown >= self._landings.get(ray.entry, LONG_AGO)

    def is_in_flight(self, port: int) -> bool:
        return port in self._ports_in_flight()

    def draw_table(self, sheet: Sheet, lid: Lid, room: Rect | None = None) -> None:
        """Comes first in a frame."""
        self.canvas = sheet.canvas
        self.layout = BoardLayout.fitting(self.grid, room or sheet.layout.stage)
        felt.lay_table(sheet, sheet.layout.panel)
        woodwork.draw_frame(self.canvas, self.layout, sheet.layout)
        self.draw_lid(lid)

    def draw_lid(self, lid: Lid, slid: float = 0) -> None:
        """The lid slides to the right, into a slot in the frame."""
        area = self.layout.lid
        shift = round(area.width * smooth(slid))
        sprite = lacquer.lid(self.grid, self.layout.cell, lid)
        if shift < area.width:
            in_view = 0, 0, area.width - shift, area.height
            self.canvas.put(sprite, (area.left + shift, area.top), area=in_view)

    def draw_path(self, path: Path, alpha: float = 1) -> None:
        self.draw_paths([path], alpha)

    def draw_paths(self, paths: Iterable[Path], alpha: float) -> None:
        flying = self._ports_in_flight()
        for path in paths:
            if path.ray.entry not in flying:
                ray_view.draw_path(self.canvas, self.layout, path, alpha)

    def draw_flights(self) -> None:
        canvas, board, time = self.canvas, self.layout, self.time
        if dives := [f for f in self._flights if isinstance(f, Dive) and time.shown < f.end + FADE]:
            ray_view.draw_hum(canvas, board, dives, time)
        for dive in dives:
            ray_view.draw_dive(canvas, board, dive, time)
        for flight in self._flights:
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
        rattle = self.time.progress(self._rattled, _RATTLE)
        shake = board.cell * 0.07 * sin(rattle * 19) * (1 - rattle)
        marble = sprites.piece("marble", board.px(_MARBLE * scale))
        self._draw_pieces(marble, marks.marbles, shift=(aside + shake, aside))

    def draw_marble(self, at: tuple[float, float], alpha: float = 1, scale: float = 1) -> None:
        self.canvas.centre(sprites.piece("marble", self.layout.px(_MARBLE * scale)), at, alpha)

    def draw_pegs(self, rays: Iterable[Ray], explained: pegs.Explained = None) -> None:
        shown, fired, landings = self.time.shown, tuple(rays), self._landings
        moving = {port for port, landing in landings.items() if shown < landing + _DROP}
        standing = frozenset(ray.entry for ray in fired) - moving
        last = max((nth for nth, ray in enumerate(fired, 1) if ray.entry in standing), default=0)
        pegs.draw_standing(
            self.canvas, self.layout, fired[:last], standing, explained and explained & standing
        )
        for ray, colour in pegs.colours(fired).items() if moving else ():
            if ray.entry in moving and self.has_landed(ray):
                height = drop_height(self.time.progress(landings[ray.entry], _DROP))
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

    def _ports_in_flight(self) -> set[int]:
        return {flight.ray.entry for flight in self._flights if self.time.shown < flight.end}

    def _draw_pieces(
        self, sprite: Surface, squares: Iterable[Square], alpha: float = 1, shift: Shift = (0, 0)
    ) -> None:
        board, shown, all_squares = self.layout, self.time.shown, frozenset(squares)
        falling = {square for square, start in self._drops.items() if shown < start + _DROP}
        _draw_on(self.canvas, board, sprite, all_squares - falling, alpha, shift)
        for square in sorted(all_squares & falling):
            height = board.cell * 0.3 * drop_height(self.time.progress(self._drops[square], _DROP))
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
