"""The box of a reviewed game, with what a run had fitted to it."""

from game.board.furniture.fittings import draw_caps, draw_peepholes
from game.board.painter import Painter
from game.engine.game import Check, Game
from game.engine.rays import Ray
from game.engine.setup import Lid


def draw_box_of(painter: Painter, game: Game, lid: Lid, ray_count: int | None) -> None:
    """Draw it with the peeks that were made while it had so many rays, or fewer.

    With no count it has only those that were given, as the coach had.
    """
    painter.draw_on_felt(lid)
    draw_caps(painter, game.setup.jammed)
    squares, rays = set(game.setup.given_squares), 0
    for result in () if ray_count is None else game.results:
        rays += isinstance(result, Ray)
        if isinstance(result, Check) and result.is_peek and rays <= (ray_count or 0):
            squares |= result.marbles
    peeks = {square: game.peeks[square] for square in sorted(squares)}
    draw_peepholes(painter, peeks, game.setup.given_squares)
