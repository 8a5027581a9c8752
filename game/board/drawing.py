"""A mode's board, drawn: with the lid on, with it off, or as it is being opened."""

from collections.abc import Iterable
from functools import lru_cache

from game.board import cards, overlays
from game.board.animation.motion import ARRIVAL, SLIDE_IN
from game.board.animation.opening import Opening
from game.board.furniture import pegs
from game.board.furniture.marks import draw_marks, draw_tracing_paper
from game.board.painter import BoardView
from game.board.rays import effects, styles
from game.board.rays.flights import FADE, Flight
from game.board.tabletop import Tabletop, prediction_look
from game.engine.lid import Path, path_of
from game.engine.molecule import Molecule
from game.engine.rays import Ray
from game.engine.setup import Lid
from game.engine.shapes.square import Square
from game.graphics import sprites, theme
from game.graphics.sprites import Badge
from game.modes.hints import Page, Topic
from game.modes.views import Board
from game.scenes.run import pieces
from game.solver.cards.card import Picture
from game.text import rays as say
from game.text.language import Phrase
from game.widgets.sheet import Sheet

_THREAD = 0.67

_path_of = lru_cache(128)(path_of)  # every frame draws every thread


def draw_board(sheet: Sheet, table: Tabletop, board: Board) -> None:
    view = BoardView(sheet, board.grid, table.motion)
    if table.opening and table.opening.has_begun and board.revealed is not None:
        _draw_opening(view, table.opening, board, board.revealed)
    elif board.is_covered:
        pieces.draw_cover(view, board.lid)
    elif (slid := view.time.progress(table.arrived_at, SLIDE_IN)) < 1:
        pieces.draw_change_of_box(view, board.lid, table.last_box, slid)
    else:
        view.draw_table(board.lid)
        (_draw_atoms if board.lid is Lid.OFF else _draw_marbles)(view, table, board)
        if board.target and not table.is_ray_under_way:
            overlays.draw_target(view, board.target)
        view.shake()


def draw_threads(
    view: BoardView, molecule: Molecule, rays: tuple[Ray, ...], ports: Iterable[int], alpha: float
) -> None:
    """The rays from `ports` through `molecule`, in the colours of their pegs among `rays`."""
    threads = styles.threads(rays)
    for port in ports:
        view.draw_paths([_path_of(molecule, port)], threads.get(port, styles.REAL), alpha)


def draw_piece_in_hand(sheet: Sheet, table: Tabletop, board: Board) -> None:
    """It comes last, since it can be carried over the panel."""
    if drag := table.input.drag:
        view = BoardView(sheet, board.grid, table.motion)
        if board.lid is Lid.OFF:
            view.draw_atom(drag.point)
        else:
            view.draw_marble(drag.point, scale=1.12)


def draw_cursor(
    view: BoardView, table: Tabletop, rays: tuple[Ray, ...], prompt: Phrase = say.ENTER_FIRES
) -> None:
    """Only one thing is ever ringed in white: the one that Space or a click would act on."""
    is_free, pointed = view.sheet.focus is None, table.input.pointed
    port = table.pointed_port if is_free else None
    view.light_ports(set(table.lit_ports(rays)) - {port}, theme.BRASS)
    if port:
        view.light_ports([port])
    elif pointed and pointed in view.grid and is_free:
        view.outline(pointed, theme.WHITE if table.input.by_keyboard else theme.DIM)
    if digits := table.input.digits:
        overlays.draw_tag(view, prompt(port=digits), view.layout.lid.center, theme.INK, 0.42)


def _draw_marbles(view: BoardView, table: Tabletop, board: Board) -> None:
    page = board.hint.page if board.hint else None
    if page and page.picture != Picture():
        _draw_page(view, table, board, page)
        return
    odds = page.odds if page and page.odds and page.odds.known else None
    port = table.pointed_port or (table.latest.ray.entry if table.latest and not page else None)
    if board.inked is not None:
        draw_tracing_paper(view, board.inked.marbles - board.marks.marbles)
    pieces.draw_peepholes(view, board)
    predicted = _draw_paths(view, table, board, port)
    if odds:
        overlays.draw_odds(view, odds)
    view.draw_flights()
    draw_marks(view, table.resting(board.marks), board.inked, odds.odds if odds else {})
    _draw_cheers(view, board.marks.marbles.union(dict(board.peeks)))
    if (nth := table.pointed_check(view.sheet)) is not None and nth < len(board.checks):
        for square in board.checks[nth].marbles - board.marks.marbles:
            view.draw_marble(view.layout.centre(square), alpha=0.45)
        view.ring_squares(board.checks[nth].marbles, theme.BRASS)
    draw_cursor(view, table, board.rays)
    view.draw_pegs(board.rays, {} if table.is_bare else _badges(table, board))
    for pinned in table.pinned:
        pegs.draw_pin(view.canvas, view.layout, pinned)
    is_named_already = board.target and board.grid.port_at(board.target)
    if predicted and not (is_named_already or table.motion.is_waiting(predicted.ray.entry)):
        known = board.known_ray(predicted.ray.entry)
        is_wrong = (
            known is not None and known != predicted.ray and not (board.in_tray or table.is_news)
        )
        cursor = table.input.cursor if table.input.by_keyboard else None
        overlays.tag_prediction(view, predicted, board.marks, cursor, is_wrong)


def _draw_cheers(view: BoardView, squares: frozenset[Square]) -> None:
    for square, start in view.motion.cheers.items():
        at, progress = view.layout.centre(square), view.time.progress(start, ARRIVAL)
        if 0 < progress < 1 and square in squares:
            effects.draw_ripple(view.canvas, view.layout, at, theme.COOL, progress)
            effects.draw_burst(view.canvas, view.layout, at, theme.COOL, progress)


def _draw_page(view: BoardView, table: Tabletop, board: Board, page: Page) -> None:
    """A card shows only what its argument uses. A remark about the marks shows those too."""
    if page.topic in (Topic.MISTAKE, Topic.NUDGE):
        draw_marks(view, table.resting(board.marks), board.inked, {})
    else:
        view.draw_on(
            board.marks.marbles - page.picture.known_atoms,
            sprites.piece("marble", view.layout.px(0.3)),
            0.6,
            (view.layout.px(-0.32),) * 2,
        )
    view.draw_flights()
    cards.draw_card(view, page.picture, board.rays, table.page_shown_at)
    if table.input.pointed and table.input.pointed in board.grid and not table.input.digits:
        view.outline(table.input.pointed, theme.RAISED)
    else:
        draw_cursor(view, table, ())


def _draw_paths(view: BoardView, table: Tabletop, board: Board, port: int | None) -> Path | None:
    """Those seen through the glass, threads and predictions. Returns a prediction to caption."""
    seen = board.seen_path(port) if port else None
    for path in board.paths:
        # A tracer's is rare, and stays lit until a thread takes its place.
        if path is seen or (board.lid is Lid.CLOSED and not board.explains(path.ray.entry)):
            view.draw_paths([path], styles.UNDER_GLASS)
        else:
            view.draw_paths([path], styles.threads(board.rays)[path.ray.entry], 0.42)
    if table.is_bare:
        return None
    bright = table.pinned.union(filter(None, [port]))
    woven = [ray for ray in board.rays if ray.entry in (board.explained or ())]
    lit = [ray.entry for ray in woven if bright.intersection(ray.ports)]
    faint = (ray.entry for ray in woven if ray.entry not in lit)
    draw_threads(view, board.guess, board.rays, faint, _THREAD)
    draw_threads(view, board.guess, board.rays, lit, 1)
    dashed = {
        each: _path_of(board.guess, each)
        for each in bright
        if not board.explains(each) and (each in table.pinned or not seen)
    }
    view.draw_paths(dashed.values(), prediction_look(board))
    return dashed.get(port or 0) or next(iter(dashed.values()), None)


def _badges(table: Tabletop, board: Board) -> dict[int, Badge]:
    ticked = (board.explained or frozenset()) - table.motion.threads_in_flight()
    wrong = {ray.entry: Badge.MISSING for ray in board.contradicted}
    return dict.fromkeys(ticked, Badge.RIGHT) | wrong


def _draw_atoms(view: BoardView, table: Tabletop, board: Board) -> None:
    atoms, latest = board.marks.marbles, table.latest
    if board.twin:
        view.draw_atoms(board.twin.atoms - atoms, 0.42)
        view.ring_squares(board.twin.atoms ^ atoms, theme.COACH)
    lit = table.lit_ports(board.rays) or (latest.ray.ports if latest else ())
    paths: list[Path] = [path for path in board.paths if table.motion.has_landed(path.ray)]
    view.draw_paths((path for path in paths if path.ray.entry not in lit), styles.REAL, 0.33)
    view.draw_paths((path for path in paths if path.ray.entry in lit), styles.REAL)
    view.draw_atoms(table.resting(board.marks).marbles)
    view.draw_flights()
    draw_cursor(view, table, board.rays)
    view.draw_pegs(board.rays)
    now = table.time.shown
    if isinstance(latest, Flight) and (latest.stop is not None or now < latest.end + FADE):
        turns = [step for step in latest.steps_taken(now) if step.atoms]
        if turns:
            overlays.tag_rule(view, turns[-1], atoms)


def _draw_opening(
    view: BoardView, opening: Opening, board: Board, atoms: frozenset[Square]
) -> None:
    view.draw_table(Lid.OFF)
    if opening.is_told:
        ports = (ray.entry for ray in board.rays)
        draw_threads(view, Molecule(board.grid, atoms), board.rays, ports, 0.75)
    opening.draw_atoms(view, atoms)
    opening.draw_verdicts(view, board.lid)
    view.draw_pegs(board.rays)
    opening.draw_celebration(view)
