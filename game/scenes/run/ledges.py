"""What lies on the felt beside a run's board: the road above it, and the relics below."""

from collections.abc import Sequence

from pygame import Rect

from game.graphics import figures, icons, sprites, theme, typeset
from game.graphics.fonts import Face
from game.modes.run.rulebook import Relic, Rulebook
from game.scenes.run.emblems import coin_control, emblem
from game.scenes.run.gauge import Gauge
from game.widgets.sheet import Sheet

_BOSS_RED = (150, 30, 30)


def draw_road(sheet: Sheet, rect: Rect, book: Rulebook, current: int) -> None:
    """Draw a stop for each box of the stretch that `current` is on, lit as far as that one."""
    first = (current - 1) // book.goal * book.goal + 1
    pitch = min(sheet.px(52), (rect.width - rect.height) // (book.goal - 1))
    line = Rect(0, 0, pitch * (book.goal - 1), sheet.px(4)).move_to(center=rect.center)
    sheet.box(line, theme.WELL, radius=2)
    sheet.box(line.move_to(width=pitch * (current - first)), theme.BRASS, radius=2)
    for number in range(first, first + book.goal):
        at, is_boss = (line.left + pitch * (number - first), rect.centery), book.is_a_boss(number)
        diameter = min(pitch - 2, round(rect.height * (0.95 if is_boss else 0.74)))
        if number == current:
            sheet.canvas.centre(sprites.glow(2 * diameter, theme.HOT), at)
        if number <= current:
            sheet.canvas.centre(sprites.piece("button", diameter), at)
        else:
            sheet.canvas.centre(figures.ring(diameter, _BOSS_RED if is_boss else theme.WELL), at)
            sheet.canvas.centre(figures.ring(diameter, theme.DIM, sheet.px(1)), at)
        ink, side = theme.ENGRAVED if number <= current else theme.INK, round(0.66 * diameter)
        sign = typeset.line(str(number), Face.BOLD, sheet.px(13), ink)
        if number < current or is_boss:
            icon = icons.TICK if number < current else icons.CROWN
            sign = figures.strokes((side, side), ink, max(1.5, side / 9), icon)
        sheet.canvas.centre(sign, at)


def draw_relics(sheet: Sheet, rect: Rect, relics: Sequence[Relic], gauge: Gauge) -> None:
    """Draw the relics in a row. One flares when it acts, and its tip says what it does."""
    pitch = rect.height + sheet.px(8)
    for nth, relic in enumerate(relics):
        middle = rect.centerx + round((nth - (len(relics) - 1) / 2) * pitch), rect.centery
        coin = rect.move_to(width=rect.height, center=middle)
        if flare := gauge.flare_of(relic):
            sheet.canvas.centre(sprites.glow(3 * coin.width, theme.BRASS), middle, flare)
        sheet.canvas.centre(emblem(relic, coin.width), middle)
        sheet.add(coin_control(relic, coin))
