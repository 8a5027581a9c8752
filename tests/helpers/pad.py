"""A virtual gamepad in SDL, and a player who has nothing else."""

import ctypes
import os

import pygame

from game.system import native
from game.widgets.controls import State

BUTTONS = {
    name: getattr(pygame, f"CONTROLLER_BUTTON_{constant}")
    for name, constant in {
        **{each: each.upper() for each in ("a", "b", "x", "y", "start", "back")},
        **{each: f"DPAD_{each.upper()}" for each in ("up", "down", "left", "right")},
        "lb": "LEFTSHOULDER",
        "rb": "RIGHTSHOULDER",
    }.items()
}
_WAYS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


class Pad:
    def __init__(self, driver, resting_at=0):
        os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"  # the dummy window has no focus
        self.driver, self._sdl = driver, native._sdl()
        driver.context.devices.gamepads.start()
        self._sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self._index = self._sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)
        self._stick = ctypes.c_void_p(self._sdl.SDL_JoystickOpen(self._index))
        self.tilt(0, resting_at)

    def pull_out(self):
        self._sdl.SDL_JoystickDetachVirtual(self._index)
        self.driver.frame()

    def set(self, name, is_down):
        self._sdl.SDL_JoystickSetVirtualButton(self._stick, BUTTONS[name], is_down)
        self.driver.frame()

    def tilt(self, axis, value):
        self._sdl.SDL_JoystickSetVirtualAxis(self._stick, axis, ctypes.c_int16(value))
        self.driver.frame()

    def tap(self, names):
        for name in names.split():
            self.set(name, 1)
            self.set(name, 0)

    def focus(self, wanted):
        for _ in range(130):
            if self.driver.scene.focus.id == wanted:
                return
            self.tap("y")
        raise AssertionError(f"the focus never comes to {wanted}")

    def press(self, *commands):
        """By its button, or else by its line in the menu."""
        for command in commands:
            self.driver.settle()
            control = self.driver.app.sheet.control(command)
            if control.state is State.UNSEEN:
                self.tap("b")
            self.focus(command)
            self.tap("a")
        self.driver.settle()

    def fire(self, *ports):
        for port in ports:
            self.tap("rb")
            while self._cursor != port:
                self.tap("rb")
            self.tap("a")

    def place(self, squares):
        """By the fewest steps of the D-pad."""
        grid = self.driver.scene.grid
        for square in squares:
            self.tap("rb")
            routes, edge = {self._cursor: ""}, [self._cursor]
            for place in edge:
                for name, way in _WAYS.items():
                    if (step := grid.neighbour(place, *way)) not in routes:
                        routes[step] = f"{routes[place]} {name}"
                        edge.append(step)
            self.tap(f"{routes[square]} a")

    @property
    def _cursor(self):
        return self.driver.scene.tabletop.input.cursor
