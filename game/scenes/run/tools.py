"""The tools in hand."""

from functools import partial

from game.board.tabletop import Tabletop
from game.engine.moves import Peek
from game.modes.run.moves import ToggleTracer
from game.modes.run.rulebook import Tool
from game.modes.run.views import RunView
from game.text import run as say
from game.text import run_rules
from game.widgets.actions import Action
from game.widgets.buttons import Button
from game.widgets.requests import Request
from game.widgets.stacks import Row, Widget


def in_hand(view: RunView, table: Tabletop) -> Widget | None:
    """A button for each tool that can be used."""
    uses: tuple[tuple[Tool, Action, Request, bool], ...] = (
        (Tool.TRACER, Action.TRACER, ToggleTracer(), view.is_tracing),
        (
            Tool.PEEK,
            Action.PEEK,
            partial(table.input.toggle_asking, Peek),
            bool(table.input.asking),
        ),
    )
    buttons = [
        Button(
            action,
            f"{run_rules.about(tool)[0]} ×{view.tools.count(tool)}",
            request,
            tip=say.USES[tool](),
            is_primary=is_on,
        )
        for tool, action, request, is_on in uses
        if tool in view.tools
    ]
    return Row(*buttons) if buttons else None
