"""The picture of each twist, boss, relic, kit and tool, on a coin."""

from pygame import Rect, Surface

from game.graphics import icons, sprites, theme
from game.graphics.cache import sprite_cache
from game.graphics.fonts import Face
from game.graphics.theme import Colour
from game.modes.run.rulebook import Boss, Family, Relic, Rule, Rulebook, Tool, Twist
from game.text import run_rules
from game.text.language import sentences
from game.widgets.controls import Control, ControlRole
from game.widgets.labels import Text
from game.widgets.sheet import Sheet
from game.widgets.stacks import Centred, Row, Slot, Stack, Widget

_HARM, _HELP, _BOSS, _PLAIN = (150, 26, 26), (14, 92, 52), (24, 16, 22), (28, 52, 112)
FAMILY_COLOURS = {
    Family.REFLECTIONS: (18, 104, 128),
    Family.LONG_PATHS: (98, 48, 146),
    Family.ABSORPTIONS: (164, 76, 10),
    Family.CROSSINGS: (152, 36, 104),
    Family.FEW_RAYS: (36, 60, 150),
}
_TOOL_ICONS = {Tool.TRACER: icons.TRACER, Tool.PEEK: icons.EYE}


def tint_of(thing: Rule | Tool) -> Colour:
    match thing:
        case Boss():
            return _BOSS
        case Twist():
            return _HELP if thing.is_a_help else _HARM
        case Relic() if thing.family:
            return FAMILY_COLOURS[thing.family]
    return _PLAIN if isinstance(thing, Relic) else theme.IRON


@sprite_cache(96)
def emblem(thing: Rule | Tool, diameter: int) -> Surface:
    icon = _TOOL_ICONS[thing] if isinstance(thing, Tool) else icons.drawn_from(thing.emblem)
    return sprites.coin(diameter, tint_of(thing), icon)


def coin_of(thing: Rule | Tool, size: int, is_centred: bool = False) -> Widget:
    def paint(sheet: Sheet, rect: Rect) -> None:
        sheet.canvas.centre(emblem(thing, min(*rect.size, sheet.px(size))), rect.center)

    return Slot(size, paint, least=min(size - 8, 24), width=None if is_centred else size)


def labelled(
    thing: Rule | Tool, book: Rulebook, ink: Colour = theme.INK, size: int = 34, text: int = 13
) -> Widget:
    """Its picture, with its name and its line beside that."""
    name, line = run_rules.about(thing, book)
    words = Stack(
        Text(name, text + 1, ink, Face.BOLD, is_one_line=True), Text(line, text, ink), gap=0
    )
    return Row(coin_of(thing, size), Centred(words), gap=8)


def coin_control(rule: Rule, rect: Rect, where: str, more: str = "") -> Control:
    """The control for an emblem that stands by itself. One rule can have several, by `where`."""
    name, tip = run_rules.name_of(rule), sentences(run_rules.in_one_line(rule), more)
    return Control(
        (ControlRole.PICTURE, (rule.name, where)),
        ControlRole.PICTURE,
        name,
        rect,
        tip=tip,
        takes_focus=where != "board",
    )
