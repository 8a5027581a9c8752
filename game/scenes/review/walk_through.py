"""How the answer follows from the player's own rays, and where they first went astray."""

from collections.abc import Callable

from game.board import cards
from game.board.animation.motion import Motion
from game.board.painter import Painter
from game.engine.setup import Origin
from game.graphics import theme
from game.graphics.timeline import LONG_AGO
from game.modes.debrief import Debrief
from game.modes.hints import Page, card_pages
from game.scenes.panels import coaching
from game.text import review as say
from game.text.cards import notes
from game.widgets.labels import Message
from game.widgets.stacks import Widgets


class WalkThrough:
    """The review's tab that reasons to the answer, card by card."""

    def __init__(self, debrief: Debrief) -> None:
        self._game, self._question = debrief.game, debrief.walk_through
        self._shown_at = LONG_AGO

    @property
    def length(self) -> int:
        return len(self._pages)

    def animate(self, step: int, motion: Motion) -> float:
        """Start a step's animation, and return when it will be over."""
        self._shown_at = motion.time.now
        return self._shown_at + cards.duration(self._pages[step - 1].picture)

    def draw_board(self, painter: Painter, step: int, shows_odds: bool) -> None:
        painter.draw_table(self._game.setup.lid)
        if step:
            cards.draw_card(painter, self._pages[step - 1].picture, self._game.rays, self._shown_at)
            return
        if self._game.setup.origin is Origin.PUZZLE:
            painter.draw_atoms(self._game.answer.atoms, 0.5)
        elif self._question.answer:
            _, lapses = self._question.answer
            painter.draw_atoms(self._game.answer.atoms, 0.5)
            for lapse, colour in (
                (lapses.wrong_mark, theme.BAD),
                (lapses.first_chance, theme.GOOD),
            ):
                if lapse:
                    painter.outline(lapse.square, colour)
        painter.draw_pegs(self._game.rays)

    def panel(self, step: int, go_to: Callable[[int], None]) -> tuple[Widgets, Widgets]:
        if self._question.answer is None:
            return (Message(say.waiting(self._question)),), ()
        if step:
            return (coaching.card(self._pages[step - 1]),), ()
        if self._game.setup.origin is Origin.PUZZLE:  # a puzzle's rays are given, so no lapses
            return (Message(say.FROM_THE_PEGS(), theme.COACH),), ()
        _, lapses = self._question.answer
        wrong_mark, first_chance = notes.lapses_text(lapses)
        upper = Message(wrong_mark, theme.BAD, lines=1), Message(first_chance, theme.GOOD, lines=1)
        return upper, (Message(say.FROM_YOUR_RAYS(), theme.COACH, lines=1),)

    @property
    def _pages(self) -> list[Page]:
        return card_pages(self._question.answer[0]) if self._question.answer else []
