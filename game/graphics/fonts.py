"""The game's typefaces, and stand-ins from the system for the scripts that they lack."""

import re
import unicodedata
from contextlib import suppress
from enum import StrEnum
from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path

import pygame
from pygame.font import Font

from game.graphics import bidi
from game.graphics.cache import sprite_cache
from game.graphics.system_fonts import system_fonts

# By the first word of a character's Unicode name: the ISO 15924 tag that selects its shaping.
_SCRIPT_TAGS = {
    "ARABIC": "Arab", "HEBREW": "Hebr", "DEVANAGARI": "Deva", "BENGALI": "Beng", "TAMIL": "Taml",
    "TELUGU": "Telu", "GUJARATI": "Gujr", "GURMUKHI": "Guru", "KANNADA": "Knda",
    "MALAYALAM": "Mlym", "SINHALA": "Sinh", "THAI": "Thai", "KHMER": "Khmr", "MYANMAR": "Mymr",
}  # fmt: skip
JOINERS = "\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"


class Face(StrEnum):
    """A typeface, as its package and file name."""

    REGULAR = "font_source_sans_pro/SourceSansPro-Regular.ttf"
    STRONG = "font_source_sans_pro/SourceSansPro-Semibold.ttf"
    BOLD = "font_source_sans_pro/SourceSansPro-Bold.ttf"
    TITLE = "font_source_serif_pro/SourceSerifPro-Bold.ttf"


@sprite_cache(26)
def font(face: Face, size: int) -> Font:
    return Font(file_of(face), size)


@cache
def file_of(face: Face) -> Path:
    package, file_name = face.split("/")
    # A face's file. Its package is not imported, since that would list its whole folder.
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(f"the font package {package} is not installed")
    return Path(spec.origin).parent / "files" / file_name


def pieces_of(text: str, face: Face, size: int) -> list[tuple[Font, str]]:
    """The text in pieces, from left to right, each with a font that can draw it."""
    if text.isascii():
        return [(font(face, size), text)]
    if face is Face.TITLE:  # its ellipsis is too narrow, so what follows lands on top of it
        text = text.replace("…", "...")
    pieces: list[tuple[Font, str]] = []
    for start, end, is_right_to_left in bidi.stretches(text):
        in_stretch = []
        # A joiner goes with the letter before it, whose shape it changes.
        letters = re.findall(f".[{JOINERS}]*", text[start:end], re.DOTALL)
        for stand_in, chars in groupby(letters, lambda letter: _stand_in(letter[0], face)):
            piece = "".join(chars)
            if stand_in:
                in_stretch.append((_stand_in_font(*stand_in, size, is_right_to_left), piece))
            else:
                piece = re.sub(f"[{JOINERS}]", "", piece)  # the game's fonts lack them
                piece = bidi.backwards(piece) if is_right_to_left else piece
                in_stretch.append((font(face, size), piece))
        pieces += reversed(in_stretch) if is_right_to_left else in_stretch
    return pieces


@lru_cache(1024)
def _stand_in(char: str, face: Face) -> tuple[str, str] | None:
    """The file and script of a system font for a character that the face lacks."""
    if char.isascii() or char in JOINERS or _can_draw(font(face, 40), char):
        return None
    script = re.split("[ -]", unicodedata.name(char, "?").removeprefix("EXTENDED "))[0]
    for path in system_fonts(char, script):
        with suppress(OSError, pygame.error):  # it may be gone, or of a kind that SDL cannot read
            if _can_draw(_stand_in_font(path, script, 40), char):
                return path, script
    return None


@sprite_cache(16)
def _stand_in_font(path: str, script: str, size: int, is_right_to_left: bool = False) -> Font:
    stand_in = Font(path, size)
    if script in _SCRIPT_TAGS:
        stand_in.set_script(_SCRIPT_TAGS[script])
    if is_right_to_left:
        stand_in.set_direction(pygame.DIRECTION_RTL)
    return stand_in


def _can_draw(candidate: Font, char: str) -> bool:
    """Whether a font has a character. A missing one measures the same as a non-character."""
    return candidate.metrics(char) != candidate.metrics("\U0010fffd")
