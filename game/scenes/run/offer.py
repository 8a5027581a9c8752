"""The offers between two boxes: a ticket for each relic or stage, dealt on the felt."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.engine.setup import Variant
from game.graphics import boxes, theme
from game.graphics.fonts import Face
from game.graphics.timeline import Timeline, smooth
from game.modes.run.moves import PassRelics
from game.modes.run.rulebook import Relic, Rulebook, Twist
from game.modes.run.stages import Stage
from game.modes.run.views import Holding
from game.scenes.run.emblems import coin_of, labelled, tint_of
from game.scenes.run.pieces import draw_stage
from game.system.intents import Typed
from game.text import common, controls, run, run_rules
from game.text.language import dotted
from game.widgets.buttons import Button
from game.widgets.commands import Command
from game.widgets.controls import Control, ControlRole
from game.widgets.labels import Text
from game.widgets.requests import Request
from game.widgets.sheet import Sheet
from game.widgets.stacks import SPRING, Framed, Row, Slot, Stack, Widget

TICKETS = tuple(Command(name, Typed(str(nth))) for nth, name in enumerate(controls.CARDS, 1))
PASS = Command(run.PASS, "P")

A_DEAL, BETWEEN_TICKETS = 0.35, 0.14  # seconds
_REWARD = (222, 206, 166)
_MOST_SIDE_BY_SIDE = 3


class Ticket(NamedTuple):
    name: str
    face: Widget
    request: Request


def draw_tickets(
    sheet: Sheet, area: Rect, tickets: Sequence[Ticket], time: Timeline, tallest: int
) -> None:
    """Deal a few tickets side by side, or more of them one below another."""
    gap, count = sheet.px(10), len(tickets)
    is_a_row = count <= _MOST_SIDE_BY_SIDE
    across, down = (count, 1) if is_a_row else (1, count)
    width = min(sheet.px(280 if is_a_row else 480), area.width // across - gap)
    height = min(sheet.px(tallest), area.height // down - gap)
    for nth, (ticket, command) in enumerate(zip(tickets, TICKETS, strict=False)):
        along = nth - (count - 1) / 2
        place = Rect(0, 0, width, height).move_to(center=area.center)
        place.move_ip((along * (width + gap), 0) if is_a_row else (0, along * (height + gap)))
        dealt = 1 if time.is_calm else smooth(time.progress(nth * BETWEEN_TICKETS, A_DEAL))
        first = len(sheet.canvas.stamps)
        with sheet.inside(Control(command, ControlRole.BUTTON, ticket.name, place, ticket.request)):
            _draw_ticket(sheet, place, ticket.face, command)
        if dealt < 1:
            right, up = area.centerx - place.centerx, -place.bottom - gap
            sheet.canvas.shift(first, round(right * (1 - dealt)), round(up * (1 - dealt)))


def draw_relics_on_offer(
    sheet: Sheet, tickets: Sequence[Ticket], time: Timeline, gain: str
) -> None:
    """The button that passes is on the felt, where no click that is meant for Check can hit it."""
    room = sheet.layout.board_area
    room = room.move_to(height=min(room.height, sheet.px(370)), centery=room.centery)
    button = Rect(0, 0, sheet.px(280), sheet.px(50)).move_to(midbottom=room.midbottom)
    draw_tickets(sheet, room.move_to(height=button.top - room.top), tickets, time, 300)
    Button(PASS, PassRelics(), note=gain, is_large=True).draw(sheet, button)


def _draw_ticket(sheet: Sheet, place: Rect, face: Widget, command: Command) -> None:
    is_lit = sheet.is_under_pointer(place) or sheet.focus == command
    boxes.draw_shadow(sheet.canvas, place, sheet.px(10))
    sheet.box(place, theme.mix(theme.PAPER, theme.WHITE, 0.55 * is_lit), radius=10)
    if is_lit:
        sheet.box(place, theme.BRASS, radius=10, outline=3)
    face.draw(sheet, sheet.layout.inside(place, 9))
    if sheet.shows_keys and command.key_name:
        side = sheet.px(24)
        tab = place.move_to(size=(side, side), topright=place.move(-side // 5, side // 5).topright)
        sheet.box(tab, theme.PAPER)
        sheet.text(command.key_name, tab, 15, theme.ENGRAVED, Face.BOLD, "center")


def relic_ticket(relic: Relic, request: Request) -> Ticket:
    name, line = run_rules.name_of(relic), run_rules.line_of(relic)
    family = run_rules.FAMILIES[relic.family]() if relic.family else ""
    face = Stack(
        Framed(
            coin_of(relic, 96, is_centred=True),
            (6, 14),
            theme.mix(tint_of(relic), theme.BLACK, 0.55),
        ),
        Text(name, 21, theme.ENGRAVED, Face.TITLE, "center", is_one_line=True),
        Text(family, 13, tint_of(relic), Face.BOLD, "center", is_one_line=True),
        Text(line, 16, theme.ENGRAVED, align="center"),
        SPRING,
    )
    return Ticket(name, face, request)


def held_ticket(holding: Holding, book: Rulebook, request: Request) -> Ticket:
    earned = Text(run_rules.briefly(holding.earnings), 16, theme.FADED, Face.BOLD, hugs=True)
    face = Row(labelled(holding.rule, book, theme.ENGRAVED, 48, 14), earned, Slot(width=16))
    return Ticket(run_rules.name_of(holding.rule), face, request)


def stage_ticket(stage: Stage, book: Rulebook, request: Request) -> Ticket:
    name = common.variant_name(Variant(*stage.variant.size))
    reward = Stack(
        Text(run.WINS(refill=stage.refill), 15, theme.ENGRAVED, Face.BOLD, "center"),
        labelled(stage.reward, book, theme.ENGRAVED, 40, 14) if stage.reward else None,
    )
    quota = Text(run.REACH(stage.quota), 17, tint_of(stage.twists[0]), Face.BOLD, "center")
    picture = Slot(100, partial(draw_stage, stage), least=30, stretches=True)
    face = Stack(
        Framed(picture, (8, 8), theme.BAIZE),
        Text(name, 20, theme.ENGRAVED, Face.TITLE, "center", is_one_line=True),
        *(_twist(twist, book) for twist in stage.twists),
        quota if stage.quota else None,
        Framed(reward, (6, 6), _REWARD),
        gap=8,
    )
    return Ticket(dotted(name, *map(run_rules.name_of, stage.twists)), face, request)


def _twist(twist: Twist, book: Rulebook) -> Widget:
    """A twist on its own tint, under a word for whether it helps or harms."""
    kind = Text(run_rules.kind_of(twist), 13, tint_of(twist), Face.BOLD)
    words = Stack(kind, labelled(twist, book, theme.ENGRAVED, 40, 14), gap=2)
    return Framed(words, (6, 4), theme.mix(theme.PAPER, tint_of(twist), 0.14))
