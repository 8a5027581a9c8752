"""The scale of an X11 desktop, which SDL 2 does not report."""

import ctypes
from contextlib import suppress

_XLIB = "libX11.so.6"  # named apart from its call, or PyInstaller would pack a copy
_PLAIN_DPI, _MOST_SCALE = 96, 8


def desktop_scale() -> float:
    """How many times larger than usual the desktop wants things drawn, by its `Xft.dpi`."""
    with suppress(OSError, TypeError, ValueError):  # it is not set, or is no number
        xlib = ctypes.CDLL(_XLIB)
        xlib.XOpenDisplay.restype = ctypes.c_void_p
        xlib.XGetDefault.restype = ctypes.c_char_p
        if display := ctypes.c_void_p(xlib.XOpenDisplay(None)):
            dpi = xlib.XGetDefault(display, b"Xft", b"dpi")
            xlib.XCloseDisplay(display)
            return min(max(1, float(dpi) / _PLAIN_DPI), _MOST_SCALE)
    return 1
