"""A run's tools: the three that are offered after a box, and those in hand."""

from functools import partial

from pygame import Rect

from game.board.tabletop import Tabletop
from game.engine.run import Peek, TakeTool, ToggleTracer
from game.engine.run_boxes import Tool
from game.graphics import icons, shapes, theme
from game.graphics.fonts import Face
from game.modes.run_views import RunView
from game.system.actions import Action
from game.text import run as say
from game.widgets.buttons import IconButton
from game.widgets.cards import WideCard
from game.widgets.labels import Text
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
        WideCard(action, say.TOOLS[tool](), say.gives(tool), partial(_draw, tool), TakeTool(tool))
        for action, tool in zip(_OFFERS, offer, strict=True)
    )
    return Stack(*cards, gap=7)


def in_hand(view: RunView, table: Tabletop) -> Widget | None:
    """A second chance is always on, and so does nothing when pressed."""
    peek = partial(table.input.toggle_asking, Peek)
    held: list[Widget] = []
    for tool, action, request, is_on in (
        (Tool.TRACER, Action.TRACER, ToggleTracer(), view.is_tracing),
        (Tool.PEEK, Action.PEEK, peek, table.input.asking is not None),
        (Tool.SECOND_CHANCE, Action.SECOND_CHANCE, None, True),
    ):
        if count := view.tools.count(tool):
            icon, tip = _ICONS[tool][0], say.USES[tool]()
            button = IconButton(action, icon, tip, request, is_on=is_on, hugs=True)
            held.append(Row(button, Text(f"×{count}", 16, _ICONS[tool][1], Face.BOLD), gap=4))
    return Row(*held) if held else None


def _draw(tool: Tool, sheet: Sheet, rect: Rect) -> None:
    (icon, colour), side = _ICONS[tool], round(0.86 * min(rect.size))
    sheet.canvas.centre(shapes.strokes((side, side), colour, side / 12, icon), rect.center)
