"""Which games count towards the records, and the stars that they earn."""

from enum import Enum, auto

from game.engine.game import Game
from game.engine.setup import Challenge, Origin, Variant
from game.engine.targets import target

NEAR_MISS = 3
"""How far over the target still earns two stars."""


class Unranked(Enum):
    """Why a game does not count towards the records."""

    HINTS = auto()
    SEEN = auto()
    SEED = auto()
    CODE = auto()
    PART = auto()
    """It is a round of a match, or a box of a run."""
    DRILL = auto()


_CHOSEN_BY_A_PERSON = {
    Origin.SEED: Unranked.SEED,
    Origin.CODE: Unranked.CODE,
    Origin.MATCH: Unranked.PART,
    Origin.RUN: Unranked.PART,
    Origin.RETRY: Unranked.SEEN,
    Origin.ARRANGED: Unranked.SEEN,
    Origin.DRILL: Unranked.DRILL,
}


def why_unranked(game: Game, was_seen: bool) -> Unranked | None:
    """Why a solved game would not rank, or None. `was_seen`: the player may know the molecule."""
    if game.hints:
        return Unranked.HINTS
    return Unranked.SEEN if was_seen else _CHOSEN_BY_A_PERSON.get(game.setup.origin)


def ranks(game: Game, was_seen: bool) -> bool:
    return game.is_solved and why_unranked(game, was_seen) is None


def most_for(star_count: int, variant: Variant) -> int:
    """The highest score that earns two stars, or three."""
    return target(variant) + NEAR_MISS * (star_count == 2)


def stars(score: int, variant: Variant) -> int:
    """The stars, from 1 to 3, that a solved game earns."""
    return 1 + sum(score <= most_for(each, variant) for each in (2, 3))


def lead_over(challenge: Challenge, game: Game) -> int:
    """1 if a game beats a friend's, 0 for a draw, and -1 if it loses. Solving comes first."""
    mine, theirs = (game.is_solved, -game.score), (challenge.is_solved, -challenge.score)
    return (mine > theirs) - (mine < theirs)
