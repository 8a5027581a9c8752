"""A win's confetti."""

from math import cos, exp, sin, tau
from random import Random
from typing import NamedTuple

from pygame import Rect, Surface

from game.graphics import boxes, theme
from game.graphics.cache import sprite_cache
from game.graphics.canvas import Canvas

CONFETTI = 2.6  # seconds
STORM = 4
"""The highest `splendour`, which is how grandly a win is celebrated."""


class _Fleck(NamedTuple):
    """One piece of confetti."""

    across: float
    down: float
    weight: float
    faces: tuple[Surface, Surface]
    """Its two sprites: seen flat on, and edge on."""


def draw_confetti(canvas: Canvas, over: Rect, progress: float, splendour: int) -> None:
    """Draw confetti: a pinch of brass for a poor win, a storm of colours for a great one."""
    if not (splendour and 0 < progress < 1):
        return
    (x, y), reach = over.center, 0.5 * min(over.size)
    burst, fall = reach * (1 - exp(-8 * progress)), reach * 0.7 * progress**2
    alpha = 3 * (1 - progress)
    for across, down, weight, faces in _flecks(min(over.size) // 12, splendour):
        corner = int(x + burst * across), int(y + burst * down + fall * weight)
        canvas.put(faces[int((1 + progress) * 7 * weight) % 2], corner, alpha)


@sprite_cache(1)
def _flecks(size: int, splendour: int) -> list[_Fleck]:
    colours = (theme.BRASS, theme.WHITE, theme.HOT) + (theme.PAIR_PEGS[:6] if splendour > 2 else ())
    long, chance, flecks = size // 6 + 1, Random(5), []
    for nth in range((0, 12, 44, 84, 130)[splendour]):
        angle, speed = chance.uniform(0, tau), chance.random() ** 0.6
        flat, edge_on = (
            boxes.box((long, short) if nth % 2 else (short, long), 1, colours[nth % len(colours)])
            for short in (size // 8 + 1, size // 16 + 1)
        )
        weight = chance.uniform(0.3, 1)
        flecks.append(_Fleck(speed * cos(angle), speed * sin(angle), weight, (flat, edge_on)))
    return flecks
