"""Pegs: their colours and labels, and what is stuck on them."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import cycle

from pygame import Vector2

from game.board.geometry import BoardLayout
from game.engine.rays import Ray
from game.graphics import figures, sprites, theme
from game.graphics.canvas import Canvas, Point, replayed
from game.graphics.sprites import Badge
from game.graphics.theme import Colour
from game.text.rays import peg_label
from game.text.signs import Sign

SIGNS_OF_BADGES = {
    Badge.RIGHT: Sign.TICK,
    Badge.WRONG: Sign.WRONG,
    Badge.UNEXPLAINED: Sign.UNEXPLAINED,
}


def sign_of(ray: Ray) -> Sign:
    return Sign.PAIR if ray.is_deflected else Sign.ABSORBED if ray.is_absorbed else Sign.REFLECTED


@lru_cache(4)
def colours(rays: tuple[Ray, ...]) -> Mapping[Ray, Colour]:
    pairs = cycle(theme.PAIR_PEGS)
    return {
        ray: next(pairs)
        if ray.is_deflected
        else (theme.ABSORBED_PEG if ray.is_absorbed else theme.REFLECTED_PEG)
        for ray in rays
    }


def draw(canvas: Canvas, board: BoardLayout, ray: Ray, colour: Colour, height: float) -> None:
    """Draw a ray's pegs, at a `height` from 0 to 1 above their holes."""
    for port in ray.ports:
        x, y = board.hole(port)
        peg = sprites.peg(board.peg, colour, peg_label(ray, port))
        canvas.centre(peg, (x, y - board.cell * 0.25 * height))


@replayed(96)
def draw_standing(
    canvas: Canvas, board: BoardLayout, ray: Ray, colour: Colour, badge: Badge | None
) -> None:
    draw(canvas, board, ray, colour, height=0)
    if badge:
        for port in ray.ports:
            draw_peg_badge(canvas, board, port, badge, size=0.3 if badge is Badge.RIGHT else 0.4)


def draw_peg_badge(canvas: Canvas, board: BoardLayout, port: int, kind: Badge, size: float) -> None:
    """At a peg's top right; or, where pegs stand close together, on its side towards the lid."""
    if not board.has_close_pegs:
        draw_badge(canvas, board, board.hole(port), kind, size)
    else:
        at = board.hole(port) - Vector2(board.grid.outwards(port)) * 0.62 * board.peg
        canvas.centre(sprites.badge(max(11, board.port_px(size)), kind), (at.x, at.y))


def draw_badge(canvas: Canvas, board: BoardLayout, on: Point, kind: Badge, size: float) -> None:
    corner = on[0] + board.px(0.33), on[1] - board.px(0.33)
    canvas.centre(sprites.badge(max(10, board.px(size)), kind), corner)


def draw_pin(canvas: Canvas, board: BoardLayout, port: int) -> None:
    """Draw a brass pin, stuck in the port's peg."""
    x, y = board.hole(port)
    head, line = (x - board.px(0.58), y - board.px(0.58)), (((0.1, 0.1), (0.92, 0.92)),)
    canvas.centre(figures.ring(round(1.15 * board.peg), theme.BRASS, board.px(0.06)), (x, y))
    canvas.put(figures.strokes((board.px(0.42),) * 2, theme.WHITE, board.px(0.06), line), head)
    canvas.centre(sprites.piece("button", board.px(0.34)), head)
