"""The felt under the lamp, and the panel that lies on it."""

from math import exp

from pygame import BLEND_RGB_MULT, Rect, Surface

from game.graphics import sprites, theme
from game.graphics.boxes import draw_large_box, draw_shadow
from game.graphics.cache import sprite_cache
from game.graphics.canvas import Area, Canvas, area_of, replayed
from game.graphics.layout import Layout
from game.graphics.shapes import Size, swatch, wash
from game.graphics.theme import Colour, mix
from game.widgets.sheet import Sheet


def lay_table(sheet: Sheet, panel: Rect) -> None:
    """The first thing in every frame: the felt, and a panel on it."""
    sheet.canvas.put(_felt(sheet.layout.size), (0, 0))
    _draw_panel(sheet.canvas, sheet.layout, area_of(panel))


@replayed(2)
def _draw_panel(canvas: Canvas, layout: Layout, area: Area) -> None:
    """Dark leather with a brass line."""
    rect, radius, inset = Rect(area), layout.px(10), layout.px(4)
    draw_shadow(canvas, rect, layout.px(12))
    draw_large_box(canvas, area, radius, theme.PANEL, 0)
    line, brass = area_of(rect.inflate(-2 * inset, -2 * inset)), mix(theme.PANEL, theme.BRASS, 0.3)
    draw_large_box(canvas, line, radius - inset // 2, brass, layout.px(1))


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
