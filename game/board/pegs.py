"""Pegs: their colours and labels, and whether the marbles explain them."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import cycle

from game.board.geometry import BoardLayout
from game.engine.rays import Ray
from game.graphics import sprites, theme
from game.graphics.canvas import Canvas, Point, replayed
from game.graphics.sprites import Badge
from game.graphics.theme import Colour
from game.text.rays import peg_label

_DIAMETER = 0.8  # in squares

Explained = frozenset[int] | None
"""The entries of the rays that the marbles explain. None where there are no marbles to judge."""


@lru_cache(4)
def colours(rays: tuple[Ray, ...]) -> Mapping[Ray, Colour]:
    pairs = cycle(theme.PAIR_PEGS)
    return {
        ray: next(pairs)
        if ray.is_deflected
        else (theme.ABSORBED_PEG if ray.is_absorbed else theme.REFLECTED_PEG)
        for ray in rays
    }


def badge_for(ray: Ray, explained: Explained) -> Badge | None:
    if explained is None:
        return None
    return Badge.RIGHT if ray.entry in explained else Badge.MISSING


def draw(canvas: Canvas, board: BoardLayout, ray: Ray, colour: Colour, height: float) -> None:
    """A ray's pegs, at a `height` from 0 to 1 above their holes."""
    for port in ray.ports:
        x, y = board.hole(port)
        peg = sprites.peg(board.px(_DIAMETER), colour, peg_label(ray, port))
        canvas.centre(peg, (x, y - board.cell * 0.25 * height))


@replayed(2)
def draw_standing(
    canvas: Canvas,
    board: BoardLayout,
    rays: tuple[Ray, ...],
    entries: frozenset[int],
    explained: Explained,
) -> None:
    """The pegs of those rays that went in at `entries`."""
    for ray, colour in colours(rays).items():
        if ray.entry in entries:
            _draw_pair(canvas, board, ray, colour, badge_for(ray, explained))


@replayed(48)
def _draw_pair(
    canvas: Canvas, board: BoardLayout, ray: Ray, colour: Colour, badge: Badge | None
) -> None:
    draw(canvas, board, ray, colour, height=0)
    if badge:
        for port in ray.ports:
            draw_badge(canvas, board, board.hole(port), badge, size=0.3)


def draw_badge(canvas: Canvas, board: BoardLayout, on: Point, kind: Badge, size: float) -> None:
    corner = on[0] + board.px(0.33), on[1] - board.px(0.33)
    canvas.centre(sprites.badge(max(10, board.px(size)), kind), corner)
