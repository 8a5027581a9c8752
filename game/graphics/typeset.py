"""Measuring, wrapping and rendering text."""

import unicodedata

from pygame import BLEND_RGBA_MAX, SRCALPHA, Surface

from game.graphics import bidi
from game.graphics.cache import sprite_cache
from game.graphics.fonts import JOINERS, Face, font, pieces_of
from game.graphics.theme import Colour


def printable(text: str) -> str:
    """Typed or pasted text as one line, without the characters that no font can draw."""
    if text.isascii() and text.isprintable():
        return text
    spaced = (" " if char.isspace() else char for char in unicodedata.normalize("NFC", text))
    return "".join(
        char for char in spaced if char in JOINERS or unicodedata.category(char)[0] != "C"
    )


@sprite_cache(500)
def width_of(text: str, face: Face, size: int) -> int:
    return sum(each.size(piece)[0] for each, piece in pieces_of(printable(text), face, size))


def caret_offset(text: str, place: int, face: Face, size: int) -> int:
    """How far from the left a caret stands that has `place` characters before it."""
    left = 0
    for start, end, is_right_to_left in bidi.stretches(text):
        width = width_of(text[start:end], face, size)
        if start < place <= end or start == place == 0:
            before = width_of(text[start:place], face, size)
            return left + (width - before if is_right_to_left else before)
        left += width
    return left


@sprite_cache(128)
def line(text: str, face: Face, size: int, colour: Colour, most: int | None = None) -> Surface:
    """One line of text, rendered. If it is wider than `most`, it ends in an ellipsis."""
    text = printable(text)
    if most is not None and width_of(text, face, size) > most:
        while text and width_of(text + "…", face, size) > most:
            text = text[:-1]
        text += "…"
    main = font(face, size)
    if text and text.isascii():
        return main.render(text, True, colour)
    pieces = [
        (each.render(piece, True, colour), main.get_ascent() - each.get_ascent())
        for each, piece in pieces_of(text, face, size)
        if each.size(piece)[0]  # render() raises on text of no width
    ]
    # Arabic hangs lower than Latin. The same margin above keeps a centred line where it was.
    lowest = max((top + sprite.get_bounding_rect().bottom for sprite, top in pieces), default=0)
    margin = max(0, lowest - main.get_height())
    surface = Surface((width_of(text, face, size), main.get_height() + 2 * margin), SRCALPHA)
    left = 0
    for sprite, top in pieces:
        surface.blit(sprite, (left, top + margin), special_flags=BLEND_RGBA_MAX)
        left += sprite.width
    return surface


@sprite_cache(64)
def wrapped(text: str, face: Face, size: int, width: int) -> tuple[str, ...]:
    """The text in lines that fit `width`. Words are measured singly, as they recur more often."""
    lines, space = [], width_of(" ", face, size)
    for paragraph in text.split("\n"):
        words: list[str] = []
        used = -space
        for word in paragraph.split(" "):
            needed = space + width_of(word, face, size)
            is_near_the_edge = used + needed + len(words) > width  # rounding adds up
            if (
                words
                and is_near_the_edge
                and width_of(" ".join([*words, word]), face, size) > width
            ):
                lines.append(" ".join(words))
                words, used = [], -space
            words.append(word)
            used += needed
        lines.append(" ".join(words))
    return tuple(lines)
