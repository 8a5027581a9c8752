"""The board under the player's hands: input becomes moves, and events become motion."""

from collections.abc import Sequence
from math import dist

from msgspec.structs import replace

from game.board import cards
from game.board.animation.motion import DROP, Motion
from game.board.animation.opening import Opening
from game.board.geometry import BoardLayout
from game.board.input import BoardInput, Drag
from game.board.rays import styles
from game.board.rays.flights import TEACHING_PACE, Dive, Flight
from game.board.suggestions import suggestion
from game.engine.moves import IllegalMove, Move, TogglePin
from game.engine.paths import path_of
from game.engine.rays import Ray
from game.engine.setup import Lid
from game.engine.shapes.shape import Shape, Square
from game.engine.worksheet import Marks
from game.graphics.timeline import LONG_AGO, Timeline
from game.modes.mode import Event
from game.modes.on_the_board import events
from game.modes.on_the_board.view import Board, MarkingTool
from game.system.intents import Hover, Intent, Key, Press, Shortcut, Typed
from game.text.language import signed
from game.widgets.actions import KEYS, Action
from game.widgets.sheet import Sheet

_PAUSE_BEFORE_THREAD = 0.6
_THREAD_PACE = 0.045
_PEG_REACH = 0.43  # squares
_BETWEEN_THREADS = 0.16
_LAST_THREADS = 0.9  # seconds that the lid waits for the last threads before it opens


class Tabletop:
    """What a scene keeps about its board between frames: its input and its motion."""

    def __init__(
        self, grid: Shape, time: Timeline, is_bare: bool = False, is_for_a_newcomer: bool = False
    ) -> None:
        self.grid, self.time = grid, time
        self.is_bare = is_bare
        """Whether ticks, threads and predictions are turned off."""
        self.is_for_a_newcomer = is_for_a_newcomer
        """Whether the panel leaves out the buttons of an expert's notes and questions."""
        self.motion = Motion(grid, time)
        self.input = BoardInput(grid)
        self.latest: Flight | Dive | None = None
        """The ray fired last."""
        self.news: Sequence[Event] = ()
        """What the last move brought about."""
        self.refusal: IllegalMove | None = None
        self.log_row: int | None = None
        """Where the log has been scrolled to. None follows the latest check."""
        self.crosses_on_their_way: frozenset[Square] = frozenset()
        """The doorsteps that the latest ray has crossed out, which wait for it to arrive."""
        self.opening: Opening | None = None
        self.page_shown_at = LONG_AGO
        self.cost = ""
        """What the last failed check cost, as it is shown over the board."""
        self._just_fired: int | None = None
        self._logged_check: int | None = None
        self._good_moves = 0

    @property
    def pointed_port(self) -> int | None:
        return self.input.pointed_port

    @property
    def predicted_port(self) -> int | None:
        """The port pointed at, unless the pointer has only stayed there since firing it."""
        return None if self.pointed_port == self._just_fired else self.pointed_port

    def pointed_check(self, sheet: Sheet) -> int | None:
        """The index of the check that is pointed at, or has the focus, in the log."""
        under_pointer = self._logged_check if sheet.pointer else None
        match sheet.focus:
            case (Action.LOGGED_CHECK, int(nth)):
                return nth
        return under_pointer

    @property
    def is_news(self) -> bool:
        """Whether the last move fired a ray, which the marbles have had no chance to answer."""
        return any(isinstance(event, events.RayFired) for event in self.news)

    @property
    def is_ray_under_way(self) -> bool:
        return self.latest is not None and self.time.shown < self.latest.end

    def lit_ports(self, rays: Sequence[Ray]) -> tuple[int, ...]:
        """The port pointed at, and its peg's partner."""
        port = self.pointed_port
        pegged = (ray.ports for ray in rays if port in ray.ports and self.motion.has_landed(ray))
        return next(pegged, (port,)) if port else ()

    def resting(self, marks: Marks) -> Marks:
        """The marks to draw while a marble is carried, or several squares are being noted."""
        drag, note_drag = self.input.drag, self.input.note_drag
        if self.is_ray_under_way and self.crosses_on_their_way:
            marks = replace(marks, crosses=marks.crosses - self.crosses_on_their_way)
        if note_drag and (note_drag.note or len(note_drag.squares) > 1):
            return marks.noting(frozenset(note_drag.squares), note_drag.note)
        return replace(marks, marbles=marks.marbles - {drag.source}) if drag else marks

    def peg_move(self, intent: Intent, sheet: Sheet, board: Board) -> Move | None:
        """The move that a click on a peg makes, or a key on its port: a pin, or a link."""
        port, geometry = (
            self.input.pointed_port,
            BoardLayout.fitting(self.grid, sheet.layout.board_area),
        )
        is_linking = intent == KEYS[Action.LINK]
        if isinstance(intent, Press):
            place = geometry.place_at(intent.point)
            port = place if isinstance(place, int) else None
            if not (
                port and dist(geometry.hole(port), intent.point) <= geometry.port_px(_PEG_REACH)
            ):
                return None
            is_linking = self.input.tool is MarkingTool.LINK
        elif not (is_linking or intent == KEYS[Action.PIN]):
            return None
        ray = board.known_ray(port) if port else None
        if ray is None or board.lid is Lid.OFF:
            return None
        if is_linking:
            return suggestion(board, ray)
        pinned = board.marks.pins.intersection(ray.ports)
        return None if self.is_bare else TogglePin(min(pinned, default=ray.entry))

    def link_in_hand(self, board: Board) -> frozenset[Square]:
        """The link that is being made, or else the one that a reflection is suggesting."""
        if self.input.linking or self.is_bare:
            return self.input.linking
        ray = board.known_ray(self.pointed_port) if self.pointed_port else None
        is_offered = ray and (self.is_news or self.input.tool is MarkingTool.LINK)
        has_landed = ray and is_offered and self.motion.has_landed(ray)
        note = suggestion(board, ray) if ray and has_landed else None
        return note.squares if note else frozenset()

    def point_in_log(self, intent: Intent, sheet: Sheet) -> None:
        """Note which check of the log is pointed at. A finger cannot hover, so a press counts."""
        if isinstance(intent, Hover | Press | Key | Shortcut | Typed):
            self._logged_check = None
        control = sheet.control_at(intent.point) if isinstance(intent, Hover | Press) else None
        match control and control.id:
            case (Action.LOGGED_CHECK, int(nth)):
                self._logged_check = nth

    def move_for(self, intent: Intent, sheet: Sheet, marks: Marks) -> Move | None:
        """The move that an input makes, if any. Raises IllegalMove if a typed number is no port."""
        move = self.input.handle(
            intent, BoardLayout.fitting(self.grid, sheet.layout.board_area), marks
        )
        if self.pointed_port != self._just_fired:
            self._just_fired = None
        return move

    def pick_up_from_tray(self, point: tuple[int, int]) -> None:
        self.input.drag = Drag(None, point)

    def pick_tool(self, tool: MarkingTool) -> None:
        self.input.call_off()
        self.input.tool = tool

    def scroll_log_to(self, row: int) -> None:
        self.log_row = row

    def refuse(self, error: IllegalMove) -> None:
        self.refusal = error.with_traceback(None)  # a traceback would keep the scene alive
        self.time.cue("tick", self.time.now)

    def animate(self, event: Event, board: Board) -> None:
        """Start an event's animation and sound. `board` is as the event left it."""
        now, motion = self.time.now, self.motion
        match event:
            case events.RayFired():
                self._fire(event, board)
            case events.RaysExplained(rays) if not self.is_bare:
                self._weave(rays, board)
            case events.RaysPutAway():
                self.latest = None
                motion.end_flights()
            case events.PiecesMoved(dropped):
                self._follow_pieces(board)
                for square in dropped:
                    motion.drop(square)
                if not dropped:
                    self.time.cue("tick", now)
            case events.PageShown(picture):
                self.page_shown_at = now
                self.time.run_until(now + cards.duration(picture))
            case events.NotesChanged():
                self.time.cue("scratch", now)
            case events.CheckFailed(is_repeat=True):
                self.time.cue("wrong", now)
            case events.CheckFailed(check):
                self._good_moves, self.log_row = 0, None
                self.cost = signed(check.penalty)
                motion.strike()
            case events.BoxOpened(is_solved, stars) if board.revealed is not None:
                self.input.call_off()
                is_weaving = any(isinstance(each, events.RaysExplained) for each in self.news)
                wait = _LAST_THREADS if is_weaving else 0
                self.opening = Opening(
                    motion, board.revealed, board.marks.marbles, wait, is_in_doubt=not is_weaving
                )
                self.opening.celebrate(stars or (2 if is_solved else 0), stars)

    def _fire(self, fired: events.RayFired, board: Board) -> None:
        """Launch a ray, and after it a thread if the marbles explain it."""
        ray, now = fired.ray, self.time.now
        if fired.path is None:
            self.latest = Dive(ray, now, None if self.is_bare else (self.grid, board.piece_count))
        elif board.lid is Lid.OFF:
            self.latest = Flight(fired.path, styles.REAL, now, TEACHING_PACE)
        else:
            self.latest = Flight(fired.path, styles.UNDER_GLASS, now)
        self._just_fired = ray.entry
        self.motion.launch(self.latest, fired.is_new)
        if board.explains(ray.entry) and not self.is_bare:
            self._send_thread(ray, board, self.latest.end + _PAUSE_BEFORE_THREAD)

    def _weave(self, rays: Sequence[Ray], board: Board) -> None:
        """Send a thread along each newly explained ray, each a note higher than the last."""
        start, gap = self.time.now + 0.4 * DROP, min(_BETWEEN_THREADS, 1.2 / len(rays))
        for event in self.news:
            if isinstance(event, events.PiecesMoved):
                self.motion.cheer(event.dropped, start)
        for nth, ray in enumerate(rays):
            landing = self.motion.landings.get(ray.entry, LONG_AGO)
            self._send_thread(ray, board, max(start + nth * gap, landing))

    def _send_thread(self, ray: Ray, board: Board, start: float) -> None:
        path, style = path_of(board.guess, ray.entry), styles.threads(board.rays)[ray.entry]
        self.motion.weave(Flight(path, style, start, _THREAD_PACE), self._good_moves)
        self._good_moves += 1

    def _follow_pieces(self, board: Board) -> None:
        """End the flights that were shaped by pieces that have since moved."""
        if board.lid is not Lid.OFF:
            self.motion.withdraw_threads()
            if not any(isinstance(event, events.RaysExplained) for event in self.news):
                self._good_moves = 0
            return
        self.motion.end_flights()
        if isinstance(self.latest, Flight) and self.latest.stop is None:
            self.latest = Flight(path_of(board.guess, self.latest.ray.entry), styles.REAL, LONG_AGO)
        else:
            self.latest = None
