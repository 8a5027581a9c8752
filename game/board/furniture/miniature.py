"""A board small enough for a button: a lid in a walnut rim, with a few things on it."""

from collections.abc import Iterable
from math import ceil
from random import Random

from pygame import Rect, Surface
from pygame.transform import smoothscale

from game.board.furniture import lacquer, pegs
from game.board.geometry import BoardLayout
from game.board.rays import styles, trails
from game.engine.chance import draw
from game.engine.molecule import Molecule
from game.engine.paths import path_of
from game.engine.setup import Lid
from game.engine.shapes.shape import Shape, Square
from game.graphics import materials, polygons, sprites
from game.graphics.cache import sprite_cache
from game.graphics.canvas import Area, Canvas, Point, replayed
from game.graphics.figures import Size

_RIM = 0.75  # squares
_FILLS_ITS_ROOM = 16  # squares across


@replayed(24)
def draw_miniature(
    canvas: Canvas,
    area: Area,
    grid: Shape,
    lid: Lid,
    pieces: tuple[Square, ...] = (),
    ports: tuple[int, ...] = (),
    has_threads: bool = False,
) -> None:
    """Draw a small board. The rays from `ports` get pegs, and are seen where the lid allows."""
    board = miniature_layout(grid, Rect(area))
    draw_slab(canvas, board, _RIM)
    canvas.put(lacquer.make_lid(grid, board.cell, lid), board.lid.topleft)
    paths = [path_of(Molecule(grid, pieces), port) for port in ports]
    threads = styles.threads(tuple(path.ray for path in paths)) if has_threads else {}
    for path in paths if lid is not Lid.CLOSED else ():
        style = threads.get(path.ray.entry, styles.UNDER_GLASS)._replace(lane=0)
        trails.draw_path(canvas, board, path, style, 1)
    if lid is not Lid.GLASS:
        _draw_pieces(canvas, board, pieces, lid)
    for ray, colour in pegs.colours(tuple(path.ray for path in paths)).items():
        for port in ray.ports:
            canvas.centre(sprites.peg(board.px(0.7), colour), on_the_rim(board, port))


def miniature_layout(grid: Shape, room: Rect) -> BoardLayout:
    return BoardLayout.fitting(grid, room, _RIM, least=2)


def on_the_rim(board: BoardLayout, port: int) -> Point:
    return board.outside(port, _RIM / 2)


def draw_slab(canvas: Canvas, board: BoardLayout, border: float) -> None:
    """Draw a plain piece of walnut under a small board, with a border so many squares wide."""
    canvas.put(_slab(board, border), board.around(border).topleft)


@sprite_cache(8)
def _slab(board: BoardLayout, border: float) -> Surface:
    slab = materials.plank(board.around(border).size, board.px(0.3), 1, max(1, board.cell // 8))
    return (
        slab if board.is_rectangle else polygons.cut_to(slab, polygons.corners_of(board.grid.rim))
    )


def draw_to_scale(
    canvas: Canvas, room: Rect, grid: Shape, atom_count: int, lid: Lid = Lid.GLASS
) -> None:
    """Draw a box with so many marbles. The larger its grid, the more of `room` it fills."""
    share = min(1, (max(grid.extent) / _FILLS_ITS_ROOM) ** 0.3)
    canvas.centre(_portrait(grid, atom_count, lid, room.scale_by(share).size), room.center)


@sprite_cache(16)
def _portrait(grid: Shape, atom_count: int, lid: Lid, room: Size) -> Surface:
    """Drawn large and scaled down, since its squares are only a few pixels wide."""
    border, width = 0.13 * min(grid.extent), grid.extent[0]
    board = BoardLayout(grid, ceil(1.5 * room[0] / width), (0, 0))
    whole = board.around(border)
    board = board._replace(corner=(-whole.left, -whole.top))
    picture = _slab(board, border).copy()
    picture.blit(lacquer.make_lid(grid, board.cell, lid), board.lid)
    marble = sprites.piece("marble", board.px(max(0.9, 0.09 * min(grid.extent))))
    for square in draw(grid, atom_count, Random(3)).atoms:
        picture.blit(marble, marble.get_rect(center=board.centre(square)))
    return smoothscale(picture, whole.fit(Rect((0, 0), room)).size)


def _draw_pieces(canvas: Canvas, board: BoardLayout, squares: Iterable[Square], lid: Lid) -> None:
    for square in squares:
        name = "atom" if lid is Lid.OFF else "marble"
        canvas.centre(sprites.piece(name, board.px(0.8)), board.centre(square))
