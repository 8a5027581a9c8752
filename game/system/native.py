"""Questions about the system, put to SDL and the other C libraries beneath pygame."""

import ctypes
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

import pygame

from game.system import placement

_AUDIO = 0x10  # SDL_INIT_AUDIO
_XLIB = "libX11.so.6"  # named apart from its call, or PyInstaller would pack a copy
_PLAIN_DPI, _MOST_SCALE = 96, 8


def x11_scale() -> float:
    """How many times larger than usual an X11 desktop wants things drawn, by its `Xft.dpi`."""
    with suppress(OSError, TypeError, ValueError):  # it is not set, or is no number
        xlib = ctypes.CDLL(_XLIB)
        xlib.XOpenDisplay.restype = ctypes.c_void_p
        xlib.XGetDefault.restype = ctypes.c_char_p
        if display := ctypes.c_void_p(xlib.XOpenDisplay(None)):
            dpi = xlib.XGetDefault(display, b"Xft", b"dpi")
            xlib.XCloseDisplay(display)
            return min(max(1, float(dpi) / _PLAIN_DPI), _MOST_SCALE)
    return 1


def usable_desktops() -> list[pygame.Rect]:
    """Each screen without its task bar, dock or panels, in a window's units. The main is first."""
    sdl, sizes, desktops = _sdl(), pygame.display.get_desktop_sizes(), []
    for screen in range(len(sizes)):
        whole, usable = (ctypes.c_int * 4)(), (ctypes.c_int * 4)()
        if sdl and sdl.SDL_GetDisplayBounds(screen, whole) == 0:
            sdl.SDL_GetDisplayUsableBounds(screen, usable)
            desktops.append(placement.usable_part(pygame.Rect(*whole), pygame.Rect(*usable)))
    return desktops or [pygame.Rect((0, 0), sizes[0])]


def key_at(scancode: int) -> int:
    """The key that the present layout has in that place, or 0 if that is not known."""
    sdl = _sdl()
    return int(sdl.SDL_GetKeyFromScancode(scancode)) if sdl else 0


def is_a_trackpad(touch_id: int) -> bool:
    """Whether fingers come from a trackpad, as on a Mac, which moves the mouse as well."""
    sdl = _sdl()
    return touch_id == -1 or bool(sdl and sdl.SDL_GetTouchDeviceType(ctypes.c_int64(touch_id)) > 0)


def system_locales() -> list[str]:
    """The player's preferred locales, such as "es_MX"."""
    return [
        "_".join(filter(None, (locale["language"], locale["country"])))
        for locale in pygame.system.get_pref_locales()
    ]


def has_sound_device() -> bool:
    """Whether there is a sound device. Unlike opening the mixer, this lets other threads run."""
    sdl = _sdl()
    if not sdl or sdl.SDL_InitSubSystem(_AUDIO) != 0:
        return False
    count = int(sdl.SDL_GetNumAudioDevices(0))
    sdl.SDL_QuitSubSystem(_AUDIO)
    return count > 0


@contextmanager
def quiet_stderr() -> Iterator[None]:
    """Silence Linux's sound and display libraries, which complain when there is no device."""
    if sys.platform != "linux" or sys.__stderr__ is None:
        yield
        return
    stream = sys.__stderr__.fileno()
    terminal = os.dup(stream)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), stream)
        yield
    finally:
        os.dup2(terminal, stream)
        os.close(terminal)


@cache
def _sdl() -> ctypes.CDLL | None:
    """The SDL that pygame has loaded. Outside Windows, it is reached through a pygame module."""
    try:
        sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.display.__file__)
    except OSError:
        return None
    return sdl if hasattr(sdl, "SDL_GetDisplayUsableBounds") else None
