"""How much work the solver may do where it need not be exact. Work is counted, never timed."""

from typing import NamedTuple

from game.solver.search import Budget


class Effort(NamedTuple):
    """The limits on the work of a census."""

    cases: int
    """The most cases in a layer of an exact census."""
    samples: int
    """How many molecules an estimated forecast is made from."""
    width: int
    """The drafts in each layer of a position's first sweep."""
    support: int
    """How many independent draws an estimate must be worth, or it is not given."""
    listing: int
    """The most drafts to spend on replacing an estimate with exact figures."""
    spare: Budget
    """The drafts for all wider sweeps. The positions of one game share them."""
    reserve: int
    """How many of `spare` are kept for an exact sweep, which settles all later positions too."""

    @staticmethod
    def for_a_position() -> "Effort":
        """The effort for one position, whose odds are shown, so must be right to a few in 100."""
        return Effort(
            cases=60_000,
            samples=3_000,
            width=5_000,
            support=100,
            listing=60_000,
            spare=Budget(400_000),
            reserve=0,
        )

    @staticmethod
    def for_a_game() -> "Effort":
        """The effort for a game's dozens of positions, whose counts may be out by a fifth."""
        return Effort(
            cases=10_000,
            samples=1_500,
            width=400,
            support=25,
            listing=15_000,
            spare=Budget(450_000),
            reserve=300_000,
        )
