"""The offer between two boxes: large cards, dealt on the table."""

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
from game.text import common
from game.text import run as say
from game.widgets.actions import Action, key_name
from game.widgets.labels import Text
from game.widgets.sheet import Control, Sheet
from game.widgets.stacks import Framed, Slot, Stack, Widget

A_DEAL, BETWEEN_CARDS = 0.35, 0.14  # seconds
_ACTIONS = Action.FIRST_OFFER, Action.SECOND_OFFER
_REWARD = (222, 206, 166)


def draw_offer(sheet: Sheet, offer: tuple[Stage, ...], time: Timeline) -> None:
    area, gap = sheet.layout.board_area, sheet.px(14)
    width = min(sheet.px(270), (area.width - gap * (len(offer) + 1)) // len(offer))
    height = min(area.height - sheet.px(12), sheet.px(470))
    for nth, (each, action) in enumerate(zip(offer, _ACTIONS, strict=True)):
        middle = area.centerx + round((nth - (len(offer) - 1) / 2) * (width + gap))
        card = Rect(0, 0, width, height).move_to(center=(middle, area.centery))
        dealt = 1 if time.is_calm else smooth(time.progress(nth * BETWEEN_CARDS, A_DEAL))
        is_lit = sheet.is_under_pointer(card) or sheet.focus == action
        first = len(sheet.canvas.stamps)
        _draw_card(sheet, card, each, key_name(action), is_lit)
        sheet.add(Control(action, card, Choose(nth)))
        if dealt < 1:
            across, down = area.centerx - middle, -card.bottom - gap
            sheet.canvas.shift(first, round(across * (1 - dealt)), round(down * (1 - dealt)))


def _draw_card(sheet: Sheet, card: Rect, stage: Stage, key: str, is_lit: bool) -> None:
    boxes.draw_shadow(sheet.canvas, card, sheet.px(10))
    sheet.box(card, theme.mix(theme.PAPER, theme.WHITE, 0.55 * is_lit), radius=10)
    if is_lit:
        sheet.box(card, theme.BRASS, radius=10, outline=3)
    inside = sheet.layout.inside(card, 10)
    _box(stage).draw(sheet, inside)
    if sheet.shows_keys:
        sheet.text(key, sheet.layout.inside(inside, 6), 15, theme.INK, Face.BOLD, "topright")


def _box(stage: Stage) -> Widget:
    grid, atom_count = stage.variant.size

    def paint(sheet: Sheet, rect: Rect) -> None:
        draw_to_scale(sheet.canvas, rect, grid, 0, stage.variant.lid)

    name = common.variant_name(Variant(grid, atom_count))
    reward = Stack(
        Text(say.WINS(refill=stage.refill), 15, theme.ENGRAVED, Face.BOLD, "center"),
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
