"""The solver's functions that need numpy or are slow to load, as the window may name them.

A *job* is a function of no arguments that can be pickled, such as `partial(advise, evidence, …)`.
Each name here loads its module only when it is called, which happens in the solver's process.
"""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, Any, TypeVar

from msgspec import Struct

Answer = TypeVar("Answer")
Job = Callable[[], Answer]

__all__ = [
    "advise",
    "decide",
    "drill",
    "judged",
    "odds",
    "pegs_for",
    "penalties",
    "play_blind",
    "prove",
    "puzzle",
    "ray_costs",
    "review",
    "training_puzzle",
    "usual_score",
    "walk_through",
    "why_not",
]


class _Remote(Struct, frozen=True):
    """A solver function by name, whose module is imported only when it is called."""

    module: str
    name: str

    def __call__(self, *arguments: object) -> Any:
        return getattr(import_module(f"game.solver.{self.module}"), self.name)(*arguments)


if TYPE_CHECKING:  # packaging tools also find the modules through these imports
    from game.solver.hints.coaching import advise, odds, prove, why_not
    from game.solver.players.playing import decide, usual_score
    from game.solver.puzzles import judged, pegs_for, puzzle
    from game.solver.review.accounts import penalties, ray_costs
    from game.solver.review.par import play_blind
    from game.solver.review.rays import review
    from game.solver.review.walk_through import walk_through
    from game.solver.training.choosing import drill, training_puzzle
else:
    advise = _Remote("hints.coaching", "advise")
    odds = _Remote("hints.coaching", "odds")
    why_not = _Remote("hints.coaching", "why_not")
    decide = _Remote("players.playing", "decide")
    usual_score = _Remote("players.playing", "usual_score")
    drill = _Remote("training.choosing", "drill")
    training_puzzle = _Remote("training.choosing", "training_puzzle")
    puzzle = _Remote("puzzles", "puzzle")
    judged = _Remote("puzzles", "judged")
    pegs_for = _Remote("puzzles", "pegs_for")
    prove = _Remote("hints.coaching", "prove")
    penalties = _Remote("review.accounts", "penalties")
    ray_costs = _Remote("review.accounts", "ray_costs")
    walk_through = _Remote("review.walk_through", "walk_through")
    play_blind = _Remote("review.par", "play_blind")
    review = _Remote("review.rays", "review")
