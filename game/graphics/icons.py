"""The game's icons, as lines through points whose x and y run from 0 to 1."""

from collections.abc import Iterable
from math import cos, radians, sin

from pygame import Vector2

from game.graphics.figures import Stroke

Icon = tuple[Stroke, ...]


def arc(x: float, y: float, radius: float, start: float = 0, end: float = 360) -> Stroke:
    """An arc, with its angles in degrees clockwise from the right."""
    angles = (radians(start + (end - start) * step / 20) for step in range(21))
    return tuple((x + radius * cos(angle), y + radius * sin(angle)) for angle in angles)


def box(left: float, top: float, right: float, bottom: float) -> Stroke:
    return (left, top), (right, top), (right, bottom), (left, bottom), (left, top)


def arrow(way: tuple[float, float]) -> Icon:
    """An arrow that points along a step of length 1."""
    tip = Vector2(0.5, 0.5) + 0.4 * Vector2(way)
    barbs = ((0, 0.8), (40, 0.42), (-40, 0.42))
    ends = (tip - Vector2(way).rotate(turn) * length for turn, length in barbs)
    return tuple(((tip.x, tip.y), (end.x, end.y)) for end in ends)


def drawn_from(strokes: Iterable[str]) -> Icon:
    """An icon from text, such as ".1 .2, arc .5 .5 .3 0 90": points, arcs and boxes in a row."""
    return tuple(
        tuple(point for piece in stroke.split(",") for point in _points(*piece.split()))
        for stroke in strokes
    )


def _points(first: str, *others: str) -> Stroke:
    figures = map(float, others)
    if first in ("arc", "box"):
        return arc(*figures) if first == "arc" else box(*figures)
    return ((float(first), next(figures)),)


def _mirrored(icon: Icon) -> Icon:
    return tuple(tuple((1 - x, y) for x, y in stroke) for stroke in icon)


_SPEAKER = (
    (0.12, 0.38),
    (0.28, 0.38),
    (0.48, 0.2),
    (0.48, 0.8),
    (0.28, 0.62),
    (0.12, 0.62),
    (0.12, 0.38),
)
_HOOK = (*arc(0.5, 0.34, 0.2, 190, 420), (0.5, 0.58), (0.5, 0.64))

UNDO: Icon = (
    ((0.18, 0.38), *arc(0.6, 0.6, 0.22, -90, 90), (0.36, 0.82)),
    ((0.36, 0.18), (0.16, 0.38), (0.36, 0.58)),
)
PREVIOUS: Icon = (((0.62, 0.2), (0.32, 0.5), (0.62, 0.8)),)
NEXT = _mirrored(PREVIOUS)
CROSS: Icon = (((0.24, 0.24), (0.76, 0.76)), ((0.76, 0.24), (0.24, 0.76)))
MAYBE: Icon = (_HOOK, ((0.5, 0.84),))
BULB: Icon = (
    ((0.39, 0.7), *arc(0.5, 0.37, 0.26, 125, 415), (0.61, 0.7), (0.39, 0.7)),
    ((0.42, 0.87), (0.58, 0.87)),
)
SOUND: Icon = (_SPEAKER, arc(0.5, 0.5, 0.18, -45, 45), arc(0.5, 0.5, 0.36, -45, 45))
MUTED: Icon = (_SPEAKER, ((0.66, 0.38), (0.9, 0.62)), ((0.9, 0.38), (0.66, 0.62)))
PERCENT: Icon = (((0.76, 0.2), (0.24, 0.8)), arc(0.28, 0.28, 0.12), arc(0.72, 0.72, 0.12))
PAUSE: Icon = (((0.34, 0.2), (0.34, 0.8)), ((0.66, 0.2), (0.66, 0.8)))
TRACER: Icon = (
    ((0.1, 0.8), (0.4, 0.8), (0.4, 0.32), (0.86, 0.32)),
    ((0.7, 0.16), (0.88, 0.32), (0.7, 0.48)),
)
EYE: Icon = (arc(0.5, 0.74, 0.5, 209, 331), arc(0.5, 0.26, 0.5, 29, 151), arc(0.5, 0.5, 0.09))
LOCK: Icon = (
    box(0.24, 0.46, 0.76, 0.84),
    ((0.34, 0.46), *arc(0.5, 0.32, 0.16, 180, 360), (0.66, 0.46)),
)
LINK: Icon = (arc(0.22, 0.7, 0.17), arc(0.78, 0.3, 0.17), ((0.37, 0.59), (0.63, 0.41)))


TICK: Icon = (((0.24, 0.52), (0.43, 0.71), (0.77, 0.3)),)

CROWN: Icon = (
    ((0.2, 0.76), (0.12, 0.3), (0.34, 0.5), (0.5, 0.2), (0.66, 0.5), (0.88, 0.3), (0.8, 0.76)),
    ((0.2, 0.76), (0.8, 0.76)),
)

PENCIL: Icon = (((0.14, 0.86), (0.2, 0.6), (0.66, 0.14), (0.86, 0.34), (0.4, 0.8), (0.14, 0.86)),)
BOLT: Icon = (
    ((0.6, 0.08), (0.24, 0.56), (0.48, 0.56), (0.4, 0.92), (0.76, 0.44), (0.52, 0.44), (0.6, 0.08)),
)
FLAG: Icon = (((0.22, 0.9), (0.22, 0.14), (0.82, 0.14), (0.82, 0.54), (0.22, 0.54)),)
