"""What a move brought about. Like views, events hold nothing that is still hidden."""

from game.engine.game import Check, Game
from game.engine.moves import CheckMarbles, Fire, GiveUp, Move
from game.engine.paths import Path
from game.engine.rays import Ray
from game.engine.shapes.shape import Place, Square
from game.engine.worksheet import Marks
from game.modes.mode import Event
from game.modes.on_the_board.view import explained_in, path_seen
from game.solver.cards.card import Picture


class RayFired(Event, frozen=True):
    ray: Ray
    path: Path | None
    """The true path, or None if the lid hides it."""
    is_new: bool


class RaysPutAway(Event, frozen=True):
    pass


class PiecesMoved(Event, frozen=True):
    """Pieces were put down or lifted: marbles, or atoms where the lid is off."""

    dropped: frozenset[Square]
    lifted: frozenset[Square]


class RaysExplained(Event, frozen=True):
    """The marbles have come to explain these rays."""

    rays: tuple[Ray, ...]


class NotesChanged(Event, frozen=True):
    pass


class CheckFailed(Event, frozen=True):
    check: Check
    is_repeat: bool


class BoxOpened(Event, frozen=True):
    is_solved: bool
    stars: int = 0
    """The stars earned, if they are known at once, as a puzzle's are."""


class PageShown(Event, frozen=True):
    """A page of a hint has come on show."""

    picture: Picture


class PlaceSuggested(Event, frozen=True):
    """A hint or a lesson points the player to a square or a port."""

    place: Place


def mark_events(before: Marks, after: Marks) -> list[Event]:
    if before.marbles != after.marbles:
        return [PiecesMoved(after.marbles - before.marbles, before.marbles - after.marbles)]
    return [NotesChanged()] if before != after else []


def events_of(move: Move, before: Game, game: Game) -> list[Event]:
    has_learnt = game.results != before.results
    match move:
        case Fire(port):
            return [RayFired(game.setup.molecule.fire(port), path_seen(game, port), has_learnt)]
        case CheckMarbles() | GiveUp() if game.is_over:
            return [BoxOpened(game.is_solved)]
        case CheckMarbles() if check := game.known_check():
            return [CheckFailed(check, is_repeat=not has_learnt)]
    gained = explained_in(game) - explained_in(before)
    rays = tuple(ray for ray in game.rays if ray.entry in gained)
    return mark_events(before.marks, game.marks) + ([RaysExplained(rays)] if rays else [])
