"""All the devices together: the one way from pygame's events to intents."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import Literal

import pygame

from game.system.drops import Drops
from game.system.gamepad import Gamepads
from game.system.intents import Intent
from game.system.keyboard import Keyboard
from game.system.mouse import Mouse
from game.system.screen_reader import ScreenReader
from game.system.touch import Touch
from game.system.window import Window

DeviceName = Literal["mouse", "keyboard", "gamepad", "touch"]


class Devices:
    """Offers each event to every device."""

    def __init__(self) -> None:
        self.keyboard, self._mouse, self._drops = Keyboard(), Mouse(), Drops()
        self.gamepads, self._touch, self.screen_reader = Gamepads(), Touch(), ScreenReader()

    def advance(self, seconds: float) -> list[tuple[DeviceName, Intent]]:
        """What comes of holding a button or a finger down."""
        self._mouse.advance(seconds)
        held: list[tuple[DeviceName, Intent]] = [
            ("touch", each) for each in self._touch.hold(seconds)
        ]
        return [*held, ("gamepad", key)] if (key := self.gamepads.repeat(seconds)) else held

    def close(self) -> None:
        self.gamepads.close()
        self.screen_reader.close()

    def without_stale(self, events: list[pygame.Event]) -> Iterator[pygame.Event]:
        """A frame's events, less those that later ones overtake. Translate each as it comes.

        A fast mouse sends many motions. A key's repeats pile up during a stall, even after it has
        been let go, since they come from a timer of pygame's.
        """
        latest = {each.key: each for each in events if each.type in (pygame.KEYDOWN, pygame.KEYUP)}
        for event, following in zip_longest(events, events[1:]):
            if following and event.type == following.type == pygame.MOUSEMOTION:
                continue
            if self.gamepads.is_noise(event):
                continue
            if not self.keyboard.is_repeat(event) or event is latest[event.key]:
                yield event

    def translate(self, event: pygame.Event, window: Window) -> list[tuple[DeviceName, Intent]]:
        """What an event means, if anything, and to which device."""
        meant: list[tuple[DeviceName, Intent | None]] = [
            ("keyboard", self.keyboard.translate(event)),
            ("keyboard", self.screen_reader.translate(event)),
            ("gamepad", self.gamepads.translate(event)),
            ("mouse", self._mouse.translate(event, window.pixels_per_unit)),
            ("mouse", self._drops.translate(event)),
            *(("touch", each) for each in self._touch.translate(event, window.layout.size)),
        ]
        return [(device, intent) for device, intent in meant if intent]
