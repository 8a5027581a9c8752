"""What never moves: the felt, the walnut frame with its ports, the lids, and the panel."""

from math import exp

import pygame
from pygame import BLEND_RGB_MULT, SRCALPHA, Rect, Surface
from pygame.transform import flip, rotate, smoothscale

from game.engine.grid import Grid
from game.engine.setup import Lid
from game.ui import sprites, theme
from game.ui.board_layout import BoardLayout
from game.ui.cache import sprite_cache
from game.ui.layout import Layout
from game.ui.shapes import Size, bevel, cast_shadow, cut_corners, gradient, rounded, strokes, tinted
from game.ui.sheet import Sheet
from game.ui.theme import Colour, mix

BUTTON = 0.8
"""A port button's diameter, in squares."""

# The colour in shade, the colour in the lamp's reflection, and the lines between squares.
_LID_COLOURS: dict[Lid, tuple[Colour, Colour, Colour]] = {
    Lid.CLOSED: ((11, 12, 15), (60, 64, 76), (214, 190, 140)),
    Lid.GLASS: ((7, 26, 33), (38, 86, 98), (170, 226, 236)),
    Lid.OFF: ((12, 13, 30), (32, 34, 68), (150, 160, 232)),
}


def lay_table(sheet: Sheet, panel: Rect, board: BoardLayout | None = None) -> None:
    """The first thing in every frame."""
    sheet.canvas.put(_table(sheet.layout, tuple(panel), board), (0, 0))


@sprite_cache(2)
def _table(layout: Layout, panel: tuple[int, ...], board: BoardLayout | None) -> Surface:
    """The whole background as one opaque surface, which is the quickest kind to blit."""
    surface = _felt(layout.size).copy()
    panel_rect = Rect(*panel)
    cast_shadow(surface, panel_rect, layout.px(12))
    if board:
        cast_shadow(surface, board.frame, layout.px(16))
        surface.blit(_frame(board.frame.size, board.lid.left - board.frame.left), board.frame)
        _fit_ports(surface, board)
    surface.blit(_card(panel_rect.size, layout), panel_rect)
    return surface


def _card(size: Size, layout: Layout) -> Surface:
    """Dark leather with a brass line."""
    radius, inset = layout.px(10), layout.px(4)
    surface = rounded(size, radius, theme.PANEL)
    line_size = size[0] - 2 * inset, size[1] - 2 * inset
    line = rounded(line_size, radius - inset // 2, mix(theme.PANEL, theme.BRASS, 0.3), layout.px(1))
    surface.blit(line, (inset, inset))
    return surface


@sprite_cache(3)
def lid(grid: Grid, cell: int, kind: Lid) -> Surface:
    """With the lid off, this is the floor of the box."""
    board = BoardLayout(grid, cell, (0, 0))
    area = board.lid
    surface = smoothscale(_finish(kind), area.size)
    squares = board.squares.move(-area.left, -area.top)
    shade, _, line_colour = _LID_COLOURS[kind]
    line_colour, thickness = mix(shade, line_colour, 0.3), board.px(0.018)
    for col in range(grid.cols + 1):
        left = squares.left + col * cell - thickness // 2
        surface.fill(line_colour, (left, squares.top, thickness, squares.height))
    for row in range(grid.rows + 1):
        top = squares.top + row * cell - thickness // 2
        surface.fill(line_colour, (squares.left, top, squares.width, thickness))

    if kind is Lid.OFF:
        _shade_from_the_walls(surface, board.px(0.45))
        return surface
    dimple = sprites.piece("dimple", board.px(0.5))
    for square in grid.squares:
        surface.blit(dimple, dimple.get_rect(center=board.centre(square)).move(squares.topleft))
    surface.blit(bevel(area.size, 1, board.px(0.07), 90))
    return surface


@sprite_cache(16)
def plank(size: Size, radius: int, brightness: float, edge: int) -> Surface:
    """A small piece of walnut, for a button."""
    length = min(2000, 5 * size[0])
    height = min(140 if size[0] > size[1] else 384, length * size[1] // size[0] + 1)
    grain = sprites.image("walnut.jpg").subsurface(0, 384 - height, length, height)
    surface = Surface(size, SRCALPHA)
    surface.blit(tinted(smoothscale(grain, size), mix(theme.BLACK, theme.WHITE, brightness)))
    return _edged(surface, radius, edge, 80)


@sprite_cache(12)
def brass_plate(size: Size, radius: int, brightness: float, edge: int) -> Surface:
    def colour_at(x: float, y: float) -> Colour:
        metal = mix((250, 222, 146), (198, 152, 66), 0.85 * y + 0.15 * x)
        return mix(theme.BLACK, metal, brightness)

    surface = Surface(size, SRCALPHA)
    surface.blit(gradient(size, colour_at, (4, 6)))
    return _edged(surface, radius, edge, 110)


def _edged(surface: Surface, radius: int, edge: int, strength: int) -> Surface:
    surface.blit(bevel(surface.size, radius, edge, strength))
    cut_corners(surface, radius)
    return surface


@sprite_cache(1)
def _felt(size: Size) -> Surface:
    def lamplight(x: float, y: float) -> Colour:
        return mix(
            (52, 56, 62), (255, 252, 236), exp(-2.6 * (x - 0.38) ** 2 - 2.6 * (y - 0.36) ** 2)
        )

    surface, weave = gradient(size, lamplight, (24, 24)), sprites.image("felt.jpg")
    for left in range(0, size[0], weave.width):
        for top in range(0, size[1], weave.height):
            surface.blit(weave, (left, top), special_flags=BLEND_RGB_MULT)
    return surface


def _frame(size: Size, thickness: int) -> Surface:
    """Four lengths of one plank, mitred, each a little darker the further it is from the lamp."""
    width, height = size
    wood = smoothscale(sprites.image("walnut.jpg"), (max(size), thickness))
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
    return _edged(frame, max(2, thickness // 7), max(1, thickness // 14), 120)


def _fit_ports(surface: Surface, board: BoardLayout) -> None:
    opening = board.lid.inflate(2 * board.px(0.07), 2 * board.px(0.07))
    surface.blit(flip(bevel(opening.size, 1, board.px(0.07), 130), True, True), opening)
    surface.fill(theme.BLACK, board.lid.inflate(2, 2))
    hole = sprites.piece("hole", board.px(0.34))
    for port in board.grid.ports:
        button = sprites.port_button(board.px(BUTTON), port)
        surface.blit(hole, hole.get_rect(center=board.hole(port)))
        surface.blit(button, button.get_rect(center=board.button(port)))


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

    return gradient((96, 96), colour_at, (28, 28))


def _shade_from_the_walls(floor: Surface, depth: int) -> None:
    fade = gradient((depth, depth), lambda x, _: mix((70, 70, 70), theme.WHITE, x**0.6), (8, 2))
    left = pygame.transform.scale(fade, (depth, floor.height))
    top = pygame.transform.scale(rotate(fade, -90), (floor.width, depth))
    floor.blit(left, special_flags=BLEND_RGB_MULT)
    floor.blit(top, special_flags=BLEND_RGB_MULT)
