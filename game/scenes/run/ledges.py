"""What lies on the felt beside a run's board: the road above it, and the shelf of relics below."""

from collections.abc import Mapping, Sequence
from math import pi, sin
from typing import NamedTuple

from pygame import Rect

from game.graphics import figures, icons, sprites, theme, typeset
from game.graphics.canvas import Point
from game.graphics.fonts import Face
from game.graphics.sprites import MIN_TEXT
from game.modes.run.rulebook import Rule, Rulebook
from game.modes.run.stages import Stage
from game.modes.run.views import Holding
from game.scenes.run.counting import Counting
from game.scenes.run.emblems import coin_control, emblem
from game.scenes.run.gauge import Gauge
from game.text import run, run_rules
from game.widgets.sheet import Sheet

_BOSS_RED = (150, 30, 30)


def draw_road(
    sheet: Sheet, rect: Rect, book: Rulebook, current: int, bosses: Mapping[int, Stage]
) -> None:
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
        if (stage := bosses.get(number)) and stage.boss and number >= current:
            place = (
                Rect(0, 0, rect.height, rect.height)
                .move_to(center=at)
                .inflate(sheet.px(6), sheet.px(6))
            )
            sheet.canvas.centre(emblem(stage.boss, place.width), at)
            sheet.add(
                coin_control(stage.boss, place, "road", run.QUOTA(quota=stage.quota, number=number))
            )
            continue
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


class Shelf(NamedTuple):
    """The relics in a row, each with what it has earned and the charges that it has left."""

    rect: Rect
    holdings: Sequence[Holding]
    hollows: int
    """How many places are still free."""

    def place_of(self, rule: Rule) -> Point:
        rules = [each.rule for each in self.holdings]
        return self._coin(rules.index(rule)).center if rule in rules else self.rect.center

    def draw(self, sheet: Sheet, gauge: Gauge, counting: Counting) -> None:
        for nth in range(len(self.holdings) + self.hollows):
            coin = self._coin(nth)
            sheet.box(coin.move_to(width=self._pitch - sheet.px(4)), (*theme.BLACK, 90), radius=15)
            if nth < len(self.holdings):
                _draw_holding(sheet, coin, self._pitch, self.holdings[nth], gauge, counting)

    @property
    def _pitch(self) -> int:
        places = max(1, len(self.holdings) + self.hollows)
        return min(self.rect.width // places, 7 * self.rect.height // 2)

    def _coin(self, nth: int) -> Rect:
        first = self.rect.centerx - self._pitch * (len(self.holdings) + self.hollows) // 2
        return self.rect.move_to(width=self.rect.height, left=first + nth * self._pitch)


def _draw_holding(
    sheet: Sheet, coin: Rect, pitch: int, holding: Holding, gauge: Gauge, counting: Counting
) -> None:
    """It jumps as it is counted, and flares as it acts in play."""
    rule, jump, owed = holding.rule, counting.jump_of(holding.rule), counting.owed(holding.rule)
    if flare := max(gauge.flare_of(rule), jump and 1 - jump):
        sheet.canvas.centre(sprites.glow(3 * coin.width, theme.BRASS), coin.center, flare)
    lift = 0 if gauge.time.is_calm else round(0.7 * coin.height * sin(pi * jump))
    sheet.canvas.centre(emblem(rule, coin.width), coin.move(0, -lift).center)
    points = holding.earnings.points - sum(each.points for each in owed)
    earnings = holding.earnings._replace(points=points)
    beside = coin.move_to(left=coin.right + sheet.px(2), width=pitch - coin.width - sheet.px(8))
    words = beside.move_to(height=beside.height - sheet.px(8)) if holding.charges else beside
    if beside.width >= sheet.px(36):
        sheet.text(run_rules.briefly(earnings), words, MIN_TEXT, theme.BRASS, Face.BOLD)
    for nth, is_left in enumerate(holding.charges):
        pip = figures.ring(sheet.px(8), theme.COOL, 0 if is_left else sheet.px(1))
        sheet.canvas.centre(
            pip, (beside.left + sheet.px(5 + 10 * nth), beside.bottom - sheet.px(6))
        )
    story = "" if owed else run_rules.story_of(holding)
    sheet.add(coin_control(rule, coin.move_to(width=pitch - sheet.px(4)), "shelf", story))
