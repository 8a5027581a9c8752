"""Sound, if there is a device for it."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame

from game.ui.assets import asset_path


class Speaker:
    """Silent until it is opened, which is slow enough to leave until the window is up."""

    def __init__(self) -> None:
        self._sounds: dict[str, pygame.mixer.Sound] = {}

    def open(self) -> None:
        try:
            with _hushed():
                pygame.mixer.init(buffer=1024)
            files = asset_path("sounds").glob("*.wav")
            self._sounds = {file.stem: pygame.mixer.Sound(file) for file in files}
        except (pygame.error, NotImplementedError):
            self._sounds = {}

    def play(self, name: str, volume: float) -> None:
        if self._sounds and volume:
            self._sounds[name].set_volume(volume)
            self._sounds[name].play()


@contextmanager
def _hushed() -> Iterator[None]:
    """Without a device, Linux's sound library writes a screenful of its own to the terminal."""
    if sys.platform != "linux" or sys.__stderr__ is None:
        yield
        return
    stream = sys.__stderr__.fileno()
    terminal = os.dup(stream)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), stream)
        yield
    finally:
        os.dup2(terminal, stream)
        os.close(terminal)
