"""The total with its multiplier, and the energy gauge."""

from typing import NamedTuple

from msgspec import Struct
from pygame import Rect, Vector2

from game.board.geometry import BoardLayout
from game.board.rays import effects
from game.board.tabletop import Tabletop
from game.graphics import materials, sprites, theme, typeset
from game.graphics.canvas import Point
from game.graphics.fonts import Face
from game.graphics.layout import Layout
from game.graphics.theme import Colour
from game.graphics.timeline import LONG_AGO, smooth
from game.modes.run.views import LOW_ENERGY, RunView
from game.scenes.run.gauge import Gauge, colour_of, draw_cells
from game.text import run
from game.text.language import number
from game.widgets.controls import Control, ControlRole
from game.widgets.labels import Text
from game.widgets.sheet import Sheet
from game.widgets.stacks import Heights, Widget

PAYOUT = 0.45  # seconds from the verdict until the multiplier rises
_GAUGE, _FIGURE = 24, 32
_FLIGHT = 0.55  # seconds
_HEAT: tuple[Colour, ...] = (
    (150, 158, 166), (64, 196, 104), (72, 216, 232), (48, 104, 226),
    (142, 68, 204), (190, 28, 140), (214, 40, 48), (255, 128, 24), (255, 244, 40),
)  # fmt: skip


class _Payment(NamedTuple):
    """Points that fly to the total from an atom, or from the gauge."""

    points: int
    source: Point
    flown: float


class Scoreboard(Struct, Widget):
    """A run's points and energy. A figure changes only when its payment reaches it."""

    view: RunView
    tabletop: Tabletop
    gauge: Gauge

    def heights(self, layout: Layout, width: int) -> Heights:
        return Heights(layout.px(40), layout.px(52)).plus(layout.px(_GAUGE) + layout.px(5))

    def draw(self, sheet: Sheet, rect: Rect) -> None:
        gauge = rect.move_to(height=sheet.px(_GAUGE), bottom=rect.bottom)
        plate = rect.move_to(height=gauge.top - sheet.px(5) - rect.top)
        payments = self._payments(sheet, gauge)
        unpaid = sum(each.points for each in payments if each.flown < 1)
        self._draw_total(sheet, plate, self.view.points - unpaid)
        self._draw_gauge(sheet, gauge)
        _add_meter(sheet, plate, run.POINTS(), self.view.points - unpaid, run.MULTIPLIER())
        energy = self.gauge.shown(self.view.energy)
        _add_meter(sheet, gauge, run.ENERGY(), energy, run.ABOUT_ENERGY())
        for each in payments:
            if each.points and 0 < each.flown < 1:
                _draw_payment(sheet, each, plate.center)

    @property
    def _since_verdict(self) -> float:
        """How far the payout of bonus and multiplier has got, from 0 to 1."""
        opening = self.tabletop.opening
        return self.tabletop.time.progress(opening.verdict_at if opening else LONG_AGO, PAYOUT)

    def _payments(self, sheet: Sheet, gauge: Rect) -> list[_Payment]:
        prize, opening, time = self.view.prize, self.tabletop.opening, self.tabletop.time
        if not (prize and opening):
            return []
        board = BoardLayout.fitting(self.tabletop.grid, sheet.layout.board_area)
        bonus = _Payment(prize.bonus, gauge.center, self._since_verdict)
        return [
            _Payment(prize.points_an_atom, board.centre(atom), time.progress(start, _FLIGHT))
            for atom, start in opening.lit_at.items()
            if atom in self.view.board.marks.marbles
        ] + [bonus]

    def _draw_total(self, sheet: Sheet, plate: Rect, points: int) -> None:
        view, face = self.view, materials.brass_plate(plate.size, sheet.px(3), 0.86, sheet.px(2))
        sheet.canvas.put(face, plate.topleft)
        room = plate.move_to(
            left=plate.left + sheet.px(12), width=plate.width - plate.height * 4 // 3
        )
        figure = sheet.text(number(points), room, 34, theme.ENGRAVED, Face.TITLE)
        unit = Text(run.POINTS_UNIT(points), 14, theme.ENGRAVED)
        beside = room.move_to(left=figure.right + sheet.px(6), width=unit.width(sheet.layout))
        if beside.right <= room.right:
            unit.draw(sheet, beside)
        is_early = view.prize and self._since_verdict < 1
        multiplier = view.prize.multiplier if view.prize and is_early else view.multiplier
        colour, diameter = _HEAT[min(multiplier, len(_HEAT)) - 1], round(plate.height * 0.8)
        at = plate.right - plate.height * 3 // 5, plate.centery
        sheet.canvas.centre(sprites.peg(diameter, colour, f"×{multiplier}"), at)
        if view.prize and self.tabletop.opening and multiplier > view.prize.multiplier:
            burst = self.tabletop.time.progress(self.tabletop.opening.verdict_at + PAYOUT, 0.7)
            if burst < 1 and not self.tabletop.time.is_calm:
                scale = BoardLayout(self.tabletop.grid, diameter, at)
                effects.draw_burst(sheet.canvas, scale, at, theme.luminous(colour), burst)

    def _draw_gauge(self, sheet: Sheet, rect: Rect) -> None:
        view, energy = self.view, self.gauge.shown(self.view.energy)
        name = rect.move_to(width=Text(run.ENERGY(), 13).width(sheet.layout))
        sheet.caption(run.ENERGY(), name)
        room = rect.move_to(left=name.right, width=sheet.px(_FIGURE))
        sheet.text(str(energy), room, 16, colour_of(energy), Face.BOLD, "midright")
        left = room.right + sheet.px(6)
        well = Rect(left, rect.top + sheet.px(2), rect.right - left, rect.height - sheet.px(4))
        sheet.box(well, theme.BLACK, radius=3)
        groove = sheet.layout.inside(well, 2)
        if energy < LOW_ENERGY:
            sheet.box(groove.inflate(sheet.px(4), sheet.px(4)), theme.BAD, radius=3, outline=1)
        draw_cells(sheet, groove, view.energy, view.book.energy, self.gauge)


def _add_meter(sheet: Sheet, rect: Rect, name: str, figure: int, tip: str) -> None:
    meter = Control(
        (ControlRole.METER, name), ControlRole.METER, name, rect, tip=tip, takes_focus=False
    )
    meter.value = number(figure)
    sheet.add(meter)


def _draw_payment(sheet: Sheet, payment: _Payment, target: Point) -> None:
    """Draw points on their way to the total. They first hang still, long enough to be read."""
    at = Vector2(payment.source).lerp(target, smooth(payment.flown**2))
    words = typeset.line(run.points_won(payment.points), Face.BOLD, sheet.px(26), theme.WHITE)
    pill = words.get_rect(center=(at.x, at.y)).inflate(sheet.px(16), -sheet.px(4))
    sheet.box(pill, (*theme.BLACK, 200), radius=14)
    sheet.canvas.centre(words, pill.center)
