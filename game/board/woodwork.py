"""The walnut frame with its ports."""

import pygame
from pygame import SRCALPHA, Surface
from pygame.transform import flip, rotate, smoothscale

from game.board.geometry import BoardLayout
from game.engine.grid import Grid
from game.graphics import sprites, theme
from game.graphics.boxes import bevel_tile, border, draw_shadow
from game.graphics.cache import sprite_cache
from game.graphics.canvas import Canvas, Point, replayed
from game.graphics.layout import Layout
from game.graphics.materials import edged
from game.graphics.shapes import strokes, tinted

BUTTON = 0.8
"""A port button's diameter, in squares."""


@replayed(3)
def draw_frame(canvas: Canvas, board: BoardLayout, layout: Layout) -> None:
    draw_shadow(canvas, board.frame, layout.px(16))
    for side, (x, y) in frame_sides(board.grid, board.cell):
        canvas.put(side, (board.frame.left + x, board.frame.top + y))


@sprite_cache(4)
def frame_sides(grid: Grid, cell: int) -> list[tuple[Surface, Point]]:
    """Cut in four, so that neither time nor memory goes on the opening."""
    board = BoardLayout(grid, cell, (0, 0))
    board = board._replace(corner=(-board.frame.left, -board.frame.top))
    frame, side = _frame(board), board.lid.left
    width, height = frame.size
    rail, stile = (width, side), (side, height - 2 * side)
    places = (
        ((0, 0), rail),
        ((0, height - side), rail),
        ((0, side), stile),
        ((width - side, side), stile),
    )
    return [(frame.subsurface(corner, size).copy(), corner) for corner, size in places]


def _frame(board: BoardLayout) -> Surface:
    """Four lengths of one plank, mitred, each a little darker the further it is from the lamp."""
    size, thickness = board.frame.size, board.lid.left
    width, height = size
    plank = sprites.image("half-walnut.jpg" if max(size) < 1100 else "walnut.jpg")
    wood = smoothscale(plank, (max(size), thickness))
    frame = Surface(size, SRCALPHA)
    frame.blit(tinted(rotate(wood, 90), (238, 238, 238)))
    frame.blit(tinted(flip(rotate(wood, 90), True, True), (206, 206, 206)), (width - thickness, 0))
    rail = Surface((width, thickness), SRCALPHA)
    for is_bottom in (False, True):
        rail.blit(tinted(flip(wood, True, False), (222, 222, 222)) if is_bottom else wood)
        for edge, inner in ((0, thickness), (width, width - thickness)):
            pygame.draw.polygon(
                rail, (0, 0, 0, 0), [(edge, 0), (edge, thickness), (inner, thickness)]
            )
        frame.blit(flip(rail, False, is_bottom), (0, (height - thickness) * is_bottom))

    joint = strokes(
        (thickness, thickness), (34, 18, 9), max(1, thickness / 110), (((0, 0), (1, 1)),)
    )
    for right in (False, True):
        for bottom in (False, True):
            corner = (width - thickness) * right, (height - thickness) * bottom
            frame.blit(flip(joint, right, bottom), corner)
    _fit_ports(frame, board)
    return edged(frame, max(2, thickness // 7), max(1, thickness // 14), 120)


def _fit_ports(surface: Surface, board: BoardLayout) -> None:
    opening = board.lid.inflate(2 * board.px(0.07), 2 * board.px(0.07))
    sunken = flip(bevel_tile(1, board.px(0.07), 130), True, True)
    surface.subsurface(opening).fblits(border(sunken, opening.size))
    pygame.draw.rect(surface, theme.BLACK, board.lid.inflate(2, 2), 1)
    hole = sprites.piece("hole", board.px(0.34))
    for port in board.grid.ports:
        button = sprites.port_button(board.px(BUTTON), port)
        surface.blit(hole, hole.get_rect(center=board.hole(port)))
        surface.blit(button, button.get_rect(center=board.button(port)))
