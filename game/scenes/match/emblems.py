"""Each rival's emblem, on a coin."""

from functools import partial

from pygame import Rect

from game.graphics import icons, sprites
from game.solver.players.decisions import Strength
from game.widgets.sheet import Sheet
from game.widgets.stacks import Slot, Widget

_EMBLEMS = {
    Strength.NOVICE: (
        (34, 104, 62),
        (
            ".5 .9, .5 .48",
            ".5 .56, .22 .48, .14 .22, .42 .3, .5 .56",
            ".5 .48, .58 .2, .86 .12, .78 .4, .5 .48",
        ),
    ),
    Strength.REGULAR: (
        (28, 62, 132),
        (
            "arc .27 .56 .18",
            "arc .73 .56 .18",
            ".45 .52, .55 .52",
            ".09 .52, .2 .22",
            ".91 .52, .8 .22",
        ),
    ),
    Strength.ACE: (
        (122, 30, 30),
        (".5 .08, .84 .5, .5 .92, .16 .5, .5 .08", ".5 .36, .61 .5, .5 .64, .39 .5, .5 .36"),
    ),
}
"""A seedling, a pair of spectacles, and the ace of diamonds."""


def emblem_of(rival: Strength, side: float = 30) -> Widget:
    return Slot(side, partial(draw_emblem, rival), least=min(side, 22), width=side)


def draw_emblem(rival: Strength, sheet: Sheet, rect: Rect) -> None:
    colour, strokes = _EMBLEMS[rival]
    sheet.canvas.centre(
        sprites.coin(min(rect.size), colour, icons.drawn_from(strokes)), rect.center
    )
