"""A run's tools: the three that are offered after a box, and those in hand."""

from functools import partial

from pygame import Rect

from game.board.tabletop import Tabletop
from game.graphics import figures, icons, theme
from game.graphics.fonts import Face
from game.modes.run.boxes import Tool
from game.modes.run.rules import Peek, TakeTool, ToggleTracer
from game.modes.run.views import RunView
from game.text import run as say
from game.widgets.actions import Action
from game.widgets.buttons import IconButton, tip_for
from game.widgets.labels import Text
from game.widgets.picture_buttons import WidePictureButton
from game.widgets.sheet import Sheet
from game.widgets.stacks import Row, Stack, Widget

_ICONS = {
    Tool.TRACER: (icons.TRACER, theme.HOT),
    Tool.PEEK: (icons.EYE, theme.COOL),
    Tool.SECOND_CHANCE: (icons.HEART, (255, 150, 180)),
    Tool.BATTERY: (icons.BATTERY, theme.GOOD),
}
_OFFERS = Action.FIRST_OFFER, Action.SECOND_OFFER, Action.THIRD_OFFER


def offers(offer: tuple[Tool, ...]) -> Widget:
    cards = (
        WidePictureButton(
            action, say.TOOLS[tool](), say.gives(tool), partial(_draw, tool), TakeTool(tool)
        )
        for action, tool in zip(_OFFERS, offer, strict=True)
    )
    return Stack(*cards, gap=7)


def in_hand(view: RunView, table: Tabletop, shows_keys: bool) -> Widget:
    """The row of tools in hand. Each stays when it runs out. A second chance is always on."""
    peek = partial(table.input.toggle_asking, Peek)
    places: list[Widget] = []
    for tool, action, request, is_on in (
        (Tool.TRACER, Action.TRACER, ToggleTracer(), view.is_tracing),
        (Tool.PEEK, Action.PEEK, peek, table.input.asking is not None),
        (Tool.SECOND_CHANCE, Action.SECOND_CHANCE, None, True),
    ):
        (icon, colour), count = _ICONS[tool], view.tools.count(tool)
        none_left = None if count else say.NONE_IN_HAND(tool=say.TOOLS[tool]())
        button = IconButton(
            action, icon, say.USES[tool](), request, why_disabled=none_left, is_on=is_on, hugs=True
        )
        label = tip_for(action, f"×{count}", shows_keys) if count else None
        places.append(
            Row(button, Text(label or "", 15, colour, Face.BOLD, is_one_line=True), gap=4)
        )
    return Row(*places, gap=2)


def _draw(tool: Tool, sheet: Sheet, rect: Rect) -> None:
    (icon, colour), side = _ICONS[tool], round(0.86 * min(rect.size))
    sheet.canvas.centre(figures.strokes((side, side), colour, side / 12, icon), rect.center)
