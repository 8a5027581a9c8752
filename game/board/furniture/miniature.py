"""A board small enough for a card or a button: a lid in a walnut rim, with a few things on it."""

from collections.abc import Iterable

from pygame import Rect

from game.board.furniture import lacquer, pegs
from game.board.geometry import BoardLayout
from game.board.rays import styles, trails
from game.engine.molecule import Molecule
from game.engine.paths import path_of
from game.engine.setup import Lid
from game.engine.shapes.shape import Shape, Square
from game.graphics import materials, sprites
from game.graphics.canvas import Area, Canvas, area_of, replayed

_RIM = 0.75  # squares


@replayed(24)
def draw_miniature(
    canvas: Canvas,
    area: Area,
    grid: Shape,
    lid: Lid,
    pieces: tuple[Square, ...] = (),
    ports: tuple[int, ...] = (),
) -> None:
    """Draw a small board. The rays from `ports` get pegs, and are seen where the lid allows."""
    board = BoardLayout.fitting(grid, Rect(area), _RIM, least=2)
    cell = board.cell
    frame = board.squares.inflate(2 * board.px(_RIM), 2 * board.px(_RIM))
    canvas.put(materials.plank(frame.size, board.px(0.3), 1, max(1, cell // 8)), frame.topleft)
    canvas.put(lacquer.make_lid(grid, cell, lid), board.lid.topleft)
    paths = [path_of(Molecule(grid, pieces), port) for port in ports]
    for path in paths if lid is not Lid.CLOSED else ():
        trails.draw_path(canvas, board, path, styles.UNDER_GLASS, 1)
    if lid is not Lid.GLASS:
        _draw_pieces(canvas, board, pieces, lid)
    for ray, colour in pegs.colours(tuple(path.ray for path in paths)).items():
        for port in ray.ports:
            at = board.outside(port, _RIM / 2)
            canvas.centre(sprites.peg(board.px(0.7), colour), at)


def draw_to_scale(
    canvas: Canvas, room: Rect, grid: Shape, largest: Shape, marbles: tuple[Square, ...] = ()
) -> None:
    """Draw a small board at the scale at which the `largest` grid would fill `room`."""
    side = max(2, int(min(room.size) / (max(largest.extent) + 2 * _RIM))) * round(
        max(grid.extent) + 2
    )
    area = area_of(room.move_to(size=(side, side), center=room.center))
    draw_miniature(canvas, area, grid, Lid.CLOSED, marbles)


def _draw_pieces(canvas: Canvas, board: BoardLayout, squares: Iterable[Square], lid: Lid) -> None:
    for square in squares:
        name = "atom" if lid is Lid.OFF else "marble"
        canvas.centre(sprites.piece(name, board.px(0.8)), board.centre(square))
