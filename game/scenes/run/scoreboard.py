"""The total with what it must reach, the energy gauge, and the ledger of an opened box."""

from msgspec import Struct
from pygame import Rect

from game.board.geometry import BoardLayout
from game.board.rays import effects
from game.board.tabletop import Tabletop
from game.graphics import materials, sprites, theme
from game.graphics.canvas import Point
from game.graphics.fonts import Face
from game.graphics.layout import Layout
from game.graphics.theme import Colour
from game.graphics.timeline import LONG_AGO
from game.modes.run.count_up import Payment
from game.modes.run.occasions import When
from game.modes.run.parts import Gives
from game.modes.run.rulebook import Rule
from game.modes.run.views import LOW_ENERGY, RunView
from game.scenes.run.counting import GAUGE, PLATE, Counting
from game.scenes.run.emblems import coin_of, emblem
from game.scenes.run.gauge import Gauge, colour_of, draw_cells
from game.text import run, run_rules
from game.text.language import number, signed
from game.widgets.commands import Command
from game.widgets.controls import Control, ControlRole
from game.widgets.labels import Text
from game.widgets.sheet import Sheet
from game.widgets.stacks import SPRING, Framed, Heights, Row, Stack, Widget

PAYOUT = 0.45  # seconds from the verdict until the multiplier rises
_GAUGE, _FIGURE = 24, 32
_HEAT: tuple[Colour, ...] = (
    (150, 158, 166), (64, 196, 104), (72, 216, 232), (48, 104, 226),
    (142, 68, 204), (190, 28, 140), (214, 40, 48), (255, 128, 24), (255, 244, 40),
)  # fmt: skip


class Scoreboard(Struct, Widget):
    """A run's points and energy. A figure changes only when its payment reaches it."""

    view: RunView
    tabletop: Tabletop
    gauge: Gauge
    counting: Counting

    def heights(self, layout: Layout, width: int) -> Heights:
        return Heights(layout.px(40), layout.px(52)).plus(layout.px(_GAUGE) + layout.px(5))

    def draw(self, sheet: Sheet, rect: Rect) -> None:
        gauge = rect.move_to(height=sheet.px(_GAUGE), bottom=rect.bottom)
        plate = rect.move_to(height=gauge.top - sheet.px(5) - rect.top)
        points = self.view.points - sum(each.points for each in self.counting.owed())
        self._draw_total(sheet, plate, points)
        self._draw_gauge(sheet, gauge)
        _add_meter(sheet, plate, PLATE, points, run.about_points(self.view))
        _add_meter(sheet, gauge, GAUGE, self.gauge.shown(self.view.energy), run.ABOUT_ENERGY())

    def _draw_total(self, sheet: Sheet, plate: Rect, points: int) -> None:
        face = materials.brass_plate(plate.size, sheet.px(3), 0.86, sheet.px(2))
        sheet.canvas.put(face, plate.topleft)
        stage, end = self.view.next_boss, plate.height * 6 // 5
        at, diameter = (plate.right - end // 2, plate.centery), round(plate.height * 0.8)
        if stage and stage.boss:
            sheet.canvas.centre(emblem(stage.boss, diameter), at)
        else:
            self._draw_multiplier(sheet, at, diameter)
        room = plate.move_to(left=plate.left + sheet.px(10), width=plate.width - end - sheet.px(8))
        beside = run.OF_QUOTA(quota=stage.quota) if stage else run.POINTS_UNIT(points)
        unit = Text(beside, 14, theme.ENGRAVED, hugs=True)
        figure = Text(number(points), 32, theme.ENGRAVED, Face.TITLE, is_one_line=True)
        Row(figure, unit, gap=4).draw(sheet, room)

    def _draw_multiplier(self, sheet: Sheet, at: Point, diameter: int) -> None:
        view, opening, time = self.view, self.tabletop.opening, self.tabletop.time
        rises_at = opening.verdict_at + PAYOUT if opening else LONG_AGO
        paid_at = view.prize.multiplier if view.prize else view.multiplier
        multiplier = paid_at if time.shown < rises_at else view.multiplier
        colour, burst = _HEAT[min(multiplier, len(_HEAT)) - 1], time.progress(rises_at, 0.7)
        sheet.canvas.centre(sprites.peg(diameter, colour, f"×{multiplier}"), at)
        if multiplier > paid_at and burst < 1 and not time.is_calm:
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


def _add_meter(sheet: Sheet, rect: Rect, meter: Command, figure: int, tip: str) -> None:
    control = Control(meter, ControlRole.METER, meter.name(), rect, tip=tip, takes_focus=False)
    control.value = number(figure)
    sheet.add(control)


def ledger(counting: Counting) -> Widget:
    """What the box has paid so far: the sum, and a line for each source in its turn."""
    sources: dict[Rule | When, list[Payment]] = {}
    for _, payment, count in counting.arrived():
        if payment.points or payment.gives is Gives.PERCENT:
            sources.setdefault(payment.cause or count.when, []).append(payment)
    total = sum(payment.points for paid in sources.values() for payment in paid)
    lines = (
        Row(
            coin_of(source, 26) if isinstance(source, Rule) else None,
            Text(run_rules.source_name(source, paid), 16, is_one_line=True),
            Text(run_rules.sum_of(paid), 16, theme.BRASS, Face.BOLD, hugs=True),
        )
        for source, paid in sorted(sources.items(), key=_is_a_share)
    )
    figure = Text(signed(total), 34, theme.WHITE, Face.TITLE, "center", is_one_line=True)
    return Framed(Stack(figure, *lines, SPRING, gap=2), (10, 4), theme.WELL)


def _is_a_share(line: tuple[Rule | When, list[Payment]]) -> bool:
    """Such lines come last, under all that they multiply."""
    return any(each.percent or each.gives is Gives.PERCENT for each in line[1])
