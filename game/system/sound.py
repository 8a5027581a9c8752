"""Sound, if there is a device for it."""

from collections import deque

import pygame

from game.assets import asset_path
from game.system.quiet import quiet_stderr


class Speaker:
    """The sound device. It is held only while it is open, since holding it keeps it awake."""

    def __init__(self) -> None:
        self._sounds: dict[str, deque[pygame.mixer.Sound]] = {}
        """Each sound's variants, which take turns. Their files are NAME.wav, NAME.2.wav, …"""

    def open(self) -> None:
        """Take the device and load the sounds, which is too slow to do before the first frame."""
        if self._sounds:
            return
        try:
            with quiet_stderr():
                pygame.mixer.init(channels=2, buffer=1024, allowedchanges=0)
            pygame.mixer.set_num_channels(24)  # many threads can ring at once
            for file in sorted(asset_path("sounds").glob("*.wav")):
                variants = self._sounds.setdefault(file.name.split(".")[0], deque())
                variants.append(pygame.mixer.Sound(file))
        except (pygame.error, NotImplementedError):
            self._sounds = {}

    def close(self) -> None:
        if self._sounds:
            self._sounds = {}
            pygame.mixer.quit()

    def play(self, name: str, volume: float, pan: float = 0) -> None:
        """`pan` runs from -1 on the left to 1 on the right."""
        if self._sounds and volume and (channel := pygame.mixer.find_channel()):
            self._sounds[name].rotate()
            channel.play(self._sounds[name][0])
            channel.set_volume(volume * min(1, 1 - pan), volume * min(1, 1 + pan))
