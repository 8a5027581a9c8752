"""The faces of the lids, and the floor of the box."""

from itertools import pairwise
from math import exp

import pygame
from pygame import BLEND_RGB_MULT, Surface, Vector2
from pygame.transform import rotate

from game.board.geometry import BoardLayout
from game.engine.setup import Lid
from game.engine.shapes.shape import Shape
from game.graphics import polygons, sprites, theme
from game.graphics.boxes import bevel_tile, border
from game.graphics.cache import sprite_cache
from game.graphics.figures import swatch, wash
from game.graphics.theme import Colour, mix

INLAY, INLAY_WIDTH = (190, 156, 88), 0.05
# The colour in shade, the colour in the lamp's reflection, and the lines between squares.
_LID_COLOURS: dict[Lid, tuple[Colour, Colour, Colour]] = {
    Lid.CLOSED: ((11, 12, 15), (60, 64, 76), (214, 190, 140)),
    Lid.GLASS: ((7, 26, 33), (38, 86, 98), (170, 226, 236)),
    Lid.OFF: ((12, 13, 30), (32, 34, 68), (150, 160, 232)),
}


def make_lid(grid: Shape, cell: int, kind: Lid) -> Surface:
    """A lid's sprite or, with the lid off, the floor of the box."""
    board = BoardLayout(grid, cell, (0, 0))
    area = board.lid
    surface = wash(_finish(kind), area.size)
    board = board._replace(corner=(-area.left, -area.top))
    shade, _, line_colour = _LID_COLOURS[kind]
    line_colour, thickness = mix(shade, line_colour, 0.3), board.px(0.018)
    outlines = [[*map(board.point, grid.outline(square))] for square in grid.squares]
    for start, end in {frozenset(edge) for at in outlines for edge in pairwise([*at, at[0]])}:
        pygame.draw.line(surface, line_colour, start, end, thickness)
    dimple = sprites.piece("dimple", board.px(0.5))
    for square in () if kind is Lid.OFF else grid.squares:
        surface.blit(dimple, dimple.get_rect(center=board.centre(square)))
    if not board.is_rectangle:
        _inlay_the_doors(surface, board)
        return polygons.cut_to(surface, polygons.corners_of(grid.rim))
    if kind is Lid.OFF:
        _shade_from_the_walls(surface, board.px(0.45))
    else:
        surface.fblits(border(bevel_tile(1, board.px(0.07), 90), area.size))
    return surface


lid = sprite_cache(3)(make_lid)


def slid_lid(grid: Shape, cell: int, kind: Lid, shift: int) -> Surface:
    """What still shows of a lid that is no rectangle, once it has slid so far into the frame."""
    whole = lid(grid, cell, kind)
    moved = Surface(whole.size, pygame.SRCALPHA)
    moved.blit(whole, (shift, 0))
    return polygons.cut_to(moved, polygons.corners_of(grid.rim))


@sprite_cache(3)
def _finish(kind: Lid) -> Surface:
    shade, lit, _ = _LID_COLOURS[kind]

    def colour_at(x: float, y: float) -> Colour:
        across = 0.6 * x + 0.4 * y
        if kind is Lid.OFF:
            return mix(shade, lit, exp(-3 * (x - 0.55) ** 2 - 3 * (y - 0.55) ** 2))
        streaks = 0.6 * exp(-(((across - 0.26) / 0.13) ** 2)) + 0.2 * exp(
            -(((across - 0.5) / 0.05) ** 2)
        )
        return mix(shade, lit, min(1, streaks + 0.35 * (1 - across)))

    return swatch(colour_at, (8, 8) if kind is Lid.OFF else (28, 28))


def _inlay_the_doors(surface: Surface, board: BoardLayout) -> None:
    """A brass arrow for each port, since on a slanting face the way in is not plain."""
    for port in board.grid.ports:
        way = Vector2(board.grid.inwards(port)) * board.cell
        door, side = Vector2(board.outside(port, 0)), way.rotate(90)
        pygame.draw.aaline(surface, INLAY, board.hole(port), door, board.px(INLAY_WIDTH))
        corners = door + 0.2 * way, door - 0.04 * way + 0.1 * side, door - 0.04 * way - 0.1 * side
        pygame.draw.polygon(surface, INLAY, corners)
        pygame.draw.aalines(surface, INLAY, True, corners)


def _shade_from_the_walls(floor: Surface, depth: int) -> None:
    fade = wash(swatch(lambda x, _: mix((70, 70, 70), theme.WHITE, x**0.6), (8, 2)), (depth, depth))
    left = pygame.transform.scale(fade, (depth, floor.height))
    top = pygame.transform.scale(rotate(fade, -90), (floor.width, depth))
    floor.blit(left, special_flags=BLEND_RGB_MULT)
    floor.blit(top, special_flags=BLEND_RGB_MULT)
