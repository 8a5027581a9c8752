"""The count-up on the screen: each ray runs, and each payment flies from where it is earned."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from pygame import Rect, Vector2

from game.board.animation.motion import Motion
from game.board.animation.opening import Opening
from game.board.geometry import BoardLayout
from game.board.rays import styles
from game.board.rays.flights import Flight
from game.graphics import theme, typeset
from game.graphics.canvas import Point
from game.graphics.fonts import Face
from game.graphics.timeline import Timeline, smooth
from game.modes.run.count_up import Count, Payment
from game.modes.run.occasions import When
from game.modes.run.parts import Gives
from game.modes.run.rulebook import Rule
from game.scenes.run.emblems import emblem
from game.text import run, run_rules
from game.widgets.commands import Command
from game.widgets.sheet import Sheet

PLATE, GAUGE = Command(run.POINTS), Command(run.ENERGY)

FLIGHT = 0.55  # seconds
_JUMP = 0.3
_A_RAY, _A_PAYMENT, _A_TURN = 0.34, 0.16, 0.42  # seconds at first
_QUICKENING, _QUICKEST = 0.87, 0.2
_RISES = 6


class Paid(NamedTuple):
    """A payment, and when it sets off."""

    at: float
    payment: Payment
    origin: Count


class Counting:
    """When each payment of an opened box is seen. Until then, no figure includes it."""

    def __init__(self, time: Timeline) -> None:
        self._time, self._paid = time, list[Paid]()

    def begin(self, counts: tuple[Count, ...], opening: Opening, motion: Motion) -> None:
        at, flights = max(opening.lit_at.values()) + 0.15, list[Flight]()
        for count in counts:
            if count.atom:
                self._paid += (Paid(opening.lit_at[count.atom], p, count) for p in count.payments)
                continue
            if count.path:
                seconds = _A_RAY * self._pace(len(flights))
                flights.append(Flight(count.path, styles.REAL, at, seconds / len(count.path.steps)))
                motion.pluck(len(flights) - 1, at, count.path.ray.entry)
                at += seconds
            for payment in count.payments:
                is_a_turn = count.when is When.TOTAL
                self._paid.append(Paid(at, payment, count))
                self._time.cue(self._sound_of(payment), at)
                at += _A_TURN if is_a_turn else _A_PAYMENT * self._pace(len(self._paid) - 3)
        opening.put_off_the_verdict(at + FLIGHT, flights)

    def arrived(self) -> list[Paid]:
        return [each for each in self._paid if self._time.progress(each.at, FLIGHT) == 1]

    def owed(self, cause: Rule | None = None) -> list[Payment]:
        """The payments that have not arrived yet: all of them, or those of one relic."""
        late = (each.payment for each in self._paid if self._time.progress(each.at, FLIGHT) < 1)
        return [each for each in late if cause in (None, each.cause)]

    def jump_of(self, rule: Rule) -> float:
        """How far a relic is through the jump that it makes as it acts, or else 0."""
        own = (each.at for each in self._paid if each.payment.cause is rule)
        return min((p for at in own if 0 < (p := self._time.progress(at, _JUMP)) < 1), default=0)

    def draw(self, sheet: Sheet, board: BoardLayout, place_of: Callable[[Rule], Point]) -> None:
        """Draw the payments on their way: points to the plate, and the rest to their relics."""
        plate, gauge = sheet.control(PLATE), sheet.control(GAUGE)
        if not (plate and gauge):
            return
        for flown, (_, payment, count) in self._flying():
            start = gauge.rect.center
            if place := count.path.waypoints[-1] if count.path else count.atom:
                start = board.centre(place)
            elif count.when is When.TOTAL and payment.cause:
                start = place_of(payment.cause)
            end = plate.rect.center
            if payment.cause and not payment.points:
                end = place_of(payment.cause) if payment.gives is not Gives.NOTHING else start
            share = 0 if self._time.is_calm else smooth(flown**2)  # it hangs first, to be read
            _draw_payment(sheet, payment, Vector2(start).lerp(end, share))

    def _flying(self) -> Iterator[tuple[float, Paid]]:
        for each in self._paid:
            if 0 < (flown := self._time.progress(each.at, FLIGHT)) < 1:
                yield flown, each

    def _sound_of(self, payment: Payment) -> str:
        if payment.percent:
            earlier = sum(bool(each.payment.percent) for each in self._paid[:-1])
            return f"rise-{min(2 * earlier, _RISES - 1)}"
        return {Gives.POINTS: "star", Gives.NOTHING: "thud"}.get(payment.gives, "tick")

    @staticmethod
    def _pace(nth: int) -> float:
        return max(_QUICKEST, _QUICKENING ** max(0, nth))


def _draw_payment(sheet: Sheet, payment: Payment, at: Vector2) -> None:
    size = sheet.px(36 if payment.percent else 24)
    ink = theme.WHITE if payment.points and not payment.percent else theme.BRASS
    words = typeset.line(run_rules.figure_of(payment), Face.BOLD, size, ink)
    coin = size if payment.cause else 0
    pill = Rect(0, 0, words.width + coin + sheet.px(16), size + sheet.px(6))
    pill = pill.move_to(center=(at.x, at.y)).clamp(sheet.layout.window)
    sheet.box(pill, (*theme.BLACK, 215), radius=14)
    sheet.canvas.centre(words, pill.move(coin // 2, 0).center)
    if payment.cause:
        sheet.canvas.centre(
            emblem(payment.cause, coin), (pill.left + pill.height // 2, pill.centery)
        )
