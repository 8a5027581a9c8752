"""The walnut frame with its ports."""

import pygame
from pygame import Surface
from pygame.transform import flip

from game.board.furniture.lacquer import INLAY, INLAY_WIDTH
from game.board.geometry import BoardLayout
from game.engine.shapes.shape import Shape
from game.graphics import boxes, figures, icons, polygons, sprites, theme
from game.graphics.boxes import bevel_tile, border
from game.graphics.cache import sprite_cache
from game.graphics.canvas import Canvas, Point, replayed
from game.graphics.decor import Decor, stained
from game.graphics.layout import Layout
from game.graphics.materials import edged, mitred_frame, polygon_frame, taken_apart


@replayed(2)
def draw_shadow(canvas: Canvas, board: BoardLayout, layout: Layout) -> None:
    frame, blur = board.frame, layout.px(16)
    if board.is_rectangle:
        boxes.draw_shadow(canvas, frame, blur)
    else:
        shadow = polygons.shadow(frame.size, polygons.corners_of(board.grid.rim), blur)
        place = shadow.get_rect(center=frame.move(blur // 4, blur // 2).center)
        canvas.put_around(shadow, place.topleft, board.inside(frame))


def draw_frame(canvas: Canvas, board: BoardLayout, has_buttons: bool, decor: Decor) -> None:
    left, top = board.frame.topleft
    for side, (x, y) in frame_sides(board.grid, board.cell, has_buttons, decor):
        if board.is_rectangle:
            canvas.put(side, (left + x, top + y))
        else:
            canvas.put_around(side, (left + x, top + y), board.inside(board.lid))


@sprite_cache(2)
def frame_sides(
    grid: Shape, cell: int, has_buttons: bool, decor: Decor
) -> list[tuple[Surface, Point]]:
    board = BoardLayout(grid, cell, (0, 0))
    board = board._replace(corner=(-board.frame.left, -board.frame.top))
    side = board.lid.top
    if not board.is_rectangle:
        frame = polygon_frame(board.frame.size, polygons.corners_of(grid.rim), side)
        frame = stained(frame, decor.wood, decor.light)
        _fit_ports(frame, board, has_buttons)
        return [(frame, (0, 0))]
    frame = stained(mitred_frame(board.frame.size, side), decor.wood, decor.light)
    _sink_the_lid(frame, board)
    _fit_ports(frame, board, has_buttons)
    frame = edged(frame, max(2, side // 7), max(1, side // 14), 120)
    return taken_apart(frame, side)


def _sink_the_lid(surface: Surface, board: BoardLayout) -> None:
    opening = board.lid.inflate(2 * board.px(0.07), 2 * board.px(0.07))
    sunken = flip(bevel_tile(1, board.px(0.07), 130), True, True)
    surface.subsurface(opening).fblits(border(sunken, opening.size))
    pygame.draw.rect(surface, theme.BLACK, board.lid.inflate(2, 2), 1)


def _fit_ports(surface: Surface, board: BoardLayout, has_buttons: bool) -> None:
    hole = sprites.piece("hole", board.port_px(0.34))
    for port in () if board.is_rectangle else board.grid.ports:
        ends = board.hole(port), board.outside(port, 0)
        pygame.draw.aaline(surface, INLAY, *ends, board.px(INLAY_WIDTH))
    for port in board.grid.ports:
        parts = [(hole, board.hole(port))]
        if has_buttons and board.is_rectangle:
            parts.append((sprites.port_button(board.peg, port), board.button(port)))
        else:
            parts.append((sprites.port_number(board.peg, port), board.number(port)))
        if has_buttons and not board.is_rectangle:
            parts.append((_arrow_button(board, port), board.button(port)))
        surface.fblits((sprite, sprite.get_rect(center=at)) for sprite, at in parts)


def _arrow_button(board: BoardLayout, port: int) -> Surface:
    side, way = round(0.62 * board.peg), icons.arrow(board.grid.inwards(port))
    arrow = figures.strokes((side, side), theme.ENGRAVED, max(1.5, side / 7), way)
    return sprites.stacked(sprites.piece("button", round(0.9 * board.peg)), arrow)
