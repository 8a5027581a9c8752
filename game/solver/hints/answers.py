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
        """The pattern of its last card, or None if only the search could prove it."""
        return self.cards[-1].pattern

    @property
    def is_hard(self) -> bool:
        """Whether most players would rather fire another ray than follow it."""
        return len(self.cards) > _MOST_CARDS or self.pattern is None


class NextRay(Struct, frozen=True):
    """The port that the coach would fire next, and the card that says why."""

    port: int
    card: Card


class Coaching(Struct, frozen=True):
    """The coach's advice on a position."""

    mistake: Argument | None
    """The argument against a wrong mark: a cross if `holds_atom`, and otherwise a marble."""
    next_atom: Argument | None
    best_ray: NextRay | None = None
    """The ray to fire, if one can still tell something and no next atom is easy to prove."""
    twins: Card | None = None
    """A card on twins, if the atoms that lack a marble differ between twins. Any twin wins."""
    is_certain: bool = False
    """Whether no further ray is needed, by proof. Beside an easy atom, False proves nothing."""


class SquareAnswer(Struct, frozen=True):
    """The answer on one square. With no argument, its cards show it open, or say why they can't."""

    cards: tuple[Card, ...]
    argument: Argument | None = None


class WrongMark(Struct, frozen=True):
    """A game's first wrong marble or cross."""

    square: Square
    is_marble: bool
    after_rays: int
    was_refuted: bool | None
    """Whether the results at that time ruled it out. None if the work ran out."""


class FirstChance(Struct, frozen=True):
    """The first atom that the techniques could reach."""

    square: Square
    after_rays: int
    placed_after_rays: int | None
    """When a marble first stood there, which may be sooner. None if one never did."""


class Lapses(Struct, frozen=True):
    """A game's first wrong mark, and its first chance to deduce an atom."""

    wrong_mark: WrongMark | None
    first_chance: FirstChance | None
    is_complete: bool = True
    """Whether the search was complete. If the work ran out, an earlier chance may be missed."""
