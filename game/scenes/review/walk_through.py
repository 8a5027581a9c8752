"""The review's tab that reads the answer off the pegs, atom by atom."""

from collections.abc import Callable

from game.board import cards
from game.board.animation.motion import Motion
from game.board.painter import Painter
from game.engine.atom_counts import AtomCount, most
from game.graphics.timeline import LONG_AGO
from game.modes.lid_on.debrief import Debrief
from game.scenes.panels import coaching
from game.scenes.review.box import draw_box_of
from game.solver.cards.card import Card
from game.text import controls, hints, review
from game.text.cards.sentences import card_text
from game.widgets.choosers import CountChooser
from game.widgets.commands import Command
from game.widgets.labels import heading
from game.widgets.slips import Message
from game.widgets.stacks import Widgets

ATOM = Command(controls.ATOM_TO_READ)


class WalkThrough:
    """The readings of a game's answer. A row of marbles jumps from atom to atom."""

    def __init__(self, debrief: Debrief) -> None:
        self._game, self._question = debrief.game, debrief.walk_through
        self._shown_at = LONG_AGO

    @property
    def length(self) -> int:
        return len(self._cards)

    def animate(self, step: int, motion: Motion) -> float:
        """Start a step's animation, and return when it will be over."""
        self._shown_at = motion.time.now
        return self._shown_at + cards.duration(self._cards[step].picture)

    def draw_board(self, painter: Painter, step: int, shows_odds: bool) -> None:
        draw_box_of(painter, self._game, self._game.setup.lid, len(self._game.rays))
        if self._cards:
            cards.draw_card(painter, self._cards[step].picture, self._game.rays, self._shown_at)
        else:
            painter.draw_pegs(self._game.rays)

    def panel(self, step: int, go_to: Callable[[int], None]) -> tuple[Widgets, Widgets]:
        if not self._cards:
            return (Message(review.waiting(self._question)),), ()
        card, count = self._cards[step], len(self._game.answer.atoms)
        first, last = len(card.picture.known_atoms) + 1, _last_atom(card)

        def jump_to(chosen: AtomCount) -> None:
            atom = most(chosen)
            # An atom's part begins with its trap, if it has one.
            before = next(
                each for each in self._cards if _last_atom(each) >= atom and each.sureness
            )
            found = before.picture.known_atoms
            go_to([each.picture.known_atoms for each in self._cards].index(found))

        atoms = CountChooser(ATOM, {n: str(n) for n in range(1, count + 1)}, last, jump_to)
        slip = coaching.slip(card_text(card), hints.sureness(card), card.pattern)
        return (atoms, heading(review.atom_heading(first, last, count), 19), slip), ()

    @property
    def _cards(self) -> tuple[Card, ...]:
        return self._question.answer or ()


def _last_atom(card: Card) -> int:
    """The number of the last atom that a card places, or of the one that a trap comes before."""
    return len(card.picture.known_atoms) + max(1, len(card.picture.atoms))
