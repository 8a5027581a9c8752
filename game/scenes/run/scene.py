"""The play scene of a run, which adds its own events and pieces to the board's."""

from functools import partial

from game.board.animation.events import open_the_box
from game.board.drawing import draw_cheers
from game.board.furniture.fittings import draw_peepholes
from game.board.geometry import BoardLayout
from game.board.journal import Jotting
from game.board.painter import Painter
from game.board.tabletop import Tabletop
from game.engine.molecule import Molecule
from game.engine.moves import Move
from game.engine.shapes.shape import Shape
from game.graphics.decor import Decor
from game.graphics.layout import Layout
from game.graphics.timeline import LONG_AGO
from game.modes.mode import Event, Mode
from game.modes.on_the_board.events import BoxOpened, CheckFailed
from game.modes.run.box import EnergyChange
from game.modes.run.moves import Choose, TakeRelic
from game.modes.run.rulebook import Relic
from game.modes.run.views import (
    LOW_ENERGY,
    BoxArrived,
    EnergyChanged,
    MultiplierRose,
    Peeked,
    RunView,
    TracerReady,
)
from game.scenes.context import Context
from game.scenes.panels.panel import Panel
from game.scenes.play import PlayScene
from game.scenes.run.counting import Counting
from game.scenes.run.gauge import Gauge
from game.scenes.run.ledges import Shelf, draw_road
from game.scenes.run.offer import (
    A_DEAL,
    BETWEEN_TICKETS,
    TICKETS,
    Ticket,
    draw_relics_on_offer,
    draw_tickets,
    held_ticket,
    relic_ticket,
    stage_ticket,
)
from game.scenes.run.panel import RunPanel, jotting
from game.scenes.run.pieces import draw_change_of_box, draw_twists
from game.scenes.run.scoreboard import PAYOUT
from game.system.intents import Intent, Key
from game.text.language import signed
from game.text.run import gain_of_passing
from game.widgets import felt
from game.widgets.requests import Request, Transition
from game.widgets.sheet import Sheet

_SLIDE_IN = 0.55  # seconds
_RISES, _GRANDEST = 6, 4
_DECORS = {
    1: Decor(),
    3: Decor((70, 150, 170), (255, 205, 140)),
    5: Decor((210, 56, 60), (110, 104, 112)),
    6: Decor((76, 104, 210), (255, 150, 100)),
    8: Decor((120, 128, 136), (250, 236, 208)),
    10: Decor((150, 76, 200), (210, 84, 70)),
    11: Decor((170, 130, 70), (110, 104, 112)),
}
"""Each decor, by the number of the first box that has it."""
_LIGHTS = 0.5, 0.5, 0.64, 0.64, 0.64, 0.82, 0.82, 1  # by energy


class RunScene(PlayScene[RunView]):
    can_be_projected = False

    def __init__(self, context: Context, mode: Mode, view: RunView) -> None:
        self._arrived_at = LONG_AGO
        self._before_the_move = view
        """What stays on the board while a ray travels, so that nothing tells its result early."""
        self._last_box: Molecule | None = None
        """The molecule of the box that slides out as this one slides in."""
        self._wanted: Relic | None = None
        """The relic that the player has picked, and has yet to make room for."""
        super().__init__(context, mode, view, self._run_panel)
        self._gauge, self._counting = Gauge(self.time), Counting(self.time)
        self.tabletop.input.fires_pegs = view.is_tracing
        self.arrows_move_focus = view.shows_offer
        if view.shows_offer:  # long enough for the held relics, should those be dealt too
            self.time.run_until(len(TICKETS) * BETWEEN_TICKETS + A_DEAL)
        for nth in range(len(self._tickets())):
            self.time.cue("scratch", nth * BETWEEN_TICKETS)
            self.time.cue("tock", nth * BETWEEN_TICKETS + A_DEAL)

    @property
    def grids_ahead(self) -> tuple[Shape, ...]:
        return self.grid, *(stage.variant.grid for stage in self.view.offer)

    def arranged(self, layout: Layout) -> Layout:
        return super().arranged(layout).with_ledges

    def draw(self, sheet: Sheet) -> None:
        view = self.view
        number = view.number + view.shows_offer
        sheet.decor = _decor(number, self._gauge.shown(view.energy))
        self.tabletop.gains = view.prospect.gains if view.prospect else {}
        super().draw(sheet)
        above, below = sheet.layout.ledges
        draw_road(sheet, above, view.book, number, view.bosses)
        is_untold = self.tabletop.opening and not self.tabletop.opening.is_told
        shown = self._told_view.holdings
        held = [each for each in shown if not (is_untold and each.rule is view.stage.reward)]
        shelf = Shelf(below, held, max(0, (view.book.most_relics or 0) - len(view.relics)))
        shelf.draw(sheet, self._gauge, self._counting)
        board = BoardLayout.fitting(self.grid, sheet.layout.board_area)
        self._counting.draw(sheet, board, shelf.place_of)

    def animate(self, event: Event) -> None:
        time, tabletop = self.time, self.tabletop
        match event:
            case BoxArrived(last):
                self._arrived_at, self._last_box = time.now, last
                time.cue("slide", time.now)
                time.cue("tock", time.now + _SLIDE_IN)
            case Peeked(square, has_atom):
                tabletop.motion.cheer([square], time.now)
                time.cue("star" if has_atom else "tock", time.now)
            case EnergyChanged(change):
                start = self._time_to_show(change)
                self._gauge.add(start, change)
                if change.energy < 0 and self.view.energy < LOW_ENERGY and not tabletop.opening:
                    time.cue("warning", start + 0.3)
            case BoxOpened():
                self._count_up(self.view)
            case TracerReady():
                time.cue("ping", max(time.now, tabletop.latest.end if tabletop.latest else 0))
            case MultiplierRose(multiplier) if tabletop.opening:
                pitch = min(multiplier - 2, _RISES - 1)
                time.cue(f"rise-{pitch}", tabletop.opening.verdict_at + PAYOUT)
            case CheckFailed(is_repeat=False):
                super().animate(event)
                cost = sum(
                    each.change.energy for each in tabletop.news if isinstance(each, EnergyChanged)
                )
                tabletop.cost = signed(cost) if cost else "0"
            case _:
                super().animate(event)

    def play(self, move: Move) -> Transition | None:
        self._before_the_move = self.view
        transition = super().play(move)
        self.tabletop.input.fires_pegs = self.view.is_tracing  # a tracer can follow a ray again
        return transition

    def intercepts(self, intent: Intent, sheet: Sheet) -> Request:
        if self._wanted and intent is Key.BACK:
            return partial(self._want, None)
        return super().intercepts(intent, sheet)

    def on(self, intent: Intent, sheet: Sheet) -> Request:
        if self.tabletop.opening and intent in (Key.ACCEPT, Key.SELECT):
            return self.time.skip
        return super().on(intent, sheet)

    def draw_board(self, sheet: Sheet) -> None:
        board, slid = self.view.board, self.time.progress(self._arrived_at, _SLIDE_IN)
        if self.view.shows_offer:
            felt.lay_felt(sheet, sheet.layout.panel)
            self._draw_offer(sheet)
        elif slid < 1 and not (self.time.is_calm or self.tabletop.opening):
            self.add_board(sheet)
            painter = Painter(sheet, board.grid, self.tabletop.motion)
            draw_change_of_box(painter, board.lid, self._last_box, slid)
        else:
            super().draw_board(sheet)

    def draw_on_the_lid(self, painter: Painter) -> None:
        view = self._told_view
        draw_twists(painter, view)
        draw_peepholes(painter, view.peeks, view.stage.strip)
        draw_cheers(painter, frozenset(view.peeks) - view.board.marks.marbles)

    def jotting(self) -> Jotting | None:
        return jotting(self.view, self.tabletop)

    def _run_panel(self, view: RunView, tabletop: Tabletop, context: Context) -> Panel:
        panel = RunPanel(self._gauge, self._counting, self._wanted, partial(self._want, None))
        return panel.make(view, tabletop, context)

    @property
    def _told_view(self) -> RunView:
        is_early = self.tabletop.is_news and self.tabletop.is_ray_under_way
        return self._before_the_move if is_early else self.view

    def _count_up(self, view: RunView) -> None:
        if view.prize and view.board.revealed is not None:
            opening = open_the_box(self.tabletop, view.board.revealed, view.board.marks.marbles)
            self._counting.begin(view.prize.counts, opening, self.tabletop.motion)
            splendour = _GRANDEST if view.has_just_won else 3 if view.stage.boss else 2
            opening.celebrate(0 if view.is_over else splendour)

    def _draw_offer(self, sheet: Sheet) -> None:
        if self.view.relics_on_offer and not self._wanted:
            draw_relics_on_offer(sheet, self._tickets(), self.time, gain_of_passing(self.view))
        else:
            tallest = 84 if self._wanted else 470
            draw_tickets(sheet, sheet.layout.board_area, self._tickets(), self.time, tallest)

    def _tickets(self) -> list[Ticket]:
        view, book = self.view, self.view.book
        if not view.shows_offer:
            return []
        if self._wanted:
            take = partial(TakeRelic, view.relics_on_offer.index(self._wanted))
            return [held_ticket(each, book, take(nth)) for nth, each in enumerate(view.relics)]
        return [
            relic_ticket(relic, TakeRelic(nth) if view.has_room else partial(self._want, relic))
            for nth, relic in enumerate(view.relics_on_offer)
        ] + [stage_ticket(stage, book, Choose(nth)) for nth, stage in enumerate(view.offer)]

    def _want(self, relic: Relic | None) -> None:
        self._wanted = relic
        self.focus.move_to(None)
        self.context.play_sound("scratch")

    def _time_to_show(self, change: EnergyChange) -> float:
        """When to show a change of energy: at once, unless it would give a result away early."""
        tabletop = self.tabletop
        if tabletop.opening:
            return tabletop.opening.verdict_at
        return (
            tabletop.latest.end
            if change.cause and tabletop.is_news and tabletop.latest
            else self.time.now
        )


def _decor(number: int, energy: int) -> Decor:
    """The decor of a box. It changes along the road, and the lamp dims as energy runs low."""
    decor = _DECORS[max(first for first in _DECORS if first <= number)]
    return decor._replace(light=_LIGHTS[min(energy, len(_LIGHTS) - 1)])
