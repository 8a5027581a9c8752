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
from game.ui.canvas import Area, Canvas, Point, area_of, replayed
from game.ui.layout import Layout
from game.ui.shapes import (
    Size,
    bevel_tile,
    border,
    cut_corners,
    draw_border,
    draw_large_box,
    shadow_tile,
    strokes,
    swatch,
    tinted,
    wash,
)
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


def lay_table(sheet: Sheet, panel: Rect) -> None:
    """The first thing in every frame: the felt, and a panel on it."""
    sheet.canvas.put(_felt(sheet.layout.size), (0, 0))
    _draw_panel(sheet.canvas, sheet.layout, area_of(panel))


@replayed(3)
def draw_frame(canvas: Canvas, board: BoardLayout, layout: Layout) -> None:
    _draw_shadow(canvas, board.frame, layout.px(16))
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


@replayed(2)
def _draw_panel(canvas: Canvas, layout: Layout, area: Area) -> None:
    """Dark leather with a brass line."""
    rect, radius, inset = Rect(area), layout.px(10), layout.px(4)
    _draw_shadow(canvas, rect, layout.px(12))
    draw_large_box(canvas, area, radius, theme.PANEL, 0)
    line, brass = area_of(rect.inflate(-2 * inset, -2 * inset)), mix(theme.PANEL, theme.BRASS, 0.3)
    draw_large_box(canvas, line, radius - inset // 2, brass, layout.px(1))


def _draw_shadow(canvas: Canvas, rect: Rect, blur: int) -> None:
    draw_border(
        canvas, shadow_tile(blur), rect.inflate(2 * blur, 2 * blur).move(blur // 4, blur // 2)
    )


@sprite_cache(5)
def lid(grid: Grid, cell: int, kind: Lid) -> Surface:
    """With the lid off, this is the floor of the box."""
    board = BoardLayout(grid, cell, (0, 0))
    area = board.lid
    surface = wash(_finish(kind), area.size)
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
    surface.fblits(border(bevel_tile(1, board.px(0.07), 90), area.size))
    return surface


@sprite_cache(24)
def plank(size: Size, radius: int, brightness: float, edge: int) -> Surface:
    """A small piece of walnut, for a button."""
    wood = sprites.image("half-walnut.jpg")
    scale = min(wood.width / size[0], wood.height / size[1], 1.4 / max(1, edge / 2))
    length, height = max(1, int(size[0] * scale)), max(1, int(size[1] * scale))
    grain = smoothscale(wood.subsurface(0, wood.height - height, length, height), size)
    return _edged(tinted(grain, mix(theme.BLACK, theme.WHITE, brightness)), radius, edge, 80)


@sprite_cache(12)
def brass_plate(size: Size, radius: int, brightness: float, edge: int) -> Surface:
    def colour_at(x: float, y: float) -> Colour:
        metal = mix((250, 222, 146), (198, 152, 66), 0.85 * y + 0.15 * x)
        return mix(theme.BLACK, metal, brightness)

    return _edged(smoothscale(swatch(colour_at, (4, 6)), size), radius, edge, 110)


def _edged(material: Surface, radius: int, edge: int, strength: int) -> Surface:
    surface = material
    if not material.get_flags() & SRCALPHA:
        surface = Surface(material.size, SRCALPHA)
        surface.blit(material)
    surface.fblits(border(bevel_tile(radius, edge, strength), surface.size))
    cut_corners(surface, radius)
    return surface


@sprite_cache(1)
def _lamplight() -> Surface:
    def colour_at(x: float, y: float) -> Colour:
        light = exp(-2.6 * (x - 0.38) ** 2 - 2.6 * (y - 0.36) ** 2)
        return mix((52, 56, 62), (255, 252, 236), light)

    return swatch(colour_at, (20, 20))


@sprite_cache(1)
def _felt(size: Size) -> Surface:
    surface, weave = wash(_lamplight(), size), sprites.image("felt.jpg")
    for left in range(0, size[0], weave.width):
        for top in range(0, size[1], weave.height):
            surface.blit(weave, (left, top), special_flags=BLEND_RGB_MULT)
    return surface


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
    return _edged(frame, max(2, thickness // 7), max(1, thickness // 14), 120)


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


def _shade_from_the_walls(floor: Surface, depth: int) -> None:
    fade = wash(swatch(lambda x, _: mix((70, 70, 70), theme.WHITE, x**0.6), (8, 2)), (depth, depth))
    left = pygame.transform.scale(fade, (depth, floor.height))
    top = pygame.transform.scale(rotate(fade, -90), (floor.width, depth))
    floor.blit(left, special_flags=BLEND_RGB_MULT)
    floor.blit(top, special_flags=BLEND_RGB_MULT)
