"""Finding an installed font for a character that the game's own fonts lack."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress

import pygame

_WIDE_RANGING = (
    "notosanscjksc", "notosanscjkjp", "segoeui", "microsoftyahei", "malgungothic", "nirmalaui",
    "leelawadeeui", "arialunicodems",
    "pingfang", "hiraginosansgb", "applesdgothicneo", "geezapro", "arialunicode",  # a Mac's files
    "dejavusans", "segoeuisymbol", "unifont",
)  # fmt: skip


def system_fonts(char: str, script: str) -> Iterator[str]:
    """The font files that may have `char`, likeliest first."""
    if sys.platform in ("win32", "darwin"):
        installed = pygame.font.get_fonts()
        likely = [
            name for name in (f"notosans{script.lower()}", *_WIDE_RANGING) if name in installed
        ]
        yield from filter(None, map(pygame.font.match_font, likely + installed))
        return
    # pygame's own list drops the letters beyond ASCII from a path, and cannot search by character.
    pattern = f"sans-serif:charset={ord(char):x}"
    command = ["fc-match", "--sort", "--format=%{color}:%{file}\n", pattern]
    with suppress(OSError, subprocess.SubprocessError):
        for line in subprocess.run(command, capture_output=True, timeout=5).stdout.splitlines()[:4]:
            is_coloured, _, path = os.fsdecode(line).partition(":")
            if is_coloured != "True":  # emoji fonts come in one size only
                yield path
