"""What the coach answers. These are plain values, so the window can hold them without numpy."""

from enum import Enum, auto

from msgspec import Struct

from game.engine.rays import Ray
from game.solver.cards.card import Card, Squares


class Lead(Enum):
    """What the coach says before its cards, or at the head of the first."""

    NUDGE = auto()
    WRONG_MARBLE = auto()
    WRONG_CROSS = auto()
    WRONG_MARKS = auto()
    HOLDS_ATOM = auto()
    IS_EMPTY = auto()
    IS_OPEN = auto()


class Footing(Enum):
    """How the player's marks stand, if the cards take them as given."""

    PROVED = auto()
    SUPPOSED = auto()


class Advice(Struct, frozen=True):
    """The answer to a request for a hint, a proof, or "Why not here?"."""

    cards: tuple[Card, ...]
    lead: Lead | None = None
    squares: Squares = frozenset()
    """The squares that its lead speaks of."""
    pegs: tuple[Ray, ...] = ()
    """For a nudge, the results that the cards use, in the order that they do."""
    footing: Footing | None = None

    @property
    def leads_on_its_first_card(self) -> bool:
        """Whether the verdict shares the first card's page, since that card rings its square."""
        is_verdict = self.lead in (Lead.HOLDS_ATOM, Lead.IS_EMPTY, Lead.IS_OPEN)
        return is_verdict and self.cards[0].picture.focus in self.squares
