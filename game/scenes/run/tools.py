"""The tools in hand."""

from functools import partial

from game.board.commands import PlaceCommand
from game.board.tabletop import Tabletop
from game.engine.moves import Peek
from game.modes.run.moves import ToggleTracer
from game.modes.run.rulebook import Tool
from game.modes.run.views import RunView
from game.text import controls, run, run_rules
from game.widgets.buttons import Button
from game.widgets.commands import Command
from game.widgets.requests import Request
from game.widgets.stacks import Row, Widget

TRACER = Command(controls.TRACER, "R")
PEEK = PlaceCommand(controls.PEEK, "E", prompt=run.PICK_TO_PEEK, move_on=Peek)


def in_hand(view: RunView, tabletop: Tabletop) -> Widget | None:
    """A button for each tool that can be used."""
    uses: tuple[tuple[Tool, Command, Request, bool], ...] = (
        (Tool.TRACER, TRACER, ToggleTracer(), view.is_tracing),
        (Tool.PEEK, PEEK, partial(tabletop.ask_for_a_place, PEEK), tabletop.input.asking is PEEK),
    )
    buttons = [
        Button(
            command,
            request,
            f"{run_rules.name_of(tool)} ×{view.tools.count(tool)}",
            tip=run.USES[tool](),
            is_primary=is_on,
        )
        for tool, command, request, is_on in uses
        if tool in view.tools
    ]
    return Row(*buttons) if buttons else None
