"""The offer between two boxes: a large ticket for each, dealt on the felt."""

from collections.abc import Callable

from pygame import Rect

from game.board.furniture.miniature import draw_to_scale
from game.engine.setup import Variant
from game.graphics import boxes, theme
from game.graphics.fonts import Face
from game.graphics.timeline import Timeline, smooth
from game.modes.run.moves import Choose
from game.modes.run.stages import Stage
from game.scenes.run.emblems import labelled
from game.system.intents import Typed
from game.text import common, controls, run
from game.widgets.commands import Command
from game.widgets.controls import Control, ControlRole
from game.widgets.labels import Text
from game.widgets.sheet import Sheet
from game.widgets.stacks import Framed, Slot, Stack, Widget

FIRST_OFFER = Command(controls.FIRST_OFFER, Typed("1"))
SECOND_OFFER = Command(controls.SECOND_OFFER, Typed("2"))

A_DEAL, BETWEEN_TICKETS = 0.35, 0.14  # seconds
_COMMANDS = FIRST_OFFER, SECOND_OFFER
_REWARD = (222, 206, 166)


def draw_offer(sheet: Sheet, offer: tuple[Stage, ...], time: Timeline) -> None:
    area, gap = sheet.layout.board_area, sheet.px(14)
    width = min(sheet.px(270), (area.width - gap * (len(offer) + 1)) // len(offer))
    height = min(area.height - sheet.px(12), sheet.px(470))
    for nth, (each, command) in enumerate(zip(offer, _COMMANDS, strict=True)):
        middle = area.centerx + round((nth - (len(offer) - 1) / 2) * (width + gap))
        ticket = Rect(0, 0, width, height).move_to(center=(middle, area.centery))
        dealt = 1 if time.is_calm else smooth(time.progress(nth * BETWEEN_TICKETS, A_DEAL))
        is_lit = sheet.is_under_pointer(ticket) or sheet.focus == command
        first = len(sheet.canvas.stamps)
        _draw_ticket(sheet, ticket, each, command.key_name, is_lit)
        value = common.variant_name(each.variant)
        sheet.add(
            Control(command, ControlRole.BUTTON, command.name(), ticket, Choose(nth), value=value)
        )
        if dealt < 1:
            across, down = area.centerx - middle, -ticket.bottom - gap
            sheet.canvas.shift(first, round(across * (1 - dealt)), round(down * (1 - dealt)))


def _draw_ticket(sheet: Sheet, ticket: Rect, stage: Stage, key: str, is_lit: bool) -> None:
    boxes.draw_shadow(sheet.canvas, ticket, sheet.px(10))
    sheet.box(ticket, theme.mix(theme.PAPER, theme.WHITE, 0.55 * is_lit), radius=10)
    if is_lit:
        sheet.box(ticket, theme.BRASS, radius=10, outline=3)
    inside = sheet.layout.inside(ticket, 10)
    _box(stage).draw(sheet, inside)
    if sheet.shows_keys:
        sheet.text(key, sheet.layout.inside(inside, 6), 15, theme.INK, Face.BOLD, "topright")


def _box(stage: Stage) -> Widget:
    grid, atom_count = stage.variant.size

    def paint(sheet: Sheet, rect: Rect) -> None:
        draw_to_scale(sheet.canvas, rect, grid, 0, stage.variant.lid)

    name = common.variant_name(Variant(grid, atom_count))
    reward = Stack(
        Text(run.WINS(refill=stage.refill), 15, theme.ENGRAVED, Face.BOLD, "center"),
        labelled(stage.reward, theme.ENGRAVED, 40, 14) if stage.reward else None,
    )
    return Stack(
        _window(paint),
        Text(name, 20, theme.ENGRAVED, Face.TITLE, "center", is_one_line=True),
        *(labelled(twist, theme.ENGRAVED, 40, 14) for twist in stage.twists),
        Framed(reward, (6, 6), _REWARD),
        gap=9,
    )


def _window(paint: Callable[[Sheet, Rect], None]) -> Widget:
    return Framed(Slot(100, paint, least=30, stretches=True), (12, 6), theme.BAIZE)
