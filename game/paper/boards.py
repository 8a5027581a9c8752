"""A board in black lines on white, laid out by the same `BoardLayout` as on the screen."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise

from pygame import Vector2

from game.board.geometry import BoardLayout
from game.engine.paths import Waypoint
from game.engine.rays import Ray
from game.engine.shapes.shape import Shape, Spot, Square
from game.graphics.canvas import Point
from game.graphics.fonts import Face
from game.paper.pages import Pages, type_that_fills
from game.solver.cards.card import Picture, Role
from game.text.rays import peg_label
from game.text.squares import square_name, squares_to_name

_FINE = 1000  # of the layout's whole units, in a millimetre
_BORDER = 1.58  # squares round the grid, for the pegs and the ports' numbers
_CLOSER = 0.86  # a number stands nearer its peg than on the screen, where it has a button
_BOLD, _THIN = 0.6, 0.2  # mm; a photocopier keeps both


def size_of(grid: Shape, cell: float) -> Spot:
    """The room that a board takes, if its squares are `cell` wide."""
    whole = BoardLayout(grid, round(cell * _FINE), (0, 0)).around(_BORDER)
    return whole.width / _FINE, whole.height / _FINE


def cell_that_fits(grid: Shape, width: float, height: float) -> float:
    across, down = size_of(grid, 1)
    return min(width / across, height / down)


class PaperBoard:
    """One board on a page. Making it draws the grid."""

    def __init__(self, pages: Pages, grid: Shape, cell: float, top_middle: Spot) -> None:
        self._pages, self._grid, self._cell = pages, grid, cell
        layout = BoardLayout(grid, round(cell * _FINE), (0, 0))
        whole, (x, y) = layout.around(_BORDER), top_middle
        corner = round(x * _FINE) - whole.centerx, round(y * _FINE) - whole.top
        self._layout = layout._replace(corner=corner)
        self._port = cell * grid.port_size
        self._peg_radius = max(1.7, 0.43 * self._port)
        with pages.local_context(line_width=_THIN):
            for square in grid.squares:
                pages.polygon([self._spot(each) for each in grid.outline(square)])
        with pages.local_context(line_width=_BOLD, stroke_cap_style="round"):
            for start, end in _outer_edges(grid):
                pages.line(*self._spot(start), *self._spot(end))

    def number_ports(self, ports: Iterable[int]) -> None:
        """A port that fires at a slant also gets a line to fire along."""
        layout, pages = self._layout, self._pages
        figures = type_that_fills(
            min(4.2, max(2.4, 0.21 * (self._cell + self._port))), Face.REGULAR
        )
        for port in ports:
            hole, share = Vector2(self._centre(port)), _CLOSER if layout.is_rectangle else 1
            step = share * (_in_mm(layout.number(port)) - hole)
            at = hole + step.normalize() * max(step.length(), self._peg_radius + 1.6)
            pages.label(str(port), (at.x, at.y), figures)
            self._disc((hole.x, hole.y), 0.035 * self._cell + 0.1, 0)
            if not layout.is_rectangle:
                with pages.local_context(line_width=_THIN):
                    pages.line(hole.x, hole.y, *self._spot(self._grid.anchor(port)))

    def name_places(self) -> None:
        """Number the ports, and write enough of the squares' names to find the rest by."""
        self.number_ports(self._grid.ports)
        small = type_that_fills(min(2.3, 0.32 * self._cell), Face.REGULAR)
        left = 0.27 * self._cell if self._layout.is_rectangle else 0
        for square in squares_to_name(self._grid):
            x, y = self._centre(square)
            self._pages.label(square_name(square), (x - left, y - 0.32 * self._cell), small)

    def draw_pegs(self, rays: Sequence[Ray]) -> None:
        """A peg is black if absorbed, square if reflected, and else bears its partner's number."""
        pages, pegs = self._pages, {port: ray for ray in rays for port in ray.ports}
        radius = self._peg_radius
        for port, ray in pegs.items():
            x, y = self._centre(port)
            with pages.local_context(line_width=0.35, fill_color=0 if ray.is_absorbed else 255):
                if ray.is_reflected:
                    pages.rect(x - 0.9 * radius, y - 0.9 * radius, 1.8 * radius, 1.8 * radius, "DF")
                else:
                    pages.circle(x, y, radius, "DF")
            pages.label(
                peg_label(ray, port), (x, y), type_that_fills(1.15 * radius), ray.is_absorbed
            )

    def draw_holes(self) -> None:
        """Draw a ring at each port, to pencil its peg in."""
        for port in self._grid.ports:
            self._disc(self._centre(port), self._peg_radius, 255)

    def draw_atoms(self, atoms: Iterable[Square]) -> None:
        for atom in atoms:
            self._disc(self._centre(atom), 0.24 * self._cell, 0)

    def draw_ray(
        self, waypoints: Sequence[Waypoint], is_dashed: bool = False, has_arrows: bool = False
    ) -> None:
        """Its corners are cut, so that two rays which meet can be told apart."""
        points = [Vector2(self._centre(each)) for each in waypoints]
        if len(points) > 2 and waypoints[0] == waypoints[-1]:
            points = _as_a_hairpin(points, 0.16 * self._cell)
        dashes = {"dash": 1.3, "gap": 1} if is_dashed else {"dash": 0}
        width = max(0.5, 0.1 * self._cell)
        with self._pages.local_context(line_width=width, stroke_cap_style="butt", fill_color=0):
            self._pages.set_dash_pattern(**dashes)
            self._pages.polyline([(each.x, each.y) for each in _with_cut_corners(points)])
            for start, end in pairwise(points) if has_arrows else ():
                if start.distance_to(end) > 0.9 * self._cell:
                    tip, back = start.lerp(end, 0.7), 0.34 * self._cell * (start - end).normalize()
                    corners = tip, tip + back.rotate(30), tip + back.rotate(-30)
                    self._pages.polygon([(each.x, each.y) for each in corners], style="F")

    def draw_card(self, picture: Picture) -> None:
        """Draw the rays, the zones and the findings of a coach's card."""
        for square in frozenset[Square]().union(*picture.zones):
            self._disc(self._centre(square), 0.3 * self._cell, 255)
        for track in picture.tracks:
            if track.role is not Role.STANDING:
                self.draw_ray(track.waypoints, track.role in (Role.WRONG, Role.POSSIBLE))
        supposed = picture.ghost_atoms | (picture.atoms if picture.in_pencil else frozenset())
        self.draw_atoms((picture.known_atoms | picture.atoms) - supposed)
        for square in supposed:
            self._disc(self._centre(square), 0.3 * self._cell, 255)
            self._pages.label("?", self._centre(square), type_that_fills(0.5 * self._cell))
        for square in (picture.known_empty | picture.empty | picture.ghost_empty) - supposed:
            face = Face.BOLD if square in picture.empty else Face.REGULAR
            size = 0.8 if square in picture.empty else 0.45
            self._pages.label("×", self._centre(square), type_that_fills(size * self._cell, face))

    def _disc(self, middle: Spot, radius: float, shade: int) -> None:
        with self._pages.local_context(line_width=_THIN, fill_color=shade):
            self._pages.circle(*middle, radius, "DF")

    def _centre(self, waypoint: Waypoint) -> Spot:
        return _in_mm(self._layout.centre(waypoint))

    def _spot(self, spot: Spot) -> Spot:
        return _in_mm(self._layout.point(spot))


def _in_mm(point: Point) -> Spot:
    return point[0] / _FINE, point[1] / _FINE


@cache
def _outer_edges(grid: Shape) -> list[tuple[Spot, Spot]]:
    """The edges that only one square has."""
    edges: dict[frozenset[Spot], tuple[Spot, Spot]] = {}
    for corners in map(grid.outline, grid.squares):
        for edge in pairwise([corners[-1], *corners]):
            ends = frozenset((round(x, 3), round(y, 3)) for x, y in edge)
            if not edges.pop(ends, None):
                edges[ends] = edge
    return list(edges.values())


def _as_a_hairpin(points: Sequence[Vector2], aside: float) -> list[Vector2]:
    """A ray that comes back the way it went keeps to its right, so that both ways show."""
    rights = [(end - start).normalize().rotate(90) * aside for start, end in pairwise(points)]
    shifted = [points[0] + rights[0]]
    for point, (before, after) in zip(points[1:], pairwise(rights), strict=False):
        if before == -after:
            shifted += point + before, point + after
        else:
            shifted.append(point + (before + after) / (1 + before.dot(after) / aside**2))
    return [*shifted, points[-1] + rights[-1]]


def _with_cut_corners(points: Sequence[Vector2]) -> Iterator[Vector2]:
    yield points[0]
    for before, corner, after in zip(points, points[1:], points[2:], strict=False):
        yield from (corner.lerp(before, 0.2), corner.lerp(after, 0.2))
    yield points[-1]
