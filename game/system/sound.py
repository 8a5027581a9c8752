"""Sound, if there is a device for it."""

import pygame

from game.assets import asset_path
from game.system.quiet import quiet_stderr


class Speaker:
    """The sound device. It is held only while it is open, since holding it keeps it awake."""

    def __init__(self) -> None:
        self._sounds: dict[str, pygame.mixer.Sound] = {}

    def close(self) -> None:
        if self._sounds:
            self._sounds = {}
            pygame.mixer.quit()

    def open(self) -> None:
        """Open the device and load the sounds. This is slow, so leave it until the window is up."""
        if self._sounds:
            return
        try:
            with quiet_stderr():
                # The sounds are mono. SDL spreads the mix, which saves keeping each one twice.
                pygame.mixer.init(channels=1, buffer=1024, allowedchanges=0)
            pygame.mixer.set_num_channels(24)  # many threads can ring at once
            files = asset_path("sounds").glob("*.wav")
            self._sounds = {file.stem: pygame.mixer.Sound(file) for file in files}
        except (pygame.error, NotImplementedError):
            self._sounds = {}

    def play(self, name: str, volume: float) -> None:
        if self._sounds and volume:
            self._sounds[name].set_volume(volume)
            self._sounds[name].play()
