"""Painting the board and everything on it, layer by layer from the bottom, for every mode."""

from collections.abc import Collection, Iterable, Mapping

from pygame import Rect, Surface

from game.board.animation.motion import ARRIVAL, DROP, SHAKE, STRUCK, Motion
from game.board.furniture import lacquer, pegs, woodwork
from game.board.furniture.tiles import tile
from game.board.geometry import BoardLayout
from game.board.rays import effects, routes, styles, trails
from game.board.rays.flights import FADE, ROUTES_FADE, Flight, HiddenFlight
from game.board.rays.styles import RayStyle
from game.engine.paths import Path
from game.engine.rays import Ray
from game.engine.setup import Lid
from game.engine.shapes.shape import Place, Shape, Square
from game.graphics import figures, sprites, theme, typeset
from game.graphics.canvas import Canvas, Point, replayed
from game.graphics.fonts import Face
from game.graphics.sprites import Badge
from game.graphics.theme import Colour
from game.graphics.timeline import LONG_AGO, drop_height, smooth
from game.text.signs import Sign
from game.text.squares import square_name, squares_to_name
from game.widgets import felt
from game.widgets.sheet import Sheet

MARBLE = 0.74  # diameters, in squares
_ATOM = 0.68
_NO_BADGES: Mapping[int, Badge] = {}

Shift = tuple[float, float]


class Painter:
    """Draws the board's layers for one frame."""

    def __init__(self, sheet: Sheet, grid: Shape, motion: Motion, room: Rect | None = None) -> None:
        self.sheet, self.canvas, self.grid = sheet, sheet.canvas, grid
        self.motion, self.time, self.legend = motion, motion.time, sheet.legend
        self.layout = BoardLayout.fitting(grid, room or sheet.layout.board_area)
        self.has_buttons = True
        self._flying = motion.ports_in_flight()
        self._shadow_stamp = self._frame_stamp = 0
        self._looped: set[int] = set()

    def draw_on_felt(self, lid: Lid) -> None:
        """Draw the felt, the panel's tray and the box. It comes first in a frame."""
        covered = self.layout.inside(self.layout.frame)
        felt.lay_felt(self.sheet, self.sheet.layout.panel, covered)
        self.draw_box(lid)

    def draw_box(self, lid: Lid) -> None:
        self.legend.pointed = self.layout.place_at(self.sheet.pointer)
        self._shadow_stamp = len(self.canvas.stamps)
        woodwork.draw_shadow(self.canvas, self.layout, self.sheet.layout)
        self._frame_stamp = len(self.canvas.stamps)
        woodwork.draw_frame(self.canvas, self.layout, self.has_buttons, self.sheet.decor)
        self.draw_lid(lid)
        if self.sheet.names_squares:
            _draw_names(self.canvas, self.layout)

    def draw_lid(self, lid: Lid, slid: float = 0) -> None:
        """Draw the lid, with the share `slid` of it gone to the right, into the frame."""
        area = self.layout.lid
        shift = round(area.width * smooth(slid))
        sprite = lacquer.lid(self.grid, self.layout.cell, lid)
        if 0 < shift < area.width and not self.layout.is_rectangle:
            self.canvas.put(lacquer.slid_lid(self.grid, self.layout.cell, lid, shift), area.topleft)
        elif shift < area.width:
            in_view = 0, 0, area.width - shift, area.height
            self.canvas.put(sprite, (area.left + shift, area.top), area=in_view)

    def draw_paths(self, paths: Iterable[Path], style: RayStyle, alpha: float = 1) -> None:
        for path in paths:
            if path.ray.entry not in self._flying:
                trails.draw_path(self.canvas, self.layout, path, style, alpha)
                self.legend.add(style.sign, path.waypoints[1:-1])
                if path.ray.is_reflected:
                    self.legend.add(Sign.TURNS_BACK, [path.waypoints[len(path.waypoints) // 2]])

    def draw_flights(self) -> None:
        canvas, board, time, flights = self.canvas, self.layout, self.time, self.motion.flights
        hidden = [each for each in flights if isinstance(each, HiddenFlight)]
        for each in hidden:
            if time.shown < each.end + FADE:
                trails.draw_hidden_flight(canvas, board, each, time)
        under_the_lid = [each for each in hidden if each.under_at < time.shown]
        for last in under_the_lid[-1:]:  # the routes of two rays could not be told apart
            if last.board and time.shown < last.end + ROUTES_FADE:
                routes.draw_routes(canvas, board, last, time)
        for flight in flights:
            if isinstance(flight, Flight) and flight.is_visible_at(time.shown):
                trails.draw_flight(canvas, board, flight, time)

    def draw_atoms(self, atoms: Collection[Square], alpha: float = 1) -> None:
        self.draw_pieces(atoms, sprites.atom(self.layout.px(_ATOM)), alpha)
        self.legend.add(Sign.ATOM, atoms)

    def draw_see_through_atoms(self, atoms: Collection[Square]) -> None:
        self.draw_sign(Sign.SEE_THROUGH, atoms, sprites.piece("atom", self.layout.px(0.6)), 0.5)

    def draw_sign(
        self,
        sign: Sign,
        squares: Collection[Square],
        sprite: Surface,
        alpha: float = 1,
        shift: Shift = (0, 0),
    ) -> None:
        """Draw a sprite on each square, and enter it in the legend."""
        self.draw_on(squares, sprite, alpha, shift)
        self.legend.add(sign, squares)

    def draw_atom(self, at: tuple[float, float]) -> None:
        self.canvas.centre(sprites.atom(self.layout.px(_ATOM)), at)

    def draw_marble(self, at: tuple[float, float], alpha: float = 1, scale: float = 1) -> None:
        self.canvas.centre(sprites.piece("marble", self.layout.px(MARBLE * scale)), at, alpha)

    def draw_pegs(self, rays: Iterable[Ray], badges: Mapping[int, Badge] = _NO_BADGES) -> None:
        """Draw the pegs, and the effects of arriving rays. `badges` are keyed by a ray's entry."""
        fired, motion = tuple(rays), self.motion
        for ray, progress in motion.arriving():
            colour = styles.threads(fired).get(ray.entry, styles.REAL).colour
            if self.time.is_calm:
                at = self.layout.hole(ray.ports[-1])
                effects.draw_flare(self.canvas, self.layout, at, colour, progress)
            else:
                effects.draw_arrival(self.canvas, self.layout, ray, colour, progress)
        for ray, colour in pegs.colours(fired).items():
            fallen = self.time.progress(motion.landings.get(ray.entry, LONG_AGO), DROP)
            if fallen == 1:
                pegs.draw_standing(self.canvas, self.layout, ray, colour, badges.get(ray.entry))
                self.legend.add(pegs.sign_of(ray), ray.ports)
                if badge := badges.get(ray.entry):
                    self.legend.add(pegs.SIGNS_OF_BADGES[badge], ray.ports)
            elif motion.has_landed(ray):
                pegs.draw(self.canvas, self.layout, ray, colour, self._height(fallen))

    def shake(self) -> None:
        """Jolt the box and all that lies on it, after an absorption or a blow. It comes last."""
        if self.time.is_calm:
            return
        if (struck := self.time.progress(self.motion.struck_at, STRUCK)) < 1:
            self.canvas.shift(self._frame_stamp, *effects.jolt(self.layout, (0.07, 0.2), struck))
        for ray, progress in self.motion.arriving():
            if ray.is_absorbed and self.motion.is_alone(ray) and progress < SHAKE / ARRIVAL:
                across, down = self.grid.inwards(ray.entry)
                push, swung = (0.13 * across, 0.13 * down), progress * ARRIVAL / SHAKE
                self.canvas.shift(self._frame_stamp, *effects.jolt(self.layout, push, swung))

    def move(self, across: int, down: int) -> None:
        """Move the box with its shadow, and all that has been drawn on it."""
        self.canvas.shift(self._shadow_stamp, across, down)

    def light_ports(self, ports: Collection[int], colour: Colour = theme.WHITE) -> None:
        for port in sorted(ports):
            self.outline(port, colour)

    def ring_squares(self, squares: Collection[Square]) -> None:
        """Ring the squares that the words speak of."""
        if squares:
            ring = figures.ring(self.layout.px(1.04), theme.WHITE, max(2, self.layout.px(0.06)))
            self.draw_sign(Sign.RINGED, squares, ring)

    def loop_ports(self, sign: Sign, ports: Collection[int]) -> None:
        self.light_ports(ports, theme.GOOD if sign is Sign.FIRE else theme.COACH)
        self.legend.add(sign, ports)
        self._looped.update(ports)

    def outline(self, place: Place, colour: Colour) -> None:
        """Draw a frame around a square, or around a port's hole and number together."""
        board, thickness = self.layout, max(2, self.layout.px(0.06))
        if isinstance(place, tuple):
            self.canvas.centre(tile(board, 0.98, 0.16, (*colour, 34)), board.centre(place))
            self.canvas.centre(tile(board, 0.98, 0.16, colour, thickness), board.centre(place))
            return
        (x, y), (far_x, far_y) = board.hole(place), board.number(place)
        width = max(board.port_px(0.98), board.peg + 2 * thickness)
        width += 3 * thickness * (place in self._looped)  # round a loop, so as not to hide it
        loop = figures.capsule(far_x - x, far_y - y, width, colour, thickness)
        self.canvas.centre(loop, ((x + far_x) / 2, (y + far_y) / 2))

    def draw_on(
        self, squares: Iterable[Square], sprite: Surface, alpha: float = 1, shift: Shift = (0, 0)
    ) -> None:
        _draw_on(self.canvas, self.layout, sprite, frozenset(squares), alpha, shift)

    def draw_pieces(
        self, squares: Iterable[Square], sprite: Surface, alpha: float = 1, shift: Shift = (0, 0)
    ) -> None:
        """Draw as `draw_on` does, but let a piece that was just put down fall into place."""
        board, shown, all_squares = self.layout, self.time.shown, frozenset(squares)
        falling = {square for square, start in self.motion.drops.items() if shown < start + DROP}
        _draw_on(self.canvas, board, sprite, all_squares - falling, alpha, shift)
        for square in sorted(all_squares & falling):
            height = (
                board.cell * 0.3 * self._height(self.time.progress(self.motion.drops[square], DROP))
            )
            x, y = board.centre(square)
            self.canvas.centre(sprite, (x + shift[0], y + shift[1] - height), alpha)

    def draw_burst(self, at: Point, colour: Colour, progress: float, reach: float = 1) -> None:
        if 0 < progress < 1:
            burst = effects.draw_flare if self.time.is_calm else effects.draw_burst
            burst(self.canvas, self.layout, at, colour, progress, reach)

    def _height(self, fallen: float) -> float:
        return 0 if self.time.is_calm else drop_height(fallen)


@replayed(2)
def _draw_names(canvas: Canvas, board: BoardLayout) -> None:
    """Write the names of the squares along the edge, as on paper."""
    size = max(10, board.px(0.22))
    for square in squares_to_name(board.grid):
        name, (x, y) = (
            typeset.line(square_name(square), Face.STRONG, size, theme.INK),
            board.centre(square),
        )
        left = board.px(0.46) - name.width // 2 if board.is_rectangle else 0
        canvas.centre(name, (x - left, y - board.px(0.34)))


@replayed(32)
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
