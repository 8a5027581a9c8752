"""The review's first tab: where the points went."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.board import cards
from game.board.animation.motion import Motion
from game.board.drawing import draw_threads
from game.board.painter import Painter
from game.engine.setup import Lid, Origin
from game.graphics import theme
from game.graphics.fonts import Face
from game.graphics.timeline import LONG_AGO
from game.jobs.question import Question
from game.modes.lid_on.debrief import Debrief
from game.modes.mode import Services
from game.modes.solo.mode import Solo
from game.scenes.panels import coaching
from game.scenes.review.box import draw_box_of
from game.solver.review.cost import Cost
from game.text import controls, costs, review
from game.text.language import sentences
from game.widgets.buttons import Button
from game.widgets.commands import Command
from game.widgets.labels import Text, caption
from game.widgets.requests import Play
from game.widgets.slips import Message
from game.widgets.stacks import Stack, Widgets

COST = Command(controls.COST)
TRY_AGAIN = Command(costs.TRY_AGAIN, "T")


class CostStory:
    """A list of the points lost and saved against par. The chosen line is shown on the board."""

    def __init__(self, debrief: Debrief, services: Services) -> None:
        self._debrief, self._game, self._services = debrief, debrief.game, services
        self._shown_at = LONG_AGO

    @property
    def length(self) -> int:
        return len(self._costs)

    def animate(self, step: int, motion: Motion) -> float:
        """Start a step's animation, and return when it will be over."""
        self._shown_at = motion.time.now
        return self._shown_at + cards.duration(self._costs[step].card.picture)

    def draw_board(self, painter: Painter, step: int, shows_odds: bool) -> None:
        game = self._game
        if self._costs:
            cost = self._costs[step]
            draw_box_of(painter, game, game.setup.lid, len(cost.rays))
            cards.draw_card(painter, cost.card.picture, cost.rays, self._shown_at)
            return
        draw_box_of(painter, game, Lid.OFF, len(game.rays))
        draw_threads(painter, game.answer, game.rays, (ray.entry for ray in game.rays), 0.75)
        painter.draw_atoms(game.answer.atoms)
        painter.draw_pegs(game.rays)

    def panel(self, step: int, go_to: Callable[[int], None]) -> tuple[Widgets, Widgets]:
        debrief = self._debrief
        is_solo = self._game.setup.origin is not Origin.RUN
        words = costs.score_line(self._game, debrief.par)
        score = Stack(
            Text(words, 15, face=Face.STRONG),
            caption(costs.NOT_FOR_STARS()) if is_solo else None,
            gap=0,
        )
        line, awaited = debrief.player.answer, self._awaited
        luck = review.guess_odds(line) if line else ""
        if not self._costs and awaited:
            return (score, Message(review.waiting(awaited))), ()
        if not self._costs:
            return (score, Message(sentences(costs.NOTHING_WASTED(), luck), theme.GOOD)), ()
        total = review.waiting(awaited) if awaited else costs.difference(self._costs)
        cost = self._costs[step]
        lines = (
            Button(COST, partial(go_to, n), costs.cost_line(each), is_primary=n == step, nth=n)
            for n, each in enumerate(self._costs)
        )
        again = partial(self._try_again, cost)
        try_again = Button(TRY_AGAIN, again, tip=costs.TRY_AGAIN_TIP())
        slip = coaching.slip(costs.cost_text(cost, luck), "", cost.card.pattern)
        # A solo game cannot store a run's twists, peeks or traces.
        return (score, Stack(caption(total), *lines, gap=3)), (
            slip,
            try_again if is_solo else None,
        )

    def _try_again(self, cost: Cost) -> Play:
        return Play(Solo.try_again(self._services, self._game, cost.moment))

    @property
    def _costs(self) -> tuple[Cost, ...]:
        """Those that have come. The penalties come first, so no line moves as the list fills."""
        penalties, rays = self._debrief.penalties.answer, self._debrief.ray_costs
        return () if penalties is None else (*penalties, *((rays and rays.answer) or ()))

    @property
    def _awaited(self) -> Question[Any] | None:
        """The first question whose answer the list still lacks."""
        debrief = self._debrief
        needed = debrief.penalties, debrief.player, debrief.solver, debrief.ray_costs
        return next((each for each in needed if each and each.answer is None), None)
