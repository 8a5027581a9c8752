"""From a mode's events to motion and sound on the board."""

from collections.abc import Sequence

from game.board import cards
from game.board.animation.motion import DROP
from game.board.animation.opening import Opening
from game.board.rays import styles
from game.board.rays.flights import TEACHING_PACE, Flight, HiddenFlight
from game.board.tabletop import Tabletop
from game.engine.paths import path_of
from game.engine.rays import Ray
from game.engine.setup import Lid
from game.engine.shapes.shape import Square
from game.graphics.timeline import LONG_AGO
from game.modes.mode import Event
from game.modes.on_the_board import events
from game.modes.on_the_board.view import Board
from game.text.language import signed

_PAUSE_BEFORE_THREAD = 0.6
_THREAD_PACE = 0.045
_BETWEEN_THREADS = 0.16
_LAST_THREADS = 0.9  # seconds that the lid waits for the last threads before it opens


def animate(tabletop: Tabletop, event: Event, board: Board) -> None:
    """Start an event's animation and sound. `board` is as the event left it."""
    now, motion = tabletop.time.now, tabletop.motion
    match event:
        case events.RayFired():
            _fire(tabletop, event, board)
        case events.RaysExplained(rays) if not tabletop.is_bare:
            _weave(tabletop, rays, board)
        case events.RaysPutAway():
            tabletop.latest = None
            motion.end_flights()
        case events.PiecesMoved(dropped):
            _follow_pieces(tabletop, board)
            for square in dropped:
                motion.drop(square)
            if not dropped:
                tabletop.time.cue("tick", now)
        case events.PageShown(picture):
            tabletop.page_shown_at = now
            tabletop.time.run_until(now + cards.duration(picture))
        case events.NotesChanged():
            tabletop.time.cue("scratch", now)
        case events.CheckFailed(is_repeat=True):
            tabletop.time.cue("wrong", now)
        case events.CheckFailed(check):
            tabletop.threads_in_a_row, tabletop.log.row = 0, None
            tabletop.cost = signed(check.penalty)
            motion.strike()
        case events.BoxOpened(is_solved, stars) if board.revealed is not None:
            opening = open_the_box(tabletop, board.revealed, board.marks.marbles)
            opening.celebrate(stars or (2 if is_solved else 0), stars)


def open_the_box(
    tabletop: Tabletop, atoms: frozenset[Square], marbles: frozenset[Square]
) -> Opening:
    tabletop.input.call_off()
    is_weaving = any(isinstance(each, events.RaysExplained) for each in tabletop.news)
    wait = _LAST_THREADS if is_weaving else 0
    tabletop.opening = Opening(tabletop.motion, atoms, marbles, wait, is_in_doubt=not is_weaving)
    return tabletop.opening


def _fire(tabletop: Tabletop, fired: events.RayFired, board: Board) -> None:
    """Launch a ray, and after it a thread if the marbles explain it."""
    ray, now = fired.ray, tabletop.time.now
    if fired.path is None:
        tabletop.latest = HiddenFlight(ray, now, None if tabletop.is_bare else board)
    elif board.lid is Lid.OFF:
        tabletop.latest = Flight(fired.path, styles.REAL, now, TEACHING_PACE)
    else:
        tabletop.latest = Flight(fired.path, styles.UNDER_GLASS, now)
    tabletop.motion.launch(tabletop.latest, fired.is_new)
    if board.explains(ray.entry) and not tabletop.is_bare:
        _send_thread(tabletop, ray, board, tabletop.latest.end + _PAUSE_BEFORE_THREAD)


def _weave(tabletop: Tabletop, rays: Sequence[Ray], board: Board) -> None:
    """Send a thread along each newly explained ray, each a note higher than the last."""
    start, gap = tabletop.time.now + 0.4 * DROP, min(_BETWEEN_THREADS, 1.2 / len(rays))
    for event in tabletop.news:
        if isinstance(event, events.PiecesMoved):
            tabletop.motion.cheer(event.dropped, start)
    for nth, ray in enumerate(rays):
        landing = tabletop.motion.landings.get(ray.entry, LONG_AGO)
        _send_thread(tabletop, ray, board, max(start + nth * gap, landing))


def _send_thread(tabletop: Tabletop, ray: Ray, board: Board, start: float) -> None:
    path, style = path_of(board.guess, ray.entry), styles.threads(board.rays)[ray.entry]
    tabletop.motion.weave(Flight(path, style, start, _THREAD_PACE), tabletop.threads_in_a_row)
    tabletop.threads_in_a_row += 1


def _follow_pieces(tabletop: Tabletop, board: Board) -> None:
    """End the flights that were shaped by pieces that have since moved."""
    if board.lid is not Lid.OFF:
        tabletop.motion.withdraw_threads()
        if not any(isinstance(event, events.RaysExplained) for event in tabletop.news):
            tabletop.threads_in_a_row = 0
        return
    tabletop.motion.end_flights()
    if isinstance(tabletop.latest, Flight) and tabletop.latest.stop is None:
        tabletop.latest = Flight(
            path_of(board.guess, tabletop.latest.ray.entry), styles.REAL, LONG_AGO
        )
    else:
        tabletop.latest = None
