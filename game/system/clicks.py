"""Telling the clicks that a player means from those that only happen to land on the window."""

from math import inf

import pygame

# Seconds. SDL drops the click that gives the focus, but on X11 only if one poll brings both.
_FOCUSING = 0.12


class StrayClicks:
    """Spots the clicks that the player did not mean for the current screen."""

    def __init__(self) -> None:
        self._was_away = False
        self._since_return = inf
        self._clicked_screen: object = None

    def advance(self, seconds: float) -> None:
        self._since_return += seconds

    def is_stray(self, event: pygame.Event, screen: object) -> bool:
        """Whether an event is a stray click. Pass every event, and a token of the current screen.

        True for a click that only gives the window its focus, and for the second half of a double
        click whose first half opened another screen.
        """
        match event.type:
            case pygame.WINDOWFOCUSLOST:
                self._was_away = True
            case pygame.WINDOWFOCUSGAINED if self._was_away:
                self._was_away, self._since_return = False, 0
            case pygame.MOUSEBUTTONDOWN:
                before, self._clicked_screen = self._clicked_screen, screen
                is_second_half = getattr(event, "clicks", 1) == 2 and screen != before
                return is_second_half or self._since_return < _FOCUSING
        return False
