"""A game ray by ray, the player's or the coach's, with a chart of the two."""

from collections.abc import Callable
from math import log10

from game.board import overlays
from game.board.animation.motion import Motion
from game.board.drawing import draw_threads
from game.board.painter import Painter
from game.board.rays import styles
from game.board.rays.flights import Flight
from game.engine.game import given_by
from game.engine.paths import path_of
from game.engine.rays import Ray
from game.engine.setup import Lid
from game.graphics import sprites, theme
from game.jobs.question import Question
from game.modes.lid_on.debrief import Debrief
from game.scenes.review.box import draw_box_of
from game.solver.reports import Line, Shot
from game.solver.review.cost import fired_after_hints
from game.text import counts, review
from game.text.language import sentences
from game.text.signs import Sign
from game.widgets.charts import Chart, Curve
from game.widgets.slips import Message
from game.widgets.stacks import Widgets


class RayStory:
    """The review's tab for one game's rays."""

    def __init__(self, debrief: Debrief, question: Question[Line]) -> None:
        self._debrief, self._game, self._question = debrief, debrief.game, question

    @property
    def length(self) -> int:
        """A step for each ray, after one for the empty board."""
        return len(self._shots) + 1 if self._line else 0

    @property
    def _shots(self) -> tuple[Shot, ...]:
        return self._line.shots if self._line else ()

    @property
    def _line(self) -> Line | None:
        return _so_far(self._question)

    def animate(self, step: int, motion: Motion) -> float:
        """Start a step's animation, and return when it will be over."""
        if not step:
            return motion.time.now
        path = path_of(self._game.setup.molecule, self._shots[step - 1].ray.entry)
        flight = Flight(path, styles.REAL, motion.time.now)
        motion.launch(flight, is_new=True)
        return flight.end

    def panel(self, step: int, go_to: Callable[[int], None]) -> tuple[Widgets, Widgets]:
        line, chart = self._line, self._chart(step, go_to)
        if line is None:
            return (chart,), (Message(review.waiting(self._question)),)
        advised = fired_after_hints(self._game) if self._question is self._debrief.player else ()
        is_whole = self._question.answer is not None
        story = Message(review.describe_step(line, step, advised, is_whole), lines=4)
        verdict = sentences(review.certainty(line), review.guess_odds(line))
        summary = verdict if is_whole else review.waiting(self._question)
        return (chart,), (story, Message(summary, theme.COACH, lines=2))

    def draw_board(self, painter: Painter, step: int, shows_odds: bool) -> None:
        molecule, line = self._game.setup.molecule, self._line
        shots = self._shots[:step]
        given = tuple(each for each in given_by(self._game.setup) if isinstance(each, Ray))
        rays = (*given, *(shot.ray for shot in shots))
        paths = [path_of(molecule, shot.ray.entry) for shot in shots]
        is_own = self._question is self._debrief.player
        draw_box_of(painter, self._game, Lid.OFF, len(rays) if is_own else None)
        if shows_odds and line and line.analyses[step].known:
            overlays.draw_odds(painter, line.analyses[step])
            atom, aside = sprites.piece("atom", painter.layout.px(0.3)), -painter.layout.px(0.3)
            painter.draw_sign(Sign.ATOM, molecule.atoms, atom, 1, (aside, aside))
        else:
            earlier = rays[:-1] if shots else rays
            draw_threads(painter, molecule, rays, (ray.entry for ray in earlier), 0.5)
            painter.draw_paths(paths[-1:], styles.REAL)
            painter.draw_atoms(molecule.atoms)
        painter.draw_flights()
        for shot in shots[-1:]:
            best = shot.before.best_port if shot.before.known and not shot.was_best else None
            painter.loop_ports(Sign.FIRE, [best] if best and best not in shot.ray.ports else [])
            painter.light_ports(shot.ray.ports)
        painter.draw_pegs(rays)

    def _chart(self, step: int, go_to: Callable[[int], None]) -> Chart:
        def magnitudes(line: Line | None) -> list[float | None]:
            analyses = line.analyses if line else ()
            return [log10(each.layouts) if each.known else None for each in analyses]

        series = [
            Curve(review.YOUR_GAME(), magnitudes(_so_far(self._debrief.player)), theme.BRASS),
            Curve(
                review.COACHS_GAME(), magnitudes(_so_far(self._debrief.solver)), theme.COOL, True
            ),
        ]
        top = max((each.values[0] or 1 for each in series if each.values), default=6)
        stride = 1 if top <= 3 else 3 if top <= 12 else 6
        levels = {float(n): counts.power_of_ten(n) for n in range(0, int(top) + 1, stride)}
        levels.setdefault(top, "")
        longest = max(len(each.values) for each in series)
        rays = {nth: str(nth) for nth in range(0, longest, longest // 8 + 1)}
        return Chart(review.MOLECULES_LEFT(), series, levels, rays, step, go_to)


def _so_far(question: Question[Line]) -> Line | None:
    """The whole line, or else the rays that have come."""
    shots = question.parts
    return question.answer or (Line(shots[0].before, shots) if shots else None)
