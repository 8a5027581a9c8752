"""Gamepads, by SDL's mappings: their events, turned into intents."""

from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from game.system.intents import DIRECTIONS, Key, Keystroke, Shortcut

BUTTONS: dict[int, tuple[Keystroke, str]] = {
    pygame.CONTROLLER_BUTTON_A: (Key.SELECT, "A"),
    pygame.CONTROLLER_BUTTON_B: (Key.BACK, "B"),
    pygame.CONTROLLER_BUTTON_X: (Shortcut("X"), "X"),
    pygame.CONTROLLER_BUTTON_Y: (Key.NEXT, "Y"),
    pygame.CONTROLLER_BUTTON_START: (Key.ACCEPT, "Start"),
    pygame.CONTROLLER_BUTTON_BACK: (Key.RULES, "Select"),
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: (Key.PREVIOUS_PORT, "LB"),
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: (Key.NEXT_PORT, "RB"),
    pygame.CONTROLLER_BUTTON_DPAD_UP: (Key.UP, "↑"),
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: (Key.DOWN, "↓"),
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: (Key.LEFT, "←"),
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: (Key.RIGHT, "→"),
}
"""What each button means, and what is printed on it."""
_STICK: dict[int, tuple[Key, Key]] = {
    pygame.CONTROLLER_AXIS_LEFTX: (Key.LEFT, Key.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (Key.UP, Key.DOWN),
}
_REPEATING = {*DIRECTIONS, Key.NEXT_PORT, Key.PREVIOUS_PORT}
_PUSHED, _LET_GO = 20_000, 13_000  # of 32,767; a worn stick rests well below both
_FIRST_REPEAT, _REPEAT = 0.35, 0.09  # seconds
_RAW = range(pygame.JOYAXISMOTION, pygame.JOYDEVICEREMOVED + 1)


class Gamepads:
    """All the pads that are plugged in, as one."""

    def __init__(self) -> None:
        self._pads: dict[int, controller.Controller] = {}
        self._pushed: dict[tuple[int, int], Key | None] = {}
        """Which way each axis of each pad's stick is pushed."""
        self._held: Keystroke | None = None
        self._until_repeat = 0.0
        self._has_focus = True

    @property
    def is_plugged_in(self) -> bool:
        return bool(self._pads)

    def start(self) -> None:
        """Begin to listen. SDL then tells of each pad that is there, as if it were new."""
        with suppress(pygame.error):
            controller.init()

    def close(self) -> None:
        self._pads.clear()
        controller.quit()

    def rumble(self, strength: float) -> None:
        for pad in self._pads.values():
            with suppress(pygame.error):  # it has just been pulled out
                pad.rumble(strength, strength, round(60 + 240 * strength))

    def repeat(self, seconds: float) -> Keystroke | None:
        """The key that is held, each time that it is due again."""
        self._until_repeat -= seconds
        if not self._held or self._until_repeat > 0:
            return None
        self._until_repeat = _REPEAT
        return self._held

    def is_noise(self, event: pygame.Event) -> bool:
        """Whether it changes nothing, as with a stick that trembles."""
        if event.type == pygame.CONTROLLERAXISMOTION:
            return self._way_of(event) == self._pushed.get((event.instance_id, event.axis))
        return event.type in _RAW

    def translate(self, event: pygame.Event) -> Keystroke | None:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                self._open(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                self._pads.pop(event.instance_id, None)
                self._held = None
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWFOCUSGAINED:
                self._has_focus, self._held = event.type == pygame.WINDOWFOCUSGAINED, None
            case pygame.CONTROLLERBUTTONDOWN if event.button in BUTTONS:
                return self._press(BUTTONS[event.button][0])
            case pygame.CONTROLLERBUTTONUP if event.button in BUTTONS:
                self._let_go(BUTTONS[event.button][0])
            case pygame.CONTROLLERAXISMOTION:
                axis, way = (event.instance_id, event.axis), self._way_of(event)
                self._let_go(self._pushed.get(axis))
                self._pushed[axis] = way
                return way and self._press(way)
        return None

    def _open(self, index: int) -> None:
        with suppress(pygame.error):
            pad = controller.Controller(index)
            number = pad.as_joystick().get_instance_id()
            self._pads[number] = pad
            for axis, ways in _STICK.items():  # one that is stuck must come back before it counts
                if abs(value := pad.get_axis(axis)) > _LET_GO:
                    self._pushed[number, axis] = ways[value > 0]

    def _way_of(self, event: pygame.Event) -> Key | None:
        if event.axis not in _STICK:
            return None
        way = _STICK[event.axis][event.value > 0]
        was_pushed = self._pushed.get((event.instance_id, event.axis)) is way
        return way if abs(event.value) > (_LET_GO if was_pushed else _PUSHED) else None

    def _press(self, key: Keystroke) -> Keystroke | None:
        if not self._has_focus:
            return None
        self._held, self._until_repeat = key if key in _REPEATING else None, _FIRST_REPEAT
        return key

    def _let_go(self, key: Keystroke | None) -> None:
        if key == self._held:
            self._held = None


def button_for(key: Keystroke) -> str:
    """What is printed on the button that means a key, if there is one."""
    return next((name for meant, name in BUTTONS.values() if meant == key), "")
