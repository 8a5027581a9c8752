"""The board and everything on it. Every mode draws with this, layer by layer from the bottom."""

from collections.abc import Collection, Iterable, Sequence
from math import sin

from pygame import Rect

from game.engine.grid import Grid, Position, Square
from game.engine.molecule import Molecule
from game.engine.rays import Ray
from game.engine.setup import Lid
from game.engine.worksheet import Marks
from game.ui import ray_view, shapes, sprites, text, theme, woodwork
from game.ui.board_layout import BoardLayout
from game.ui.canvas import Canvas, Point
from game.ui.flights import FADE, Dive, Flight, Look, Path, path_of
from game.ui.fonts import Face
from game.ui.pegs import peg_colours, peg_label
from game.ui.sheet import Sheet
from game.ui.sprites import Badge
from game.ui.theme import Colour
from game.ui.timeline import LONG_AGO, Timeline, drop_height, smooth

_MARBLE = 0.74  # diameters, in squares
_ATOM = 0.68
_PEG = 0.8
_DROP = 0.3  # seconds
_RATTLE = 0.4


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

    def ground(self) -> None:
        """End every flight at once, because the atoms that shaped it have moved."""
        self._flights.clear()
        self._landings.clear()

    def withdraw_predictions(self) -> None:
        """The marbles that they were traced through have moved."""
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

    def is_in_flight(self, port: int | None) -> bool:
        return any(f.ray.entry == port and self.time.shown < f.end for f in self._flights)

    def draw_table(self, sheet: Sheet, lid: Lid, room: Rect | None = None) -> None:
        """Comes first in a frame."""
        self.canvas = sheet.canvas
        self.layout = BoardLayout.fitting(self.grid, room or sheet.layout.stage)
        woodwork.lay_table(sheet, sheet.layout.panel, self.layout)
        self.draw_lid(lid)

    def draw_lid(self, lid: Lid, slid: float = 0) -> None:
        """The lid slides to the right, into a slot in the frame."""
        area = self.layout.lid
        shift = round(area.width * smooth(slid))
        sprite = woodwork.lid(self.grid, self.layout.cell, lid)
        in_view = Rect(0, 0, area.width - shift, area.height)
        if in_view.width:
            self.canvas.put(sprite, (area.left + shift, area.top), area=in_view)

    def draw_path(self, path: Path, alpha: float = 1) -> None:
        if not self.is_in_flight(path.ray.entry):
            ray_view.draw_path(self.canvas, self.layout, path, alpha)

    def draw_flights(self) -> None:
        for flight in self._flights:
            if isinstance(flight, Dive):
                ray_view.draw_dive(self.canvas, self.layout, flight, self.time)
            elif flight.stop is not None or self.time.shown < flight.end + FADE:
                ray_view.draw_flight(self.canvas, self.layout, flight, self.time)

    def draw_atoms(self, atoms: Iterable[Square], alpha: float = 1) -> None:
        for square in sorted(atoms):
            self.draw_atom(self._dropping(square), alpha)

    def draw_atom(self, at: tuple[float, float], alpha: float = 1) -> None:
        self.canvas.centre(sprites.glow(self.layout.px(1.45), (214, 84, 20)), at, alpha)
        self.canvas.centre(sprites.piece("atom", self.layout.px(_ATOM)), at, alpha)

    def draw_marks(self, marks: Marks, are_small: bool = False) -> None:
        """Small marks keep to a corner of their squares, and leave the middle for a figure."""
        board, scale = self.layout, 0.5 if are_small else 1
        aside = -0.3 * board.cell * are_small

        def place(square: Square, shake: float = 0) -> tuple[float, float]:
            x, y = self._dropping(square)
            return x + aside + shake, y + aside

        side = board.px(scale)
        cross = shapes.strokes((side, side), (214, 204, 188), board.cell / 20, sprites.CROSS)
        for square in sorted(marks.crosses):
            self.canvas.centre(cross, place(square), 0.75)
        size = max(sprites.MIN_TEXT, board.px(0.52 * scale))
        for square in sorted(marks.maybes):
            self.canvas.centre(text.line("?", Face.BOLD, size, theme.BRASS), place(square))
        rattle = self.time.progress(self._rattled, _RATTLE)
        shake = board.cell * 0.07 * sin(rattle * 19) * (1 - rattle)
        for square in sorted(marks.marbles):
            self.draw_marble(place(square, shake), scale=scale)

    def draw_marble(self, at: tuple[float, float], alpha: float = 1, scale: float = 1) -> None:
        self.canvas.centre(sprites.piece("marble", self.layout.px(_MARBLE * scale)), at, alpha)

    def draw_pegs(self, rays: Iterable[Ray], guess: Molecule | None = None) -> None:
        """Given the player's guess, each peg shows whether it is explained."""
        board = self.layout
        for ray, colour in peg_colours(rays).items():
            if not self.has_landed(ray):
                continue
            landing = self.time.progress(self._landings.get(ray.entry, LONG_AGO), _DROP)
            for port in ray.ports:
                x, y = board.hole(port)
                peg = sprites.peg(board.px(_PEG), colour, peg_label(ray, port))
                self.canvas.centre(peg, (x, y - board.cell * 0.25 * drop_height(landing)))
                if guess is not None and landing == 1:
                    self.draw_badge((x, y), badge_for(ray, guess), size=0.3)

    def draw_badge(self, at: Point, kind: Badge, size: float) -> None:
        board = self.layout
        corner = at[0] + board.px(0.33), at[1] - board.px(0.33)
        self.canvas.centre(sprites.badge(max(10, board.px(size)), kind), corner)

    def light_ports(self, ports: Collection[int], colour: Colour = theme.WHITE) -> None:
        for port in sorted(ports):
            self.outline(self.grid.entrance(port)[0], colour)

    def ring_squares(
        self, squares: Iterable[Square], colour: Colour, dashes: int = 8, alpha: float = 1
    ) -> None:
        board = self.layout
        for square in sorted(squares):
            ring = shapes.ring(board.px(0.94), colour, max(2, board.px(0.055)), dashes)
            self.canvas.centre(ring, board.centre(square), alpha)

    def outline(self, position: Position, colour: Colour) -> None:
        """A frame around a square, or around a port's button and hole together."""
        board = self.layout
        area = Rect(0, 0, board.px(0.98), board.px(0.98))
        area.center = board.centre(position)
        radius = board.px(0.16)
        if port := self.grid.port_at(position):
            area.union_ip(area.move_to(center=board.button(port)))
            radius = board.px(0.48)
        thickness = max(2, board.px(0.05))
        self.canvas.put(shapes.box(area.size, radius, (*colour, 34)), area.topleft)
        self.canvas.put(shapes.box(area.size, radius, colour, thickness), area.topleft)

    def _dropping(self, square: Square) -> tuple[float, float]:
        x, y = self.layout.centre(square)
        progress = self.time.progress(self._drops.get(square, LONG_AGO), _DROP)
        return x, y - self.layout.cell * 0.3 * drop_height(progress)


def badge_for(ray: Ray, guess: Molecule) -> Badge:
    return Badge.RIGHT if path_of(guess, ray.entry).ray == ray else Badge.MISSING
