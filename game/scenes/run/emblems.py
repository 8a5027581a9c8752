"""The picture of each twist, relic and tool, on a coin."""

from pygame import Rect, Surface

from game.graphics import icons, sprites, theme
from game.graphics.cache import sprite_cache
from game.graphics.fonts import Face
from game.graphics.theme import Colour
from game.modes.run.rulebook import Rule, Tool, Twist
from game.text import run_rules
from game.widgets.controls import Control, ControlRole
from game.widgets.labels import Text
from game.widgets.sheet import Sheet
from game.widgets.stacks import Centred, Row, Slot, Stack, Widget

_TWIST_RED, _RELIC_BLUE, _TOOL_GREEN = (122, 30, 30), (28, 52, 112), (20, 84, 62)

_TOOL_ICONS = {Tool.TRACER: icons.TRACER, Tool.PEEK: icons.EYE}


@sprite_cache(32)
def emblem(thing: Rule | Tool, diameter: int) -> Surface:
    colour = _TWIST_RED if isinstance(thing, Twist) else _RELIC_BLUE
    icon = _TOOL_ICONS[thing] if isinstance(thing, Tool) else icons.drawn_from(thing.emblem)
    return sprites.coin(diameter, _TOOL_GREEN if isinstance(thing, Tool) else colour, icon)


def labelled(thing: Rule | Tool, ink: Colour = theme.INK, size: int = 34, text: int = 13) -> Widget:
    """Its picture, with its name and its line beside that."""

    def paint(sheet: Sheet, rect: Rect) -> None:
        sheet.canvas.centre(emblem(thing, min(rect.size)), rect.center)

    name, line = run_rules.about(thing)
    words = Stack(
        Text(name, text + 1, ink, Face.BOLD, is_one_line=True), Text(line, text, ink), gap=0
    )
    return Row(Slot(size, paint, least=24, width=size), Centred(words), gap=8)


def coin_control(rule: Rule | Tool, rect: Rect, takes_focus: bool = True) -> Control:
    """The control for an emblem that stands by itself. Its tip says what the rule does."""
    name, tip = run_rules.about(rule)[0], run_rules.in_one_line(rule)
    return Control(
        (ControlRole.PICTURE, name),
        ControlRole.PICTURE,
        name,
        rect,
        tip=tip,
        takes_focus=takes_focus,
    )
