"""The few questions that SDL can answer and pygame does not ask."""

import ctypes
import sys
from functools import cache

import pygame

from game.system import placement

_AUDIO = 0x10  # SDL_INIT_AUDIO


def usable_desktops() -> list[pygame.Rect]:
    """Each screen without its task bar, dock or panels, in a window's units. The main is first."""
    sdl, sizes, desktops = _library(), pygame.display.get_desktop_sizes(), []
    for screen in range(len(sizes)):
        whole, usable = (ctypes.c_int * 4)(), (ctypes.c_int * 4)()
        if sdl and sdl.SDL_GetDisplayBounds(screen, whole) == 0:
            sdl.SDL_GetDisplayUsableBounds(screen, usable)
            desktops.append(placement.usable_part(pygame.Rect(*whole), pygame.Rect(*usable)))
    return desktops or [pygame.Rect((0, 0), sizes[0])]


def key_at(scancode: int) -> int:
    """The key that the present layout has in that place, or 0 if that is not known."""
    sdl = _library()
    return int(sdl.SDL_GetKeyFromScancode(scancode)) if sdl else 0


def has_sound_device() -> bool:
    """Whether one is there. Unlike the mixer, which must be closed, it lets other threads run."""
    sdl = _library()
    if not sdl or sdl.SDL_InitSubSystem(_AUDIO) != 0:
        return False
    count = int(sdl.SDL_GetNumAudioDevices(0))
    sdl.SDL_QuitSubSystem(_AUDIO)
    return count > 0


@cache
def _library() -> ctypes.CDLL | None:
    """The SDL that pygame has loaded. Outside Windows, it is reached through a pygame module."""
    try:
        sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.display.__file__)
    except OSError:
        return None
    return sdl if hasattr(sdl, "SDL_GetDisplayUsableBounds") else None
