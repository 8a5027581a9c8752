"""What stands beside the board for a projector: the last result, large, and little else."""

from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from game.board.tabletop import Tabletop
from game.graphics import theme
from game.graphics.fonts import Face
from game.graphics.layout import MIN_WINDOW, Layout
from game.graphics.theme import Colour
from game.modes.on_the_board.view import Board
from game.scenes.context import Context, Projector
from game.scenes.panels.coaching import APPLY_HINT, HINT
from game.scenes.panels.panel import Panel
from game.scenes.panels.parts import CHECK, Plaque
from game.system.intents import Key
from game.text import projector
from game.text.rays import peg_label
from game.widgets.buttons import Button
from game.widgets.commands import ONWARDS, Command
from game.widgets.labels import Text
from game.widgets.requests import Choice, Request
from game.widgets.sheet import Sheet
from game.widgets.slips import Message
from game.widgets.stacks import SPRING, Row, Widgets, draw_panel

PROJECTOR = Command(projector.PROJECTOR, Key.PROJECTOR)
RAYS_WAIT = Command(projector.RAYS_WAIT, "Y")

_KEPT_IN_VIEW = HINT, APPLY_HINT, CHECK, ONWARDS


class Call(NamedTuple):
    """What the back of the room must be able to read."""

    figure: str
    colour: Colour
    words: str = ""
    """What takes the place of the panel's own words, if anything."""


def call_of(board: Board, tabletop: Tabletop, waiting_port: int | None) -> Call | None:
    """The ray that waits, the port that is being typed, or else the last result."""
    if waiting_port:
        return Call(f"{waiting_port}→?", theme.COOL, projector.PREDICT(port=waiting_port))
    if digits := tabletop.input.digits:
        return Call(f"{digits}…", theme.INK)
    if board.hint or not tabletop.latest:
        return None
    ray = tabletop.latest.ray
    end = "?" if tabletop.is_ray_under_way else peg_label(ray, ray.entry)
    return Call(f"{ray.entry}→{end}", theme.WHITE)


def choices(context: Context) -> tuple[Choice, ...]:
    def turn(to: Projector) -> Request:
        return partial(setattr, context, "projector", to)

    if context.projector is Projector.OFF:
        return (Choice(PROJECTOR, turn(Projector.ON)),)
    are_waiting = context.projector is Projector.RAYS_WAIT
    return (
        Choice(PROJECTOR, turn(Projector.OFF), projector.LEAVE()),
        Choice(RAYS_WAIT, turn(Projector.ON), projector.RAYS_GO())
        if are_waiting
        else Choice(RAYS_WAIT, turn(Projector.RAYS_WAIT)),
    )


def projected(panel: Panel, layout: Layout, call: Call | None) -> Panel:
    """The panel cut down to a strip. Each button that it loses is in the menu, with its key."""
    scrap = Sheet(Layout(MIN_WINDOW))
    draw_panel(scrap, panel.upper, panel.lower)
    lost = [
        Choice(each.id, each.request, each.label, each.why_disabled)
        for each in scrap.controls
        if isinstance(each.id, Command) and each.request
    ]
    buttons = [
        Button(command, request, label, why_disabled=why_not, is_default=command is ONWARDS)
        for command, request, label, why_not, _ in lost
        if command in _KEPT_IN_VIEW
    ]
    told = "\n".join(each.words for each in panel.upper if isinstance(each, Message | Text))
    words = Text(call.words if call and call.words else told, 24)
    scores = [each.figure for each in panel.upper if isinstance(each, Plaque)]
    score = Text(projector.SCORE(score=scores[0]), 26, theme.BRASS, Face.BOLD) if scores else None
    result = (
        Text(call.figure, 72, call.colour, Face.TITLE, "center", is_one_line=True) if call else None
    )
    upper: Widgets = result, words, SPRING, score
    lower: Widgets = buttons
    if layout.is_tall:
        upper, lower = (
            [words],
            (Row(result, score) if score else result, Row(*buttons) if buttons else None),
        )
    kept = {each.command for each in filter(None, (*panel.menu, *panel.on_the_board))}
    on_the_board = *panel.on_the_board, *(each for each in lost if each.command not in kept)
    return replace(panel, name="", upper=upper, lower=lower, on_the_board=on_the_board)
