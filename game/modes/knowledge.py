"""All that the player may know of a game with hidden atoms: its board, and each move's events.

`traced` holds the ports whose rays are seen as through glass, whatever the lid.
"""

from game.engine.game import Game
from game.engine.lid import is_explained, seen_path
from game.engine.moves import CheckMarbles, Fire, GiveUp, Move
from game.engine.paths import Path
from game.engine.setup import Lid
from game.modes.events import BoxOpened, CheckFailed, RayFired, RaysExplained, mark_events
from game.modes.mode import Event
from game.modes.views import Board

Ports = frozenset[int]


def board_of(game: Game, traced: Ports = frozenset()) -> Board:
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
        paths=tuple(filter(None, (_path(game, ray.entry, traced) for ray in game.rays))),
        explained=_explained(game, traced),
        revealed=game.answer.atoms if game.is_over else None,
    )


def events_of(move: Move, before: Game, game: Game, traced: Ports = frozenset()) -> list[Event]:
    has_learnt = game.results != before.results
    match move:
        case Fire(port):
            return [RayFired(game.setup.molecule.fire(port), _path(game, port, traced), has_learnt)]
        case CheckMarbles() | GiveUp() if game.is_over:
            return [BoxOpened(game.is_solved)]
        case CheckMarbles() if check := game.known_check():
            return [CheckFailed(check, is_repeat=not has_learnt)]
    gained = _explained(game, traced) - _explained(before, traced)
    rays = tuple(ray for ray in game.rays if ray.entry in gained)
    return mark_events(before.marks, game.marks) + ([RaysExplained(rays)] if rays else [])


def _path(game: Game, port: int, traced: Ports) -> Path | None:
    return seen_path(Lid.GLASS if port in traced else game.setup.lid, game.setup.molecule, port)


def _explained(game: Game, traced: Ports) -> Ports:
    return frozenset(
        ray.entry
        for ray in game.rays
        if is_explained(game.guess, ray, _path(game, ray.entry, traced))
    )
