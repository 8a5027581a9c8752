"""The few questions that SDL can answer and pygame does not ask."""

import ctypes
import sys
from functools import cache

import pygame


def usable_desktop() -> pygame.Rect:
    """The main screen without its task bar, dock or panels, in the units of a window's size."""
    bounds, sdl = (ctypes.c_int * 4)(), _library()
    if sdl and sdl.SDL_GetDisplayUsableBounds(0, bounds) == 0:
        return pygame.Rect(*bounds)
    return pygame.Rect((0, 0), pygame.display.get_desktop_sizes()[0])


def key_at(scancode: int) -> int:
    """The key that the present layout has in that place, or 0 if that is not known."""
    sdl = _library()
    return int(sdl.SDL_GetKeyFromScancode(scancode)) if sdl else 0


@cache
def _library() -> ctypes.CDLL | None:
    """The copy that pygame has loaded. Outside Windows, a module lends its libraries' names."""
    try:
        sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.display.__file__)
    except OSError:
        return None
    return sdl if hasattr(sdl, "SDL_GetDisplayUsableBounds") else None
