"""A mode's board, drawn: with the lid on, with it off, or as it is being opened."""

from game.board import overlays
from game.board.confetti import draw_confetti
from game.board.flights import FADE, Flight, Look
from game.board.motion import CONFETTI, SLIDE
from game.board.tabletop import Tabletop
from game.board.verdicts import Verdicts
from game.board.view import BoardView
from game.engine.grid import Square
from game.engine.lid import Path, path_of
from game.engine.molecule import Molecule
from game.engine.rays import Ray
from game.engine.setup import Lid
from game.engine.state import Check, Result
from game.graphics import theme
from game.modes.hints import BestRay, Clash, Odds
from game.modes.views import Board
from game.solver.reports import Deduction
from game.text import rays as say
from game.text.language import Phrase
from game.widgets.sheet import Sheet


def draw_board(sheet: Sheet, table: Tabletop, board: Board) -> None:
    view = BoardView(sheet, board.grid, table.motion)
    if board.revealed is not None:
        _draw_opening(view, board, board.revealed)
        return
    view.draw_table(board.lid)
    (_draw_atoms if board.lid is Lid.OFF else _draw_marbles)(view, table, board)
    if board.target and not table.is_ray_under_way:
        overlays.draw_target(view, board.target)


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
    hint = board.hint.hint if board.hint else None
    odds = hint.analysis if isinstance(hint, Odds) and hint.analysis.known else None
    port = _port_on_show(table, board)
    seen = board.seen_path(port) if port else None
    predicted = path_of(board.guess, port) if port and not seen else None

    view.draw_paths((path for path in board.paths if path is not seen), Look.UNDER_GLASS, 0.33)
    view.draw_paths(filter(None, [seen]), Look.UNDER_GLASS)
    view.draw_paths(filter(None, [predicted]), Look.PREDICTION)
    if odds:
        overlays.draw_odds(view, odds)
    view.draw_flights()
    view.draw_marks(table.resting(board.marks), odds.odds if odds else {})
    match hint:
        case BestRay(best_port):
            view.light_ports([best_port], theme.COACH)
        case Clash(result):
            _light_results(view, (result,))
        case Deduction(square, holds_atom, reason):
            _light_results(view, reason)
            overlays.draw_claim(view, square, holds_atom)
    draw_cursor(view, table, board.rays)
    view.draw_pegs(board.rays, board.explained)
    if predicted:
        overlays.tag_prediction(view, predicted, board.marks, board.known_ray(predicted.ray.entry))


def _port_on_show(table: Tabletop, board: Board) -> int | None:
    """Beside a hint, only the mouse can call up another path."""
    if board.hint and (table.input.by_keyboard or not table.pointed_port):
        match board.hint.hint:
            case Clash(Ray(entry)):
                return entry
        return None
    return table.pointed_port or (table.latest.ray.entry if table.latest else None)


def _light_results(view: BoardView, results: tuple[Result, ...]) -> None:
    for result in results:
        if isinstance(result, Check):
            view.ring_squares(result.marbles, theme.COACH)
        else:
            view.light_ports(result.ports, theme.COACH)


def _draw_atoms(view: BoardView, table: Tabletop, board: Board) -> None:
    atoms, latest = board.marks.marbles, table.latest
    if board.twin:
        view.draw_atoms(board.twin.atoms - atoms, 0.42)
        view.ring_squares(board.twin.atoms ^ atoms, theme.COACH)
    lit = table.lit_ports(board.rays) or (latest.ray.ports if latest else ())
    paths: list[Path] = [path for path in board.paths if table.motion.has_landed(path.ray)]
    view.draw_paths((path for path in paths if path.ray.entry not in lit), Look.REAL, 0.33)
    view.draw_paths((path for path in paths if path.ray.entry in lit), Look.REAL)
    view.draw_atoms(table.resting(board.marks).marbles)
    view.draw_flights()
    draw_cursor(view, table, board.rays)
    view.draw_pegs(board.rays)
    now = table.time.shown
    if isinstance(latest, Flight) and (latest.stop is not None or now < latest.end + FADE):
        turns = [step for step in latest.steps_taken(now) if step.atoms]
        if turns:
            overlays.tag_rule(view, turns[-1], atoms)


def _draw_opening(view: BoardView, board: Board, atoms: frozenset[Square]) -> None:
    time, opened_at = view.motion.time, view.motion.opened_at
    slid, molecule = time.progress(opened_at, SLIDE), Molecule(board.grid, atoms)
    view.draw_table(Lid.OFF)
    view.draw_paths((path_of(molecule, ray.entry) for ray in board.rays), Look.REAL, 0.75)
    view.draw_atoms(atoms)
    view.draw_lid(board.lid, slid)
    Verdicts.of(board.marks.marbles, atoms).draw(view, slid**4)
    view.draw_pegs(board.rays)
    if board.marks.marbles == atoms:
        draw_confetti(view, time.progress(opened_at + SLIDE, CONFETTI), is_lavish=False)
