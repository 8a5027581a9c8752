"""Which games count towards the records, and the stars that they earn."""

from enum import Enum, auto

from game.engine.game import Game
from game.engine.setup import Origin

NEAR_PAR = 3
"""How far over par still earns two stars."""


class Unranked(Enum):
    """Why a game does not count towards the records."""

    HINTS = auto()
    SEEN = auto()
    SEED = auto()
    CODE = auto()
    MATCH = auto()


_CHOSEN_BY_A_PERSON = {
    Origin.SEED: Unranked.SEED,
    Origin.CODE: Unranked.CODE,
    Origin.MATCH: Unranked.MATCH,
    Origin.RETRY: Unranked.SEEN,
}


def why_unranked(game: Game, was_seen: bool) -> Unranked | None:
    """Why a solved game would not rank, or None. `was_seen`: the player may know the molecule."""
    if game.hints:
        return Unranked.HINTS
    return Unranked.SEEN if was_seen else _CHOSEN_BY_A_PERSON.get(game.setup.origin)


def ranks(game: Game, was_seen: bool) -> bool:
    return game.is_solved and why_unranked(game, was_seen) is None


def stars(score: int, par: int) -> int:
    """The stars, from 1 to 3, that a solved game earns."""
    return 3 if score <= par else 2 if score <= par + NEAR_PAR else 1
