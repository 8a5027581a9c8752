"""A small picture of each chapter's idea, for the map."""

from pygame import Surface

from game.graphics import figures, icons
from game.graphics.theme import Colour
from game.modes.puzzles.chapters import Chapter

_ATOM = "arc {} {} .05".format
_STROKES = {
    "corners": (".1 .6, .55 .6, .55 .1", _ATOM(0.78, 0.82)),
    "edges": (".2 .08, .2 .92", ".04 .3, .2 .3", ".04 .7, .2 .7", _ATOM(0.44, 0.5)),
    "shadows": (".08 .5, .6 .5", ".48 .38, .6 .5, .48 .62", _ATOM(0.82, 0.5)),
    "detours": (".1 .32, .58 .32, .58 .68, .1 .68", _ATOM(0.82, 0.12), _ATOM(0.82, 0.88)),
    "counting": (*(f"{x} .2, {x} .8" for x in (0.23, 0.41, 0.59, 0.77)), ".08 .68, .92 .32"),
    "what-if": (".08 .5, .42 .5, .9 .16", ".42 .5, .9 .84"),
    "false-corners": (".06 .44, .86 .44, .86 .86, .46 .86, .46 .06",),
    "hiding": ("box .1 .1 .9 .9", "box .3 .3 .7 .7", _ATOM(0.5, 0.5)),
    "hexagon": (".5 .06, .88 .28, .88 .72, .5 .94, .12 .72, .12 .28, .5 .06", _ATOM(0.5, 0.5)),
}


def emblem(chapter: Chapter, side: int, colour: Colour) -> Surface:
    icon = icons.drawn_from(_STROKES[chapter.id])
    return figures.strokes((side, side), colour, max(1.5, side / 11), icon)
