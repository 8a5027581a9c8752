"""A touch screen: its fingers, turned into intents."""

from math import dist

import pygame

from game.graphics.canvas import Point
from game.system import native
from game.system.intents import Annotate, Hover, Intent, Release, Swipe, Tap

_LONG_PRESS = 0.5  # seconds
_STILL, _A_LINE = 0.02, 0.05  # of the window's height


class Touch:
    """A finger points while it is down, and acts when it lifts. Two at once do nothing."""

    def __init__(self) -> None:
        self._fingers: set[tuple[int, int]] = set()
        self._start: Point | None = None
        """Where the one finger came down, for as long as lifting it would be a tap."""
        self._until_long: float | None = None
        self._lines = 0

    def hold(self, seconds: float) -> list[Intent]:
        """A right click, once a finger has rested for long enough."""
        if self._until_long is None or self._start is None:
            return []
        self._until_long -= seconds
        if self._until_long > 0:
            return []
        point, self._start = self._start, None
        return [Annotate(point), Release(point)]

    def translate(self, event: pygame.Event, window: tuple[int, int]) -> list[Intent]:
        if event.type == pygame.WINDOWFOCUSLOST:
            self._fingers, self._start = set(), None
        if event.type not in (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP):
            return []
        if native.is_a_trackpad(event.touch_id):
            return []
        finger, start = (event.touch_id, event.finger_id), self._start
        point = round(event.x * window[0]), round(event.y * window[1])
        if event.type == pygame.FINGERDOWN:
            self._fingers.add(finger)
            self._start = point if len(self._fingers) == 1 else None
            self._until_long, self._lines = _LONG_PRESS, 0
            return [Hover(self._start)]
        if event.type == pygame.FINGERUP:
            self._fingers.discard(finger)
            self._start = None
            return [Tap(point, start)] if start else []
        if not start:
            return []
        if dist(start, point) > _STILL * window[1]:
            self._until_long = None
        lines = int((start[1] - point[1]) / (_A_LINE * window[1])) - self._lines
        self._lines += lines
        return [Hover(point), Swipe(start, lines)] if lines else [Hover(point)]
