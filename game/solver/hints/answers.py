"""What the coach answers. These are plain values, so the window can hold them without numpy."""

from msgspec import Struct

from game.engine.shapes.shape import Square
from game.solver.cards.card import Card, Pattern, Squares

_MOST_CARDS = 16


class Argument(Struct, frozen=True):
    """Why `square` holds an atom, or why it does not."""

    square: Square
    holds_atom: bool
    cards: tuple[Card, ...]
    atoms: Squares
    empty: Squares
    """All that its cards settle, `square` included. Applying it marks these."""

    @property
    def ports(self) -> tuple[int, ...]:
        """The pegs to look at: those of the last card that has any."""
        lit = (card.picture.ports for card in reversed(self.cards))
        return next(filter(None, lit), ())

    @property
    def pattern(self) -> Pattern | None:
        """None if only the search could prove it."""
        return self.cards[-1].pattern

    @property
    def is_hard(self) -> bool:
        """Most players would rather fire another ray than follow it."""
        return len(self.cards) > _MOST_CARDS or self.pattern is None


class NextRay(Struct, frozen=True):
    port: int
    card: Card


class Coaching(Struct, frozen=True):
    mistake: Argument | None
    """Against a cross if `holds_atom`, and otherwise against a marble."""
    next_atom: Argument | None
    best_ray: NextRay | None = None
    """If a ray can still tell something, and there is no next atom or only a hard one."""
    twins: Card | None = None
    """Only if the atoms that lack a marble differ between twins, any of which wins."""
    is_certain: bool = False
    """The answer is proved to need no further ray. Beside an easy atom, False proves nothing."""


class SquareAnswer(Struct, frozen=True):
    """On one square. Without an argument, the cards show that it is open or say why they cannot."""

    cards: tuple[Card, ...]
    argument: Argument | None = None


class WrongMark(Struct, frozen=True):
    square: Square
    is_marble: bool
    after_rays: int
    was_refuted: bool | None
    """By the results at that time. None if the work ran out."""


class FirstChance(Struct, frozen=True):
    """The first atom that the techniques could reach."""

    square: Square
    after_rays: int
    placed_after_rays: int | None
    """When a marble first stood there, which may be sooner. None if one never did."""


class Lapses(Struct, frozen=True):
    wrong_mark: WrongMark | None
    first_chance: FirstChance | None
    is_complete: bool = True
    """False if the work ran out, so that there may have been an earlier chance."""
