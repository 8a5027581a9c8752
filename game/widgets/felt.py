"""The felt under the lamp, and the panel that lies on it."""

from math import exp

from pygame import BLEND_RGB_MULT, Rect, Surface

from game.graphics import sprites, theme
from game.graphics.boxes import draw_large_box, draw_shadow
from game.graphics.cache import sprite_cache
from game.graphics.canvas import Area, Canvas, Point, area_of, replayed
from game.graphics.decor import Decor, stained
from game.graphics.figures import Size, swatch, wash
from game.graphics.layout import Layout
from game.graphics.materials import edged, mitred_frame, taken_apart
from game.graphics.theme import Colour, mix
from game.widgets.sheet import Sheet
from game.widgets.stacks import Framed, Stack, Widget

_RIM = 8
_NOTICE = 560  # its width


def lay_felt(sheet: Sheet, panel: Rect, covered: Rect | None = None) -> None:
    """Draw the felt and a panel on it, first in every frame. `covered` needs no felt."""
    felt = _felt(sheet.layout.size, sheet.decor)
    sheet.canvas.put_around(felt, (0, 0), covered or sheet.layout.inside(panel, _RIM))
    _draw_panel(sheet.canvas, sheet.layout, area_of(panel))


def lay_tray(sheet: Sheet, rect: Rect) -> None:
    """Draw a second panel on the felt."""
    _draw_panel(sheet.canvas, sheet.layout, area_of(rect))


@replayed(2)
def _draw_panel(canvas: Canvas, layout: Layout, area: Area) -> None:
    """Draw a walnut tray, lined with dark leather."""
    rect, rim = Rect(area), layout.px(_RIM)
    draw_shadow(canvas, rect, layout.px(12))
    draw_large_box(canvas, area_of(rect.inflate(-rim, -rim)), layout.px(4), theme.PANEL, 0)
    for side, (x, y) in _tray_sides(rect.size, rim):
        canvas.put(side, (rect.left + x, rect.top + y))
    draw_large_box(canvas, area_of(rect.inflate(-2 * rim, -2 * rim)), 1, theme.BLACK, layout.px(1))


@sprite_cache(3)
def _tray_sides(size: Size, rim: int) -> list[tuple[Surface, Point]]:
    return taken_apart(edged(mitred_frame(size, rim), rim, max(1, rim // 3), 120), rim)


@sprite_cache(1)
def _lamplight() -> Surface:
    def colour_at(x: float, y: float) -> Colour:
        light = exp(-2.6 * (x - 0.38) ** 2 - 2.6 * (y - 0.36) ** 2)
        return mix((52, 56, 62), (255, 252, 236), light)

    return swatch(colour_at, (20, 20))


@sprite_cache(1)
def _felt(size: Size, decor: Decor) -> Surface:
    surface = wash(_lamplight(), size)
    weave = stained(sprites.image("felt.jpg"), decor.felt, decor.light**2)
    for left in range(0, size[0], weave.width):
        for top in range(0, size[1], weave.height):
            surface.blit(weave, (left, top), special_flags=BLEND_RGB_MULT)
    return surface


def draw_page(sheet: Sheet, *widgets: Widget | None) -> None:
    """Draw a screen that has no board: one wide panel, with these widgets from top to bottom."""
    layout = sheet.layout
    lay_felt(sheet, layout.page)
    Stack(*widgets, gap=10).draw(sheet, layout.inside(layout.page, padding=20))


def draw_notice(sheet: Sheet, *widgets: Widget | None) -> None:
    """Draw a screen that has little to say: a small panel in the middle of the felt."""
    layout, framed = sheet.layout, Framed(Stack(*widgets, gap=8), (26, 26))
    place = layout.centred(_NOTICE, framed.heights(layout, sheet.px(_NOTICE)).wanted / layout.unit)
    lay_felt(sheet, place)
    framed.draw(sheet, place)
