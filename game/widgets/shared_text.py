"""A text that is about to be copied, as it will look in a chat. The fonts lack its emoji."""

import re
from functools import partial

from pygame import Rect

from game.graphics import figures, icons, sprites, theme
from game.graphics.sprites import Badge
from game.text import sharing
from game.widgets.labels import Text
from game.widgets.sheet import Sheet
from game.widgets.stacks import Framed, Row, Slot, Stack, Widget

_SIZE = 16
_ICONS = {
    sharing.RAY: (icons.BOLT, theme.BRASS),
    sharing.HINT: (icons.BULB, theme.BRASS),
    sharing.SHORT: (icons.MAYBE, theme.BAD),
    sharing.GAVE_UP: (icons.FLAG, theme.WHITE),
}
_BADGES = {sharing.RIGHT: Badge.RIGHT, sharing.WRONG: Badge.WRONG}
_EMOJI = re.compile(f"([{''.join([*_ICONS, *_BADGES, sharing.STAR])}])")


def preview(text: str) -> Widget:
    return Framed(Stack(*map(_line, text.splitlines()), gap=3), (12, 10), theme.WELL)


def _line(line: str) -> Widget:
    *pieces, last = _EMOJI.split(line)
    cells = (
        Slot(_SIZE + 2, partial(_draw_emoji, piece), width=_SIZE)
        if _EMOJI.fullmatch(piece)
        else Text(piece, 14, hugs=True)
        for piece in pieces
        if piece
    )
    return Row(*cells, Text(last, 14), gap=0)


def _draw_emoji(emoji: str, sheet: Sheet, rect: Rect) -> None:
    side = rect.width
    if emoji in _ICONS:
        icon, colour = _ICONS[emoji]
        sprite = figures.strokes((side, side), colour, max(1.5, side / 9), icon)
    else:
        sprite = (
            sprites.badge(side * 4 // 5, _BADGES[emoji]) if emoji in _BADGES else sprites.star(side)
        )
    sheet.canvas.centre(sprite, rect.center)
