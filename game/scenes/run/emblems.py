"""The picture of each twist, relic and tool, on a coin."""

from pygame import Rect, Surface

from game.graphics import figures, icons, sprites, theme
from game.graphics.cache import sprite_cache
from game.graphics.fonts import Face
from game.graphics.icons import Icon, arc, box
from game.graphics.theme import Colour
from game.modes.run import relics, twists
from game.modes.run.rule import RunRule, Tool
from game.text import run_rules as say
from game.widgets.labels import Text
from game.widgets.sheet import Sheet
from game.widgets.stacks import Centred, Row, Slot, Stack, Widget

_TWIST_RED, _RELIC_BLUE, _TOOL_GREEN = (122, 30, 30), (28, 52, 112), (20, 84, 62)

_ICONS: dict[RunRule | Tool, Icon] = {
    Tool.TRACER: icons.TRACER,
    Tool.PEEK: icons.EYE,
    Tool.SECOND_CHANCE: icons.HEART,
    Tool.BATTERY: icons.BATTERY,
    twists.Jammed(): (arc(0.5, 0.5, 0.36), ((0.25, 0.25), (0.75, 0.75))),
    twists.OldPegs(): (
        *(arc(x, 0.3, 0.15) for x in (0.28, 0.72)),
        *(((x, 0.45), (x, 0.85)) for x in (0.28, 0.72)),
    ),
    twists.UnknownCount(): icons.MAYBE,
    twists.Hexagon(): (
        ((0.1, 0.5), (0.3, 0.15), (0.7, 0.15), (0.9, 0.5), (0.7, 0.85), (0.3, 0.85), (0.1, 0.5)),
    ),
    twists.GlassStrip(): (box(0.08, 0.34, 0.92, 0.66), ((0.3, 0.5),), ((0.6, 0.58), (0.72, 0.42))),
    twists.Toll(): (arc(0.36, 0.4, 0.26), arc(0.62, 0.6, 0.26, -85, 165)),
    twists.Ration(): (((0.25, 0.12), (0.75, 0.12), (0.25, 0.88), (0.75, 0.88), (0.25, 0.12)),),
    twists.ThinIce(): (
        ((0.55, 0.08), (0.38, 0.4), (0.6, 0.58), (0.42, 0.92)),
        ((0.38, 0.4), (0.12, 0.46)),
        ((0.6, 0.58), (0.88, 0.5)),
    ),
    twists.Hungry(): (((0.5, 0.5), *arc(0.5, 0.5, 0.38, 35, 325), (0.5, 0.5)), ((0.88, 0.5),)),
    twists.GlassLid(): (
        box(0.14, 0.14, 0.86, 0.86),
        ((0.3, 0.52), (0.52, 0.3)),
        ((0.4, 0.7), (0.7, 0.4)),
    ),
    relics.Mirror(): (((0.84, 0.1), (0.84, 0.9)), ((0.14, 0.24), (0.7, 0.5), (0.14, 0.76))),
    relics.Arrow(): (((0.1, 0.5), (0.9, 0.5)), ((0.66, 0.28), (0.9, 0.5), (0.66, 0.72))),
    relics.Boomerang(): (((0.14, 0.24), *arc(0.56, 0.5, 0.26, -90, 90), (0.14, 0.76)),),
    relics.FourWinds(): (
        arc(0.5, 0.5, 0.4),
        ((0.68, 0.32), (0.56, 0.56), (0.32, 0.68), (0.44, 0.44), (0.68, 0.32)),
    ),
    relics.Cornerstone(): (((0.2, 0.85), (0.2, 0.2), (0.85, 0.2)), box(0.42, 0.42, 0.64, 0.64)),
    relics.Zipper(): (((0.25, 0.1), (0.75, 0.3), (0.25, 0.5), (0.75, 0.7), (0.25, 0.9)),),
    relics.Oracle(): (arc(0.5, 0.42, 0.3), ((0.36, 0.7), (0.26, 0.88), (0.74, 0.88), (0.64, 0.7))),
    relics.Thrift(): icons.TICK,
    relics.SafetyNet(): (
        *(((at, 0.12), (at, 0.88)) for at in (0.35, 0.65)),
        *(((0.12, at), (0.88, at)) for at in (0.35, 0.65)),
    ),
    relics.Lantern(): icons.BULB,
    relics.Prism(): (((0.5, 0.14), (0.88, 0.8), (0.12, 0.8), (0.5, 0.14)),),
    relics.Keyhole(): (((0.34, 0.88), *arc(0.5, 0.33, 0.2, 115, 425), (0.66, 0.88), (0.34, 0.88)),),
    relics.Loupe(): (arc(0.42, 0.42, 0.27), ((0.62, 0.62), (0.87, 0.87))),
    relics.Spool(): (
        box(0.32, 0.16, 0.68, 0.84),
        *(((0.16, y), (0.84, y)) for y in (0.16, 0.84)),
        ((0.32, 0.6), (0.68, 0.4)),
    ),
    relics.Dynamo(): (((0.62, 0.08), (0.28, 0.54), (0.72, 0.46), (0.38, 0.92)),),
}


@sprite_cache(32)
def emblem(thing: RunRule | Tool, diameter: int) -> Surface:
    colour = _TWIST_RED if isinstance(thing, twists.Twist) else _RELIC_BLUE
    side = round(0.6 * diameter)
    return sprites.stacked(
        sprites.piece("button", diameter),
        figures.ring(round(0.86 * diameter), _TOOL_GREEN if isinstance(thing, Tool) else colour),
        figures.strokes((side, side), theme.INK, max(1.5, side / 10), _ICONS[thing]),
    )


def labelled(
    thing: RunRule | Tool, ink: Colour = theme.INK, size: int = 34, text: int = 13
) -> Widget:
    """Its picture, with its name and its line beside that."""

    def paint(sheet: Sheet, rect: Rect) -> None:
        sheet.canvas.centre(emblem(thing, min(rect.size)), rect.center)

    name, line = say.about(thing)
    words = Stack(
        Text(name, text + 1, ink, Face.BOLD, is_one_line=True), Text(line, text, ink), gap=0
    )
    return Row(Slot(size, paint, least=24, width=size), Centred(words), gap=8)
