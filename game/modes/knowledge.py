"""All that the player may know of a game with hidden atoms: its board, and each move's events."""

from game.engine.game import Game
from game.engine.lid import is_explained, seen_path
from game.engine.moves import CheckMarbles, Fire, GiveUp, Move
from game.engine.paths import Path
from game.modes.events import BoxOpened, CheckFailed, RayFired, RaysExplained, mark_events
from game.modes.mode import Event
from game.modes.views import Board


def board_of(game: Game) -> Board:
    setup, worksheet = game.setup, game.worksheet
    return Board(
        setup.grid,
        setup.lid,
        game.marks,
        setup.atom_count,
        worksheet.inked,
        checks=game.checks,
        can_undo=bool(worksheet.past),
        can_redo=bool(worksheet.future),
        rays=game.rays,
        paths=tuple(filter(None, (_path(game, ray.entry) for ray in game.rays))),
        explained=_explained(game),
        revealed=game.answer.atoms if game.is_over else None,
        shown_empty=frozenset(square for square, has_atom in game.peeks.items() if not has_atom),
    )


def events_of(move: Move, before: Game, game: Game) -> list[Event]:
    has_learnt = game.results != before.results
    match move:
        case Fire(port):
            return [RayFired(game.setup.molecule.fire(port), _path(game, port), has_learnt)]
        case CheckMarbles() | GiveUp() if game.is_over:
            return [BoxOpened(game.is_solved)]
        case CheckMarbles() if check := game.known_check():
            return [CheckFailed(check, is_repeat=not has_learnt)]
    gained = _explained(game) - _explained(before)
    rays = tuple(ray for ray in game.rays if ray.entry in gained)
    return mark_events(before.marks, game.marks) + ([RaysExplained(rays)] if rays else [])


def _path(game: Game, port: int) -> Path | None:
    return seen_path(game.lid_over(port), game.setup.molecule, port)


def _explained(game: Game) -> frozenset[int]:
    return frozenset(
        ray.entry for ray in game.rays if is_explained(game.guess, ray, _path(game, ray.entry))
    )
