"""What is written on the board: odds, the prediction's tag, and the port being typed."""

from functools import lru_cache
from itertools import pairwise
from math import dist

from pygame import Rect, Surface

from game.board.animation.motion import COST_SHOWN
from game.board.furniture.tiles import tile
from game.board.geometry import BoardLayout
from game.board.painter import Painter
from game.board.rays import effects
from game.engine.paths import Path, Waypoint
from game.engine.rays import Step
from game.engine.shapes.shape import Place, Square
from game.engine.worksheet import Marks
from game.graphics import boxes, figures, icons, sprites, theme, typeset
from game.graphics.cache import sprite_cache
from game.graphics.canvas import Canvas, Lettering, Point, replayed
from game.graphics.fonts import Face
from game.graphics.sprites import Badge
from game.graphics.theme import Colour
from game.solver.reports import Analysis
from game.text import counts, rays
from game.text.language import signed
from game.text.signs import Sign

_SLAM = 0.05  # the share of a cost's time on show in which it falls
_HEAT_STEPS = 8
_ROOM_FOR_A_SIGN = 44  # pixels


def draw_odds(painter: Painter, analysis: Analysis) -> None:
    """Draw each square's percentage, on a tile that grows with it. A blank one holds no atom."""
    _draw_odds(painter.canvas, painter.layout, tuple(analysis.odds.items()), analysis.exact)


@replayed(2)
def _draw_odds(
    canvas: Canvas, board: BoardLayout, odds: tuple[tuple[Square, float], ...], is_exact: bool
) -> None:
    highest, size = max(share for _, share in odds), max(sprites.MIN_TEXT, board.px(0.28))
    for square, share in odds:
        if share:
            heat = round(_HEAT_STEPS * (share / highest) ** 0.6) / _HEAT_STEPS
            side, centre = 0.74 + 0.18 * heat, board.centre(square)
            colour = theme.mix((34, 26, 50), (122, 62, 176), heat)
            canvas.centre(tile(board, side, 0.14, colour), centre)
            label = counts.percent(share, is_exact) + (
                "%" if board.cell >= _ROOM_FOR_A_SIGN else ""
            )
            canvas.centre(typeset.line(label, Face.STRONG, size, theme.WHITE), centre)


def tag_prediction(
    painter: Painter, path: Path, marks: Marks, cursor: Place | None, is_wrong: bool, gain: int
) -> None:
    """Name the dashed line, so that nobody takes it for the real ray. Cross a wrong one's end."""
    board = painter.layout
    if is_wrong and path.ray.entry not in painter.motion.ports_in_flight():
        last = path.waypoints[-1]
        end = board.outside(last, -0.12) if isinstance(last, int) else board.centre(last)
        painter.canvas.centre(sprites.badge(max(12, board.px(0.34)), Badge.WRONG), end)
        painter.legend.add(Sign.WRONG, [last])
    name = rays.GAIN_IF_RIGHT(points=signed(gain)) if gain else rays.IF_MARBLES_WERE_RIGHT()
    size = tag_rect(painter, name, 0.27).size
    place = _clear_place(board, path, frozenset(filter(None, [cursor])) | marks.squares, size)
    draw_tag(painter, name, place, theme.BRASS if gain > 0 else theme.COOL, 0.27)


@lru_cache(2)
def _clear_place(
    board: BoardLayout, path: Path, occupied: frozenset[Place], size: tuple[int, int]
) -> Point:
    """The first point beside the path where a tag would cover least of it, and of the marks."""

    def around(waypoint: Waypoint, side: float) -> Rect:
        return Rect(0, 0, board.px(side), board.px(side)).move_to(center=board.centre(waypoint))

    line = [around(a, 0.1).union(around(b, 0.1)) for a, b in pairwise(path.waypoints)]
    in_the_way = line + [around(square, 0.85) for square in occupied]
    across, down = size[0] // 2 + board.px(0.15), size[1] // 2 + board.px(0.12)
    beside = [
        (x + right, y + below)
        for x, y in map(board.centre, path.waypoints)
        for right, below in ((0, -down), (0, down), (across, 0), (-across, 0))
    ]
    anywhere = sorted(map(board.centre, board.grid.squares), key=lambda at: dist(at, beside[0]))
    places = [
        Rect((0, 0), size).move_to(center=at).clamp(board.squares) for at in beside + anywhere
    ]
    in_the_way += (around(port, 0.6) for port in board.grid.ports)
    clear = (place for place in places if place.collidelist(in_the_way) < 0)
    return (
        next(clear, None) or min(places, key=lambda p: len(p.collidelistall(in_the_way)))
    ).center


def draw_cost(painter: Painter, cost: str) -> None:
    """A failed check's cost, which slams down on the lid and then fades."""
    board, time = painter.layout, painter.time
    shown = time.progress(painter.motion.struck_at, COST_SHOWN)
    if shown < 1:
        alpha, side = min(1, 4 * (1 - shown)), min(board.lid.size)
        effects.draw_rim(painter.canvas, board, effects.EMBER, alpha)
        fall = 0 if time.is_calm else 0.4 * side * max(0, 1 - shown / _SLAM) ** 2
        at = board.lid.centerx, board.lid.centery - fall
        painter.canvas.centre(_cost_plate(cost, side // 4), at, alpha)


@sprite_cache(1)
def _cost_plate(cost: str, size: int) -> Surface:
    figure = typeset.line(cost, Face.TITLE, size, theme.WHITE)
    shape = figure.width + size // 2, round(1.25 * size)
    plate = boxes.rounded(shape, size // 6, (168, 24, 20, 240))
    return sprites.stacked(
        plate, boxes.rounded(shape, size // 6, theme.WHITE, size // 28 + 1), figure
    )


def draw_target(painter: Painter, place: Place) -> None:
    """Ring the port or square that a lesson asks for."""
    painter.outline(place, theme.GOOD)
    painter.legend.target = place
    if isinstance(place, int):
        nearest = painter.layout.centre(painter.grid.line(place)[0])
        draw_tag(painter, rays.FIRE_THIS(port=place), nearest, theme.GOOD, 0.27)


def draw_way_in(painter: Painter, port: int) -> None:
    """Point into the box from the port whose ray is to be predicted."""
    board = painter.layout
    first, arrow = board.centre(painter.grid.line(port)[0]), icons.arrow(painter.grid.inwards(port))
    side = board.px(0.9)
    painter.canvas.centre(figures.strokes((side, side), theme.GOOD, side / 9, arrow), first)


def tag_rule(painter: Painter, step: Step, atoms: frozenset[Square]) -> None:
    """Name what an atom did to the ray, on the side of the atom away from the ray."""
    board, name, atom = painter.layout, rays.ATOM_TAGS[step.event](), step.atoms[0]
    x, y = board.centre(atom)
    goes_below = y > board.centre(step.place)[1] or board.grid.neighbour(atom, -1, 0) in atoms
    y += board.px(0.62) * (1 if goes_below else -1)
    tag = tag_rect(painter, name, 0.3).move_to(center=(x, y)).clamp(board.frame)
    draw_tag(painter, name, tag.center, theme.BRASS, 0.3)


def draw_tag(painter: Painter, label: str, at: Point, colour: Colour, size: float) -> None:
    tag = tag_rect(painter, label, size)
    painter.canvas.centre(boxes.box(tag.size, tag.height // 2, (*theme.WELL, 235)), at)
    pixels = _text_size(painter, size)
    sprite = typeset.line(label, Face.STRONG, pixels, colour)
    painter.sheet.write(Lettering(label, sprite.get_rect(center=at), sprite, pixels, colour, True))


def tag_rect(painter: Painter, label: str, size: float) -> Rect:
    height = _text_size(painter, size)
    return Rect(0, 0, typeset.width_of(label, Face.STRONG, height) + height, round(height * 1.4))


def _text_size(painter: Painter, squares: float) -> int:
    return max(sprites.MIN_TEXT, min(painter.layout.px(squares), painter.layout.frame.height // 16))
