"""What a move brought about. Like views, events hold nothing that is still hidden."""

from dataclasses import dataclass

from game.engine.game import Check
from game.engine.paths import Path
from game.engine.rays import Ray
from game.engine.shapes.shape import Place, Square
from game.engine.worksheet import Marks
from game.solver.cards.card import Picture


@dataclass(frozen=True)
class Event:
    pass


@dataclass(frozen=True)
class RayFired(Event):
    ray: Ray
    path: Path | None
    """None under the closed lid."""
    is_new: bool


@dataclass(frozen=True)
class RaysFired(Event):
    """Many at once, all of them new."""

    paths: tuple[Path, ...]


@dataclass(frozen=True)
class RayStepped(Event):
    path: Path
    reached: int
    """How many steps it has taken."""
    is_new: bool


class RaysPutAway(Event):
    pass


@dataclass(frozen=True)
class PiecesMoved(Event):
    """Marbles, or atoms where the lid is off."""

    dropped: frozenset[Square]
    lifted: frozenset[Square]


@dataclass(frozen=True)
class RaysExplained(Event):
    """The marbles have come to explain these."""

    rays: tuple[Ray, ...]


class NotesChanged(Event):
    pass


@dataclass(frozen=True)
class CheckFailed(Event):
    check: Check
    is_repeat: bool


@dataclass(frozen=True)
class BoxOpened(Event):
    is_solved: bool
    stars: int = 0
    """If they are known at once, as a puzzle's are."""


@dataclass(frozen=True)
class PageShown(Event):
    picture: Picture


@dataclass(frozen=True)
class PlaceSuggested(Event):
    """A hint or a lesson would have the player act there."""

    place: Place


def mark_events(before: Marks, after: Marks) -> list[Event]:
    if before.marbles != after.marbles:
        return [PiecesMoved(after.marbles - before.marbles, before.marbles - after.marbles)]
    return [NotesChanged()] if before != after else []
