"""The records' page of Training: the rating over time, and a drill for each weak pattern."""

from functools import partial

from game.graphics import theme
from game.modes.puzzles.drills import drill_of
from game.scenes.context import Context
from game.solver.cards.card import Pattern
from game.text import training
from game.text.language import dotted, number
from game.text.patterns import pattern_name
from game.widgets.buttons import Button
from game.widgets.charts import Chart, Curve
from game.widgets.commands import Command
from game.widgets.labels import Text, blank, caption
from game.widgets.requests import Play
from game.widgets.stacks import Row, Stack, Widget

DRILL = Command(training.DRILL)

_ROUND_FIGURE = 50


def training_page(context: Context, points: list[int], weak: dict[Pattern, int]) -> Widget:
    def drill(pattern: Pattern) -> Play:
        return Play(drill_of(context, pattern))

    drills = (
        Button(
            DRILL,
            partial(drill, each),
            dotted(training.DRILL(), pattern_name(each)),
            note=training.MISSED(times),
            nth=each.value,
        )
        for each, times in weak.items()
    )
    return Stack(
        _chart(points) if len(points) > 1 else blank(training.NOT_YET_RATED()),
        caption(training.WEAKEST()),
        Row(*drills) if weak else Text(training.NONE_MISSED(), 15),
        gap=6,
    )


def _chart(points: list[int]) -> Widget:
    stride = _ROUND_FIGURE * (1 + (max(points) - min(points)) // (4 * _ROUND_FIGURE))
    steps = range(min(points) // stride, max(points) // stride + 2)
    levels = {float(step * stride): number(step * stride) for step in steps}
    return Chart(
        number(points[-1]), [Curve(training.YOUR_RATING(), points, theme.BRASS)], levels, {}
    )
