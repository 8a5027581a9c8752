"""How much work the solver may do where it need not be exact. Work is counted, never timed."""

from typing import NamedTuple

from game.solver.search import Budget


class Effort(NamedTuple):
    cases: int
    """The most cases in a layer of an exact census."""
    samples: int
    """How many molecules an estimated forecast is made from."""
    width: int
    """The drafts in each layer of a position's first sweep."""
    support: int
    """How many independent draws an estimate must be worth, or it is not given."""
    listing: int
    """An estimate is traded for exact figures if they take no more drafts than this."""
    spare: Budget
    """The drafts for all wider sweeps. The positions of one game share them."""
    reserve: int
    """So many of those are kept for an exact sweep, which settles every later position too."""

    @staticmethod
    def for_a_position() -> "Effort":
        """Its odds are shown square by square, so an error must stay within a few in 100."""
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
        """It has dozens of positions, whose counts need only be right to about a fifth."""
        return Effort(
            cases=10_000,
            samples=1_500,
            width=400,
            support=25,
            listing=15_000,
            spare=Budget(450_000),
            reserve=300_000,
        )
