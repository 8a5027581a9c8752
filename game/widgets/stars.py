"""Up to three brass stars."""

from pygame import Rect

from game.graphics import sprites
from game.widgets.sheet import Sheet

MOST = 3


def draw_stars(sheet: Sheet, rect: Rect, earned: float, sockets: int = MOST) -> None:
    """Draw stars in the middle of `rect`. A fraction is one still falling into its socket."""
    diameter = max(4, min(rect.height, rect.width // max(1, sockets)))
    for nth in range(sockets):
        x, fallen = rect.centerx + (nth - (sockets - 1) / 2) * diameter, min(1, earned - nth)
        if fallen < 1:
            sheet.canvas.centre(sprites.star(diameter, False), (x, rect.centery))
        if fallen > 0:
            at = x, rect.centery - diameter * 0.5 * (1 - fallen) ** 2
            sheet.canvas.centre(sprites.star(diameter, True), at, 2 * fallen)
