"""Telling the presses that a player means from those that only happen to land on the window."""

from math import inf

import pygame

from game.system.intents import DIRECTIONS, Intent, Key, Typed

# Seconds. SDL drops the click that gives the focus, but on X11 only if one poll brings both.
_FOCUSING = 0.12
# A key that is still held from another window arrives as a fresh press, once the system repeats
# it. That takes up to 0.5 seconds on most systems, and 0.66 on plain X11.
_FIRST_REPEAT = 0.75
_HARMLESS = {*DIRECTIONS, Key.NEXT, Key.PREVIOUS, Key.COPY, Key.PASTE}


class Strays:
    """Spots the clicks and keys that the player did not mean for the current screen."""

    def __init__(self) -> None:
        self._was_away = False
        self._since_return = inf
        self._clicked_screen: object = None
        self._is_first_key = False
        self._stray_key: int | None = None

    def advance(self, seconds: float) -> None:
        self._since_return += seconds

    def is_stray(self, event: pygame.Event, intent: Intent | None, screen: object) -> bool:
        """Whether an event is a stray. Pass each one, its meaning, and a token of the screen.

        True for a click that only gives the window its focus, for the second half of a double
        click whose first half opened another screen, and for a key that may have been held since
        before the focus came back.
        """
        match event.type:
            case pygame.WINDOWFOCUSLOST:
                self._was_away = True
            case pygame.WINDOWFOCUSGAINED if self._was_away:
                self._was_away, self._since_return = False, 0
                self._is_first_key = True
            case pygame.MOUSEBUTTONDOWN:
                before, self._clicked_screen = self._clicked_screen, screen
                is_second_half = getattr(event, "clicks", 1) == 2 and screen != before
                return is_second_half or self._since_return < _FOCUSING
            case pygame.KEYDOWN if intent:
                # Pressing another key ends a held one's repeats, so only the first is in doubt.
                is_in_doubt = self._is_first_key and self._since_return < _FIRST_REPEAT
                self._is_first_key = False
                if is_in_doubt and intent not in _HARMLESS and not isinstance(intent, Typed):
                    self._stray_key = event.key
                return bool(event.key == self._stray_key)
            case pygame.TEXTINPUT:  # in a field, a digit's key has no intent of its own
                self._is_first_key = False
            case pygame.KEYUP if event.key == self._stray_key:
                self._stray_key = None
        return False
