"""All the devices together: the one way from pygame's events to intents."""

from collections.abc import Iterator
from itertools import zip_longest

import pygame

from game.system.drops import Drops
from game.system.intents import Intent
from game.system.keyboard import Keyboard
from game.system.mouse import Mouse


class Devices:
    """Offers each event to every device."""

    def __init__(self) -> None:
        self.keyboard, self._mouse, self._drops = Keyboard(), Mouse(), Drops()

    def advance(self, seconds: float) -> None:
        self._mouse.advance(seconds)

    def without_stale(self, events: list[pygame.Event]) -> Iterator[pygame.Event]:
        """A frame's events, less those that later ones overtake. Translate each as it comes.

        A fast mouse sends many motions. A key's repeats pile up during a stall, even after it has
        been let go, since they come from a timer of pygame's.
        """
        latest = {each.key: each for each in events if each.type in (pygame.KEYDOWN, pygame.KEYUP)}
        for event, following in zip_longest(events, events[1:]):
            if following and event.type == following.type == pygame.MOUSEMOTION:
                continue
            if not self.keyboard.is_repeat(event) or event is latest[event.key]:
                yield event

    def translate(self, event: pygame.Event, pixels_per_unit: float) -> Intent | None:
        """What an event means, if anything."""
        return (
            self.keyboard.translate(event)
            or self._mouse.translate(event, pixels_per_unit)
            or self._drops.translate(event)
        )
