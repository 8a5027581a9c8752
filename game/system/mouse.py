"""The mouse and the trackpad: their events, turned into intents."""

from math import inf

import pygame

from game.graphics.canvas import Point
from game.system.intents import Annotate, Hover, Intent, Press, Release, Scroll

_BETWEEN_PAGES = 0.25  # seconds


class Mouse:
    """Turns the pointer's moves, its buttons and its wheel into intents."""

    def __init__(self) -> None:
        self._since_page = inf

    def advance(self, seconds: float) -> None:
        self._since_page += seconds

    def translate(self, event: pygame.Event, pixels_per_unit: float) -> Intent | None:
        """`pixels_per_unit` is above 1 on HiDPI screens, where the mouse is in coarser units."""

        def point() -> Point:
            return int(event.pos[0] * pixels_per_unit), int(event.pos[1] * pixels_per_unit)

        if getattr(event, "touch", False):  # SDL's copy of a finger, which `Touch` has had
            return None
        match event.type:
            case pygame.MOUSEMOTION:
                return Hover(point())
            case pygame.WINDOWLEAVE:
                return Hover(None)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                return Press(point())
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                return Annotate(point())
            case pygame.MOUSEBUTTONUP if event.button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT):
                return Release(point())
            case pygame.MOUSEWHEEL if event.y:
                return self._scroll(-event.y)
            case pygame.WINDOWFOCUSLOST:
                return Release(None)
        return None

    def _scroll(self, lines: int) -> Scroll:
        if self._since_page < _BETWEEN_PAGES:
            return Scroll(lines, pages=0)
        self._since_page = 0
        return Scroll(lines, pages=1 if lines > 0 else -1)
