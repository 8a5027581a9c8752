"""A mode's board, drawn: with the lid on, with it off, or as it is being opened."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from game.board import cards, overlays
from game.board.animation.motion import ARRIVAL
from game.board.animation.opening import Opening
from game.board.furniture import pegs
from game.board.furniture.marks import draw_links, draw_marks, draw_tracing_paper
from game.board.furniture.tiles import draw_film, tile
from game.board.painter import Painter
from game.board.rays import styles, trails
from game.board.rays.flights import FADE, Flight
from game.board.tabletop import Tabletop
from game.engine.molecule import Molecule
from game.engine.paths import Path, path_of
from game.engine.rays import Ray
from game.engine.setup import Lid
from game.engine.shapes.shape import Square
from game.graphics import figures, icons, sprites, theme
from game.graphics.sprites import Badge
from game.modes.on_the_board.hint_pages import Page, Topic
from game.modes.on_the_board.view import Board
from game.solver.cards.card import Picture
from game.text import common, controls, play
from game.text import rays as rays_text
from game.text.language import Phrase, sentences
from game.text.signs import Sign
from game.widgets.legend import Footnote
from game.widgets.sheet import Sheet

_THREAD, _THREAD_UNDER_A_CARD = 0.67, 0.42
_FACED = (255, 255, 255, 26)

_path_of = lru_cache(128)(path_of)  # every frame draws every thread


def draw_board(
    sheet: Sheet, tabletop: Tabletop, board: Board, on_the_lid: Callable[[Painter], None]
) -> None:
    """Draw the whole board. `on_the_lid` draws what a mode adds under the marks."""
    painter = Painter(sheet, board.grid, tabletop.motion)
    painter.has_buttons = board.can_fire
    if tabletop.opening and tabletop.opening.has_begun and board.revealed is not None:
        _draw_opening(painter, tabletop.opening, board, board.revealed)
        painter.legend.pointed = tabletop.asked_about
    elif board.is_covered:
        _draw_cover(painter, board.lid)
    else:
        painter.draw_on_felt(board.lid)
        on_the_lid(painter)
        (_draw_atoms if board.lid is Lid.OFF else _draw_marbles)(painter, tabletop, board)
        if board.target and not tabletop.is_ray_under_way:
            overlays.draw_target(painter, board.target)
        painter.shake()
        overlays.draw_cost(painter, tabletop.cost)


def draw_threads(
    painter: Painter, molecule: Molecule, rays: tuple[Ray, ...], ports: Iterable[int], alpha: float
) -> None:
    """Draw the rays from `ports` through `molecule`, in the colours of their pegs among `rays`."""
    threads = styles.threads(rays)
    for port in ports:
        painter.draw_paths([_path_of(molecule, port)], threads.get(port, styles.REAL), alpha)


def draw_piece_in_hand(sheet: Sheet, tabletop: Tabletop, board: Board) -> None:
    """Draw the piece being dragged. It comes last, since it can be carried over the panel."""
    if drag := tabletop.input.drag:
        painter = Painter(sheet, board.grid, tabletop.motion)
        if board.lid is Lid.OFF:
            painter.draw_atom(drag.point)
        else:
            painter.draw_marble(drag.point, scale=1.12)


def draw_cursor(
    painter: Painter,
    tabletop: Tabletop,
    rays: tuple[Ray, ...],
    prompt: Phrase = rays_text.ENTER_FIRES,
) -> None:
    """Draw the cursor. Only the place that Space or a click would act on is ringed in white."""
    is_free, pointed = painter.sheet.focus is None, tabletop.input.pointed
    port = tabletop.pointed_port if is_free else None
    painter.legend.pointed = tabletop.asked_about if is_free else None
    painter.light_ports(set(tabletop.lit_ports(rays)) - {port}, theme.BRASS)
    if port:
        painter.light_ports([port])
        if not (painter.layout.is_rectangle or tabletop.is_ray_under_way):  # its line is not plain
            painter.draw_on(painter.grid.line(port), tile(painter.layout, 0.98, 0, _FACED))
    elif isinstance(pointed, tuple) and is_free:
        painter.outline(pointed, theme.WHITE if tabletop.input.by_keyboard else theme.DIM)
    if digits := tabletop.input.digits:
        overlays.draw_tag(painter, prompt(port=digits), painter.layout.lid.center, theme.INK, 0.42)


def _draw_cover(painter: Painter, lid: Lid) -> None:
    board = painter.layout
    painter.draw_on_felt(lid)
    draw_film(painter.canvas, board, (*theme.BLACK, 150))
    (x, y), side = board.lid.center, board.lid.height // 3
    painter.canvas.centre(figures.strokes((side, side), theme.BRASS, side / 6, icons.PAUSE), (x, y))
    overlays.draw_tag(painter, common.PAUSED(), (x, y + side * 3 // 4), theme.BRASS, 0.6)


def _draw_marbles(painter: Painter, tabletop: Tabletop, board: Board) -> None:
    page = board.hint.page if board.hint else None
    if page and page.picture != Picture():
        _draw_page(painter, tabletop, board, page)
        return
    odds = page.odds if page and page.odds and page.odds.known else None
    if board.inked is not None:
        draw_tracing_paper(painter, board.inked.marbles - board.marks.marbles)
    predicted = _draw_paths(painter, tabletop, board)
    if odds:
        overlays.draw_odds(painter, odds)
    draw_links(painter, board.marks.links)
    draw_links(painter, filter(None, [tabletop.link_in_hand(board)]), 0.42)
    painter.draw_flights()
    draw_marks(painter, tabletop.resting(board.marks), board.inked, odds.odds if odds else {})
    draw_cheers(painter, board.marks.marbles)
    if (nth := tabletop.log.pointed(painter.sheet)) is not None and nth < len(board.checks):
        for square in board.checks[nth].marbles - board.marks.marbles:
            painter.draw_marble(painter.layout.centre(square), alpha=0.45)
        painter.ring_squares(board.checks[nth].marbles)
        said = sentences(controls.ABOUT_A_CHECK(), play.how_many_right(board.checks[nth]))
        painter.legend.asked.append(Footnote(said, Sign.RINGED, is_asked_for=True))
    draw_cursor(painter, tabletop, board.rays)
    painter.draw_pegs(board.rays, _badges(tabletop, board))
    for pinned in board.marks.pins:
        pegs.draw_pin(painter.canvas, painter.layout, pinned)
    painter.legend.add(Sign.PIN, board.marks.pins)
    if predicted:
        known = board.known_ray(predicted.ray.entry)
        is_wrong = known is not None and known != predicted.ray and not board.in_tray
        cursor = tabletop.input.cursor if tabletop.input.by_keyboard else None
        gain = tabletop.gains.get(predicted.ray.entry, 0)
        overlays.tag_prediction(painter, predicted, board.marks, cursor, is_wrong, gain)


def draw_cheers(painter: Painter, squares: frozenset[Square]) -> None:
    for square, start in painter.motion.cheers.items():
        at, progress = painter.layout.centre(square), painter.time.progress(start, ARRIVAL)
        if square in squares:
            painter.draw_burst(at, theme.COOL, progress)


def _draw_page(painter: Painter, tabletop: Tabletop, board: Board, page: Page) -> None:
    """Draw a hint's page. A card shows only what it uses; a mistake or nudge adds the marks."""
    tracked = {track.port for track in page.picture.tracks}
    others = (ray for ray in _woven(tabletop, board) if tracked.isdisjoint(ray.ports))
    is_on_the_marks = page.topic in (Topic.LEAD, Topic.NUDGE)
    alpha = _THREAD if is_on_the_marks else _THREAD_UNDER_A_CARD
    draw_threads(painter, board.guess, board.rays, (ray.entry for ray in others), alpha)
    if is_on_the_marks:
        draw_marks(painter, tabletop.resting(board.marks), board.inked, {})
    else:
        painter.draw_sign(
            Sign.SET_ASIDE,
            board.marks.marbles - page.picture.known_atoms,
            sprites.piece("marble", painter.layout.px(0.3)),
            0.6,
            (painter.layout.px(-0.32),) * 2,
        )
    painter.draw_flights()
    cards.draw_card(
        painter, page.picture, board.rays, tabletop.page_shown_at, _badges(tabletop, board)
    )
    if isinstance(tabletop.input.pointed, tuple) and not tabletop.input.digits:
        painter.outline(tabletop.input.pointed, theme.RAISED)
        painter.legend.pointed = tabletop.asked_about
    else:
        draw_cursor(painter, tabletop, ())


def _draw_paths(painter: Painter, tabletop: Tabletop, board: Board) -> Path | None:
    """Draw the seen paths, threads and predictions. Returns a prediction to caption."""
    port = tabletop.pointed_port
    seen = board.seen_path(port) if port else None
    for path in board.paths:
        # Under a closed lid a path has cost a tracer, so it stays lit until it is explained.
        if path is seen or (board.lid is Lid.CLOSED and not board.explains(path.ray.entry)):
            painter.draw_paths([path], styles.UNDER_GLASS)
        else:
            style = styles.threads(board.rays)[path.ray.entry]._replace(texture=styles.Texture.CORD)
            painter.draw_paths([path], style, 0.42 if seen else 1)
    if tabletop.is_bare:
        return None
    bright = board.marks.pins.union(filter(None, [tabletop.predicted_port]))
    woven = [ray for ray in _woven(tabletop, board) if not board.seen_path(ray.entry)]
    lit = [ray.entry for ray in woven if bright.intersection(ray.ports)]
    faint = (ray.entry for ray in woven if ray.entry not in lit)
    draw_threads(painter, board.guess, board.rays, faint, _THREAD)
    draw_threads(painter, board.guess, board.rays, lit, 1)
    dashed = {
        each: _path_of(board.guess, each)
        for each in (bright if board.marks.marbles else ())
        if not board.explains(each) and (each in board.marks.pins or not seen)
    }
    painter.draw_paths(dashed.values(), styles.PREDICTION)
    return dashed.get(port or 0) or next(iter(dashed.values()), None)


def _woven(tabletop: Tabletop, board: Board) -> list[Ray]:
    """The rays that have a thread."""
    return [] if tabletop.is_bare else [ray for ray in board.rays if board.explains(ray.entry)]


def _badges(tabletop: Tabletop, board: Board) -> dict[int, Badge]:
    """The badge on each peg. A tick waits for its thread to arrive."""
    waiting = tabletop.motion.threads_in_flight()
    return {
        ray.entry: Badge.RIGHT if board.explains(ray.entry) else Badge.UNEXPLAINED
        for ray in (() if tabletop.is_bare or board.explained is None else board.rays)
        if ray.entry not in waiting
    }


def _draw_atoms(painter: Painter, tabletop: Tabletop, board: Board) -> None:
    atoms, latest = board.marks.marbles, tabletop.latest
    if board.twin:
        painter.draw_see_through_atoms(board.twin.atoms - atoms)
        painter.ring_squares(board.twin.atoms ^ atoms)
    pointed = board.known_ray(tabletop.pointed_port or 0)
    lit = pointed.ports if pointed else latest.ray.ports if latest else ()
    paths: list[Path] = [path for path in board.paths if tabletop.motion.has_landed(path.ray)]
    painter.draw_paths((path for path in paths if path.ray.entry not in lit), styles.REAL, 0.33)
    painter.draw_paths((path for path in paths if path.ray.entry in lit), styles.REAL)
    painter.draw_atoms(tabletop.resting(board.marks).marbles)
    painter.draw_flights()
    draw_cursor(painter, tabletop, board.rays)
    painter.draw_pegs(board.rays)
    now = tabletop.time.shown
    if isinstance(latest, Flight) and (latest.stop is not None or now < latest.end + FADE):
        turns = [step for step in latest.steps_taken(now) if step.atoms]
        if turns:
            overlays.tag_rule(painter, turns[-1], atoms)


def _draw_opening(
    painter: Painter, opening: Opening, board: Board, atoms: frozenset[Square]
) -> None:
    painter.draw_on_felt(Lid.OFF)
    arrived = (each.ray for each in opening.flights if each.end <= painter.time.shown)
    ports = (ray.entry for ray in (board.rays if opening.is_told else arrived))
    draw_threads(painter, Molecule(board.grid, atoms), board.rays, ports, 0.75)
    opening.draw_atoms(painter, atoms)
    for flight in opening.flights:
        if flight.is_visible_at(painter.time.shown):
            trails.draw_flight(painter.canvas, painter.layout, flight, painter.time)
    opening.draw_verdicts(painter, board.lid)
    painter.draw_pegs(board.rays)
    opening.draw_celebration(painter)
