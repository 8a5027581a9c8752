"""Words that depend on the device that the player used last."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from enum import StrEnum, auto
from typing import Generic, TypeVar

from msgspec import Struct

Words = TypeVar("Words")


class Device(StrEnum):
    MOUSE = auto()
    KEYBOARD = auto()
    GAMEPAD = auto()
    TOUCH = auto()


_device = ContextVar("device", default=Device.MOUSE)


@contextmanager
def prompting_for(device: Device) -> Iterator[None]:
    token = _device.set(device)
    try:
        yield
    finally:
        _device.reset(token)


def device_in_hand() -> Device:
    return _device.get()


class Prompt(Struct, Generic[Words], frozen=True):
    """One instruction, as it is worded for each device."""

    mouse: Words
    keyboard: Words
    gamepad: Words
    touch: Words

    @property
    def now(self) -> Words:
        return (self.mouse, self.keyboard, self.gamepad, self.touch)[[*Device].index(_device.get())]
