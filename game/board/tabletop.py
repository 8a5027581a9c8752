"""The board under the player's hands: input becomes moves, and events become motion."""

from collections.abc import Sequence

from game.board.flights import TEACHING_PACE, Dive, Flight, Look
from game.board.geometry import BoardLayout
from game.board.input import BoardInput, Drag
from game.board.motion import Motion
from game.engine.grid import Grid
from game.engine.lid import path_of
from game.engine.moves import IllegalMove, Move
from game.engine.rays import Ray
from game.engine.setup import Lid
from game.engine.worksheet import Marks
from game.graphics.timeline import LONG_AGO, Timeline
from game.modes import events
from game.modes.views import Board
from game.system.actions import Action
from game.system.intents import Hover, Intent, Key, Shortcut, Typed
from game.widgets.sheet import Sheet

_PAUSE_BEFORE_PREDICTION = 0.3
_PREDICTION_PACE = 0.06


class Tabletop:
    def __init__(self, grid: Grid, time: Timeline) -> None:
        self.grid, self.time = grid, time
        self.motion = Motion(time)
        self.input = BoardInput(grid)
        self.latest: Flight | Dive | None = None
        """The ray fired last."""
        self.news: Sequence[events.Event] = ()
        """What the last move brought about."""
        self.refusal: IllegalMove | None = None
        self.log_row: int | None = None
        """Where the log has been scrolled to. None follows the latest ray."""
        self._logged_port: int | None = None

    @property
    def pointed_port(self) -> int | None:
        """On the board or in the log."""
        return self._logged_port or self.input.pointed_port

    @property
    def is_ray_under_way(self) -> bool:
        return self.latest is not None and self.time.shown < self.latest.end

    def lit_ports(self, rays: Sequence[Ray]) -> tuple[int, ...]:
        """The port pointed at, and its peg's partner."""
        port = self.pointed_port
        pegged = (ray.ports for ray in rays if port in ray.ports and self.motion.has_landed(ray))
        return next(pegged, (port,)) if port else ()

    def resting(self, marks: Marks) -> Marks:
        drag = self.input.drag
        return marks.without(drag.source) if drag and drag.source else marks

    def move_for(self, intent: Intent, sheet: Sheet, marks: Marks) -> Move | None:
        """Raises IllegalMove for a typed number that is no port."""
        if isinstance(intent, Hover):
            control = sheet.control_at(intent.point)
            match control and control.id:
                case (Action.LOGGED_RAY, int(port)):
                    self._logged_port = port
                case _:
                    self._logged_port = None
        elif isinstance(intent, Key | Shortcut | Typed):
            self._logged_port = None
        return self.input.handle(intent, BoardLayout.fitting(self.grid, sheet.layout.stage), marks)

    def pick_up_from_tray(self, point: tuple[int, int]) -> None:
        self.input.drag = Drag(None, point)

    def scroll_log_to(self, row: int) -> None:
        self.log_row = row

    def refuse(self, error: IllegalMove) -> None:
        self.refusal = error.with_traceback(None)  # which would keep the scene alive
        self.time.cue("tick", self.time.now)

    def animate(self, event: events.Event, board: Board) -> None:
        """`board` is as the event left it."""
        now, motion = self.time.now, self.motion
        match event:
            case events.RayFired():
                flights = _flights_of(event, board, now)
                self.latest, self.log_row = flights[0], None
                motion.launch(flights, event.is_new)
            case events.RaysFired(paths):
                for nth, path in enumerate(paths):
                    flight = Flight(path, Look.REAL, now + 0.13 * nth, 0.05)
                    motion.launch([flight], is_new=True, is_silent=nth % 4 > 0)
            case events.RayStepped(path, reached, is_new):
                stop = None if reached == len(path.points) - 1 else reached
                start = now - max(reached - 1, 0) * TEACHING_PACE
                self.latest = Flight(path, Look.REAL, start, TEACHING_PACE, stop)
                motion.end_flights()
                motion.launch([self.latest], is_new)
            case events.RaysPutAway():
                self.latest = None
                motion.end_flights()
            case events.PiecesMoved(dropped):
                self._follow_pieces(board)
                for square in dropped:
                    motion.drop(square)
                if not dropped:
                    self.time.cue("tick", now)
            case events.NotesChanged():
                self.time.cue("scratch", now)
            case events.CheckFailed():
                motion.rattle()
            case events.BoxOpened(is_solved):
                self.input.let_go()
                motion.open_box(is_solved)

    def _follow_pieces(self, board: Board) -> None:
        """A ray in flight was shaped by pieces that have now moved."""
        if board.lid is not Lid.OFF:
            self.motion.withdraw_predictions()
            return
        self.motion.end_flights()
        if isinstance(self.latest, Flight) and self.latest.stop is None:
            self.latest = Flight(path_of(board.guess, self.latest.ray.entry), Look.REAL, LONG_AGO)
        else:
            self.latest = None


def _flights_of(fired: events.RayFired, board: Board, now: float) -> list[Flight | Dive]:
    """The real ray comes first. Under the closed lid, its prediction follows."""
    if fired.path and board.lid is Lid.OFF:
        return [Flight(fired.path, Look.REAL, now, TEACHING_PACE)]
    if fired.path:
        return [Flight(fired.path, Look.UNDER_GLASS, now)]
    dive, predicted = Dive(fired.ray, now), path_of(board.guess, fired.ray.entry)
    start = dive.end + _PAUSE_BEFORE_PREDICTION
    return [dive, Flight(predicted, Look.PREDICTION, start, _PREDICTION_PACE)]
